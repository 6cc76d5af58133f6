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
// It may also be a copy of one, such as the constant that the instruction was built from, unless equal constants
// have different bits in different operands. Immediate reports false for any other expression.
func (in *Instruction) Immediate(e Expr) (bits uint64, ok bool) {
	if ShapeOf(e) != isa.ShapeImm {
		return 0, false
	}
	value, err := Eval(e)
	if err != nil {
		return 0, false
	}
	for i := range in.Operands {
		if slices.Contains(in.elementsOf(i), e) {
			return value.BitsAs(in.constantType(i)), true
		}
	}
	for part := range Preorder(in) {
		if part == Node(e) { // it is only a piece of an operand, and no copy
			return 0, false
		}
	}
	for i := range in.Operands {
		if !slices.ContainsFunc(in.elementsOf(i), func(element Expr) bool { return Equal(element, e) }) {
			continue
		}
		here := value.BitsAs(in.constantType(i))
		if ok && here != bits {
			return 0, false
		}
		bits, ok = here, true
	}
	return bits, ok
}

// elementsOf returns the elements of operand i if it is a vector or has coordinates, and otherwise the operand itself.
func (in *Instruction) elementsOf(i int) []Expr {
	operand := in.Operands[i]
	if coords, ok := operand.(*Coords); ok && coords != nil {
		operand = coords.At
	}
	if vector, ok := operand.(*Vector); ok && vector != nil {
		return vector.Elems
	}
	return []Expr{operand}
}

// OperandType returns the type of operand i, or of its elements if it is a vector. It returns "" if the operand may
// have several types. Unlike [isa.Entry.Type], it knows the type of the elements that a mov packs or unpacks, which
// depends on their number.
func (in *Instruction) OperandType(i int) isa.Type {
	entry := in.Entry()
	if t := entry.Type(i); t != "" || i < 0 || i >= len(in.Operands) {
		return t
	}
	computes := entry.Effects().Computes
	vector, _ := in.Operands[i].(*Vector)
	if computes != isa.OperationPack && computes != isa.OperationUnpack || vector == nil || len(vector.Elems) == 0 {
		return ""
	}
	whole := entry.Type(1 - i) // the other of the two operands
	if part := isa.Type(".b" + strconv.Itoa(whole.Bits()/len(vector.Elems))); part.Bits() != 0 {
		return part
	}
	return "" // the vector has a length that check refuses
}

// constantType returns the type of a constant in operand i. It is "" if the grammar gives the operand none.
func (in *Instruction) constantType(i int) isa.Type {
	if t := in.OperandType(i); t != "" {
		return t
	}
	// Where an operand may have several types, the grammar lists that of a constant first.
	if variant := in.Entry().Variant(); variant != nil && len(variant.Operands[i].Types) > 0 {
		return variant.Operands[i].Types[0]
	}
	return ""
}
