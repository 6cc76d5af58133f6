package fixit

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Slip is a way in which one word comes out as another. An earlier one is likelier, or says more of what was meant.
type Slip int

// The slips.
const (
	Synonym Slip = iota // the word of another language for the same thing
	WrongCase
	Doubled
	Swapped
	Dropped
	Extra
	Mistyped
)

// Spelling is a word that may have been meant.
type Spelling struct {
	Word string
	Slip Slip
}

// Spellings returns what may have been meant by written, the likeliest first: its synonyms if the grammar has any,
// and else the words that are one slip away. A word that the grammar has a hint for is no slip, and gets none.
func Spellings(written string, among iter.Seq[string]) (list []Spelling) {
	for _, word := range synonyms(written) {
		list = append(list, Spelling{word, Synonym})
	}
	if list != nil || Hint(written) != "" {
		return list
	}
	return slips(written, among)
}

// slips returns the words that are one slip away from written, the likeliest first.
func slips(written string, among iter.Seq[string]) (list []Spelling) {
	for word := range among {
		if slip, ok := slipOf(written, word); ok && !slices.Contains(list, Spelling{word, slip}) {
			list = append(list, Spelling{word, slip})
		}
	}
	slices.SortStableFunc(list, func(a, b Spelling) int {
		return cmp.Or(cmp.Compare(a.Slip, b.Slip), cmp.Compare(keysApart(written, a), keysApart(written, b)))
	})
	return list
}

// keysApart returns 0 if written has a key that is next to the one of s on the keyboard, and else 1.
func keysApart(written string, s Spelling) int {
	const rows = "1234567890 qwertyuiop asdfghjkl zxcvbnm"
	for i := 0; s.Slip == Mistyped && i < len(written); i++ {
		if a, b := written[i:i+1], s.Word[i:i+1]; strings.Contains(rows, a+b) || strings.Contains(rows, b+a) {
			return 0
		}
	}
	return 1
}

func synonyms(word string) []string {
	if list := isa.Synonyms(word); list != nil {
		return list
	}
	return isa.Synonyms(strings.ToLower(word))
}

// Hint returns what the grammar says of a word that PTX has no equivalent for, or "".
func Hint(word string) string { return cmp.Or(isa.Hint(word), isa.Hint(strings.ToLower(word))) }

// slipOf returns the one slip that makes written of meant.
func slipOf(written, meant string) (Slip, bool) {
	if written == meant || max(len(written)-len(meant), len(meant)-len(written)) > 1 {
		return 0, false
	}
	if strings.EqualFold(written, meant) {
		return WrongCase, true
	}
	i := 0 // where they part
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

// guessesNumber reports whether s has a number where written has none at all, as ".u8" for ".u".
func (s Spelling) guessesNumber(written string) bool {
	const digits = "0123456789"
	return s.Slip == Dropped && strings.ContainsAny(s.Word, digits) && !strings.ContainsAny(written, digits)
}

// IsSlip reports whether one slip makes written of meant.
func IsSlip(written, meant string) bool {
	_, ok := slipOf(written, meant)
	return ok
}

// Plain reports whether s is plainly a slip. A short word with a letter more, or another letter, may as well be
// a word of its own: "nand" is no slip for "and".
func (s Spelling) Plain() bool { return s.Slip < Extra || len(s.Word) >= 6 }
