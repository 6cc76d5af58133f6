package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// punctuation returns the candidates that insert, remove or replace one punctuation mark.
func (s *statement) punctuation() []Candidate {
	others := slices.Concat(s.brackets(), s.lostMarks())
	if s.Mismatch == nil {
		others = append(others, s.strays()...)
	}
	for i := range others {
		others[i].Needs = Unused // these edits can split or join names, so an undeclared name rules them out
	}
	return slices.Concat(s.semicolons(), s.commas(), others)
}

// edit returns the candidate that writes text in the place of a span.
func edit(title string, at ast.Span, text string) Candidate {
	return Candidate{Title: title, Edits: []diag.Edit{{Span: at, Text: text}}}
}

// missing returns the candidate that inserts a mark, with a cause that calls the mark missing.
func missing(at ast.Span, mark, where string) Candidate {
	c := edit("add "+phrase.Code(strings.TrimSpace(mark)), at, mark)
	c.Cause = Cause{code.Syntax, at, "missing " + phrase.Code(strings.TrimSpace(mark)) + where}
	return c
}

// lost is [missing] for a mark that is safe to put back, because it carries no meaning of its own.
func lost(at ast.Span, mark, where string) Candidate {
	c := missing(at, mark, where)
	c.Safe = true
	return c
}

func after(t token) string  { return " after " + phrase.Code(t.text) }
func before(t token) string { return " before " + phrase.Code(t.text) }

// removal returns the candidate without token i.
func (s *statement) removal(i int) Candidate {
	return edit("remove "+phrase.Code(s.tokens[i].text), s.tokens[i].Span, "")
}

// lostMarks returns the candidates that add the "@" of a guard, the "+" of an offset, the "=" of an initialiser,
// or a quote of a string.
func (s *statement) lostMarks() (list []Candidate) {
	first, last, found := s.token(0), s.token(s.failedAt-1), s.token(s.failedAt)
	nameBeforeMnemonic := first.isName() && s.token(1).isBare() && !s.isInstruction()
	if s.InBody && (first.text == "!" || nameBeforeMnemonic) {
		list = append(list, lost(first.start(), "@", " before the guard"))
	}
	if s.Mismatch != nil {
		return list
	}
	if found.isNumber() && last.isName() && s.token(s.failedAt-2).text == "[" {
		list = append(list, missing(ast.Span{From: last.To, To: found.From}, "+", " before the offset"))
	}
	if slices.Contains(s.Expected, "=") && s.failedAt < len(s.tokens) && !found.isName() {
		list = append(list, missing(found.start(), "= ", " before the initial value"))
	}
	if found.text == `"` {
		end := s.token(len(s.tokens) - 1)
		at := end.end()
		if end.text == ";" {
			at = end.start()
		}
		list = append(list, edit("add `\"`", at, `"`))
	} else if s.count(`"`) == 1 {
		list = append(list, missing(found.start(), `"`, " at the start of the string"))
	}
	return list
}

// strays returns the candidates that remove or replace a punctuation mark next to the fault.
func (s *statement) strays() (list []Candidate) {
	for _, i := range s.suspects(1) {
		t, last, next := s.tokens[i], s.token(i-1), s.token(i+1)
		isGlued := s.gap(i) == "" && s.gap(i+1) == "" && next.isWord()
		inMnemonic := isGlued && s.words != nil && i == s.firstOperand()
		if t.isWord() || t.isString() || !inMnemonic && s.isMeant(i) {
			continue
		}
		startsOperand := next.isWord() && !next.isDotted() || next.isOneOf(openers+"-+")
		separatesOperands := t.isOneOf(",;") && last.isWord() && startsOperand && i > s.firstOperand()
		if !separatesOperands {
			list = append(list, s.removal(i))
		}
		for _, mark := range s.marksFor(i, inMnemonic) {
			if mark != t.text {
				c := Replace(t.Span, mark)
				c.Safe = mark == "::" // it only puts back a colon
				list = append(list, c)
			}
		}
	}
	return list
}

// isMeant reports whether token i is a mark that must not be treated as a stray one. Brackets have candidates of their
// own. An operator says what the author wants to compute, unless it is doubled or lacks an operand.
func (s *statement) isMeant(i int) bool {
	t, last, next := s.tokens[i], s.token(i-1), s.token(i+1)
	isDoubled := t.text == last.text || t.text == next.text
	lacksOperand := next.isOneOf(",;") || last.isOneOf(".%")
	return t.isOneOf(openers+closers) || t.isOneOf("-+*/!~&|^=") && !isDoubled && !lacksOperand
}

// marksFor returns the punctuation marks that may have been meant in place of token i.
func (s *statement) marksFor(i int, inMnemonic bool) (marks []string) {
	last, next := s.token(i-1), s.token(i+1)
	if next.isBare() && s.gap(i+1) == "" {
		marks = append(marks, ".")
		if s.InBody {
			marks = append(marks, "%")
		}
	}
	switch {
	case inMnemonic && s.tokens[i].text == ":":
		marks = append(marks, "::")
	case i == 0:
		marks = append(marks, "@")
	case next.text == "":
		marks = append(marks, ";")
	case last.isWord() || last.isOneOf(closers):
		marks = append(marks, ",")
		if last.isNumber() && next.isNumber() && s.gap(i+1) == "" {
			marks = append(marks, ".")
		}
	}
	return marks
}
