package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Modifiers makes the candidates that add, remove or replace one modifier of an instruction. It is for an instruction
// that fits a form of the grammar, but that the checker refuses, as it does "div.f32" for lacking a rounding mode.
// Its methods only list what the forms of the instruction allow. The caller picks the method that suits the error,
// and [Trial.Offer] finds the candidates that make the instruction valid.
//
// A slot is a position for one modifier in a form, such as the rounding mode: see [isa.Slot].
type Modifiers struct {
	words   mnemonic // the mnemonic in the source
	variant *isa.Variant
}

// Modifiers returns a maker of candidates for in, which must be the statement of t. It reports false if in fits no
// form, or if the source does not spell its mnemonic.
func (t *Trial) Modifiers(in *ast.Instruction) (_ Modifiers, ok bool) {
	tokens := t.tokenize()
	m := Modifiers{words: mnemonicAt(tokens[guardLength(tokens):]), variant: in.Entry().Variant()}
	return m, m.variant != nil && m.words.String() == string(in.Mnemonic)
}

// nameLength returns how many words the instruction's name has, such as 2 for "cp.async". The modifiers follow them.
func (m Modifiers) nameLength() int { return len(split(string(m.variant.Form.Op()))) }

// insertAfter returns the candidate that inserts a modifier after word i.
func (m Modifiers) insertAfter(i int, modifier isa.Modifier) Candidate {
	return edit("add "+phrase.Code(modifier), m.words[i].end(), string(modifier))
}

// Inserted returns the candidate that inserts a modifier right after the name, so that "shfl.up" becomes "shfl.sync.up".
func (m Modifiers) Inserted(modifier isa.Modifier) Candidate {
	return m.insertAfter(m.nameLength()-1, modifier)
}

// Added returns a candidate for each modifier, other than a type, that some form accepts together with the present
// ones. The modifier goes where the manual has it, so "div.f32" becomes "div.rn.f32".
func (m Modifiers) Added() (list []Candidate) {
	seen := map[isa.Modifier]bool{}
	for _, form := range m.variant.Form.Op().Forms() {
		slots := form.Slots()
		if !m.fitsInto(slots) {
			continue
		}
		previous := m.nameLength() - 1 // the last word that belongs before the current slot
		for _, slot := range slots {
			if i := m.wordIn(slot); i >= 0 {
				previous = max(previous, i)
				continue
			}
			for _, modifier := range slot.Modifiers {
				if !seen[modifier] && !modifier.IsType() {
					seen[modifier] = true
					list = append(list, m.insertAfter(previous, modifier))
				}
			}
		}
	}
	return list
}

// fitsInto reports whether each modifier of the instruction is accepted by one of the slots.
func (m Modifiers) fitsInto(slots []isa.Slot) bool {
	for _, present := range m.variant.Modifiers {
		accepts := func(slot isa.Slot) bool { return slices.Contains(slot.Modifiers, present.Modifier) }
		if !slices.ContainsFunc(slots, accepts) {
			return false
		}
	}
	return true
}

// wordIn returns the index of the first word after the name that a slot accepts, or -1 if the slot is empty.
func (m Modifiers) wordIn(slot isa.Slot) int {
	for i := m.nameLength(); i < len(m.words); i++ {
		if slices.Contains(slot.Modifiers, isa.Modifier(m.words[i].text)) {
			return i
		}
	}
	return -1
}

// Removed returns the candidate that removes a modifier, or none if the instruction lacks it or it is a type.
func (m Modifiers) Removed(old isa.Modifier) (list []Candidate) {
	for _, word := range m.words {
		if word.text == string(old) && !old.IsType() {
			list = append(list, edit("remove "+phrase.Code(old), word.Span, ""))
		}
	}
	return list
}

// Replaced returns a candidate for each modifier that some form of the instruction accepts in the slot of old, so that
// ".rn" may become ".rni". A type is only replaced by another of the same size.
func (m Modifiers) Replaced(old isa.Modifier) (list []Candidate) {
	i := slices.Index(m.words.texts(), string(old))
	if i <= 0 {
		return nil
	}
	seen := map[isa.Modifier]bool{old: true}
	for _, form := range m.variant.Form.Op().Forms() {
		for _, slot := range form.Slots() {
			if !slices.Contains(m.variant.Modifiers, isa.Choice{Slot: slot.Name, Modifier: old}) {
				continue
			}
			for _, other := range slot.Modifiers {
				isAlike := !old.IsType() || typeDistance(isa.Type(old), isa.Type(other)) == alike
				if isAlike && !seen[other] {
					seen[other] = true
					list = append(list, Replace(m.words[i].Span, string(other)))
				}
			}
		}
	}
	return list
}

// Retyped returns the candidate that replaces the type old by new, or none if the instruction lacks old.
// Its title shows the whole new mnemonic.
func (m Modifiers) Retyped(old, new isa.Type) []Candidate {
	words := m.words.texts()
	i := slices.Index(words, string(old))
	if i < 0 {
		return nil
	}
	words[i] = string(new)
	return []Candidate{edit("write "+phrase.Code(strings.Join(words, "")), m.words[i].Span, string(new))}
}
