package flow

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Operand returns what in reads as its operand i: the value of a register, a constant in the operand's type, or the
// address that stands in brackets. Any other operand, such as a vector, is an unknown.
func (v *Values) Operand(in *analysis.Instruction, i int) Value {
	if i < 0 || i >= len(in.Operands) {
		return Value{}
	}
	if value := v.operand(in, i); value.isSet() {
		return value
	}
	return unknown(hash(v.idOfInstruction(in), uint64(i)), 64, perThread)
}

// Guard returns the predicate under which in runs, with any "!" applied. It is true if there is no guard.
func (v *Values) Guard(in *analysis.Instruction) Value {
	if in.Guard == nil {
		return constant(-1, 1)
	}
	guard := v.named(in, analysis.GuardOperand)
	if in.Guard.Negated && guard.isSet() {
		return not(guard)
	}
	return guard
}

// operand is [Values.Operand], but returns the zero Value for an operand that it cannot evaluate.
func (v *Values) operand(in *analysis.Instruction, i int) Value {
	switch e := in.Operands[i].(type) {
	case *ast.Address:
		if e.Base == nil {
			return plusConstant(constant(0, 64), e.Offset)
		}
		return plusConstant(v.named(in, i), e.Offset)
	case *ast.Offset:
		return plusConstant(v.named(in, i), e.By)
	}
	switch ast.ShapeOf(in.Operands[i]) {
	case isa.ShapeReg:
		return v.named(in, i)
	case isa.ShapeNot:
		if predicate := v.named(in, i); predicate.isSet() {
			return not(predicate)
		}
	case isa.ShapeImm:
		if n, err := ast.Eval(in.Operands[i]); err == nil {
			t := in.Entry.Type(i)
			return constant(int64(n.BitsAs(t)), cmp.Or(intop.TypeOf(t).Bits, 64))
		}
	}
	return Value{}
}

// named returns the value of the one name in an operand.
func (v *Values) named(in *analysis.Instruction, operand int) Value {
	if r := onlyRef(in, operand); r >= 0 {
		return v.Read(in, r)
	}
	return Value{}
}

// onlyRef returns the index of the one Ref in an operand. It is -1 if the operand has no Ref, or has several, as a
// whole vector register does.
func onlyRef(in *analysis.Instruction, operand int) int {
	for r := range in.Refs {
		if int(in.Refs[r].Operand) != operand {
			continue
		}
		if r+1 < len(in.Refs) && int(in.Refs[r+1].Operand) == operand {
			break
		}
		return r
	}
	return -1
}

// plusConstant returns base plus a constant expression, which may be nil.
func plusConstant(base Value, by ast.Expr) Value {
	if by == nil || !base.isSet() {
		return base
	}
	n, err := ast.Eval(by)
	if err != nil {
		return Value{}
	}
	base.offset = signExtend(base.offset+n.Int64(), base.bits)
	return base
}
