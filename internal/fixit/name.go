package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	lexical "github.com/ptxpeg/ptxpeg/internal/token"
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
		c.Needs = Undeclared // its label has the same fault
	} else if s.Judge == nil && !declares && !strings.Contains(written, ".") {
		return nil // it may as well be a subtraction
	}
	return []Candidate{c}
}

// gluedAround returns the run of words and hyphens with no space in it that has token i.
func (s *statement) gluedAround(i int) (first, last int) {
	joins := func(i int) bool {
		a, b := s.token(i-1), s.token(i)
		return s.gap(i) == "" && (a.isWord() || a.text == "-") && (b.isWord() || b.text == "-")
	}
	for first = i; first > 0 && joins(first); {
		first--
	}
	for last = i; last+1 < len(s.tokens) && joins(last+1); {
		last++
	}
	return first, last
}

// label returns the candidate for a label that lacks its colon. A word that nothing near it mentions is taken
// for one only if it has its line to itself.
func (s *statement) label() []Candidate {
	name, next := s.token(0), s.token(1)
	if !s.InBody || !name.isName() || next.isDotted() && s.gap(1) == "" || s.isInstruction() {
		return nil
	}
	mentioned := s.mentioned(name)
	c := slip("add `:`", name.end(), ":")
	switch {
	case mentioned && next.isOneOf(";,."):
		c = slip("write `:`", next.Span, ":")
	case !mentioned && next.text != "" && !s.startsLine(1):
		return nil
	}
	c.Slip = mentioned
	c.Cause = Cause{code.Syntax, name.Span, "a label needs a `:` after its name"}
	if hint := Hint(name.text); hint != "" && !mentioned {
		c.Cause.Message += "; and there is no instruction " + phrase.Code(name.text) + ": " + hint
	}
	return []Candidate{c}
}

// nearby returns as much of the text around a span as a loop is likely to have.
func (s *statement) nearby(at ast.Span) string {
	const each = 16 << 10
	return s.Source.Text[max(0, at.From.Offset()-each):min(len(s.Source.Text), at.To.Offset()+each)]
}

// mentioned reports whether a name is the last operand of an instruction nearby, as the target of a branch is.
func (s *statement) mentioned(name token) bool {
	text := s.nearby(name.Span)
	for done := 0; ; {
		i := strings.Index(text[done:], name.text+";")
		if i < 0 {
			return false
		}
		start := done + i
		done = start + len(name.text)
		lead := strings.TrimRight(text[max(0, start-16):start], " \t")
		if lead != "" && len(lead) < min(start, 16) && lexical.IsWordByte(lead[len(lead)-1]) {
			return true
		}
	}
}

// comment returns the candidate for a comment that is marked as other assemblers mark theirs.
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

func (s *statement) followsSemicolon() bool {
	before := s.Source.Text[max(0, s.Span.From.Offset()-80):s.Span.From.Offset()]
	return strings.HasSuffix(strings.TrimRight(before, " \t"), ";")
}
