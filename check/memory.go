package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// memory returns the rule for a variant of the loads, stores, atomics, copies and barriers, or nil.
func memory(v *isa.Variant) rule {
	switch v.Form {
	case isa.FormLd, isa.FormSt:
		if v.Mnemonic.Has(".param::func") {
			return (*instruction).argumentByName
		}
	case isa.FormStBulk:
		return (*instruction).bulkStoreSize
	case isa.FormCpAsync:
		return (*instruction).sourceSize
	case isa.FormCpAsyncTensorToCluster, isa.FormCpAsyncTensorToCta, isa.FormCpAsyncTensorToGlobal,
		isa.FormCpReduceAsyncBulkTensor, isa.FormCpAsyncBulkPrefetchTensor, isa.FormApplypriorityTensor:
		parts := overrideParts(v)
		return func(in *instruction) { in.innerParts("Tensor", parts) }
	case isa.FormElect:
		return (*instruction).electedPredicate
	case isa.FormTensormapReplaceKind:
		return (*instruction).tensormapValue
	case isa.FormCreatepolicyFractional:
		return (*instruction).policyFraction
	case isa.FormCreatepolicyRange:
		return (*instruction).policyRange
	case isa.FormCreatepolicyFabric:
		return (*instruction).fabricPolicy
	}
	return nil
}

// constantAt returns the operand with that label and its value, or nil if it is not a constant.
func (in *instruction) constantAt(label string) (ast.Expr, ast.Value) {
	e, w := in.labelled(label)
	if e == nil || w.Shape != isa.ShapeImm || in.isUnknown(e) {
		return nil, ast.Value{}
	}
	value, _ := in.constant(e)
	return e, value
}

// argumentByName checks .param::func in a kernel, where only the variables of a call are in that space.
func (in *instruction) argumentByName() {
	addr, _ := in.labelled("Addr")
	if sym := in.symbolOf(addr); sym != nil && sym.Kind != KindVariable && in.function.Kernel {
		in.errorf(codeParamAccess, addr, "in a kernel, an address in `.param::func` must name a variable of a call")
	}
}

func (in *instruction) bulkStoreSize() {
	size, w := in.labelled("Size")
	if sym := in.symbolOf(size); sym != nil && w.Shape == isa.ShapeReg && sym.storage.size() == u32.size() {
		in.since(size, "a 32-bit size on `st.bulk`", 90, 0)
	}
}

func (in *instruction) sourceSize() {
	e, _ := in.labelled("SrcSize")
	if sym := in.symbolOf(e); sym != nil && sym.storage == pred {
		in.since(e, "a predicate operand on `cp.async`", 75, 0)
	}
	whole, size := in.constantAt("Size")
	if e, read := in.constantAt("SrcSize"); e != nil && whole != nil && read.Int64() > size.Int64() {
		in.errorf(codeOperandValue, e, "a copy of %d bytes cannot read %d", size.Int64(), read.Int64())
	}
}

func (in *instruction) electedPredicate() {
	if p, _ := in.labelled("P"); in.symbolOf(p) == nil {
		in.errorf(codeOperandShape, p, "the predicate of `elect` cannot be `_`")
	}
}

// overrideParts returns what the .override modifiers put between a tensor map and its coordinates.
func overrideParts(v *isa.Variant) []isa.OperandRule {
	if v.Modifier("NewBase") == "" {
		return nil
	}
	rank := int(v.Modifier("Dim")[1] - '0')
	parts := []isa.OperandRule{
		{Types: []isa.Type{isa.U64}},                               // the base address
		{Types: []isa.Type{isa.U8, isa.U16}, Lengths: []int{rank}}, // the sizes
		{Types: []isa.Type{isa.U32}, Lengths: []int{rank - 1}},     // the low bits of the strides
		{Types: []isa.Type{isa.U16}},                               // their high bits, packed
	}
	switch v.Modifier("NewShape") {
	case "":
		return parts[:1]
	case ".override::global_dim":
		return parts[:2]
	}
	return parts
}

// innerParts checks all but the first and the last part of the operand "[a, …, z]" with that label.
func (in *instruction) innerParts(label string, parts []isa.OperandRule) {
	e, w := in.labelled(label)
	coords, _ := e.(*ast.Coords)
	if coords == nil {
		return
	}
	if len(coords.Extra) != len(parts) {
		in.errorf(codeOperandShape, e, "%s needs %d parts in its brackets, not %d", in.place(w), len(parts)+2, len(coords.Extra)+2)
		return
	}
	for i, part := range parts {
		if part.Lengths == nil {
			part.Lengths = []int{1}
		}
		in.expect(coords.Extra[i], w, part)
	}
}

// tensormapValue checks the values that came later than their fields.
func (in *instruction) tensormapValue() {
	const firstSubByteType, swizzle96Bytes = 13, 4
	e, value := in.constantAt("B")
	field := in.variant.Modifier("Field")
	var needs isa.Requirement
	switch n := value.Int64(); {
	case field == ".elemtype" && n >= firstSubByteType:
		needs = isa.Requirement{Version: 87, Targets: targetsOf('f', 100, 110, 120)}
	case field == ".swizzle_mode" && n == swizzle96Bytes:
		needs = isa.Requirement{Version: 88, Targets: targetsOf('a', 103, 107)}
	default:
		return
	}
	in.require(e, "the value "+itoa(value.Int64())+" of "+phrase.Code(field), needs)
}

func targetsOf(suffix byte, numbers ...uint16) []isa.Target {
	targets := make([]isa.Target, len(numbers))
	for i, number := range numbers {
		targets[i] = isa.Target{Number: number, Suffix: suffix}
	}
	return targets
}

func (in *instruction) policyFraction() {
	if e, fraction := in.constantAt("Fraction"); e != nil && (fraction.Float64() <= 0 || fraction.Float64() > 1) {
		in.errorf(codeOperandValue, e, "the fraction must be above 0.0 and at most 1.0, not %g", fraction.Float64())
	}
}

func (in *instruction) policyRange() {
	e, size := in.constantAt("Size")
	if limit, total := in.constantAt("Total"); e != nil && limit != nil && uint64(size.Int64()) > uint64(total.Int64()) {
		in.errorf(codeOperandValue, e, "the primary size, %d, is more than the total size, %d", size.Int64(), total.Int64())
	}
}

// fabricPolicy checks the range, and the endpoint of "[endpoint, offset]".
func (in *instruction) fabricPolicy() {
	handle, w := in.labelled("Handle")
	if coords, ok := handle.(*ast.Coords); ok {
		in.expect(coords.Handle, w, isa.OperandRule{Types: []isa.Type{isa.U32}})
	}
	in.innerParts("Handle", nil)
	in.policyRange()
}
