package flow

import (
	"cmp"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Operand returns what in reads as its operand i: the value of a register, a constant in the operand's type, or the
// address that stands in brackets. Any other operand, such as a vector, is an unknown.
func (v *Values) Operand(in *analysis.Instruction, i int) Value {
	if i < 0 || i >= len(in.Operands) {
		return Value{}
	}
	if value := v.operand(in, i); value.bits != 0 {
		return value
	}
	return unknown(mix(v.idOfInstruction(in), uint64(i)), 64, perThread)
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
		if predicate := v.named(in, i); predicate.bits != 0 {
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

// displaced returns base plus a constant, which may be nil.
func plusConstant(base Value, by ast.Expr) Value {
	if by == nil || base.bits == 0 {
		return base
	}
	n, err := ast.Eval(by)
	if err != nil {
		return Value{}
	}
	base.offset = signExtend(base.offset+n.Int64(), base.bits)
	return base
}

// onEntry returns what a name stands for when the function starts.
func (v *Values) onEntry(index int32) Value {
	name := v.f.Graph.Names[index]
	sym, id := name.Symbol, mix(uint64(index), 0)
	switch {
	case name.IsRegister(): // it is a parameter, or holds whatever was there before
		return unknown(id, v.widths[index], perThread)
	case sym.Kind == check.KindSpecial:
		return v.special(name, id, v.widths[index])
	case sym.Kind == check.KindVariable:
		return addressOf(sym, id)
	}
	return unknown(id, 64, perCTA) // the address of a function
}

// addressOf returns the address of a variable. A member of a family, such as a<4>, has no symbol of its own, so its
// address is the unknown id.
func addressOf(sym *check.Symbol, id uint64) Value {
	address := Value{variable: sym, bits: 64, space: windowOf(sym.Space)}
	address.zeros = lowZeros(max(extentOf(sym).Align, 1))
	if sym.IsFamily() {
		address.variable, address.rest = nil, id|1
	}
	// Each thread has its own local memory, where the parameters of a .func are too.
	ofKernel := sym.IsParameter() && sym.Owner.Kernel
	if sym.Space == isa.Local || sym.Space == isa.Param && !ofKernel {
		address.spread = perThread
	}
	if sym.Space == isa.Param && !ofKernel {
		address.space = 0
	}
	return address
}

// extentOf returns the size and the alignment of a variable, or zeros for nil.
func extentOf(variable *check.Symbol) layout.Extent {
	if variable != nil {
		if decl, ok := variable.Stmt.(*ast.Declaration); ok {
			return layout.Of(decl, variable.Variable)
		}
	}
	return layout.Extent{}
}

var specials = sync.OnceValue(func() map[string]isa.Register {
	all := map[string]isa.Register{}
	for register := range isa.Registers() {
		all[register.Name] = register
	}
	return all
})

// isVolatile reports whether a name can change with no write in this function. Other functions can write a register
// of module scope. A clock advances, and a special register that differs only between warps says where the warp is
// running, which the scheduler may change.
func isVolatile(name analysis.Name) bool {
	if name.Symbol != nil && name.Symbol.Kind == check.KindSpecial {
		spread := specials()[name.Symbol.Name].Spread
		return spread == isa.PerRead || spread == isa.PerWarp
	}
	return isModuleRegister(name)
}

const maxBlockSize = 1024

// special returns the value of a special register. Only the thread's indices, its lane and the block's size are known,
// within the limits that .reqntid and .maxntid set.
func (v *Values) special(name analysis.Name, id uint64, width uint8) Value {
	register, axis := specials()[name.Symbol.Name], int(name.Component)-1
	if register.Is == isa.LaneIndex {
		return pure(leaf(opLane, 0, interval{0, warpSize - 1}), 0, width)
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
		return pure(leaf(opBlockSize, axis, interval{1, most}), 0, width)
	case most <= 1:
		return constant(0, width)
	}
	return pure(leaf(opThreadIndex, axis, interval{0, most - 1}), 0, width)
}
