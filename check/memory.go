package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file has the rules for loads, stores, copies and cache policies. The table in rules.go gives each the name by
// which the grammar asks for it.

// constantAt returns the operand with that label and its value, or nil if it is not a constant.
func (in *instruction) constantAt(name string) (ast.Expr, ast.Value) {
	e, spec := in.operandByLabel(name)
	if e == nil || spec.Shape != isa.ShapeImm || in.hasPlaceholder(e) {
		return nil, ast.Value{}
	}
	value, _ := in.constant(e)
	return e, value
}

// parameterByName checks a store to .param or an access to .param::func. In a kernel, its address must name a variable
// of a call, and cannot be in a register.
func (in *instruction) parameterByName(access isa.Access) {
	addr := in.node.Operands[access.Operand]
	sym := in.symbolOf(addr)
	switch {
	case sym == nil || sym.Kind == KindVariable || !in.Function.Kernel:
	case access.Stores:
		in.errorf(code.ParamAccess, addr, "in a kernel, a store to `.param` must name a variable of a call").
			note(nil, "a kernel's parameters cannot be written")
	default:
		in.errorf(code.ParamAccess, addr, "in a kernel, an address in `.param::func` must name a variable of a call")
	}
}

// bulkStoreSize checks that the version allows the size of st.bulk to be in a 32-bit register.
func (in *instruction) bulkStoreSize() {
	size, spec := in.operandByLabel(label.Size)
	if sym := in.symbolOf(size); sym != nil && spec.Shape == isa.ShapeReg && typeOf(sym).Bits() == typeset.U32.Bits() {
		in.require(size, "a 32-bit size on `st.bulk`", feature.NarrowBulkStoreSize)
	}
}

// sourceSize checks the operand of cp.async that says how many bytes to read, or whether to read at all.
func (in *instruction) sourceSize() {
	e, _ := in.operandByLabel(label.SrcSize)
	if sym := in.symbolOf(e); sym != nil && typeOf(sym) == typeset.Pred {
		in.require(e, "a predicate operand on `cp.async`", feature.IgnoreSource)
	}
	whole, size := in.constantAt(label.Size)
	if e, read := in.constantAt(label.SrcSize); e != nil && whole != nil && read.Int64() > size.Int64() {
		in.errorf(code.OperandValue, e, "a copy of %d bytes cannot read %d", size.Int64(), read.Int64())
	}
}

func (in *instruction) electedPredicate() {
	if p, _ := in.operandByLabel(label.P); in.symbolOf(p) == nil {
		in.errorf(code.OperandShape, p, "the predicate of `elect` cannot be `_`")
	}
}

func (in *instruction) tensorOverrides() { in.innerParts(label.Tensor, overrideParts(in.variant)) }

// overrideParts returns what the .override modifiers put between a tensor map and its coordinates.
func overrideParts(v *isa.Variant) []isa.OperandRule {
	if v.Modifier(label.NewBase) == "" {
		return nil
	}
	rank := int(v.Modifier(label.Dim)[1] - '0')
	parts := []isa.OperandRule{
		{Types: []isa.Type{isa.U64}},                               // the base address
		{Types: []isa.Type{isa.U8, isa.U16}, Lengths: []int{rank}}, // the sizes
		{Types: []isa.Type{isa.U32}, Lengths: []int{rank - 1}},     // the low bits of the strides
		{Types: []isa.Type{isa.U16}},                               // their high bits, packed
	}
	switch {
	case v.Modifier(label.NewShape) == "":
		return parts[:1]
	case rank == 1: // a tensor of one dimension has no strides
		return parts[:2]
	}
	return parts
}

// innerParts checks the middle parts of the operand "[a, …, z]" with that label, each against its rule.
func (in *instruction) innerParts(name string, parts []isa.OperandRule) {
	e, spec := in.operandByLabel(name)
	coords, _ := e.(*ast.Coords)
	if coords == nil {
		return
	}
	if len(coords.Extra) != len(parts) {
		in.errorf(code.OperandShape, e, "%s needs %d parts in its brackets, not %d", in.operandName(spec), len(parts)+2, len(coords.Extra)+2)
		return
	}
	for i, part := range parts {
		if part.Lengths == nil {
			part.Lengths = []int{1}
		}
		in.operandAs(coords.Extra[i], spec, part)
	}
}

func (in *instruction) policyFraction() {
	if e, fraction := in.constantAt(label.Fraction); e != nil && (fraction.Float64() <= 0 || fraction.Float64() > 1) {
		in.errorf(code.OperandValue, e, "the fraction must be above 0.0 and at most 1.0, not %g", fraction.Float64())
	}
}

func (in *instruction) policyRange() {
	e, size := in.constantAt(label.Size)
	if limit, total := in.constantAt(label.Total); e != nil && limit != nil && uint64(size.Int64()) > uint64(total.Int64()) {
		in.errorf(code.OperandValue, e, "the primary size, %d, is more than the total size, %d", size.Int64(), total.Int64())
	}
}

// policyEndpoint checks the endpoint of "[endpoint, offset]".
func (in *instruction) policyEndpoint() {
	handle, spec := in.operandByLabel(label.Handle)
	if coords, ok := handle.(*ast.Coords); ok {
		in.operandAs(coords.Handle, spec, isa.OperandRule{Types: []isa.Type{isa.U32}})
	}
	in.innerParts(label.Handle, nil)
}

// bracedMask refuses a .u16 register in braces. ptxas does accept a .b16 or an .s16 there.
func (in *instruction) bracedMask() {
	for _, e := range in.node.Operands {
		if vector, ok := e.(*ast.Vector); ok && in.uniformType(vector.Elems) == typeset.U16 {
			in.errorf(code.OperandShape, e, "a .u16 register must be without braces here")
		}
	}
}

// multicastMask refuses a constant in braces as the mask of a multicast.
func (in *instruction) multicastMask() { in.notAllConstants(in.operandByLabel(label.CtaMask)) }
