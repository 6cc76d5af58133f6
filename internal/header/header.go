// Package header judges the order of a module's first directives: .version, then .target, then perhaps .address_size.
// The parser asks it of text, and the checker of trees, which may have been built or changed.
package header

import "github.com/ptxpeg/ptxpeg/ast"

// Order gathers what it needs of a module's statements as they go by. An [ast.Bad] may stand for any directive.
type Order struct {
	first, second, previous ast.Stmt
	version                 *ast.Version
	hasTarget               bool
	misplaced               []ast.Stmt // directives of the header that follow the wrong statement
}

// Fault is something wrong with the header.
type Fault struct {
	Stmt    ast.Stmt // nil in a module with no statements
	Span    ast.Span
	Message string
	Missing bool // a directive is missing, so the module has no version or no target to be judged by
}

// Add takes the next statement of module scope, which must not be nil.
func (o *Order) Add(stmt ast.Stmt) {
	placed := true
	switch stmt := stmt.(type) {
	case *ast.Version:
		placed = false
		if o.version == nil {
			o.version = stmt
		}
	case *ast.Target:
		placed, o.hasTarget = is[*ast.Version](o.previous) || is[*ast.Target](o.previous), true
	case *ast.AddressSize:
		placed = is[*ast.Target](o.previous)
	}
	if o.first == nil {
		o.first, o.previous = stmt, stmt
		return
	}
	if !placed && !is[*ast.Bad](o.previous) {
		o.misplaced = append(o.misplaced, stmt)
	}
	if o.second == nil {
		o.second = stmt
	}
	o.previous = stmt
}

// Empty reports whether no statement has been added.
func (o *Order) Empty() bool { return o.first == nil }

// Faults returns what is wrong, once all statements have been added. Of the directives that are out of place
// it gives only the first, since that one often displaces the others.
func (o *Order) Faults() (faults []Fault) {
	if o.version == nil && !is[*ast.Bad](o.first) {
		start := ast.Span{From: 1, To: 1}
		if o.first != nil {
			start = ast.Span{From: o.first.Pos(), To: o.first.Pos()}
		}
		faults = append(faults, Fault{o.first, start, "the module must start with `.version`, as in `.version 9.2`", true})
	}
	if o.version != nil && !o.hasTarget && !is[*ast.Bad](o.second) {
		const message = "`.version` must be followed by `.target`, as in `.target sm_90`"
		faults = append(faults, Fault{o.version, o.version.Span, message, true})
	}
	for _, stmt := range o.misplaced {
		if message := o.placeOf(stmt); message != "" {
			return append(faults, Fault{stmt, ast.SpanOf(stmt), message, false})
		}
	}
	return faults
}

// placeOf says where a directive belongs, or "" if that follows from a missing .target.
func (o *Order) placeOf(stmt ast.Stmt) string {
	switch {
	case is[*ast.Version](stmt):
		return "`.version` must come first in the module, and only once"
	case is[*ast.Target](stmt):
		return "`.target` must come right after `.version`"
	case o.hasTarget:
		return "`.address_size` must come right after `.target`, and only once"
	}
	return ""
}

func is[T ast.Stmt](stmt ast.Stmt) bool {
	_, ok := stmt.(T)
	return ok
}
