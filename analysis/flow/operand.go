package flow

import (
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Operand returns what in reads as its operand i: a register, a constant, or the address that stands in brackets.
// Of any other operand, such as a vector, nothing is known.
func (v *Values) Operand(in *analysis.Instruction, i int) Value {
	if i < 0 || i >= len(in.Operands) {
		return Value{}
	}
	return v.expression(in, i, in.Operands[i], 64)
}

// Guard returns the predicate under which in runs, with any "!" applied. It is true if there is no guard.
func (v *Values) Guard(in *analysis.Instruction) Value {
	if in.Guard == nil {
		return constant(-1, 1)
	}
	guard := v.named(in, analysis.GuardOperand)
	if in.Guard.Negated && guard.bits != 0 {
		return not(guard)
	}
	return guard
}

// expression returns the value of e, which is operand i or the base of it. A constant gets that width.
func (v *Values) expression(in *analysis.Instruction, i int, e ast.Expr, width uint8) Value {
	switch e := e.(type) {
	case *ast.Ident:
		return v.named(in, i)
	case *ast.Selector:
		if _, isComponent := e.Component(); isComponent {
			return v.named(in, i)
		}
	case *ast.Address:
		if e.Base == nil {
			return literal(e.Offset, width)
		}
		return displaced(v.named(in, i), e.Offset)
	case *ast.Offset:
		return displaced(v.named(in, i), e.By)
	case *ast.Unary:
		if ast.ShapeOf(e) != isa.ShapeNot {
			return literal(e, width)
		}
		if predicate := v.named(in, i); predicate.bits != 0 {
			return not(predicate)
		}
	case *ast.IntLit, *ast.Binary, *ast.Conditional, *ast.Cast, *ast.Paren:
		return literal(e, width)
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

// onlyRef returns the index of the Ref in an operand. It is -1 if there is none, or if there are several,
// as of a whole vector register.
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

func literal(e ast.Expr, width uint8) Value {
	n, err := ast.Eval(e)
	if err != nil || n.IsFloat() {
		return Value{}
	}
	if width == 1 {
		return constant(truth(n.Bits != 0), 1)
	}
	return constant(n.Int64(), width)
}

func displaced(base Value, by ast.Expr) Value {
	if by == nil || base.bits == 0 {
		return base
	}
	offset := literal(by, base.bits)
	if offset.bits == 0 {
		return Value{}
	}
	base.offset = signExtend(base.offset+offset.offset, base.bits)
	return base
}

// onEntry returns what a name stands for when the function starts.
func (v *Values) onEntry(index int32) Value {
	name := v.f.Graph.Names[index]
	sym, id := name.Symbol, mix(uint64(index), 0)
	switch {
	case sym.Kind == check.KindSpecial:
		return v.special(name, id, v.widths[index])
	case sym.Kind == check.KindVariable:
		return addressOf(sym, id)
	case sym.Kind != check.KindRegister:
		return unknown(id, 64, perCTA)
	case sym.IsParameter() && !sym.IsResult():
		return unknown(id, v.widths[index], perThread)
	}
	return Value{}
}

func addressOf(sym *check.Symbol, id uint64) Value {
	address := Value{variable: sym, bits: 64, space: windowOf(sym.Space)}
	if decl, ok := sym.Stmt.(*ast.Declaration); ok {
		address.zeros = lowZeros(layout.Of(decl, sym.Variable).Align)
	}
	if sym.IsFamily() {
		address.variable, address.rest = nil, id|1
	}
	// Each thread has its own local memory, where the parameters of a .func are too.
	ofKernel := sym.IsParameter() && sym.Owner != nil && sym.Owner.Kernel
	if sym.Space == isa.Local || sym.Space == isa.Param && !ofKernel {
		address.spread = perThread
	}
	if sym.Space == isa.Param && !ofKernel {
		address.space = 0
	}
	return address
}

var specials = sync.OnceValue(func() map[string]isa.Register {
	all := map[string]isa.Register{}
	for register := range isa.Registers() {
		all[register.Name] = register
	}
	return all
})

const maxBlockSize = 1024

func (v *Values) special(name analysis.Name, id uint64, width uint8) Value {
	register, axis := specials()[name.Symbol.Name], int(name.Component)-1
	if register.Is == isa.LaneIndex {
		return pure(leaf(opLane, 0, span{0, WarpSize - 1}), 0, width)
	}
	if register.Spread == isa.PerRead {
		return Value{}
	}
	if axis < 0 || axis > 2 || register.Is != isa.ThreadIndex && register.Is != isa.BlockSize {
		return unknown(id, width, levelOf(register.Spread))
	}
	launch := analysis.LaunchOf(v.f.Graph.Function)
	size, most := launch.ReqNTID[axis], int64(maxBlockSize)
	if size > 0 {
		most = min(most, size)
	} else if limit := launch.MaxNTID; limit[0] > 0 {
		most = min(most, layout.Mul(layout.Mul(limit[0], limit[1]), limit[2]))
	}
	switch {
	case register.Is == isa.BlockSize && size > 0:
		return constant(size, width)
	case register.Is == isa.BlockSize:
		return pure(leaf(opBlockSize, axis, span{1, most}), 0, width)
	case most <= 1:
		return constant(0, width)
	}
	return pure(leaf(opThreadIndex, axis, span{0, most - 1}), 0, width)
}
