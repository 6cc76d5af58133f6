package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// oneCTAGroup keeps a kernel to one .cta_group.
func (in *instruction) oneCTAGroup() {
	group := in.variant.Modifier(label.CtaGroup)
	first := &in.body.ctaGroup
	switch {
	case group == "":
	case first.modifier == "":
		first.modifier, first.at = group, in.modifier(group)
	case first.modifier != group && in.Function.Kernel:
		in.errorf(code.CTAGroup, in.modifier(group), "a kernel cannot use both %s and %s", phrase.Code(first.modifier), phrase.Code(group)).
			note(first.at, "%s is used here", phrase.Code(first.modifier))
	}
}

// fragments checks that a vector of one register has its braces, which ld and st do without,
// and that one of packed values is not all constants.
func (in *instruction) fragments() {
	for i, e := range in.node.Operands {
		w := &in.plan.wants[i]
		if w.Shape == isa.ShapeReg && w.shapes&isa.ShapeImm == 0 && len(w.Lengths) > 0 && !in.isVector(e) {
			in.errorf(code.OperandShape, e, "%s must be in braces, even as a single register", in.place(w))
		}
		if slices.Equal(w.Types, []isa.Type{isa.B32}) {
			in.notAllConstants(e, w)
		}
	}
}

// registerFragments asks for a register in A and in B, whatever their type.
func (in *instruction) registerFragments() {
	in.notAllConstants(in.labelled(label.A))
	in.notAllConstants(in.labelled(label.B))
}

func (in *instruction) notAllConstants(e ast.Expr, w *want) {
	if vector, ok := e.(*ast.Vector); ok && all(vector.Elems, isConstant) {
		in.errorf(code.OperandShape, e, "%s needs at least one register", in.place(w))
	}
}

func isConstant(e ast.Expr) bool { return ast.ShapeOf(e) == isa.ShapeImm }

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
	e, w := in.labelled(name)
	vector, ok := e.(*ast.Vector)
	if !ok {
		return
	}
	for i, element := range vector.Elems {
		if isConstant(element) {
			in.expect(element, w, isa.OperandRule{Types: w.Types, Values: ranges[i : i+1]})
		}
	}
}

// descriptorOrFragment checks a name as wgmma's A, which is a descriptor unless it is a vector register.
func (in *instruction) descriptorOrFragment() {
	in.notAllConstants(in.labelled(label.Meta))
	a, w := in.labelled(label.A)
	switch {
	case a == nil || len(w.Lengths) < 2:
	case in.isVector(a):
		in.expect(a, w, isa.OperandRule{Types: []isa.Type{isa.B32}, Lengths: []int{4}})
	default:
		in.expect(a, w, isa.OperandRule{Types: []isa.Type{isa.U64}})
	}
}

// tensorMemory checks the addresses of tcgen05 that are in no state space: those of tensor memory.
func (in *instruction) tensorMemory() {
	for i, e := range in.node.Operands {
		w := &in.plan.wants[i]
		if w.Shape != isa.ShapeAddress || len(w.Spaces) > 0 {
			continue
		}
		if sym := in.symbolOf(e); sym != nil && (sym.Kind == KindVariable || typeOf(sym)&w.accepts == 0) {
			in.errorf(code.Address, e, "%s is %s, but an address in tensor memory needs a 32-bit register",
				in.quote(names.Base(e)), typeOrKind(sym)).declaredAt(sym)
		}
	}
}

// decompressedSize checks that what spdecompress reads and writes fits a thread's registers.
func (in *instruction) decompressedSize() {
	const maxDense, maxTotal = 128, 253
	total := 0
	for _, w := range in.plan.wants {
		total += w.Lengths[0]
	}
	if dense, w := in.labelled(label.Dense); w.Lengths[0] > maxDense {
		in.errorf(code.TooLarge, dense, "%s would be %d registers, but can be at most %d", in.place(w), w.Lengths[0], maxDense)
	} else if total > maxTotal {
		in.errorf(code.TooLarge, dense, "the operands would be %d registers together, but can be at most %d", total, maxTotal)
	}
}

// fabricParts returns what the brackets of a fabric instruction's handle hold.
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
	e, w := in.labelled(label.Handle)
	coords, ok := e.(*ast.Coords)
	if !ok {
		return
	}
	last := len(parts) - 1
	in.innerParts(label.Handle, parts[1:last])
	if len(coords.Extra) != last-1 {
		return
	}
	in.expect(coords.At, w, parts[last])
	if in.variant.Modifier(label.Dim) == "" {
		in.expect(coords.Handle, w, parts[0]) // a tensor map is any address
	}
}
