// Package calls says where an instruction sends a thread, and takes a call apart.
package calls

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Call is the operands of "call (Results), Callee, (Args), Via". Each is nil where it is absent.
type Call struct {
	Results, Args *ast.List
	Callee        *ast.Ident // a function, or a register if there is a Via
	Via           *ast.Ident // a .callprototype, a .calltargets or an array of functions
}

// Decode goes by the order of the operands, so that it also reads a call that fits no form.
func Decode(in *ast.Instruction) (call Call) {
	for _, operand := range in.Operands {
		switch operand := operand.(type) {
		case *ast.List:
			if call.Callee == nil {
				call.Results = operand
			} else {
				call.Args = operand
			}
		case *ast.Ident:
			if call.Callee == nil {
				call.Callee = operand
			} else {
				call.Via = operand
			}
		}
	}
	return call
}

// Control returns where an instruction with that entry sends a thread, and the index of the operand that says so.
// One that fits no form goes by its name, and is taken to lead where its last operand says.
func Control(in *ast.Instruction, entry isa.Entry) (control isa.Control, target int) {
	if entry == (isa.Entry{}) {
		return in.Mnemonic.Op().Control(), len(in.Operands) - 1
	}
	effects := entry.Effects()
	return effects.Control, effects.Target
}
