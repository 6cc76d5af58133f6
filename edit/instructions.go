package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Rewrite calls f for each instruction of fn in order, and then replaces each by the statements that f returned. To
// delete an instruction, return nil. To keep it, return it, with any code that is to go before or after it.
//
// Some pragmas apply to one instruction, as "used_bytes_mask" applies to the next load. Such a pragma stays directly
// before its instruction, and is deleted with it. To keep the pragma, change the instruction in place instead of
// returning a new one. The time is linear, however many edits there are.
func Rewrite(fn *ast.Function, f func(*ast.Instruction) []ast.Stmt) {
	if fn == nil || fn.Body == nil {
		return
	}
	changes := replacements{}
	for in := range fn.Instructions() {
		if stmts := splitGuards(f(in)); len(stmts) != 1 || stmts[0] != ast.Stmt(in) {
			changes[in] = stmts
		}
	}
	changes.apply(new(undoLog), fn.Body)
}

// DeleteFunc deletes the instructions of fn for which f reports true, with the pragmas that apply to them, and returns
// their number. It calls f for every instruction before it deletes any. Comments above them stay.
func DeleteFunc(fn *ast.Function, f func(*ast.Instruction) bool) (deleted int) {
	if fn == nil || fn.Body == nil {
		return 0
	}
	changes := replacements{}
	for in := range fn.Instructions() {
		if f(in) {
			changes[in] = nil
			deleted++
		}
	}
	changes.apply(new(undoLog), fn.Body)
	return deleted
}

// Delete is [DeleteFunc] for the given instructions. It fails if one of them is not in fn.
func Delete(fn *ast.Function, instructions ...*ast.Instruction) error {
	changes := replacements{}
	for _, in := range instructions {
		changes[in] = nil
	}
	if err := changes.checkIn(fn); err != nil {
		return err
	}
	changes.apply(new(undoLog), fn.Body)
	return nil
}

// MoveBefore moves an instruction of fn, with its comments and the pragmas that apply to it, to just before another
// statement of fn. It fails if one of its names would have another meaning there, or none. It does not check that the
// program still computes the same result; package flow can help with that.
func MoveBefore(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt) error {
	anchor, _ = ast.Unwrap(anchor).(ast.Stmt)
	return move(fn, in, anchor, []ast.Stmt{in, anchor})
}

// MoveAfter is like [MoveBefore], but moves the instruction to just after the anchor. The pragmas that follow a label
// apply to its basic block, so the instruction goes after those too.
func MoveAfter(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt) error {
	anchor, _ = ast.Unwrap(anchor).(ast.Stmt)
	if label, ok := anchor.(*ast.Label); ok && fn != nil && fn.Body != nil {
		anchor = lastLeadingPragma(fn.Body, label)
	}
	return move(fn, in, anchor, []ast.Stmt{anchor, in})
}

// lastLeadingPragma returns the last pragma between label and the next instruction, label or block. If there is no such
// pragma, it returns label.
func lastLeadingPragma(body *ast.Block, label *ast.Label) ast.Stmt {
	end := ast.Stmt(label)
	reached := false
	for stmt := range statements(body) {
		if !reached {
			reached = stmt == end
			continue
		}
		switch stmt.(type) {
		case *ast.Pragma:
			end = stmt
		case *ast.Instruction, *ast.Label, *ast.Block:
			return end
		}
	}
	return end
}

// move takes in out of its place, and replaces anchor by pair, which holds both of them.
func move(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt, pair []ast.Stmt) error {
	changes := replacements{in: nil}
	changes[anchor] = pair
	if err := changes.checkIn(fn); err != nil || anchor == ast.Stmt(in) {
		return err
	}
	alone := &ast.Module{Stmts: []ast.Stmt{fn}} // names of module scope are undeclared there, both before and after the move
	before := resolve(alone).referencesIn(in)
	var undo undoLog
	changes.apply(&undo, fn.Body)
	if changed := firstChanged(before, resolve(alone).refs); changed != nil {
		undo.rollBack()
		err := refusal(nil, changed, "%s does not stand for the same thing at the new position", phrase.Code(changed.Name))
		err.Function = fn
		return err
	}
	return nil
}

// referencesIn returns the references within n. It reuses the memory of r.refs.
func (r *resolved) referencesIn(n ast.Node) []reference {
	held := map[ast.Node]bool{}
	for part := range ast.Preorder(n) {
		held[part] = true
	}
	return slices.DeleteFunc(r.refs, func(ref reference) bool { return !held[ref.name] })
}
