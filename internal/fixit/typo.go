package fixit

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Typo is the way in which a written word differs from the intended one. The kinds are ordered from the best evidence
// of what was meant to the weakest.
type Typo int

// The kinds of typo. All but the first two are edits of Damerau-Levenshtein distance 1.
const (
	Synonym   Typo = iota // the word that another language has for the same thing
	WrongCase             // "ADD"
	Doubled               // "addd"
	Swapped               // "dad"
	Dropped               // "ad"
	Extra                 // "adxd"
	Mistyped              // "adx"
)

// Spelling is a word that may have been meant.
type Spelling struct {
	Word string
	Typo Typo

	// Safe says that the written word can mean nothing else. That holds for the same word in another letter case,
	// and for an exact synonym. A small edit distance is no such evidence: "nand" does not mean "and".
	Safe bool
	// Caveat says how the meaning of a synonym may differ.
	Caveat string
}

// Spellings returns the words that may have been meant by written, the likeliest first. These are its synonyms if the
// grammar has any, and otherwise the given words that are one typo away. A word that has a [Hint] was written on purpose,
// so it gets no spellings.
func Spellings(written string, among iter.Seq[string]) (list []Spelling) {
	words := synonyms(written)
	caveat := hintOf(written)
	for _, word := range words {
		list = append(list, Spelling{Word: word, Typo: Synonym, Safe: len(words) == 1 && caveat == "", Caveat: caveat})
	}
	if list != nil || caveat != "" {
		return list
	}
	return nearWords(written, among)
}

// Candidate returns the candidate that writes s in the place of a span.
func (s Spelling) Candidate(at ast.Span) Candidate {
	c := Replace(at, s.Word)
	c.Meant, c.Safe, c.Caveat = s.Word, s.Safe, s.Caveat
	return c
}

// isOutranked reports whether s supposes an extra or a wrong letter, while the best spelling needs only a likelier typo.
func (s Spelling) isOutranked(best Spelling) bool { return s.Typo >= Extra && best.Typo < Extra }

// nearWords returns the words that are one typo away from written, the likeliest first.
func nearWords(written string, among iter.Seq[string]) (list []Spelling) {
	for word := range among {
		typo, ok := typoOf(written, word)
		s := Spelling{Word: word, Typo: typo, Safe: typo == WrongCase}
		if ok && !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	slices.SortStableFunc(list, func(a, b Spelling) int { return cmp.Compare(a.Typo, b.Typo) })
	return list
}

func synonyms(word string) []string {
	if list := isa.Synonyms(word); list != nil {
		return list
	}
	return isa.Synonyms(strings.ToLower(word))
}

func hintOf(word string) string { return cmp.Or(isa.Hint(word), isa.Hint(strings.ToLower(word))) }

// Hint returns what the grammar says about a word that PTX has no synonym for, or "".
func Hint(word string) string {
	if synonyms(word) != nil {
		return ""
	}
	return hintOf(word)
}

// typoOf returns the one typo that turns meant into written, if there is one.
func typoOf(written, meant string) (Typo, bool) {
	if written == meant || max(len(written)-len(meant), len(meant)-len(written)) > 1 {
		return 0, false
	}
	if strings.EqualFold(written, meant) {
		return WrongCase, true
	}
	i := 0 // the first index at which they differ
	for i < min(len(written), len(meant)) && written[i] == meant[i] {
		i++
	}
	switch {
	case len(written) < len(meant):
		return Dropped, written[i:] == meant[i+1:]
	case len(written) > len(meant) && i > 0 && written[i] == written[i-1]:
		return Doubled, written[i+1:] == meant[i:]
	case len(written) > len(meant):
		return Extra, written[i+1:] == meant[i:]
	case written[i+1:] == meant[i+1:]:
		return Mistyped, true
	}
	return Swapped, written[i] == meant[i+1] && written[i+1] == meant[i] && written[i+2:] == meant[i+2:]
}
