package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

const openers, closers = "[{(<", "]})>"

// brackets returns the candidates that balance a statement with one bracket too many or too few.
func (s *statement) brackets() (list []Candidate) {
	for kind := range len(openers) {
		opener, closer := openers[kind:kind+1], closers[kind:kind+1]
		switch surplus := s.count(opener) - s.count(closer); surplus {
		case 1:
			list = slices.Concat(list, s.addBracket(closer), s.removeBracket(opener))
		case -1:
			list = slices.Concat(list, s.addBracket(opener), s.removeBracket(closer))
		}
	}
	return list
}

// lookBack is how many tokens before the fault a bracket may have gone missing.
const lookBack = 24

// addBracket returns a candidate for each position near the fault at which the bracket can be inserted, or can
// replace other punctuation.
func (s *statement) addBracket(bracket string) (list []Candidate) {
	for _, i := range s.suspects(lookBack) {
		t := s.tokens[i]
		isNextToFault := i >= s.failedAt-1
		if isNextToFault && !t.isWord() && !t.isOneOf(",;-+"+bracket) {
			list = append(list, Replace(t.Span, bracket))
		}
		if strings.Contains(closers, bracket) {
			list = append(list, s.closeAfter(i, bracket)...)
		} else {
			list = append(list, s.openAt(i, bracket)...)
		}
	}
	return list
}

// closeAfter returns the candidate with a closing bracket after token i, if something can end there.
func (s *statement) closeAfter(i int, bracket string) []Candidate {
	t, next := s.tokens[i], s.token(i+1)
	continues := next.isWord() && s.gap(i+1) == "" || next.isOneOf("+-")
	if continues || !t.isWord() && !t.isOneOf(openers+closers) {
		return nil
	}
	return []Candidate{lost(t.end(), bracket, after(t))}
}

// openAt returns the candidates with an opening bracket before token i or, in a declaration, after its name.
func (s *statement) openAt(i int, bracket string) (list []Candidate) {
	t, next := s.tokens[i], s.token(i+1)
	if t.isName() && !s.isInstruction() {
		// The bracket may belong inside the name, as in "%r4>", or right after it, as in "k.param .u32 a)".
		digits := ast.Pos(len(t.text) - len(strings.TrimRight(t.text, "0123456789")))
		for at := t.To - min(digits, 10); at < t.To && next.isOneOf("]>"); at++ {
			list = append(list, lost(ast.Span{From: at, To: at}, bracket, " before the number"))
		}
		if next.isDotted() || next.isOneOf(closers) {
			list = append(list, lost(t.end(), bracket, after(t)))
		}
	}
	if t.isWord() && (s.token(i-1).isOneOf(",=|") || s.gap(i) != "") {
		list = append(list, lost(t.start(), bracket, before(t)))
	}
	return list
}

// removeBracket returns a candidate for each occurrence of the bracket near the fault.
func (s *statement) removeBracket(mark string) (list []Candidate) {
	for _, i := range s.suspects(lookBack) {
		if t := s.tokens[i]; t.text == mark {
			c := s.removal(i)
			c.Cause = Cause{code.Syntax, t.Span, "this " + phrase.Code(mark) + " has no partner"}
			list = append(list, c)
		}
	}
	return list
}

// MissingBrace is the message for a function whose body lacks its "{".
const MissingBrace = "missing `{` at the start of the body"

// lostBrace offers a "{" after a complete header, if the text up to the next function has one "}" too many.
// It reports whether it did.
func (s *statement) lostBrace() bool {
	isWholeHeader := s.failedAt == len(s.tokens) && s.isHeader() && s.Try(s.Edited(nil)+"{}") != Invalid
	if !isWholeHeader || !hasSurplusBrace(s.Source.Text[s.Span.To.Offset():]) {
		return false
	}
	end := s.token(s.failedAt).end()
	Cause{code.Unclosed, end, MissingBrace}.explain(s.d)
	s.d.Fixes = []diag.Fix{{Title: "add `{`", Edits: []diag.Edit{{Span: end, Text: "\n{"}}}}
	return true
}

// hasSurplusBrace reports whether text has a "}" that closes nothing, before its first function.
func hasSurplusBrace(text string) bool {
	depth := 0
	for text != "" && depth >= 0 {
		size := max(blankSize(text), TokenSize(text))
		switch text[:size] {
		case ".entry", ".func":
			return false
		case "{":
			depth++
		case "}":
			depth--
		}
		text = text[size:]
	}
	return depth < 0
}
