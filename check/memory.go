package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// constantAt returns the operand with that label and its value, or nil if it is not a constant.
func (in *instruction) constantAt(name string) (ast.Expr, ast.Value) {
	e, w := in.labelled(name)
	if e == nil || w.Shape != isa.ShapeImm || in.isUnknown(e) {
		return nil, ast.Value{}
	}
	value, _ := in.constant(e)
	return e, value
}

// parameterByName checks an access to .param that, in a kernel, only the variables of a call allow.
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

func (in *instruction) bulkStoreSize() {
	size, w := in.labelled(label.Size)
	if sym := in.symbolOf(size); sym != nil && w.Shape == isa.ShapeReg && typeOf(sym).Bits() == typeset.U32.Bits() {
		in.require(size, "a 32-bit size on `st.bulk`", feature.NarrowBulkStoreSize)
	}
}

func (in *instruction) sourceSize() {
	e, _ := in.labelled(label.SrcSize)
	if sym := in.symbolOf(e); sym != nil && typeOf(sym) == typeset.Pred {
		in.require(e, "a predicate operand on `cp.async`", feature.IgnoreSource)
	}
	whole, size := in.constantAt(label.Size)
	if e, read := in.constantAt(label.SrcSize); e != nil && whole != nil && read.Int64() > size.Int64() {
		in.errorf(code.OperandValue, e, "a copy of %d bytes cannot read %d", size.Int64(), read.Int64())
	}
}

func (in *instruction) electedPredicate() {
	if p, _ := in.labelled(label.P); in.symbolOf(p) == nil {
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
	case rank == 1: // which has no strides
		return parts[:2]
	}
	return parts
}

// innerParts checks all but the first and the last part of the operand "[a, …, z]" with that label.
func (in *instruction) innerParts(name string, parts []isa.OperandRule) {
	e, w := in.labelled(name)
	coords, _ := e.(*ast.Coords)
	if coords == nil {
		return
	}
	if len(coords.Extra) != len(parts) {
		in.errorf(code.OperandShape, e, "%s needs %d parts in its brackets, not %d", in.place(w), len(parts)+2, len(coords.Extra)+2)
		return
	}
	for i, part := range parts {
		if part.Lengths == nil {
			part.Lengths = []int{1}
		}
		in.expect(coords.Extra[i], w, part)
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
	handle, w := in.labelled(label.Handle)
	if coords, ok := handle.(*ast.Coords); ok {
		in.expect(coords.Handle, w, isa.OperandRule{Types: []isa.Type{isa.U32}})
	}
	in.innerParts(label.Handle, nil)
}

// bracedMask refuses a .u16 register in braces, though ptxas takes a .b16 or an .s16 there.
func (in *instruction) bracedMask() {
	for _, e := range in.node.Operands {
		if vector, ok := e.(*ast.Vector); ok && in.uniformType(vector.Elems) == typeset.U16 {
			in.errorf(code.OperandShape, e, "a .u16 register must be without braces here")
		}
	}
}

// multicastMask refuses a constant in braces as the mask of a multicast.
func (in *instruction) multicastMask() { in.notAllConstants(in.labelled(label.CtaMask)) }
