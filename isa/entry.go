package isa

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/spec/label"
)

// Entry is a read-only handle on a [Variant]. It is cheap to get and to copy, and can be the key of a cache:
// two entries are equal exactly when their mnemonics are spelt alike and their operands have the same shapes.
// The zero Entry is that of an instruction that fits no form.
type Entry struct{ variant *Variant }

// Variant returns a copy of the variant, which the caller may change. It returns nil for the zero Entry.
func (e Entry) Variant() *Variant {
	if e.variant == nil {
		return nil
	}
	return e.variant.clone()
}

// Form returns the form that fits, or [Untyped].
func (e Entry) Form() Form {
	if e.variant == nil {
		return Untyped
	}
	return e.variant.Form
}

// Effects returns what the instruction does besides reading and writing its operands.
// Nothing is known about the zero Entry, so it is assumed to have side effects.
func (e Entry) Effects() Effects {
	if e.variant == nil {
		unknown := noEffects()
		unknown.SideEffects, unknown.Result = true, PerRead
		return unknown
	}
	return e.variant.Effects
}

// Accesses yields the instruction's accesses of memory, in the order of their operands.
func (e Entry) Accesses() iter.Seq[Access] {
	var accesses []Access
	if e.variant != nil {
		accesses = e.variant.Accesses
	}
	return slices.Values(accesses)
}

// Modifier returns what fills the slot with that label, or "".
func (e Entry) Modifier(slot string) Modifier {
	if e.variant == nil {
		return ""
	}
	return e.variant.Modifier(slot)
}

// VectorLength returns the N of the instruction's ".vN" modifier, or 1 if it has none.
func (e Entry) VectorLength() int { return max(number(string(e.Modifier(label.Vec))), 1) }

// Modifiers yields the modifiers in the order written, each with its slot.
func (e Entry) Modifiers() iter.Seq[Choice] {
	var choices []Choice
	if e.variant != nil {
		choices = e.variant.Modifiers
	}
	return slices.Values(choices)
}

// Repeated returns a flag that the mnemonic has more than once, or "".
func (e Entry) Repeated() Modifier {
	if e.variant == nil || e.variant.Repeated == nil {
		return ""
	}
	return e.variant.Repeated[0]
}

// Operand returns the index of the operand with that label, or [NoOperand].
func (e Entry) Operand(label string) int {
	if e.variant == nil {
		return NoOperand
	}
	return e.variant.Operand(label)
}

// Label returns the label of operand i, or "" if there is no such operand.
func (e Entry) Label(i int) string { return e.operand(i).Name }

// Role returns what the instruction does with operand i, or 0 if there is no such operand.
func (e Entry) Role(i int) Role { return e.operand(i).Role }

// Type returns the type of operand i, or of its elements. It returns "" if the operand allows several types, or any.
func (e Entry) Type(i int) Type {
	if types := e.operand(i).Types; len(types) == 1 {
		return types[0]
	}
	return ""
}

var noOperand OperandRule

func (e Entry) operand(i int) *OperandRule {
	if e.variant == nil || i < 0 || i >= len(e.variant.Operands) {
		return &noOperand
	}
	return &e.variant.Operands[i]
}
