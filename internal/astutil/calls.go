package astutil

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Call holds the operands of "call (Results), Callee, (Args), Via". An operand that the call leaves out is nil.
type Call struct {
	Results, Args *ast.List
	Callee        *ast.Ident // a function, or the register that holds its address
	Via           *ast.Ident // in an indirect call: a .callprototype, a .calltargets or an array of functions
}

// DecodeCall splits a call into its operands. It relies only on their order, so it also works on an invalid call.
func DecodeCall(in *ast.Instruction) (call Call) {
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

// Control returns how an instruction transfers control, and the index of the operand that holds its target. The entry
// is that of the instruction. An invalid instruction has the zero entry; its opcode then decides, and its last operand
// is taken as the target.
func Control(in *ast.Instruction, entry isa.Entry) (control isa.Control, target int) {
	if entry == (isa.Entry{}) {
		return in.Mnemonic.Op().Control(), len(in.Operands) - 1
	}
	effects := entry.Effects()
	return effects.Control, effects.Target
}
