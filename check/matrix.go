package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file has the rules for the matrix instructions (mma, wgmma and tcgen05) and for fabric instructions. The table
// in rules.go gives each the name by which the grammar asks for it.

// oneCTAGroup checks that all the instructions of a kernel have the same .cta_group.
func (in *instruction) oneCTAGroup() {
	group := in.variant.Modifier(label.CtaGroup)
	first := &in.body.ctaGroup
	switch {
	case group == "":
	case first.modifier == "":
		first.modifier, first.at = group, in.spanOf(group)
	case first.modifier != group && in.Function.Kernel:
		in.errorf(code.CTAGroup, in.spanOf(group), "a kernel cannot use both %s and %s", phrase.Code(first.modifier), phrase.Code(group)).
			note(first.at, "%s is used here", phrase.Code(first.modifier))
	}
}

// fragments checks the operands that hold fragments of a matrix. Unlike ld and st, they need braces even round a single
// register. A vector of packed values also needs at least one register.
func (in *instruction) fragments() {
	for i, e := range in.node.Operands {
		spec := &in.plan.specs[i]
		if spec.Shape == isa.ShapeReg && spec.shapes&isa.ShapeImm == 0 && len(spec.Lengths) > 0 && !in.isVector(e) {
			in.errorf(code.OperandShape, e, "%s must be in braces, even as a single register", in.operandName(spec))
		}
		if slices.Equal(spec.Types, []isa.Type{isa.B32}) {
			in.notAllConstants(e, spec)
		}
	}
}

// registerFragments checks that the matrices A and B each contain a register, whatever their type.
func (in *instruction) registerFragments() {
	in.notAllConstants(in.operandByLabel(label.A))
	in.notAllConstants(in.operandByLabel(label.B))
}

func (in *instruction) notAllConstants(e ast.Expr, spec *operandSpec) {
	if vector, ok := e.(*ast.Vector); ok && all(vector.Elems, isConstant) {
		in.errorf(code.OperandShape, e, "%s needs at least one register", in.operandName(spec))
	}
}

// scaleSelectors returns the rule for each "{byte, thread}" of a block-scaled mma whose scale vectors have that many
// bytes. Such a vector lies in one register, and is aligned to its size.
func scaleSelectors(size int64) rule {
	const registerBytes = 4
	bytes := isa.Range{Max: registerBytes - size, Step: size}
	return func(in *instruction) {
		in.scaleSelector(label.ASelect, bytes, isa.Range{Max: 1})
		in.scaleSelector(label.BSelect, bytes, isa.Range{Max: 3})
	}
}

func (in *instruction) scaleSelector(name string, ranges ...isa.Range) {
	e, spec := in.operandByLabel(name)
	vector, ok := e.(*ast.Vector)
	if !ok {
		return
	}
	for i, element := range vector.Elems {
		if isConstant(element) {
			in.operandAs(element, spec, isa.OperandRule{Types: spec.Types, Values: ranges[i : i+1]})
		}
	}
}

// descriptorOrFragment checks the A of wgmma, which is either a fragment in four registers or a 64-bit descriptor.
func (in *instruction) descriptorOrFragment() {
	in.notAllConstants(in.operandByLabel(label.Meta))
	a, spec := in.operandByLabel(label.A)
	switch {
	case a == nil || len(spec.Lengths) < 2:
	case in.isVector(a):
		in.operandAs(a, spec, isa.OperandRule{Types: []isa.Type{isa.B32}, Lengths: []int{4}})
	default:
		in.operandAs(a, spec, isa.OperandRule{Types: []isa.Type{isa.U64}})
	}
}

// tensorMemory checks the addresses of tcgen05 that point into tensor memory. The grammar gives those no state space.
func (in *instruction) tensorMemory() {
	for i, e := range in.node.Operands {
		spec := &in.plan.specs[i]
		if spec.Shape != isa.ShapeAddress || len(spec.Spaces) > 0 {
			continue
		}
		if sym := in.symbolOf(e); sym != nil && (sym.Kind == KindVariable || typeOf(sym)&spec.accepts == 0) {
			in.errorf(code.Address, e, "%s is %s, but an address in tensor memory needs a 32-bit register",
				in.quote(astutil.BaseName(e)), typeOrKind(sym)).declaredAt(sym)
		}
	}
}

// decompressedSize checks that what spdecompress reads and writes fits a thread's registers.
func (in *instruction) decompressedSize() {
	const maxDense, maxTotal = 128, 253
	total := 0
	for _, spec := range in.plan.specs {
		total += spec.Lengths[0]
	}
	if dense, spec := in.operandByLabel(label.Dense); spec.Lengths[0] > maxDense {
		in.errorf(code.TooLarge, dense, "%s would be %d registers, but can be at most %d", in.operandName(spec), spec.Lengths[0], maxDense)
	} else if total > maxTotal {
		in.errorf(code.TooLarge, dense, "the operands would be %d registers together, but can be at most %d", total, maxTotal)
	}
}

// fabricParts returns a rule for each part between the brackets of a fabric instruction's handle.
func fabricParts(v *isa.Variant) []isa.OperandRule {
	word := isa.OperandRule{Types: []isa.Type{isa.U32}}
	wide := isa.OperandRule{Types: []isa.Type{isa.U64}}
	parts := []isa.OperandRule{word, wide} // the endpoint, and an offset in it
	if v.Modifier(label.Counted) != "" {
		parts = append(parts, wide)
	}
	dim := v.Modifier(label.Dim)
	if dim == "" {
		return parts
	}
	coordinates := isa.OperandRule{Types: []isa.Type{isa.S32}, Lengths: []int{int(dim[1] - '0')}}
	return slices.Concat([]isa.OperandRule{wide}, parts, overrideParts(v)[1:], []isa.OperandRule{coordinates})
}

func (in *instruction) fabricHandle() {
	parts := fabricParts(in.variant)
	e, spec := in.operandByLabel(label.Handle)
	coords, ok := e.(*ast.Coords)
	if !ok {
		return
	}
	last := len(parts) - 1
	in.innerParts(label.Handle, parts[1:last])
	if len(coords.Extra) != last-1 {
		return
	}
	in.operandAs(coords.At, spec, parts[last])
	if in.variant.Modifier(label.Dim) == "" {
		in.operandAs(coords.Handle, spec, parts[0]) // a tensor map is any address
	}
}
