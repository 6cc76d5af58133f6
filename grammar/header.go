package grammar

import (
	"github.com/ptxpeg/ptxpeg/ast"
)

// headerOrder is what checkHeader needs to know of a module's statements, gathered as they go by.
type headerOrder struct {
	first, second, previous ast.Stmt
	version                 *ast.Version
	hasTarget               bool
	misplaced               []ast.Stmt // directives of the header that follow the wrong statement
}

func (h *headerOrder) add(stmt ast.Stmt) {
	previous := h.previous
	h.previous = stmt
	if h.first == nil {
		h.first = stmt
	} else if h.second == nil {
		h.second = stmt
	}
	placed := true
	switch stmt := stmt.(type) {
	case *ast.Version:
		placed = false
		if h.version == nil {
			h.version = stmt
		}
	case *ast.Target:
		placed, h.hasTarget = is[*ast.Version](previous) || is[*ast.Target](previous), true
	case *ast.AddressSize:
		placed = is[*ast.Target](previous)
	}
	if !placed && previous != nil && !is[*ast.Bad](previous) {
		h.misplaced = append(h.misplaced, stmt)
	}
}

// checkHeader makes sure that a module starts with .version, then .target, then perhaps .address_size.
// The grammar takes them anywhere, so that one out of place spoils nothing else.
func (p *state) checkHeader(h *headerOrder) {
	if h.first == nil {
		if p.openComment.From == 0 {
			p.errorAt(ast.Span{From: 1, To: 1}, "the file has only comments; a PTX module starts with `.version` and `.target`")
		}
		return
	}
	start := ast.Span{From: h.first.Pos(), To: h.first.Pos()}
	if h.version == nil && !is[*ast.Bad](h.first) {
		p.errorAt(start, "the module must start with `.version`, as in `.version 9.2`")
	}
	if h.version != nil && !h.hasTarget && !is[*ast.Bad](h.second) {
		p.errorAt(h.version.Span, "`.version` must be followed by `.target`, as in `.target sm_90`")
	}
	for _, stmt := range h.misplaced {
		switch {
		case is[*ast.Version](stmt):
			p.errorAt(ast.SpanOf(stmt), "`.version` must come first in the module, and only once")
		case is[*ast.Target](stmt):
			p.errorAt(ast.SpanOf(stmt), "`.target` must come right after `.version`")
		case h.hasTarget:
			p.errorAt(ast.SpanOf(stmt), "`.address_size` must come right after `.target`, and only once")
		default:
			continue
		}
		return
	}
}

func is[T ast.Stmt](stmt ast.Stmt) bool {
	_, ok := stmt.(T)
	return ok
}
