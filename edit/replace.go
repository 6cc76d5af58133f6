package edit

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// replacements maps statements to the lists that are to replace them. An empty list deletes its statement.
type replacements map[ast.Stmt][]ast.Stmt

// checkIn returns an error unless every statement to be replaced is in the body of fn.
func (changes replacements) checkIn(fn *ast.Function) error {
	if fn == nil || fn.Body == nil {
		return refusal(nil, nil, "the function has no body")
	}
	found := map[ast.Stmt]bool{}
	for stmt := range statements(fn.Body) {
		if _, ok := changes[stmt]; ok {
			found[stmt] = true
		}
	}
	if len(found) < len(changes) {
		err := refusal(nil, nil, "a statement of the edit is not in this function")
		err.Function = fn
		return err
	}
	return nil
}

// apply makes the replacements in body. A pragma that applies to one instruction stays with that instruction.
func (changes replacements) apply(undo *undoLog, body *ast.Block) {
	if len(changes) == 0 {
		return
	}
	r := replacer{
		undoLog: undo, replacements: changes,
		pragmas: map[ast.Stmt][]ast.Stmt{}, detached: map[ast.Stmt]bool{}, survives: map[ast.Stmt]bool{},
	}
	r.detachPragmas(body)
	for _, stmts := range changes {
		for stmt := range statements(&ast.Block{Stmts: stmts}) {
			r.survives[stmt] = true
		}
	}
	for in, pragmas := range r.pragmas {
		_, replaced := changes[in]
		for _, pragma := range pragmas {
			r.detached[pragma] = true
			r.survives[pragma] = !replaced || r.survives[in]
		}
	}
	r.block(body)
}

// replacer rebuilds the blocks of one body.
type replacer struct {
	*undoLog
	replacements replacements
	pragmas      map[ast.Stmt][]ast.Stmt // the pragmas to put before each instruction, wherever it goes
	detached     map[ast.Stmt]bool       // the same pragmas as a set; they leave their old positions
	survives     map[ast.Stmt]bool       // the statements that occur in a replacement, and the pragmas of instructions that stay
}

// detachPragmas finds the instructions that a replacement could separate from their pragmas, and records those pragmas
// in r.pragmas.
func (r *replacer) detachPragmas(body *ast.Block) {
	attached := pragmasOf(body)
	if len(attached) == 0 {
		return
	}
	index := map[*ast.Pragma]int{}
	lastChange := -1 // the index of the last replaced statement so far
	for i, stmt := range slices.Collect(statements(body)) {
		if _, changes := r.replacements[stmt]; changes {
			lastChange = i
		}
		switch stmt := stmt.(type) {
		case *ast.Pragma:
			index[stmt] = i
		case *ast.Instruction:
			precedesChange := func(s pragmaString) bool { return index[s.pragma] <= lastChange }
			if slices.ContainsFunc(attached[stmt], precedesChange) {
				r.pragmas[stmt] = detach(r.undoLog, attached[stmt])
			}
		}
	}
}

// block makes the replacements in b and in its nested blocks.
func (r *replacer) block(b *ast.Block) {
	list := make([]ast.Stmt, 0, len(b.Stmts))
	var orphans orphanedComments
	for _, stmt := range b.Stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if nested, ok := stmt.(*ast.Block); ok {
			r.block(nested)
		}
		start := len(list)
		others, changes := r.replacements[stmt]
		if changes {
			list = r.appendAll(list, others)
		} else {
			list = r.appendOne(list, stmt)
		}
		isDeleted := (changes || r.detached[stmt]) && !r.survives[stmt]
		switch {
		case isDeleted:
			orphans.add(stmt.Base().Trivia)
		case len(list) == start: // the statement moves, and takes its comments with it
			orphans.blank = orphans.blank || stmt.Base().Trivia.HasBlankLine()
		}
		if len(list) > start {
			orphans.putAbove(r.undoLog, list[start])
		}
	}
	set(r.undoLog, &b.Stmts, list)
	if len(orphans.comments) > 0 {
		set(r.undoLog, &b.Tail, slices.Concat(orphans.comments, b.Tail))
	}
}

// appendAll appends a replacement to list. It descends into new blocks, because the replaced instruction may be in one
// and still needs its pragmas.
func (r *replacer) appendAll(list, stmts []ast.Stmt) []ast.Stmt {
	for _, stmt := range stmts {
		stmt, ok := ast.Unwrap(stmt).(ast.Stmt)
		if !ok {
			continue
		}
		if block, ok := stmt.(*ast.Block); ok && r.replacements[block] == nil {
			set(r.undoLog, &block.Stmts, r.appendAll(nil, block.Stmts))
		}
		list = r.appendOne(list, stmt)
	}
	return list
}

// appendOne appends stmt to list, after the pragmas that belong to it.
func (r *replacer) appendOne(list []ast.Stmt, stmt ast.Stmt) []ast.Stmt {
	if r.detached[stmt] {
		return list
	}
	return append(append(list, r.pragmas[stmt]...), stmt)
}

// statements yields the statements of a block and of its nested blocks, in source order. The block may be nil.
func statements(block *ast.Block) iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) { yieldStatements(block, yield) }
}

func yieldStatements(block *ast.Block, yield func(ast.Stmt) bool) bool {
	for i := 0; block != nil && i < len(block.Stmts); i++ {
		stmt, ok := ast.Unwrap(block.Stmts[i]).(ast.Stmt)
		nested, _ := stmt.(*ast.Block)
		if ok && !(yield(stmt) && yieldStatements(nested, yield)) {
			return false
		}
	}
	return true
}
