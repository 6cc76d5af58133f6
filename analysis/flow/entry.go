package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file says what is known of each name before the function has run.

// registerWidths returns the bits of each name's type. A register of more than 64 bits counts as 64, and only ever holds
// unknowns.
func registerWidths(names []analysis.Name) []uint8 {
	widths := make([]uint8, len(names))
	var recent [16]struct { // a small cache is enough, since a function has few families of registers
		symbol *check.Symbol
		width  uint8
	}
	for i, name := range names {
		if i == analysis.Carry {
			widths[i] = 1
			continue
		}
		cached := &recent[uint(name.Symbol.Number())%uint(len(recent))]
		if cached.symbol != name.Symbol {
			cached.symbol = name.Symbol
			cached.width = uint8(max(1, min(name.Symbol.Type.Bits(), 64)))
		}
		widths[i] = cached.width
	}
	return widths
}

// onEntry returns what a name stands for when the function starts.
func (v *Values) onEntry(index int32) Value {
	name := v.f.Graph.Names[index]
	sym := name.Symbol
	id := hash(uint64(index), 0)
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
		address.variable = nil
		address.rest = id | 1
	}
	// The parameters of a .func and of calls are in local memory, of which each thread has its own.
	ofKernel := sym.IsParameter() && sym.Owner.Kernel
	isCallParameter := sym.Space == isa.Param && !ofKernel
	if sym.Space == isa.Local || isCallParameter {
		address.spread = perThread
	}
	if isCallParameter {
		address.space = noWindow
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

// isVolatile reports whether a name can change with no write in this function. Other functions can write a register
// of module scope. A clock advances, and a special register that differs only between warps says where the warp is
// running, which the scheduler may change.
func isVolatile(name analysis.Name) bool {
	if name.Symbol != nil && name.Symbol.Kind == check.KindSpecial {
		register, _ := isa.LookupRegister(name.Symbol.Name)
		spread := register.Spread
		return spread == isa.PerRead || spread == isa.PerWarp
	}
	return isModuleRegister(name)
}

const maxBlockSize = 1024

// special returns the value of a special register. Only the thread's indices, its lane and the block's size are known,
// within the limits that .reqntid and .maxntid set.
func (v *Values) special(name analysis.Name, id uint64, width uint8) Value {
	register, _ := isa.LookupRegister(name.Symbol.Name)
	if register.Is == isa.LaneIndex {
		return knownValue(leaf(opLane, 0, interval{0, warpSize - 1}), 0, width)
	}
	axis := int(name.Component) - 1
	hasAxis := 0 <= axis && axis < 3
	if !hasAxis || register.Is != isa.ThreadIndex && register.Is != isa.BlockSize {
		return unknown(id, width, levelOf(register.Spread))
	}

	launch := analysis.LaunchOf(v.f.Graph.Function)
	size := launch.ReqNTID[axis] // 0 if it is not fixed
	most := int64(maxBlockSize)
	if size > 0 {
		most = min(most, size)
	} else if limit := launch.MaxNTID; limit[0] > 0 { // .maxntid limits only the product of the three sizes
		most = min(most, layout.Mul(layout.Mul(limit[0], limit[1]), limit[2]))
	}
	switch {
	case register.Is == isa.BlockSize && size > 0:
		return constant(size, width)
	case register.Is == isa.BlockSize:
		return knownValue(leaf(opBlockSize, axis, interval{1, most}), 0, width)
	case most <= 1:
		return constant(0, width)
	}
	return knownValue(leaf(opThreadIndex, axis, interval{0, most - 1}), 0, width)
}
