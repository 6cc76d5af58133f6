package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// label returns the candidate for a label that lacks its colon. A word that no branch nearby names is taken for
// a label only if it has its line to itself.
func (s *statement) label() []Candidate {
	name, next := s.token(0), s.token(1)
	isTarget := s.isBranchTarget(name)
	hasModifier := next.isDotted() && s.gap(1) == ""
	if !s.InBody || !name.isName() || hasModifier || s.isInstruction() && !isTarget {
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
		followsSpace := len(lead) < len(before)
		isMnemonic := word != "" && isLetter(word[0]) && !strings.HasSuffix(word, ",")
		if followsSpace && isMnemonic {
			return true
		}
		rest = after
	}
}
