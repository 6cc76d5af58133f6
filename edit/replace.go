package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// placement says which statements are to stand in the place of each of some others.
type placement map[ast.Stmt][]ast.Stmt

// within returns an error unless every statement to be replaced is in the body of fn.
func (p placement) within(fn *ast.Function) error {
	if fn == nil || fn.Body == nil {
		return refusal(nil, nil, "the function has no body")
	}
	found := map[ast.Stmt]bool{}
	for stmt := range statements(fn.Body) {
		if _, ok := p[stmt]; ok {
			found[stmt] = true
		}
	}
	if len(found) < len(p) {
		err := refusal(nil, nil, "a statement of the edit is not in this function")
		err.Function = fn
		return err
	}
	return nil
}

// apply changes body, and keeps each pragma that applies to one instruction with that instruction.
func (p placement) apply(j *undoLog, body *ast.Block) {
	if len(p) == 0 {
		return
	}
	r := replacer{undoLog: j, places: p, pragmas: map[ast.Stmt][]ast.Stmt{}, moved: map[ast.Stmt]bool{}, placed: map[ast.Stmt]bool{}}
	r.detachPragmas(body)
	for _, stmts := range p {
		for stmt := range statements(&ast.Block{Stmts: stmts}) {
			r.placed[stmt] = true
		}
	}
	for in, pragmas := range r.pragmas {
		_, changes := p[in]
		for _, pragma := range pragmas {
			r.moved[pragma], r.placed[pragma] = true, !changes || r.placed[in]
		}
	}
	r.block(body)
}

type replacer struct {
	*undoLog
	places  placement
	pragmas map[ast.Stmt][]ast.Stmt // to put in front of each instruction, wherever it goes
	moved   map[ast.Stmt]bool       // the pragmas among those, which leave their old places
	placed  map[ast.Stmt]bool       // the statements that have a new place, and their pragmas
}

// detachPragmas lifts out the pragmas of each instruction that changes, or that a change would separate from them.
func (r *replacer) detachPragmas(body *ast.Block) {
	attached := pragmasOf(body)
	if len(attached) == 0 {
		return
	}
	index, lastChange := map[*ast.Pragma]int{}, -1
	for i, stmt := range slices.Collect(statements(body)) {
		if _, changes := r.places[stmt]; changes {
			lastChange = i
		}
		switch stmt := stmt.(type) {
		case *ast.Pragma:
			index[stmt] = i
		case *ast.Instruction:
			if slices.ContainsFunc(attached[stmt], func(about pragmaString) bool { return index[about.pragma] <= lastChange }) {
				r.pragmas[stmt] = detach(r.undoLog, attached[stmt])
			}
		}
	}
}

func (r *replacer) block(b *ast.Block) {
	list := make([]ast.Stmt, 0, len(b.Stmts))
	var left orphans
	for _, stmt := range b.Stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if nested, ok := stmt.(*ast.Block); ok {
			r.block(nested)
		}
		start := len(list)
		others, changes := r.places[stmt]
		if changes {
			list = r.appendAll(list, others)
		} else {
			list = r.appendOne(list, stmt)
		}
		switch {
		case (changes || r.moved[stmt]) && !r.placed[stmt]:
			left.add(stmt.Base().Trivia)
		case len(list) == start: // it takes its comments elsewhere
			left.blank = left.blank || stmt.Base().Trivia.HasBlankLine()
		}
		if len(list) > start {
			left.putAbove(r.undoLog, list[start])
		}
	}
	set(r.undoLog, &b.Stmts, list)
	if len(left.comments) > 0 {
		set(r.undoLog, &b.Tail, slices.Concat(left.comments, b.Tail))
	}
}

// appendAll appends the statements that take the place of another, which may be within a new block among them.
func (r *replacer) appendAll(list, stmts []ast.Stmt) []ast.Stmt {
	for _, stmt := range stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if block, ok := stmt.(*ast.Block); ok && r.places[block] == nil {
			set(r.undoLog, &block.Stmts, r.appendAll(nil, block.Stmts))
		}
		list = r.appendOne(list, stmt)
	}
	return list
}

func (r *replacer) appendOne(list []ast.Stmt, stmt ast.Stmt) []ast.Stmt {
	if r.moved[stmt] {
		return list
	}
	return append(append(list, r.pragmas[stmt]...), stmt)
}
