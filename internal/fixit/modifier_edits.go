package fixit

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Modifiers makes candidates for an instruction that fits a form, but that the checker refuses.
type Modifiers struct {
	words   mnemonic
	variant *isa.Variant
}

// Modifiers returns a maker of candidates for in, which must be the statement of t.
func (t *Trial) Modifiers(in *ast.Instruction) (_ Modifiers, ok bool) {
	tokens := tokenize(t.text(t.Span.From, t.Span.To), t.Span.From)
	m := Modifiers{mnemonicAt(tokens[afterGuard(tokens):]), in.Entry().Variant()}
	return m, m.variant != nil && m.words.String() == string(in.Mnemonic)
}

// Inserted returns the candidate with a modifier right after the name.
func (m Modifiers) Inserted(modifier isa.Modifier) Candidate {
	return change{at: m.words[len(m.words)-len(m.variant.Modifiers)-1].end(), new: []string{string(modifier)}}.candidate()
}

// Added returns a candidate for each modifier that could be added. It looks at each form that takes all the present
// modifiers, and at each slot of that form that is still empty.
func (m Modifiers) Added() (list []Candidate) {
	chosen, seen := m.variant.Modifiers, map[isa.Modifier]bool{}
	inName := len(m.words) - len(chosen)
	for _, form := range m.variant.Form.Op().Forms() {
		slots := form.Slots()
		if slices.ContainsFunc(chosen, func(c isa.Choice) bool { return !anyTakes(slots, c.Modifier) }) {
			continue
		}
		last := inName - 1 // the word that a new modifier follows
		for _, slot := range slots {
			if i := slices.IndexFunc(chosen, func(c isa.Choice) bool { return slices.Contains(slot.Modifiers, c.Modifier) }); i >= 0 {
				last = max(last, inName+i)
				continue
			}
			for _, modifier := range slot.Modifiers {
				if !seen[modifier] && !modifier.IsType() {
					list, seen[modifier] = append(list, change{at: m.words[last].end(), new: []string{string(modifier)}}.candidate()), true
				}
			}
		}
	}
	return list
}

func anyTakes(slots []isa.Slot, m isa.Modifier) bool {
	return slices.ContainsFunc(slots, func(slot isa.Slot) bool { return slices.Contains(slot.Modifiers, m) })
}

// Removed returns the candidate that removes a modifier, or none if the instruction lacks it or it is a type.
func (m Modifiers) Removed(old isa.Modifier) (list []Candidate) {
	for _, word := range m.words {
		if word.text == string(old) && !old.IsType() {
			list = append(list, change{at: word.Span, old: []string{word.text}}.candidate())
		}
	}
	return list
}

// Replaced returns a candidate for each modifier that some form of the instruction takes in the slot of old.
// A type is only replaced by another of the same size.
func (m Modifiers) Replaced(old isa.Modifier) (list []Candidate) {
	i := slices.Index(m.words.texts(), string(old))
	if i <= 0 {
		return nil
	}
	var names []string
	for _, choice := range m.variant.Modifiers {
		if choice.Modifier == old {
			names = append(names, choice.Slot)
		}
	}
	seen := map[isa.Modifier]bool{old: true}
	for _, form := range m.variant.Form.Op().Forms() {
		for _, slot := range form.Slots() {
			for _, other := range slot.Modifiers {
				if !seen[other] && slices.Contains(names, slot.Name) && (!old.IsType() || typeDistance(isa.Type(old), isa.Type(other)) == alike) {
					list, seen[other] = append(list, Replace(m.words[i].Span, string(other))), true
				}
			}
		}
	}
	return list
}

// Retyped returns the candidate that replaces the type old by new, or none if the instruction lacks old.
func (m Modifiers) Retyped(old, new isa.Type) []Candidate {
	i := slices.Index(m.words.texts(), string(old))
	if i < 0 {
		return nil
	}
	c := Replace(m.words[i].Span, string(new))
	c.Title = "write " + phrase.Code(m.words[:i].String()+string(new)+m.words[i+1:].String())
	return []Candidate{c}
}
