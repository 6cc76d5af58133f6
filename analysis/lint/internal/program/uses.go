package program

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

// use is a set of the things that a value is used for. It is found by backward slicing over the def-use chains.
type use uint8

const (
	needed    use = 1 << iota // it is stored where another thread may read it, or it steers
	steers                    // it reaches a branch, an address or an operand of a synchronisation
	asPointer                 // a global address is this value plus an offset
	asNumber                  // it is multiplied, divided or shifted, which a pointer never is
)

// findUses fills d.uses. It marks what each instruction needs in any case, and then propagates those marks backwards.
func (d *decoder) findUses() {
	d.uses = make([]use, d.chains.Len())
	for i := range d.graph.Instructions {
		d.seed(&d.graph.Instructions[i])
	}
	// A value that steers may have passed through memory, or through a call.
	if !d.graph.Function.Kernel {
		d.steerStores(isa.Local)
		for _, b := range d.graph.Blocks {
			for i := range b.Instructions {
				d.markResults(&b.Instructions[i])
			}
		}
	}
	for len(d.pending) > 0 {
		def := d.pending[len(d.pending)-1]
		d.pending = d.pending[:len(d.pending)-1]
		d.propagate(def, d.uses[def]&^asNumber)
	}
}

func (d *decoder) mark(def flow.Def, u use) {
	if d.uses[def]&u != u {
		d.uses[def] |= u
		d.pending = append(d.pending, def)
	}
}

// markResults marks what an instruction of a device function writes to the function's .reg results.
func (d *decoder) markResults(in *analysis.Instruction) {
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleWritten != 0 && slices.Contains(d.graph.Results, ref.Name) {
			d.mark(d.chains.Written(in, r), needed|steers)
		}
	}
}

// seed marks what an instruction uses whether or not its results are used.
func (d *decoder) seed(in *analysis.Instruction) {
	form := d.forms[in.Index]
	if form.op == Call {
		d.steerStores(isa.Local)
	}
	isPure := form.isPure()
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleRead == 0 {
			continue
		}
		def, operand := d.chains.Read(in, r), int(ref.Operand)
		switch {
		case operand == analysis.GuardOperand && isPure && form.Together == "":
			// The guard is needed only if the result is.
		case operand < 0 && !isPure, operand == analysis.GuardOperand, operand == form.Mask:
			d.mark(def, needed|steers) // a guard, a mask, or a register that no operand names
		case !isPure:
			d.mark(def, useOfOperand(form, operand))
		case form.Computes == isa.OperationFromGeneric && in.Space() == isa.Global:
			d.mark(def, asPointer)
		case isScaled(form.Computes, operand):
			d.uses[def] |= asNumber // this mark is not passed on to the sources
		}
	}
}

// addend is the operand c of a multiply-add, which computes a*b + c.
const addend = 3

// isScaled reports whether an operation multiplies, divides or shifts that operand.
func isScaled(operation isa.Operation, operand int) bool {
	switch operation {
	case isa.OperationMul, isa.OperationDiv, isa.OperationRem, isa.OperationShiftLeft:
		return true
	}
	return operation == isa.OperationMulAdd && operand < addend
}

// useOfOperand says how an instruction with side effects uses one of its operands.
func useOfOperand(form *Form, operand int) use {
	for _, access := range form.Accesses {
		isGlobal := access.Space == isa.Global
		switch {
		case operand == access.Operand && (isGlobal || access.Space == isa.Generic):
			return needed | steers | asPointer
		case operand == access.Operand:
			return needed | steers
		case operand != access.DataOperand:
		case (access.Atomic || access.Volatile && isGlobal) && !form.IsFloat:
			return needed | steers // another thread may be waiting for it
		case isGlobal || access.Space == isa.TensorMemory:
			return 0
		default:
			return needed
		}
	}
	if form.NeedsFence != "" {
		return 0 // the registers of a matrix product
	}
	return needed | steers
}

// propagate passes the uses of a value on to the values that it is made from.
func (d *decoder) propagate(def flow.Def, u use) {
	for _, input := range d.chains.Inputs(def) {
		d.mark(input, u)
	}
	in := d.chains.Writer(def)
	if in == nil {
		return
	}
	form := d.forms[in.Index]
	for _, access := range form.Accesses {
		if u&steers != 0 && form.op == Memory && !form.IsFloat {
			d.steerStores(spaceOf(access.Space))
		}
	}
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleRead == 0 {
			continue
		}
		if keepsPointer(form.Computes, int(ref.Operand)) {
			d.mark(d.chains.Read(in, r), u)
		} else {
			d.mark(d.chains.Read(in, r), u&^asPointer)
		}
	}
}

