package edit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// SetModifier puts a modifier, a type or a state space into one slot of an instruction, in place of what that slot
// holds. A nil or empty modifier empties the slot. A slot has the name of its field in package view:
//
//	edit.SetModifier(load, "Cache", isa.Cg)
//	edit.SetModifier(convert, "AType", isa.U16)
//
// It fails if no form takes the modifier in that slot, together with the instruction's other modifiers and operands.
func SetModifier(in *ast.Instruction, slot string, word isa.Word) error {
	if in == nil || in.Form() == isa.Untyped {
		return refusal(nil, in, "only an instruction that fits a form has slots")
	}
	if slot == "" || !slices.ContainsFunc(in.Op().Forms(), func(form isa.Form) bool { return slotIndex(form, slot) >= 0 }) {
		return refusal(nil, in, "%s has no slot named %q", phrase.Code(in.Op()), slot)
	}
	if word == nil {
		word = isa.Modifier("")
	}
	modifier := isa.Modifier(isa.Op("").With(word))
	var others []isa.Word
	var positions []int // the indexes in others at which to try the modifier, the best first
	for choice := range in.Entry().Modifiers() {
		if choice.Slot == slot {
			positions = append(positions, len(others))
		} else {
			others = append(others, choice.Modifier)
		}
	}
	for at := range len(others) + 1 {
		positions = append(positions, at)
	}

	// ptxas takes modifiers in nearly any order, but the manual's order is the one that people expect.
	var best isa.Mnemonic
	for _, at := range positions {
		trial := ast.Instruction{Mnemonic: in.Op().With(slices.Insert(slices.Clone(others), at, word)...), Operands: in.Operands}
		v, err := trial.Variant()
		if err != nil || len(v.Conflicts) > 0 || v.Modifier(slot) != modifier {
			continue
		}
		if isInManualOrder(v) {
			best = trial.Mnemonic
			break
		}
		if best == "" {
			best = trial.Mnemonic
		}
	}
	if best == "" {
		return refusal(nil, in, "%s cannot have %q in its slot %q", phrase.Code(in.Mnemonic), modifier, slot)
	}
	in.Mnemonic = best
	return nil
}

func slotIndex(form isa.Form, name string) int {
	return slices.IndexFunc(form.Slots(), func(slot isa.Slot) bool { return slot.Name == name })
}

// isInManualOrder reports whether the modifiers are in the order in which NVIDIA's manual lists them.
func isInManualOrder(v *isa.Variant) bool {
	named := slices.DeleteFunc(v.Modifiers, func(choice isa.Choice) bool { return choice.Slot == "" })
	return slices.IsSortedFunc(named, func(a, b isa.Choice) int { return slotIndex(v.Form, a.Slot) - slotIndex(v.Form, b.Slot) })
}
