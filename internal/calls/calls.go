// Package calls takes a call instruction apart.
package calls

import "github.com/ptxpeg/ptxpeg/ast"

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