// keepsPointer reports whether a pointer in that operand makes the result a pointer.
func keepsPointer(operation isa.Operation, operand int) bool {
	switch operation {
	case isa.OperationCopy, isa.OperationAdd, isa.OperationSelect, isa.OperationFromGeneric, isa.OperationToGeneric:
		return true
	}
	return operation == isa.OperationMulAdd && operand == addend
}

// steerStores marks all data that is stored to a state space, because something that is loaded from there steers.
func (d *decoder) steerStores(space isa.Space) {
	if slices.Contains(d.steeringSpaces, space) {
		return
	}
	d.steeringSpaces = append(d.steeringSpaces, space)
	for i := range d.graph.Instructions {
		in, form := &d.graph.Instructions[i], d.forms[i]
		if !d.storesSteering(form) {
			continue
		}
		for r, ref := range in.Refs {
			if int(ref.Operand) == form.Accesses[0].DataOperand && ref.Operand >= 0 {
				d.mark(d.chains.Read(in, r), needed|steers)
			}
		}
	}
}

// storesSteering reports whether a load whose result steers may read what an instruction stores.
// Floats do not count, except as arguments. They nearly always come from made-up data, so a quick run reads noise for them.
func (d *decoder) storesSteering(form *Form) bool {
	if len(form.Accesses) == 0 || !form.Accesses[0].Stores {
		return false
	}
	stored := spaceOf(form.Accesses[0].Space)
	if form.Accesses[0].Space.Base() == isa.Param {
		stored = isa.Local
	} else if form.IsFloat || stored == isa.Global || stored == isa.TensorMemory {
		return false
	}
	return slices.ContainsFunc(d.steeringSpaces, func(loaded isa.Space) bool {
		return loaded == stored || loaded == isa.Generic || stored == isa.Generic && loaded != isa.Global
	})
}

// spaceOf returns the state space as the interpreter sees it, where constants and a kernel's parameters are global.
func spaceOf(space isa.Space) isa.Space {
	switch base := space.Base(); base {
	case isa.Generic, isa.Shared, isa.Local, isa.TensorMemory:
		return base
	}
	return isa.Global
}

// useOfResults returns all the uses of what an instruction writes.
func (d *decoder) useOfResults(in *analysis.Instruction) (u use) {
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleWritten != 0 {
			u |= d.uses[d.chains.Written(in, r)]
		}
	}
	return u
}

// findProductRegisters marks the registers that a matrix product uses while it runs, and those that are copied to or
// from them. ptxas gives all those copies one register.
func (d *decoder) findProductRegisters() {
	d.inProduct = make([]bool, len(d.graph.Names))
	var pending []int32
	for i, form := range d.forms {
		for _, ref := range d.graph.Instructions[i].Refs {
			if form.NeedsFence != "" && ref.Operand >= 0 && form.IsProductOperand(int(ref.Operand)) {
				pending = append(pending, ref.Name)
			}
		}
	}
	d.fn.HasProducts = len(pending) > 0 && !d.IsDebugBuild
	if !d.fn.HasProducts {
		return
	}
	copiesOf := map[int32][]int32{}
	for i, form := range d.forms {
		if refs := d.graph.Instructions[i].Refs; form.copies() {
			for _, to := range refs {
				for _, from := range refs {
					if to.Role == isa.RoleWritten && from.Operand == 1 && d.graph.Names[from.Name].IsRegister() {
						copiesOf[to.Name], copiesOf[from.Name] = append(copiesOf[to.Name], from.Name), append(copiesOf[from.Name], to.Name)
					}
				}
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		if name := pending[0]; !d.inProduct[name] {
			d.inProduct[name], pending = true, append(pending, copiesOf[name]...)
		}
	}
}

// IsProductOperand reports whether an operand of a matrix product is a matrix in registers.
// Those are the accumulator and the first factor, unless that is a descriptor.
func (f *Form) IsProductOperand(operand int) bool {
	return operand == 0 || operand == 1 && f.Accesses[0].Operand != 1
}
