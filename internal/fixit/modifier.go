package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// distance is how far a change of modifiers strays from what was written.
type distance int

const (
	alike     distance = iota // it adds or moves one, or takes another of the same kind and size
	related                   // it takes a type of another size, or removes a known modifier
	unrelated                 // it replaces a word that nothing is known of
	alien                     // it would be a guess
)

// modifierChanges returns the candidates at one distance that give an instruction the modifiers of the forms nearest to it.
func (s *statement) modifierChanges(wanted distance) []Candidate {
	if s.Mismatch == nil || s.words == nil {
		return nil
	}
	// Candidates that undo a typo come first. Then comes one candidate for each choice, and then the others.
	var typos, firsts, others []Candidate
	written, chosen := s.words.texts(), map[string]bool{}
	for _, to := range s.Mismatch.Mended {
		dropped, added := without(written, split(string(to))), without(split(string(to)), written)
		if s.distanceOf(dropped, added) != wanted {
			continue
		}
		c := s.words.changeTo(string(to)).candidate()
		addsType := len(added) > 0 && isa.Modifier(added[len(added)-1]).IsType()
		if len(added) > 1 || addsType && len(slices.Collect(to.Types())) > 1 {
			c.Title = "write " + phrase.Code(to)
		}
		if len(dropped) == 0 && s.Mismatch.Lead != "" && (len(added) == 1 || addsType) {
			c.Cause, c.Choice = Cause{code.MissingModifier, s.d.Span, s.Mismatch.Lead}, added[len(added)-1]
		}
		c.Safe = len(s.Mismatch.Mended) == 1 && len(dropped) == 0 && len(added) > 0 // the grammar has no alternative
		switch {
		case len(dropped) == 1 && len(added) == 1 && isLengthTypo(dropped[0], added[0]):
			typos = append(typos, c)
		case c.Choice != "" && chosen[c.Choice]:
			others = append(others, c)
		default:
			firsts, chosen[c.Choice] = append(firsts, c), true
		}
	}
	return slices.Concat(typos, firsts, others)
}

// isLengthTypo reports whether meant differs from written by a character more or less, or by two that are swapped.
func isLengthTypo(written, meant string) bool {
	typo, ok := typoOf(written, meant)
	return ok && typo != Mistyped
}

// without returns the multiset difference of words and others.
func without(words, others []string) []string {
	left := slices.Clone(words)
	for _, other := range others {
		if i := slices.Index(left, other); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

func (s *statement) distanceOf(dropped, added []string) distance {
	if len(dropped) == 0 {
		if slices.ContainsFunc(added, isUncommon) {
			return related
		}
		return alike
	}
	old := isa.Modifier(dropped[0])
	switch isKnown := known().dotted[dropped[0]]; {
	case len(added) == 0:
		// Without its state space, or a word such as the .eq of "bra.eq", it would do something else.
		if old.IsSpace() || !slices.Contains(known().followers[s.words[0].text], dropped[0]) {
			return alien
		}
		return related
	case strings.HasPrefix(added[0], dropped[0]+"::"): // ".shared" becomes ".shared::cta"
		return alike
	case !isKnown && (Hint(dropped[0]) != "" || synonyms(dropped[0]) != nil):
		return alien
	case !isKnown:
		return unrelated
	case !old.IsType():
		if new := isa.Modifier(added[0]); new.IsType() || new.IsSpace() || old.IsSpace() {
			return alien
		}
		return alike
	}
	return typeDistance(isa.Type(old), isa.Type(added[len(added)-1]))
}

// isUncommon reports whether a word is a packed or a narrow type. Somebody who forgets a type seldom means one of those.
func isUncommon(word string) bool {
	t := isa.Type(word)
	return isa.Modifier(word).IsType() && (t.Lanes() > 1 || 1 < t.Bits() && t.Bits() < 32)
}

// typeDistance is [alien] between a float and an integer. Plain bits are near to both.
func typeDistance(old, new isa.Type) distance {
	isBits := func(t isa.Type) bool { return !t.IsFloat() && strings.HasPrefix(string(t), ".b") }
	switch {
	case !isa.Modifier(new).IsType(), old.IsFloat() != new.IsFloat() && !isBits(old) && !isBits(new):
		return alien
	case old.Lanes() != new.Lanes() && !isBits(new):
		return alien
	case old.Bits() == new.Bits():
		return alike
	}
	return related
}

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

// Added returns a candidate for each modifier of each slot that is empty, in any form that takes the present ones.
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

// Removed returns the candidate without a modifier, if the instruction has that.
func (m Modifiers) Removed(old isa.Modifier) (list []Candidate) {
	for _, word := range m.words {
		if word.text == string(old) && !old.IsType() {
			list = append(list, change{at: word.Span, old: []string{word.text}}.candidate())
		}
	}
	return list
}

// Replaced returns a candidate for each other modifier that a slot which can hold old takes, in any form
// of the instruction. A type is only replaced by one of its size.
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

// Retyped returns the candidate with one type in the place of another, if the instruction has that.
func (m Modifiers) Retyped(old, new isa.Type) []Candidate {
	i := slices.Index(m.words.texts(), string(old))
	if i < 0 {
		return nil
	}
	c := Replace(m.words[i].Span, string(new))
	c.Title = "write " + phrase.Code(m.words[:i].String()+string(new)+m.words[i+1:].String())
	return []Candidate{c}
}
