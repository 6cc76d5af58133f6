// Package search implements the queries of "ptxpeg grep". [Compile] validates a request, and a [Matcher] finds the
// instructions that satisfy it.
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

// covers reports whether a word of a pattern matches a word of a mnemonic. For example, ".shared" covers
// ".shared::cta".
func covers(word, written string) bool {
	rest, ok := strings.CutPrefix(written, word)
	return ok && (rest == "" || strings.HasPrefix(rest, "::"))
}

// matches reports whether p matches other, which is a parsed mnemonic or a more specific pattern.
func (p pattern) matches(other pattern) bool {
	positions := make([][]string, len(other.words))
	for i := range other.words {
		positions[i] = other.words[i : i+1]
	}
	return (p.name == "" || p.name == other.name) && canAssign(p.words, positions)
}

// fits reports whether p can match some instruction of a form.
func (p pattern) fits(form isa.Form) bool {
	return p.matchesName(form) && canAssign(p.words, positionsOf(form))
}

func (p pattern) matchesName(form isa.Form) bool {
	name, _, _ := strings.Cut(string(form.Op()), ".")
	return p.name == "" || p.name == name
}

// positionsOf returns the words that each position of a form's mnemonic allows, starting after the name.
func positionsOf(form isa.Form) (positions [][]string) {
	for _, word := range parsePattern(string(form.Op())).words {
		positions = append(positions, []string{word})
	}
	for _, slot := range form.Slots() {
		var words []string
		for _, modifier := range slot.Modifiers {
			words = append(words, string(modifier))
		}
		positions = append(positions, words)
	}
	return positions
}

// canAssign reports whether every word can be given a different position that allows it. It finds a maximum bipartite
// matching with Kuhn's augmenting-path algorithm.
func canAssign(words []string, positions [][]string) bool {
	assigned := make([]string, len(positions))
	var visited []bool
	var augment func(word string) bool
	augment = func(word string) bool {
		for i, allowed := range positions {
			if visited[i] || !slices.ContainsFunc(allowed, func(written string) bool { return covers(word, written) }) {
				continue
			}
			visited[i] = true
			if assigned[i] == "" || augment(assigned[i]) {
				assigned[i] = word
				return true
			}
		}
		return false
	}
	for _, word := range words {
		visited = make([]bool, len(positions))
		if !augment(word) {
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

// validate returns an error that says why no instruction can match p, or nil if one can.
func (p pattern) validate() error {
	if p.fitsAny(nil) {
		return nil
	}
	message := "no instruction can match " + phrase.Code(p.String())
	if suggestion, ok := p.suggest(); ok {
		return errors.New(message + phrase.DidYouMean(suggestion.String()))
	}
	const mayBeNew = "for one that ptxpeg does not know, add --lenient"
	if !(pattern{name: p.name}).fitsAny(nil) {
		return fmt.Errorf("%s: there is none named %s; %s", message, phrase.Code(p.name), mayBeNew)
	}
	for _, word := range p.words {
		if !(pattern{p.name, []string{word}}).fitsAny(nil) {
			return fmt.Errorf("%s: no %s has %s; %s", message, subject(p.name), phrase.Code(word), mayBeNew)
		}
	}
	return fmt.Errorf("%s: no %s has all of these modifiers; use commas to separate alternatives", message, subject(p.name))
}

func subject(name string) string {
	if name == "" {
		return "instruction"
	}
	return phrase.Code(name)
}

// suggest returns a valid pattern that the user may have meant. It differs from p by a missing dot, a synonym, or a
// typo in one word.
func (p pattern) suggest() (pattern, bool) {
	names, words := map[string]bool{}, map[string]bool{}
	for form := range isa.Forms() {
		names[parsePattern(string(form.Op())).name] = true
		if p.matchesName(form) {
			for _, word := range slices.Concat(positionsOf(form)...) {
				words[word] = true
			}
		}
	}

	// Try the likeliest mistakes first: a synonym ("load"), then a missing dot ("f64"), then a typo.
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

// closest returns a list with the known word that is most similar to word, or nil if none is similar.
func closest(word string, known map[string]bool) []string {
	if suggestion, ok := phrase.Closest(word, slices.Values(slices.Sorted(maps.Keys(known)))); ok && len(word) > 1 {
		return []string{suggestion}
	}
	return nil
}
