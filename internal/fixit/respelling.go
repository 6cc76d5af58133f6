package fixit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/isa"
)

// respelling is a mnemonic that may have been meant. Each unknown word of the written one is replaced by a known word.
type respelling struct {
	text    string
	typo    Typo // the least likely of the typos that it undoes
	safe    bool // see [Candidate.Safe]
	caveat  string
	evident bool // it is worth suggesting even if the statement then fails its trial for another reason
}

const maxRespellings = 32

// respellings returns the mnemonics that may have been meant by m, the likeliest first. It extends each choice of
// the first word by each choice of the second, and so on.
func (m mnemonic) respellings() (list []respelling) {
	for _, first := range m.firstWords() {
		followers := known().followers[split(first.text)[0]]
		partial := []respelling{first}
		if m.knownName() && first.text != m[0].text && !allAmong(m[1:].texts(), followers) {
			continue // a typo in a valid name and another in a modifier are too unlikely together
		}
		for _, word := range m[1:] {
			partial = appendWord(partial, word.text, followers)
		}
		list = append(list, partial...)
	}
	list = slices.DeleteFunc(append(list, m.withDotsMoved()...), func(r respelling) bool { return r.text == m.String() })
	slices.SortStableFunc(list, func(a, b respelling) int { return cmp.Compare(a.typo, b.typo) })
	return list[:min(len(list), maxRespellings)]
}

func allAmong(words, vocabulary []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(vocabulary, word) })
}

// firstWords returns what may have been meant by the first word of m. Even the name of an instruction may be
// a typo for another, as "bar" is for "bra".
func (m mnemonic) firstWords() (list []respelling) {
	if m.knownName() {
		list = append(list, respelling{text: m[0].text, safe: true, evident: true})
	}
	for _, s := range Spellings(m[0].text, slices.Values(known().firsts)) {
		if !m.knownName() || s.Typo < Extra {
			// A short word that is one extra or wrong letter away from an instruction may be an unrelated word.
			evident := !m.knownName() && (s.Typo < Extra || len(s.Word) >= 6)
			list = append(list, respelling{s.Word, s.Typo, s.Safe, s.Caveat, evident})
		}
	}
	return list
}

// appendWord appends word to each of the starts. If word is not among the followers, it appends each of its spellings.
func appendWord(starts []respelling, word string, followers []string) (list []respelling) {
	var spellings []Spelling
	if !slices.Contains(followers, word) && !isa.Modifier(word).IsType() {
		spellings = Spellings(word, slices.Values(followers))
		spellings = slices.DeleteFunc(spellings, func(s Spelling) bool { return !slices.Contains(followers, s.Word) })
		if len(spellings) == 0 && Hint(word) == "" {
			spellings = nearWords(word, slices.Values(followers)) // its synonyms are for other instructions
		}
	}
	for _, start := range starts[:min(len(starts), maxRespellings)] {
		if len(spellings) == 0 {
			unchanged := start
			unchanged.text += word
			list = append(list, unchanged)
		}
		for _, s := range spellings {
			isOnlyTypo := min(start.typo, s.Typo) <= WrongCase
			list = append(list, respelling{
				text: start.text + s.Word, typo: max(start.typo, s.Typo), safe: start.safe && s.Safe,
				caveat: cmp.Or(start.caveat, s.Caveat), evident: start.evident && isOnlyTypo && !known().dotted[word],
			})
		}
	}
	return list
}

// withDotsMoved returns the mnemonics of known words that result from inserting, removing or moving a dot of m,
// or from exchanging dots and underscores. Only inserting a dot is safe.
func (m mnemonic) withDotsMoved() (list []respelling) {
	text := m.String()
	try := func(to string) {
		words := split(to)
		followers, ok := known().followers[words[0]]
		if ok && allAmong(words[1:], followers) {
			list = append(list, respelling{text: to, typo: Swapped, safe: len(to) > len(text), evident: true})
		}
	}
	try(strings.ReplaceAll(text, "_", "."))
	for i := 1; i < min(len(text), 200); i++ {
		switch {
		case text[i] == '.':
			try(text[:i] + text[i+1:])                       // remove it
			try(text[:i] + "_" + text[i+1:])                 // make it an underscore
			try(text[:i-1] + "." + text[i-1:i] + text[i+1:]) // move it to the left
			try(text[:i] + text[i+1:i+2] + "." + text[i+2:]) // move it to the right
		case text[i] == '_':
			try(text[:i] + "." + text[i+1:])
		case text[i-1] != '.':
			try(text[:i] + "." + text[i:])
		}
	}
	return list
}
