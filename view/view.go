// Package view gives typed access to instructions. It has one struct for each instruction name, generated
// from the labels in ptx.peg, with a field for each modifier and operand of any of its forms.
//
// A modifier that is absent is "" or false, and an operand that is absent is nil. The embedded
// instruction's Form method tells which form matched. A view is a snapshot: to change an instruction, change the
// embedded node, or the operand nodes that the view points to.
package view

import (
	"github.com/ptxpeg/ptxpeg/ast"
)

// View is any of this package's structs.
type View interface {
	ast.Node
	view()
}

// Of returns the view of in, for a type switch. It is nil if in fits no form.
// It allocates the view, so in an inner loop a switch on in.Op() with [As] in each case is several times as fast.
func Of(in *ast.Instruction) View { return newView(in, in.Entry()) }

// As returns the view of in, if in is the instruction that the struct V stands for. It allocates nothing.
func As[V View](in *ast.Instruction) (v V, ok bool) {
	ok = readInto(&v, in, in.Entry())
	return v, ok
}

// unpaired returns the p of "d|p" without its bar.
func unpaired(e ast.Expr) ast.Expr {
	if paired, ok := e.(*ast.Paired); ok {
		return paired.X
	}
	return e
}
