package mend

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// keywords returns the candidates for a word of a directive that is misspelt, or has lost its dot or the space after it.
func (s *statement) keywords() (list []Candidate) {
	if !s.isInstruction() {
		list = s.keyword(0, s.Starts)
	}
	if s.at > 0 && s.Misfit == nil {
		list = append(list, s.keyword(s.at, s.Expected)...)
	}
	if at := s.token(s.at); s.Misfit == nil && at.isDotted() && s.token(s.at-1).isName() && s.gap(s.at) == "" {
		list = append(list, s.keyword(s.at, []string{".x", ".y", ".z", ".w"})...)
	}
	for _, i := range s.near(2) {
		if s.Misfit == nil && i > 0 && s.tokens[i].isBare() {
			list = append(list, s.lostDot(i))
		}
	}
	return list
}

func (s *statement) keyword(i int, literals []string) (list []Candidate) {
	written := s.token(i)
	if !written.isWord() || slices.Contains(literals, written.text) {
		return nil
	}
	add := func(at ast.Span, meant string, slip bool) *Candidate {
		c := Replace(at, meant)
		c.Meant, c.Slip = meant, slip
		if i == 0 && s.d.Code != code.UnknownDirective {
			c.Cause = Cause{code.UnknownDirective, at, "unknown directive " + phrase.Code(s.text(at.From, at.To))}
		}
		list = append(list, c)
		return &list[len(list)-1]
	}
	if t := isa.Type(written.text); isa.Modifier(t).IsType() && slices.Contains(literals, ".b"+strconv.Itoa(t.Bits())) {
		c := add(written.Span, ".b"+strconv.Itoa(t.Bits()), false)
		if i > 0 {
			c.Cause, c.Meant = Cause{code.Syntax, written.Span, phrase.Code(t) + " is a type of instructions only; a variable holds it as plain bits"}, ""
		}
		return list
	}

	words := slices.DeleteFunc(slices.Clone(literals), func(literal string) bool { return len(literal) < 2 })
	dotted := "." + strings.TrimPrefix(written.text, ".")
	if dotted != written.text && slices.Contains(words, dotted) {
		c := s.lostDot(i)
		c.Edits[0].Span = written.start()
		return []Candidate{c}
	}
	spellings := Spellings(written.text, slices.Values(words))
	if dotted != written.text {
		// Beside a lost dot, only a plain slip is to be believed.
		undotted := Spellings(dotted, slices.Values(words))
		spellings = append(spellings, slices.DeleteFunc(undotted, func(s Spelling) bool { return s.Slip >= Dropped && len(s.Word) < 6 })...)
	}
	for _, spelling := range spellings {
		if spelling.Slip >= Extra && spellings[0].Slip < Extra {
			break
		}
		if strings.HasPrefix(spelling.Word, ".") || slices.Contains(words, spelling.Word) {
			add(written.Span, spelling.Word, dotted == written.text && !spelling.guessesNumber(dotted) || spelling.Slip == Synonym)
		}
	}
	next := s.token(i + 1)
	for _, word := range words {
		if rest, ok := strings.CutPrefix(written.text, word); ok && spellings == nil {
			add(written.Span, word+" "+rest, true)
			add(written.Span, word+" ."+rest, true)
		} else if ok && isDigit(rest[0]) {
			add(written.Span, word+" "+rest, true)
		}
		if next.isWord() && (word == dotted+next.text || word == dotted+next.text[1:]) {
			add(ast.Span{From: written.From, To: next.To}, word, true)
		}
	}
	return list
}

// lostDot returns the candidate that makes the name in token i a modifier, a type or a component.
func (s *statement) lostDot(i int) Candidate {
	word, at := s.tokens[i], s.tokens[i].start()
	if s.tokens[s.name].isName() && s.gap(i) == " " {
		at.From-- // the space was meant to be the dot
	}
	c := Replace(at, ".")
	c.Title, c.Slip = "write "+phrase.Code("."+word.text), true
	c.Cause = Cause{code.Syntax, word.Span, "missing `.` before " + phrase.Code(word.text)}
	return c
}

// missingKeyword returns the candidates that supply a declaration's state space or type.
func (s *statement) missingKeyword() (list []Candidate) {
	if s.Misfit != nil && s.Misfit.Code != code.UnknownInstruction {
		return nil
	}
	found, expected := s.token(s.at), s.Expected
	if s.at == 0 {
		expected = s.Starts
	}
	types := slices.DeleteFunc(slices.Clone(synonyms("."+strings.TrimPrefix(found.text, "."))), func(word string) bool {
		return !isa.Modifier(word).IsType()
	})
	if isa.Modifier(found.text).IsType() {
		types = []string{found.text}
	} else if isa.Modifier("." + found.text).IsType() {
		types = []string{"." + found.text}
	}
	for _, word := range expected {
		switch m := isa.Modifier(word); {
		case len(types) > 0 && likelySpace(isa.Space(word), s.at, s.InBody):
			c := Replace(found.Span, word+" "+types[0])
			c.Cause = Cause{code.Syntax, found.Span, "a declaration starts with a state space and a type, as in " + phrase.Code(word+" "+types[0]+" x")}
			list = append(list, c)
		case m.IsType() && isa.Type(m).Bits() >= 32 && isa.Type(m).Bits() <= 64 && isa.Type(m).Lanes() == 1 && found.isName() && s.token(s.at-1).isDotted() && !s.token(s.at+1).isName():
			list = append(list, Candidate{Cause: Cause{code.Syntax, found.Span, phrase.Code(found.text) + " needs a type before it, as in `.b32`"}})
			list[len(list)-1].Title, list[len(list)-1].Edits = "add "+phrase.Code(word), Replace(found.start(), word+" ").Edits
		}
	}
	return list
}

// likelySpace reports whether a declaration that starts at that token and names no space would mean this one.
func likelySpace(space isa.Space, at int, inBody bool) bool {
	switch {
	case inBody:
		return space == isa.Reg
	case at > 1:
		return space == isa.Param
	}
	return space == isa.Global
}
