package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

const openers, closers = "[{(<", "]})>"

// brackets balances a statement that has one bracket too many or too few.
func (s *statement) brackets() (list []Candidate) {
	for kind := range len(openers) {
		open, shut := openers[kind:kind+1], closers[kind:kind+1]
		switch surplus := s.count(open) - s.count(shut); surplus {
		case 1:
			list = slices.Concat(list, s.supply(shut), s.remove(open))
		case -1:
			list = slices.Concat(list, s.supply(open), s.remove(shut))
		}
	}
	return list
}

func (s *statement) count(mark string) (n int) {
	for _, t := range s.tokens {
		if t.text == mark {
			n++
		}
	}
	return n
}

// reach is how many tokens before the fault a bracket may have gone missing.
const reach = 24

// supply puts a bracket wherever one can stand near the fault, or in the place of another mark.
func (s *statement) supply(bracket string) (list []Candidate) {
	for _, i := range s.near(reach) {
		switch t := s.tokens[i]; {
		case i >= s.at-1 && !t.isWord() && !t.isOneOf(",;-+"+bracket):
			list = append(list, Replace(t.Span, bracket))
			if t.isOneOf(openers+closers) && strings.Contains(closers, bracket) {
				list = append(list, s.closeAfter(i, bracket)...)
			}
		case strings.Contains(closers, bracket):
			list = append(list, s.closeAfter(i, bracket)...)
		default:
			list = append(list, s.openAt(i, bracket)...)
		}
	}
	return list
}

// closeAfter returns the candidate with a closing bracket after token i, if something can end there.
func (s *statement) closeAfter(i int, bracket string) []Candidate {
	t, next := s.tokens[i], s.token(i+1)
	goesOn := next.isWord() && s.gap(i+1) == "" || next.isOneOf("+-")
	if goesOn || !t.isWord() && !t.isOneOf(openers+closers) {
		return nil
	}
	return []Candidate{lost(t.end(), bracket, after(t))}
}

// openAt returns the candidates with an opening bracket before token i or, in a declaration, after its name.
func (s *statement) openAt(i int, bracket string) (list []Candidate) {
	t, next := s.tokens[i], s.token(i+1)
	if t.isName() && !s.isInstruction() {
		// As in "%r4>", and in "k.param .u32 a)".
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

func (s *statement) remove(mark string) (list []Candidate) {
	for _, i := range s.near(reach) {
		if t := s.tokens[i]; t.text == mark {
			c := s.removal(i)
			c.Cause = Cause{code.Syntax, t.Span, "this " + phrase.Code(mark) + " has no partner"}
			list = append(list, c)
		}
	}
	return list
}

// MissingBrace is the message for a header whose body lacks its start.
const MissingBrace = "missing `{` at the start of the body"

// lostBrace offers a "{" after a complete header, if the text up to the next function has one "}" too many.
// It reports whether it did.
func (s *statement) lostBrace() bool {
	if s.at < len(s.tokens) || !s.isHeader() || s.Try(s.Edited(nil)+"{}") == Invalid {
		return false
	}
	rest := s.Source.Text[s.Span.To.Offset():]
	for depth := 0; depth >= 0; {
		size := 0
		if rest != "" {
			size = max(blankSize(rest), TokenSize(rest))
		}
		switch rest[:size] {
		case "", ".entry", ".func":
			return false
		case "{":
			depth++
		case "}":
			depth--
		}
		rest = rest[size:]
	}
	end := s.token(s.at).end()
	Cause{code.Unclosed, end, MissingBrace}.explain(s.d)
	s.d.Fixes = []diag.Fix{{Title: "add `{`", Edits: []diag.Edit{{Span: end, Text: "\n{"}}}}
	return true
}

// bracketed puts an address in "[ ]" or the parts of a vector in "{ }".
func (s *statement) bracketed() (list []Candidate) {
	if s.Mismatch == nil || s.Mismatch.Code != code.OperandShape && s.Mismatch.Code != code.OperandCount {
		return nil
	}
	wrap := func(from, to ast.Pos, open, shut string) {
		list = append(list, Candidate{
			Title: "write " + phrase.Code(open+s.text(from, to)+shut), Needs: Unused,
			Edits: []diag.Edit{{Span: ast.Span{From: from, To: from}, Text: open}, {Span: ast.Span{From: to, To: to}, Text: shut}},
		})
	}
	if s.Mismatch.Code == code.OperandShape && s.token(s.at).isName() {
		wrap(s.d.Span.From, s.d.Span.To, "[", "]")
		wrap(s.d.Span.From, s.d.Span.To, "(", ")")
	}
	for first := s.name + len(s.words); first < reach; first++ {
		for last := first + 2; last < 2*reach && s.token(first).isName() && s.token(last-1).text == "," && s.token(last).isName(); last += 2 {
			wrap(s.tokens[first].From, s.tokens[last].To, "{", "}")
			list[len(list)-1].Needs = Valid
		}
	}
	return list
}
