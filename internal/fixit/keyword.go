package fixit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// keywords returns the candidates for a word of a directive that is misspelt, or has lost its dot or the space after it.
func (s *statement) keywords() (list []Candidate) {
	if !s.isInstruction() {
		list = s.keyword(0, s.Starts)
	}
	if s.Mismatch != nil {
		return list
	}
	if s.failedAt > 0 {
		list = append(list, s.keyword(s.failedAt, s.Expected)...)
	}
	if s.token(s.failedAt).isDotted() && s.token(s.failedAt-1).isName() && s.gap(s.failedAt) == "" {
		list = append(list, s.keyword(s.failedAt, []string{".x", ".y", ".z", ".w"})...)
	}
	for _, i := range s.suspects(2) {
		if i > 0 && s.tokens[i].isBare() {
			list = append(list, s.lostDot(i))
		}
	}
	return list
}

// keyword returns the candidates that turn token i into one of the literals.
func (s *statement) keyword(i int, literals []string) []Candidate {
	written := s.token(i)
	switch t := isa.Type(written.text); {
	case !written.isWord() || slices.Contains(literals, written.text):
		return nil
	case slices.Contains(literals, "."+written.text):
		return []Candidate{s.lostDot(i)}
	case isa.Modifier(t).IsType() && slices.Contains(literals, bitsOf(t)):
		c := Replace(written.Span, bitsOf(t))
		c.Cause = Cause{code.Syntax, written.Span, phrase.Code(t) + " cannot be declared; hold it as plain bits"}
		return []Candidate{c}
	}
	words := slices.DeleteFunc(slices.Clone(literals), func(literal string) bool { return len(literal) < 2 })
	list := s.misspeltKeyword(i, words)
	list = append(list, gluedKeyword(written, words, list != nil)...)
	for n, c := range list {
		at := c.Edits[0].Span
		list[n].Meant = c.Edits[0].Text
		if i == 0 && s.d.Code != code.UnknownDirective {
			list[n].Cause = Cause{code.UnknownDirective, at, "unknown directive " + phrase.Code(s.text(at.From, at.To))}
		}
	}
	return list
}

// bitsOf returns the untyped type with the size of t, such as .b16 for .bf16.
func bitsOf(t isa.Type) string { return ".b" + strconv.Itoa(t.Bits()) }

func withDot(word string) string { return "." + strings.TrimPrefix(word, ".") }

// misspeltKeyword returns a candidate for each of the words that token i is a typo of, or a synonym for.
func (s *statement) misspeltKeyword(i int, words []string) (list []Candidate) {
	written := s.token(i)
	spellings := Spellings(written.text, slices.Values(words))
	startsMnemonic := s.token(i+1).isDotted() && s.gap(i+1) == ""
	if !written.isDotted() && !startsMnemonic {
		// A lost dot is one mistake already, so only a likely typo is accepted beside it.
		for _, spelling := range Spellings("."+written.text, slices.Values(words)) {
			if spelling.Typo < Dropped || len(spelling.Word) >= 6 {
				spelling.Safe = false // the "4" of ".global 4 .u32 x" is as likely an alignment as a ".v4"
				spellings = append(spellings, spelling)
			}
		}
	}
	for _, spelling := range spellings {
		if slices.Contains(words, spelling.Word) && !spelling.isOutranked(spellings[0]) {
			list = append(list, spelling.Candidate(written.Span))
		}
	}
	return list
}

// gluedKeyword returns the candidates that put a space between a keyword and the word that has run into it.
// If the token could also be a typo of a keyword, that is the likelier mistake, unless a number follows.
func gluedKeyword(written token, words []string, couldBeTypo bool) (list []Candidate) {
	for _, word := range words {
		if rest, ok := strings.CutPrefix(written.text, word); ok && (!couldBeTypo || isDigit(rest[0])) {
			list = append(list, Replace(written.Span, word+" "+rest), Replace(written.Span, word+" ."+rest))
		}
	}
	return list
}

// lostDot returns the candidate that puts a dot before token i, which makes it a directive, a modifier or a component.
func (s *statement) lostDot(i int) Candidate {
	word, at := s.tokens[i], s.tokens[i].start()
	if i > 0 && s.token(s.afterGuard).isName() && s.gap(i) == " " {
		at.From-- // the space was meant to be the dot
	}
	c := edit("write "+phrase.Code("."+word.text), at, ".")
	c.Safe = true
	c.Cause = Cause{code.Syntax, word.Span, "missing `.` before " + phrase.Code(word.text)}
	return c
}

// missingStateSpace returns the candidate for a declaration that starts with its type, as in C.
func (s *statement) missingStateSpace() []Candidate {
	found := s.token(s.failedAt)
	expected := s.Expected
	if s.failedAt == 0 {
		expected = s.Starts
	}
	space := isa.Global
	if s.InBody {
		space = isa.Reg
	} else if s.failedAt > 1 {
		space = isa.Param
	}
	for _, t := range append(synonyms(withDot(found.text)), withDot(found.text)) {
		if isa.Modifier(t).IsType() && slices.Contains(expected, string(space)) {
			start := string(space) + " " + t
			c := Replace(found.Span, start)
			c.Cause = Cause{code.Syntax, found.Span, "a declaration starts with a state space and a type, as in " + phrase.Code(start+" x")}
			return []Candidate{c}
		}
	}
	return nil
}

// missingType returns a candidate for each of the usual types, for a declaration that has none.
func (s *statement) missingType() (list []Candidate) {
	name := s.token(s.failedAt)
	if !name.isName() || !s.token(s.failedAt-1).isDotted() || s.token(s.failedAt+1).isName() {
		return nil
	}
	for _, word := range s.Expected {
		if t := isa.Type(word); isa.Modifier(t).IsType() && t.Lanes() == 1 && (t.Bits() == 32 || t.Bits() == 64) {
			c := Replace(name.start(), word+" ")
			c.Title = "add " + phrase.Code(word)
			c.Cause = Cause{code.Syntax, name.Span, phrase.Code(name.text) + " needs a type before it, as in `.b32`"}
			list = append(list, c)
		}
	}
	return list
}
