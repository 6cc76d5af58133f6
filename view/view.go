// Package view gives typed access to instructions. It has one struct for each instruction name, generated
// from the labels in ptx.peg, with a field for each modifier and operand of any of its forms.
//
// A modifier that is absent is "" or false, and an operand that is absent is nil. The embedded
// instruction's Form tells which form matched. A view is a snapshot: to change an instruction, change the
// embedded node, or the operand nodes that the view points to.
package view

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// View is any of this package's structs.
type View interface {
	ast.Node
	op() isa.Op
}

// Of returns the view of in, for a type switch. It is nil if in fits no form.
func Of(in *ast.Instruction) View {
	return reader{in, in.Entry()}.view()
}

// As returns the view of in, if in is the instruction that the struct V stands for.
func As[V View](in *ast.Instruction) (v V, ok bool) {
	if variant := in.Entry(); variant.Form().Op() == v.op() {
		v, ok = reader{in, variant}.view().(V)
	}
	return v, ok
}

type reader struct {
	in      *ast.Instruction
	variant isa.Entry
}

// operand returns the operand with that label. The p of "d|p" comes without its bar.
func operand[T ast.Expr](r reader, label string) (none T) {
	i := r.variant.Operand(label)
	if i < 0 {
		return none
	}
	e := r.in.Operands[i]
	if paired, ok := e.(*ast.Paired); ok {
		e = paired.X
	}
	typed, _ := e.(T)
	return typed
}
