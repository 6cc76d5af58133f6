package fixit

import (
	"regexp"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// MissingSemicolon is the message for a statement that lacks its ";".
const MissingSemicolon = "missing `;` at the end of this statement"

// semicolons returns the candidates that add a ";". The text that did not parse may hold several statements, so it
// tries each token that one of them could end with, from the last to the first.
func (s *statement) semicolons() (list []Candidate) {
	isHeader := s.isHeader()
	for n := len(s.tokens); n > s.afterGuard; n-- {
		if !s.mayEndAfter(n) {
			continue
		}
		last := s.tokens[n-1]
		c := edit("add `;`", last.end(), ";")
		c.Safe = !isHeader && !s.hasOtherReading(n) // a header may lack its body instead
		if last.isOneOf(",:.") {
			c = Replace(last.Span, ";")
		}
		c.Cause = Cause{code.MissingSemicolon, c.Edits[0].Span, MissingSemicolon}
		list = append(list, c)
	}
	return list
}

// mayEndAfter reports whether a ";" may be missing after the first n tokens. That is possible at the end of the text,
// at the end of a line, and before a word that can start a statement.
func (s *statement) mayEndAfter(n int) bool {
	isPastFault := s.Mismatch == nil && n > s.failedAt+1
	switch {
	case s.tokens[n-1].text == ";" || isPastFault:
		return false
	case n == len(s.tokens) || s.startsLine(n):
		return true
	case s.gap(n) == "":
		return false
	}
	next := s.tokens[n]
	if next.isDotted() || next.text == "@" { // a directive or a guard
		return n == s.failedAt && n > s.firstOperand()
	}
	_, startsMnemonic := known().followers[next.text]
	return startsMnemonic && n > s.afterGuard+1
}

// hasOtherReading reports whether the first n tokens may be something other than a statement that has lost its ";".
func (s *statement) hasOtherReading(n int) bool {
	end := s.tokens[n-1].To
	rest := s.Source.Text[end.Offset():]
	rest = rest[:min(len(rest), 200)]

	mayBeCutShort := rest == ""
	// Other assemblers start a comment with ";".
	looksLikeProse := !strings.ContainsAny(s.text(s.Span.From, end), "%[.")
	mayBeComment := s.followsSemicolon() && looksLikeProse && endOfLine.MatchString(rest)
	// An "exit" makes the next instruction unreachable, so there it is as likely a label that has lost its ":".
	mayBeLabel := n == 1 && !braceOrLabel.MatchString(rest)
	return mayBeCutShort || mayBeComment || mayBeLabel
}

var (
	endOfLine    = regexp.MustCompile(`^[ \t]*\n`)
	braceOrLabel = regexp.MustCompile(`^\s*(?:\}|[\w$%]+:)`)
)
