package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// distance says how much a change of modifiers differs from what was written. Nearer changes are tried first.
type distance int

const (
	alike     distance = iota // The change adds or moves a modifier, or swaps in one of the same kind and size.
	related                   // It swaps in a type of another size, or removes a known modifier.
	unrelated                 // It replaces an unknown word.
	tooFar                    // It would make the instruction do something else, so it is never offered.
)

// modifierChanges returns the candidates that give an instruction the modifiers of a form that it nearly fits.
// It returns only those at the wanted distance.
func (s *statement) modifierChanges(wanted distance) []Candidate {
	if s.Mismatch == nil || s.words == nil {
		return nil
	}
	// Candidates that undo a typo come first. Then comes one candidate for each modifier that could be added, so that
	// the limit on fixes does not hide any of them, and then the rest.
	var typos, firsts, others []Candidate
	written := s.words.texts()
	offered := map[string]bool{} // the choices that are among the firsts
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
			c.Cause = Cause{code.MissingModifier, s.d.Span, s.Mismatch.Lead}
			c.Choice = added[len(added)-1]
		}
		c.Safe = len(s.Mismatch.Mended) == 1 && len(dropped) == 0 && len(added) > 0 // the grammar has no alternative
		switch {
		case len(dropped) == 1 && len(added) == 1 && isLengthTypo(dropped[0], added[0]):
			typos = append(typos, c)
		case c.Choice != "" && offered[c.Choice]:
			others = append(others, c)
		default:
			firsts = append(firsts, c)
			offered[c.Choice] = true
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

// distanceOf returns the distance of a change that drops some modifiers and adds others.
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
		// Dropping a state space, or a word that the instruction never takes, such as the .eq of "bra.eq", changes its meaning.
		if old.IsSpace() || !slices.Contains(known().followers[s.words[0].text], dropped[0]) {
			return tooFar
		}
		return related
	case strings.HasPrefix(added[0], dropped[0]+"::"): // ".shared" becomes ".shared::cta"
		return alike
	case !isKnown && (Hint(dropped[0]) != "" || synonyms(dropped[0]) != nil):
		return tooFar // the word was written on purpose, and the grammar says what it means
	case !isKnown:
		return unrelated
	case !old.IsType():
		if new := isa.Modifier(added[0]); new.IsType() || new.IsSpace() || old.IsSpace() {
			return tooFar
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

// typeDistance returns the distance between two types. A float and an integer are too far apart, but an untyped type
// such as .b32 is near to both.
func typeDistance(old, new isa.Type) distance {
	isBits := func(t isa.Type) bool { return !t.IsFloat() && strings.HasPrefix(string(t), ".b") }
	switch {
	case !isa.Modifier(new).IsType(), old.IsFloat() != new.IsFloat() && !isBits(old) && !isBits(new):
		return tooFar
	case old.Lanes() != new.Lanes() && !isBits(new):
		return tooFar
	case old.Bits() == new.Bits():
		return alike
	}
	return related
}
