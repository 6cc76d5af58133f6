package program

import (
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxSources is as many as Instr.starts can count. Only an invalid instruction has more.
const maxSources = 255

// decodeOperands fills the Dst, Src and Addresses of the instruction that is being decoded.
func (d *decoder) decodeOperands() {
	in := &d.template
	var dstRoom, srcRoom [8]Slot
	dst, src := dstRoom[:0], srcRoom[:0]
	for i, operand := range d.in.Operands {
		role, refs := in.Entry.Role(i), d.refsOf(i)
		if role&isa.RoleWritten != 0 {
			dst = d.appendResults(dst, operand, refs)
		}
		if role&isa.RoleRead != 0 && (in.Op != Skip || in.UsesProduct || i == in.Mask) {
			src = d.appendSources(src, operand, refs)
		}
		in.starts[i+1] = uint8(min(len(src), maxSources))
	}
	if in.ReadsCarry {
		src = append(src, d.register(analysis.Carry))
	}
	if in.WritesCarry {
		dst = append(dst, d.register(analysis.Carry))
	}
	in.Dst, in.Src = d.keep(dst...), d.keep(src...)
	if !in.isPure() {
		d.decodeAddresses()
	}
}

// refsOf returns the names in one operand.
func (d *decoder) refsOf(operand int) []analysis.Ref {
	return firstRun(d.in.Refs, func(ref analysis.Ref) bool { return int(ref.Operand) == operand })
}

func refsOfElement(refs []analysis.Ref, element int) []analysis.Ref {
	return firstRun(refs, func(ref analysis.Ref) bool { return int(ref.Element) == element })
}

// firstRun returns the first run of neighbouring refs that match.
func firstRun(refs []analysis.Ref, matches func(analysis.Ref) bool) []analysis.Ref {
	start := slices.IndexFunc(refs, matches)
	if start < 0 {
		return nil
	}
	end := start + 1
	for end < len(refs) && matches(refs[end]) {
		end++
	}
	return refs[start:end]
}

// appendResults adds a slot for each element that an operand writes, which is Sink if nothing needs the element.
// It also notes the elements that are used as pointers.
func (d *decoder) appendResults(dst []Slot, operand ast.Expr, refs []analysis.Ref) []Slot {
	first, count := len(dst), max(len(refs), 1)
	if vector, ok := operand.(*ast.Vector); ok {
		count = len(vector.Elems)
	}
	for range count {
		dst = append(dst, Sink)
	}
	for r, ref := range d.in.Refs {
		if len(refs) == 0 || ref.Operand != refs[0].Operand || int(ref.Element) >= count {
			continue
		}
		at, u := first+int(ref.Element), d.uses[d.chains.Written(d.in, r)]
		if d.graph.Names[ref.Name].IsRegister() && (u&needed != 0 || d.template.UsesProduct) {
			dst[at] = d.register(ref.Name)
		}
		if u&(asPointer|asNumber) == asPointer {
			d.template.Pointers |= 1 << at
		}
	}
	return dst
}

func (d *decoder) appendSources(src []Slot, operand ast.Expr, refs []analysis.Ref) []Slot {
	switch operand := operand.(type) {
	case *ast.Vector:
		for i, element := range operand.Elems {
			src = append(src, d.scalar(element, refsOfElement(refs, i)))
		}
		return src
	case *ast.Ident, *ast.Coords:
		// A vector register has a name for each component.
		for _, ref := range refs {
			src = append(src, d.register(ref.Name))
		}
		if len(refs) > 0 {
			return src
		}
	}
	return append(src, d.scalar(operand, refs))
}

// scalar returns the slot of an operand or an element that is one value. It may emit steps that compute the value.
func (d *decoder) scalar(e ast.Expr, refs []analysis.Ref) Slot {
	if len(refs) == 0 {
		if brackets, ok := e.(*ast.Address); ok && brackets.Base == nil {
			return Zero
		}
		bits, ok := d.in.Immediate(e)
		if !ok {
			return d.newSlot() // nothing writes it, so its value counts as a guess
		}
		return d.constant(Constant{Bits: bits})
	}
	slot := d.register(refs[0].Name)
	switch e := e.(type) {
	case *ast.Unary:
		return d.emit(negation, slot)
	case *ast.Offset:
		return d.emit(scaledSum, slot, d.constant(Constant{Bits: number(e.By)}), d.constant(Constant{Bits: 1}))
	case *ast.Element:
		index := d.constant(Constant{Bits: number(e.Index)})
		if len(refs) > 1 {
			index = d.scalar(e.Index, refs[1:])
		}
		array := d.graph.Names[refs[0].Name].Symbol
		return d.emit(scaledSum, slot, index, d.constant(Constant{Bits: uint64(array.Type.Bits() / 8 * max(array.Vector, 1))}))
	}
	return slot
}

func scaledSum(base, index, scale, _ uint64) uint64 { return base + uint64(int32(index))*scale }

// number returns the value of a constant expression. It is 0 for any other, and for nil.
func number(e ast.Expr) uint64 {
	if e == nil {
		return 0
	}
	value, _ := ast.Eval(e)
	return value.Bits
}

func (d *decoder) decodeAddresses() {
	in := &d.template
	in.Addresses = make([]Address, len(in.Accesses))
	for i, access := range in.Accesses {
		address := &in.Addresses[i]
		address.Space, address.Mask = spaceOf(access.Space), ^uint64(0)
		if brackets, ok := d.in.Operands[access.Operand].(*ast.Address); ok {
			address.Offset = number(brackets.Offset)
		}
		refs := d.refsOf(access.Operand)
		if len(refs) == 0 {
			continue
		}
		switch base := d.graph.Names[refs[0].Name].Symbol; {
		case base.Kind == check.KindVariable:
			// ptxas converts the address of a variable that is named in the brackets.
			address.Space = spaceOf(d.variable(refs[0].Name).Space)
		case base.Type.Bits() < 64:
			address.Mask = 1<<base.Type.Bits() - 1
		}
	}
	if in.Entry.VectorLength() > 1 {
		for access := range d.in.Accesses() {
			in.Addresses[0].Skipped = access.Skipped
		}
	}
}

func (d *decoder) newSlot() Slot {
	d.lifetimes = append(d.lifetimes, lifetime{})
	return Slot(len(d.lifetimes) - 1)
}

func (d *decoder) constant(c Constant) Slot {
	if c == (Constant{}) {
		return Zero
	}
	slot, known := d.constants[c]
	if !known {
		slot = d.newSlot()
		d.constants[c] = slot
		c.Slot = slot
		d.fn.Constants = append(d.fn.Constants, c)
	}
	return slot
}

// register returns the slot that holds the value of a name, which for a variable or a function is its address.
func (d *decoder) register(index int32) Slot {
	if d.slotOf[index] != Zero {
		return d.slotOf[index]
	}
	switch name := d.graph.Names[index]; {
	case name.IsRegister():
		d.slotOf[index] = d.newSlot()
	case name.Symbol.Kind == check.KindVariable:
		d.slotOf[index] = d.constant(Constant{Variable: d.variable(index)})
	case name.Symbol.Kind == check.KindFunction:
		d.slotOf[index] = d.constant(Constant{Function: name.Symbol})
		d.fn.Callees = append(d.fn.Callees, name.Symbol)
	default:
		special, isKnown := isa.LookupRegister(name.Symbol.Name)
		axis := max(int(name.Component)-1, 0)
		if !isKnown || special.Spread == isa.PerRead {
			// A clock has a new value at each read, so its slot is not kept.
			slot := d.emit(nil)
			d.fn.Code[len(d.fn.Code)-1].Op = Clock
			return slot
		}
		if special.Spread == isa.PerThread && axis < len(d.fn.UsesAxis) {
			d.fn.UsesAxis[axis] = true
		}
		d.slotOf[index] = d.constant(Constant{Special: &special, Axis: axis})
	}
	return d.slotOf[index]
}

// maxFrameVariable keeps the sum of absurd sizes from wrapping around.
const maxFrameVariable = 1 << 20

func (d *decoder) variable(index int32) *Variable {
	name := d.graph.Names[index]
	v := d.variables[name]
	if v != nil {
		return v
	}
	if v = d.moduleVariables[name]; v == nil {
		v = d.newVariable(name)
	}
	if name.Symbol.Owner == nil && v.Space != isa.Local {
		if d.moduleVariables == nil {
			d.moduleVariables = map[analysis.Name]*Variable{}
		}
		d.moduleVariables[name] = v
	}
	if v.Space == isa.Local {
		d.fn.Locals = append(d.fn.Locals, v)
		align := min(max(v.Align, FrameGap), maxFrameVariable)
		v.Offset = (d.fn.FrameSize + FrameGap + align - 1) / align * align
		d.fn.FrameSize, d.fn.FrameAlign = v.Offset+min(v.Size, maxFrameVariable), max(d.fn.FrameAlign, align)
	}
	d.variables[name], d.fn.Variables = v, append(d.fn.Variables, v)
	return v
}

func (d *decoder) newVariable(name analysis.Name) *Variable {
	sym := name.Symbol
	v := &Variable{Name: name.String(), Span: ast.SpanOf(sym.Ident), Symbol: *sym, Space: sym.Space.Base(), Align: 1}
	v.Quoted = sync.OnceValue(func() string { return QuotedName(v.Name) })
	if v.Space == isa.Param && !(sym.IsParameter() && d.fn.Header.Kernel) {
		v.Space = isa.Local
	}
	declaration, ok := sym.Stmt.(*ast.Declaration)
	if !ok {
		return v
	}
	extent := layout.Of(declaration, sym.Variable)
	v.Size, v.Align = uint64(extent.Size), uint64(extent.Align)
	v.IsDynamic, v.IsPointer = layout.IsDynamicShared(declaration, sym.Variable), declaration.Pointee != nil && declaration.Pointee.Ptr
	if sym.Variable.Init != nil {
		if data, err := analysis.DataOf(declaration, sym.Variable); err == nil && data.Addresses == nil {
			v.Data = data.Bytes
		}
	}
	return v
}
