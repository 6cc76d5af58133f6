package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// badNames returns the candidate for a name that has a hyphen or a dot in it, or starts with a digit or a dot.
func (s *statement) badNames() []Candidate {
	first, last := s.gluedAround(min(s.at, len(s.tokens)-1))
	if s.token(s.at).text == ":" || first == last && s.token(s.at).text == "-" {
		first, last = s.gluedAround(s.at - 1)
	}
	at := ast.Span{From: s.token(first).From, To: s.token(last).To}
	written, isLabel := s.text(at.From, at.To), first == 0 && s.token(last+1).text == ":"
	declares := isLabel || first > 0 && s.token(0).isDotted() && s.count("=") == 0 && s.token(first-1).isWord()
	if !s.token(last).isWord() || first <= s.name && !isLabel || written[0] == '%' && !declares {
		return nil
	}

	name, why := strings.NewReplacer("-", "_", ".", "_").Replace(written), ""
	switch {
	case isDigit(written[0]) && (isLabel || declares && s.token(last+1).isOneOf("(;[")):
		name, why = "_"+name, "start with a digit"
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
	c.Needs, c.Cause = Unused, Cause{code.BadName, at, phrase.Code(written) + " is not a valid name: a name cannot " + why}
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

// label returns the candidate for a label that lacks its colon. A word that no branch nearby names is taken for
// a label only if it has its line to itself.
func (s *statement) label() []Candidate {
	name, next := s.token(0), s.token(1)
	isTarget := s.isBranchTarget(name)
	if !s.InBody || !name.isName() || next.isDotted() && s.gap(1) == "" || s.isInstruction() && !isTarget {
		return nil
	}
	c := edit("add `:`", name.end(), ":")
	c.Safe = isTarget && !s.isInstruction() // even if something branches to "exit", this may be the instruction
	switch {
	case isTarget && next.isOneOf(";,."):
		c = Replace(next.Span, ":")
	case !isTarget && next.text != "" && !s.startsLine(1):
		return nil
	}
	c.Cause = Cause{code.Syntax, name.Span, "a label needs a `:` after its name"}
	if hint := Hint(name.text); hint != "" && !isTarget {
		c.Cause.Message += "; and there is no instruction " + phrase.Code(name.text) + ": " + hint
	}
	return []Candidate{c}
}

// nearby returns the text around a span. The bound keeps a file full of errors from taking quadratic time.
func (s *statement) nearby(at ast.Span) string {
	const each = 16 << 10
	return s.Source.Text[max(0, at.From.Offset()-each):min(len(s.Source.Text), at.To.Offset()+each)]
}

// isBranchTarget reports whether a name is the only operand of an instruction nearby, as the target of a branch is.
func (s *statement) isBranchTarget(name token) bool {
	if !name.isName() {
		return false
	}
	for rest := s.nearby(name.Span); ; {
		before, after, found := strings.Cut(rest, name.text+";")
		if !found {
			return false
		}
		lead := strings.TrimRight(before, " \t")
		word := lead[strings.LastIndexAny(lead, " \t\n;{}:")+1:]
		if len(lead) < len(before) && word != "" && isLetter(word[0]) && !strings.HasSuffix(word, ",") {
			return true
		}
		rest = after
	}
}

// comment returns the candidate for a comment in the style of another assembler, such as "# text" or "; text".
func (s *statement) comment() []Candidate {
	first, second := s.token(0), s.token(1)
	line := s.text(s.Span.From, s.Span.To)
	mark := first.Span
	switch {
	case strings.Contains(line, "\n"):
		return nil
	case first.isOneOf("#;") && second.text != "", first.isOneOf("@/") && s.gap(1) != "" && !strings.HasSuffix(line, ";"):
	case first.text == "-" && second.text == "-":
		mark.To = second.To
	case first.isBare() && second.isBare() && !strings.ContainsAny(line, "%;[.") && s.followsSemicolon():
		mark = first.start()
	default:
		return nil
	}
	c := Replace(mark, "//")
	if mark.From == mark.To {
		c.Edits[0].Text += " "
	}
	c.Cause = Cause{code.Foreign, first.Span, "a comment starts with `//`"}
	return []Candidate{c}
}

// followsSemicolon reports whether the statement starts on the same line as the ";" of the one before it.
func (s *statement) followsSemicolon() bool {
	before := s.Source.Text[max(0, s.Span.From.Offset()-80):s.Span.From.Offset()]
	return strings.HasSuffix(strings.TrimRight(before, " \t"), ";")
}
