package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// placement says which statements are to stand in the place of each of some others.
type placement map[ast.Stmt][]ast.Stmt

// within fails unless the body of fn has all the places.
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

// apply changes body, and keeps each pragma that speaks of one instruction with that instruction.
func (p placement) apply(j *journal, body *ast.Block) {
	if len(p) == 0 {
		return
	}
	r := replacer{journal: j, places: p, pragmas: map[ast.Stmt][]ast.Stmt{}, moved: map[ast.Stmt]bool{}}
	r.detachPragmas(body)
	r.block(body)
}

type replacer struct {
	*journal
	places  placement
	pragmas map[ast.Stmt][]ast.Stmt // to put in front of each instruction, wherever it goes
	moved   map[ast.Stmt]bool       // the pragmas among those, which leave their old places
}

// detachPragmas takes up the pragmas of each instruction that has a change at it, or between them and it.
func (r *replacer) detachPragmas(body *ast.Block) {
	remarks := remarksOf(body)
	if len(remarks) == 0 {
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
			if slices.ContainsFunc(remarks[stmt], func(about remark) bool { return index[about.pragma] <= lastChange }) {
				r.pragmas[stmt] = detach(r.journal, remarks[stmt])
			}
		}
	}
	for _, pragmas := range r.pragmas {
		for _, pragma := range pragmas {
			r.moved[pragma] = true
		}
	}
}

func (r *replacer) block(b *ast.Block) {
	list := make([]ast.Stmt, 0, len(b.Stmts))
	blank := false // an empty line stood above a statement that has gone
	for _, stmt := range b.Stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if nested, ok := stmt.(*ast.Block); ok {
			r.block(nested)
		}
		start := len(list)
		if others, changes := r.places[stmt]; changes {
			list = r.appendAll(list, others)
		} else {
			list = r.appendOne(list, stmt)
		}
		if len(list) == start {
			blank = blank || stmt.Base().Trivia.HasBlankLine()
		} else if blank {
			setOff(r.journal, list[start])
			blank = false
		}
	}
	set(r.journal, &b.Stmts, list)
}

// appendAll appends the statements that take the place of another, which may be within a new block among them.
func (r *replacer) appendAll(list, stmts []ast.Stmt) []ast.Stmt {
	for _, stmt := range stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if block, ok := stmt.(*ast.Block); ok && r.places[block] == nil {
			set(r.journal, &block.Stmts, r.appendAll(nil, block.Stmts))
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

// setOff puts an empty line above stmt and its comments.
func setOff(j *journal, stmt ast.Stmt) {
	base := stmt.Base()
	var trivia ast.Trivia
	if base.Trivia != nil {
		trivia = *base.Trivia
	}
	if len(trivia.Before) == 0 {
		trivia.BlankBefore = true
	} else {
		trivia.Before = slices.Clone(trivia.Before)
		trivia.Before[0].BlankBefore = true
	}
	set(j, &base.Trivia, &trivia)
}
