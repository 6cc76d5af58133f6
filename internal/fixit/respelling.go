package fixit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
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
			try(text[:i] + text[i+1:])
			try(text[:i] + "_" + text[i+1:])
			try(text[:i-1] + "." + text[i-1:i] + text[i+1:])
			try(text[:i] + text[i+1:i+2] + "." + text[i+2:])
		case text[i] == '_':
			try(text[:i] + "." + text[i+1:])
		case text[i-1] != '.':
			try(text[:i] + "." + text[i:])
		}
	}
	return list
}

// respelt returns a candidate for each respelling whose kind of typo lies between from and to, inclusive.
func (s *statement) respelt(from, to Typo) (list []Candidate) {
	for _, r := range s.respellings {
		if from <= r.typo && r.typo <= to {
			c := s.words.misspelling(r.text)
			c.Safe, c.Caveat = r.safe, r.caveat
			list = append(list, c)
		}
	}
	return list
}

// gluedOperand returns the candidates that put a space between the mnemonic and an operand that has run into it.
func (s *statement) gluedOperand() (list []Candidate) {
	if s.words == nil {
		return nil
	}
	last, words := s.words[len(s.words)-1], known().firsts
	if len(s.words) > 1 {
		words = known().followers[s.words[0].text]
	}
	for _, word := range words {
		if len(last.text) > len(word) && strings.HasPrefix(last.text, word) && !slices.Contains(words, last.text) {
			end := last.From + ast.Pos(len(word))
			c := edit("add a space", ast.Span{From: end, To: end}, " ")
			c.Needs, c.Cause = Valid, Cause{code.Syntax, last.Span, "missing space after " + phrase.Code(word)}
			list = append(list, c)
		}
	}
	return list
}

// respeltAndCompleted returns the candidates for a mnemonic such as "imul.s32", which still needs a modifier once it
// is spelt correctly.
func (s *statement) respeltAndCompleted() (list []Candidate) {
	if s.Mismatch == nil || s.words == nil {
		return nil
	}
	for _, r := range s.respellings {
		why := explain(r.text, s.Shapes)
		if !r.evident || why.Code != code.MissingModifier {
			continue
		}
		respelt := s.words.misspelling(r.text)
		for _, to := range why.Mended {
			c := s.words.changeTo(string(to)).candidate()
			c.Title, c.Cause, c.Meant, c.Caveat = "write "+phrase.Code(to), respelt.Cause, respelt.Meant, r.caveat
			list = append(list, c)
		}
	}
	return list
}

// respeltAndPunctuated returns the candidates for a statement that has a typo in its mnemonic and also lacks a ";" or a ",".
func (s *statement) respeltAndPunctuated() (list []Candidate) {
	if s.Mismatch != nil {
		return nil
	}
	for _, word := range s.respelt(Synonym, Dropped) {
		for _, mark := range slices.Concat(s.semicolons(), s.commas()) {
			both := word
			if len(mark.Edits) == 1 && mark.Edits[0].Span.From >= word.Edits[0].Span.To {
				both.Title, both.Edits = word.Title+" and "+mark.Title, slices.Concat(word.Edits, mark.Edits)
				both.Safe = word.Safe && mark.Safe && mark.Edits[0].Span.From > s.token(0).To // "Abort" alone may be a label
				list = append(list, both)
			}
		}
	}
	return list
}

// explain returns why a mnemonic fits no form with such operands, or the zero Explanation if it fits one.
func explain(m string, shapes []isa.Shape) isa.Explanation {
	_, err := isa.Resolve(isa.Mnemonic(m), shapes)
	if mismatch, ok := errors.AsType[*isa.Mismatch](err); ok {
		return mismatch.Explain()
	}
	return isa.Explanation{}
}

// completedWords returns the candidates for a word that is a prefix of a known one or the reverse, as with ".commit"
// for ".commit_group". It also returns those for an instruction's name that lacks one of its words.
func (s *statement) completedWords() (list []Candidate) {
	if s.Mismatch == nil || s.words == nil || !s.words.knownName() {
		return nil
	}
	words, followers := s.words.texts(), known().followers[s.words[0].text]
	add := func(i, replaced int, word string) {
		to := slices.Concat(words[:i], []string{word}, words[i+replaced:])
		list = append(list, s.words.misspelling(strings.Join(to, "")))
	}
	for i := 1; i < len(words); i++ {
		for _, word := range followers {
			related := strings.HasPrefix(word, words[i]) || strings.HasPrefix(words[i], word)
			if related && min(len(word), len(words[i])) > 3 && !slices.Contains(followers, words[i]) {
				add(i, 1, word)
			}
		}
	}
	for op := range isa.Ops() {
		name := split(string(op))
		for i := 1; i < len(name) && name[0] == words[0]; i++ {
			rest := slices.Delete(slices.Clone(name), i, i+1)
			if len(rest) <= len(words) && slices.Equal(rest, words[:len(rest)]) && !slices.Contains(words, name[i]) {
				add(i, 0, name[i])
			}
		}
	}
	return list
}

// explainWord improves the message when no candidate passes, for example because the statement has a second mistake.
// It gives the grammar's hint for an unknown word, or else the one evident respelling. It reports whether it had either.
func (s *statement) explainWord() bool {
	if s.words == nil {
		return false
	}
	for i, word := range s.words {
		if hint := Hint(word.text); hint != "" && !slices.Contains(known().followers[s.words[0].text], word.text) {
			cause := Cause{code.UnknownInstruction, word.Span, "unknown instruction " + phrase.Code(word.text) + ": " + hint}
			if i > 0 {
				cause = Cause{code.UnknownModifier, word.Span, "unknown modifier " + phrase.Code(word.text) + ": " + hint}
			}
			cause.explain(s.d)
			return true
		}
	}
	var guesses []Candidate
	for _, r := range s.respellings {
		kind := explain(r.text, nil).Code
		complete := kind == "" || kind == code.OperandCount || kind == code.OperandShape
		if r.evident && (complete || r.typo <= Doubled) {
			guesses = append(guesses, s.words.misspelling(r.text))
		}
	}
	if len(guesses) != 1 {
		return false
	}
	reword(s.d, guesses)
	return true
}
