package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// badNames returns the candidate for a name that has a hyphen or a dot in it, or starts with a digit or a dot.
func (s *statement) badNames() []Candidate {
	first, last := s.gluedAround(min(s.failedAt, len(s.tokens)-1))
	if found := s.token(s.failedAt).text; found == ":" || found == "-" && first == last { // the name ends before the fault
		first, last = s.gluedAround(s.failedAt - 1)
	}
	at := ast.Span{From: s.token(first).From, To: s.token(last).To}
	written := s.text(at.From, at.To)
	isLabel := first == 0 && s.token(last+1).text == ":"
	inDeclaration := first > 0 && s.token(0).isDotted() && s.count("=") == 0
	declares := isLabel || inDeclaration && s.token(first-1).isWord()
	isMnemonic := first <= s.afterGuard && !isLabel
	if !s.token(last).isWord() || isMnemonic {
		return nil
	}
	if written[0] == '%' && !declares {
		return nil // in the use of a register, a "." starts a component and a "-" subtracts
	}

	name := strings.NewReplacer("-", "_", ".", "_").Replace(written)
	var why string
	switch {
	case isDigit(written[0]) && (isLabel || declares && s.token(last+1).isOneOf("(;[")):
		name = "_" + name
		why = "start with a digit"
	case written[0] == '.' && (isLabel || s.isInstruction() && first == last):
		why = "start with `.`"
	case !s.token(first).isName():
		return nil
	case strings.Contains(written, "-"):
		why = "have a `-` in it"
	case strings.Contains(written, "."):
		why = "have a `.` in it"
	default:
		return nil
	}
	c := Replace(at, name)
	c.Needs = Unused
	c.Cause = Cause{code.BadName, at, phrase.Code(written) + " is not a valid name: a name cannot " + why}
	if strings.Contains(s.nearby(at), written+":") {
		c.Needs = Undeclared // the label that it refers to is spelt the same way, so it is not declared either
	} else if s.Judge == nil && !declares && !strings.Contains(written, ".") {
		return nil // without a judge, it cannot be told from a subtraction
	}
	return []Candidate{c}
}

// gluedAround returns the first and the last token of the run of words, hyphens and dots that includes token i
// and has no space in it.
func (s *statement) gluedAround(i int) (first, last int) {
	joins := func(i int) bool {
		a, b := s.token(i-1), s.token(i)
		return s.gap(i) == "" && (a.isWord() || a.isOneOf("-.")) && (b.isWord() || b.isOneOf("-."))
	}
	for first = i; first > 0 && joins(first); {
		first--
	}
	for last = i; last+1 < len(s.tokens) && joins(last+1); {
		last++
	}
	return first, last
}
