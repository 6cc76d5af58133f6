package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Rewrite calls f for each instruction of fn in order, and then puts the statements that f returned in the place
// of each. So f returns nil to delete an instruction, and a list that has it to keep it or to put code around it.
//
// A pragma that applies to one instruction, as "used_bytes_mask" does of the next load, stays directly in front of
// that instruction, or goes with it. So change an instruction in place if its replacement is to have its pragma.
// The time is linear, however many edits there are.
func Rewrite(fn *ast.Function, f func(*ast.Instruction) []ast.Stmt) {
	if fn == nil || fn.Body == nil {
		return
	}
	places := placement{}
	for in := range fn.Instructions() {
		if stmts := splitGuards(f(in)); len(stmts) != 1 || stmts[0] != ast.Stmt(in) {
			places[in] = stmts
		}
	}
	places.apply(new(undoLog), fn.Body)
}

// DeleteFunc deletes the instructions of fn for which f reports true, with the pragmas that apply to them, and
// returns how many. It asks about all of them before it deletes any. Comments above them stay.
func DeleteFunc(fn *ast.Function, f func(*ast.Instruction) bool) (deleted int) {
	if fn == nil || fn.Body == nil {
		return 0
	}
	places := placement{}
	for in := range fn.Instructions() {
		if f(in) {
			places[in] = nil
			deleted++
		}
	}
	places.apply(new(undoLog), fn.Body)
	return deleted
}

// Delete is [DeleteFunc] for the given instructions. It fails if one of them is not in fn.
func Delete(fn *ast.Function, instructions ...*ast.Instruction) error {
	places := placement{}
	for _, in := range instructions {
		places[in] = nil
	}
	if err := places.within(fn); err != nil {
		return err
	}
	places.apply(new(undoLog), fn.Body)
	return nil
}

// MoveBefore moves an instruction of fn, with its comments and the pragmas that apply to it, to just before
// another statement of fn. It fails if one of its names would stand for something else there, or for nothing.
// Whether the program still computes the same is for you to know: see package flow.
func MoveBefore(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt) error {
	anchor, _ = ast.Unwrap(anchor).(ast.Stmt)
	return move(fn, in, anchor, []ast.Stmt{in, anchor})
}

// MoveAfter is [MoveBefore] for the place just after a statement. Pragmas that follow a label apply to
// its block, and stay at the head of it.
func MoveAfter(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt) error {
	anchor, _ = ast.Unwrap(anchor).(ast.Stmt)
	if label, ok := anchor.(*ast.Label); ok && fn != nil && fn.Body != nil {
		anchor = endOfHead(fn.Body, label)
	}
	return move(fn, in, anchor, []ast.Stmt{anchor, in})
}

// endOfHead returns the last pragma that stands between label and the next instruction, label or block, or else label.
func endOfHead(body *ast.Block, label *ast.Label) ast.Stmt {
	end, reached := ast.Stmt(label), false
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

func move(fn *ast.Function, in *ast.Instruction, anchor ast.Stmt, pair []ast.Stmt) error {
	places := placement{in: nil}
	places[anchor] = pair
	if err := places.within(fn); err != nil || anchor == ast.Stmt(in) {
		return err
	}
	alone := &ast.Module{Stmts: []ast.Stmt{fn}} // the module's names are undeclared there, both before and after
	before := resolve(alone).within(in)
	var j undoLog
	places.apply(&j, fn.Body)
	if changed := firstChanged(before, resolve(alone).refs); changed != nil {
		j.undo()
		err := refusal(nil, changed, "%s does not stand for the same thing where the instruction is to go", phrase.Code(changed.Name))
		err.Function = fn
		return err
	}
	return nil
}

// within returns the references that n holds.
func (r *resolved) within(n ast.Node) []reference {
	held := map[ast.Node]bool{}
	for part := range ast.Preorder(n) {
		held[part] = true
	}
	return slices.DeleteFunc(r.refs, func(ref reference) bool { return !held[ref.name] })
}
