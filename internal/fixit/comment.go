package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// comment returns the candidate for a comment in the style of another assembler, such as "# text" or "; text".
func (s *statement) comment() []Candidate {
	line := s.text(s.Span.From, s.Span.To)
	if strings.Contains(line, "\n") {
		return nil
	}
	first, second := s.token(0), s.token(1)
	c := Replace(first.Span, "//")
	switch {
	case first.isOneOf("#;") && second.text != "":
	case first.isOneOf("@/") && s.gap(1) != "" && !strings.HasSuffix(line, ";"):
	case first.text == "-" && second.text == "-":
		c.Edits[0].Span.To = second.To
	case first.isBare() && second.isBare() && !strings.ContainsAny(line, "%;[.") && s.followsSemicolon():
		// These are plain words, and the ";" that was meant to start them has ended the previous statement.
		c.Edits[0] = diag.Edit{Span: first.start(), Text: "// "}
	default:
		return nil
	}
	c.Cause = Cause{code.Foreign, first.Span, "a comment starts with `//`"}
	return []Candidate{c}
}
