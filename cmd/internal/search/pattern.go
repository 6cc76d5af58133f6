// Package search selects instructions by what "ptxpeg grep" is asked for.
package search

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pattern is a name, modifiers in any order, or both: "ld.global", ".f64", "mma". The name is the first word of
// a mnemonic, so "cp.async" is the name "cp" and the word ".async".
type pattern struct {
	name  string
	words []string // with their dots
}

func parsePattern(text string) pattern {
	parts := strings.Split(text, ".")
	p := pattern{name: parts[0]}
	for _, part := range parts[1:] {
		p.words = append(p.words, "."+part)
	}
	return p
}

func (p pattern) String() string { return p.name + strings.Join(p.words, "") }

// covers reports whether a word of a pattern stands for one of a mnemonic. ".shared" does for ".shared::cta".
func covers(word, written string) bool {
	rest, ok := strings.CutPrefix(written, word)
	return ok && (rest == "" || strings.HasPrefix(rest, "::"))
}

// matches reports whether p holds for a mnemonic, or for all that another pattern matches.
func (p pattern) matches(other pattern) bool {
	places := make([][]string, len(other.words))
	for i := range other.words {
		places[i] = other.words[i : i+1]
	}
	return (p.name == "" || p.name == other.name) && assign(p.words, places)
}

// fits reports whether some instruction of a form matches p.
func (p pattern) fits(form isa.Form) bool {
	return p.names(form) && assign(p.words, placesOf(form))
}

func (p pattern) names(form isa.Form) bool {
	name, _, _ := strings.Cut(string(form.Op()), ".")
	return p.name == "" || p.name == name
}

// placesOf returns, for each word that a mnemonic of a form can have after its first, what that word may be.
func placesOf(form isa.Form) (places [][]string) {
	for _, word := range parsePattern(string(form.Op())).words {
		places = append(places, []string{word})
	}
	for _, slot := range form.Slots() {
		// A modifier of several words, such as ".b8x16.b6x16_p32", takes a place for each.
		first := len(places)
		for _, modifier := range slot.Modifiers {
			for i, word := range parsePattern(string(modifier)).words {
				if first+i == len(places) {
					places = append(places, nil)
				}
				places[first+i] = append(places[first+i], word)
			}
		}
	}
	return places
}

// assign reports whether each word can have a place of its own. It is Kuhn's bipartite matching.
func assign(words []string, places [][]string) bool {
	holders := make([]string, len(places))
	var tried []bool
	var seat func(word string) bool
	seat = func(word string) bool {
		for i, place := range places {
			if tried[i] || !slices.ContainsFunc(place, func(written string) bool { return covers(word, written) }) {
				continue
			}
			tried[i] = true
			if holders[i] == "" || seat(holders[i]) {
				holders[i] = word
				return true
			}
		}
		return false
	}
	for _, word := range words {
		tried = make([]bool, len(places))
		if !seat(word) {
			return false
		}
	}
	return true
}

// fitsAny reports whether p fits a form that keep accepts. A nil keep accepts all.
func (p pattern) fitsAny(keep func(isa.Form) bool) bool {
	for form := range isa.Forms() {
		if (keep == nil || keep(form)) && p.fits(form) {
			return true
		}
	}
	return false
}

// validate returns why no instruction can match p, or nil.
func (p pattern) validate() error {
	if p.fitsAny(nil) {
		return nil
	}
	message := "no instruction can match " + phrase.Code(p.String())
	if meant, ok := p.meant(); ok {
		return errors.New(message + phrase.DidYouMean(meant.String()))
	}
	if !(pattern{name: p.name}).fitsAny(nil) {
		return fmt.Errorf("%s: there is none named %s", message, phrase.Code(p.name))
	}
	for _, word := range p.words {
		if !(pattern{p.name, []string{word}}).fitsAny(nil) {
			return fmt.Errorf("%s: no %s has %s", message, subject(p.name), phrase.Code(word))
		}
	}
	return fmt.Errorf("%s: no %s has all of these modifiers; commas part alternatives", message, subject(p.name))
}

func subject(name string) string {
	if name == "" {
		return "instruction"
	}
	return phrase.Code(name)
}

// meant returns a pattern that can match, and differs from p by a lost dot, a synonym or a slip in one word.
func (p pattern) meant() (pattern, bool) {
	names, words := map[string]bool{}, map[string]bool{}
	for form := range isa.Forms() {
		names[parsePattern(string(form.Op())).name] = true
		if p.names(form) {
			for _, word := range slices.Concat(placesOf(form)...) {
				words[word] = true
			}
		}
	}

	// A synonym is likelier than a lost dot ("load"), and that than a slip ("f64").
	var candidates []string
	if p.name != "" && !names[p.name] {
		for _, name := range slices.Concat(isa.Synonyms(strings.ToLower(p.name)), []string{"." + p.name}, closest(p.name, names)) {
			candidates = append(candidates, name+strings.Join(p.words, ""))
		}
	}
	for i, word := range p.words {
		if words[word] {
			continue
		}
		for _, other := range append(isa.Synonyms(strings.ToLower(word)), closest(word, words)...) {
			candidates = append(candidates, p.name+strings.Join(slices.Concat(p.words[:i], []string{other}, p.words[i+1:]), ""))
		}
	}
	for _, text := range candidates {
		if candidate := parsePattern(text); candidate.fitsAny(nil) {
			return candidate, true
		}
	}
	return p, false
}

// closest returns the known word that is nearest, if one is near.
func closest(word string, known map[string]bool) []string {
	if meant, ok := phrase.Closest(word, slices.Values(slices.Sorted(maps.Keys(known)))); ok && len(word) > 1 {
		return []string{meant}
	}
	return nil
}
