package ast

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Immediate returns the bits of a constant as the instruction reads them, which is in the type of its operand:
// -1 is 0xffff in "add.s16", and 1.5 is 0x3fc00000 in "add.f32". See [Value.BitsAs].
//
// The expression is one of the instruction's operands, or an element of a vector or of the coordinates among them.
// Immediate reports false for any other expression, and for one that is not a constant.
func (in *Instruction) Immediate(e Expr) (bits uint64, ok bool) {
	if ShapeOf(e) != isa.ShapeImm {
		return 0, false
	}
	value, err := Eval(e)
	if err != nil {
		return 0, false
	}
	for i, operand := range in.Operands {
		if coords, ok := operand.(*Coords); ok && coords != nil {
			operand = coords.At
		}
		if vector, ok := operand.(*Vector); ok && vector != nil && slices.Contains(vector.Elems, e) {
			return value.BitsAs(in.constantType(i, len(vector.Elems))), true
		}
		if operand == e {
			return value.BitsAs(in.constantType(i, 1)), true
		}
	}
	return 0, false
}

// constantType returns the type of a constant in operand i, which has that many elements.
// It is "" if the grammar gives the operand none.
func (in *Instruction) constantType(i, elements int) isa.Type {
	entry := in.Entry()
	if entry.Effects().Computes == isa.OperationPack {
		return isa.Type(".b" + strconv.Itoa(entry.Type(0).Bits()/elements))
	}
	if t := entry.Type(i); t != "" {
		return t
	}
	// Where an operand may have several types, the grammar lists that of a constant first.
	if variant := entry.Variant(); variant != nil && len(variant.Operands[i].Types) > 0 {
		return variant.Operands[i].Types[0]
	}
	return ""
}
