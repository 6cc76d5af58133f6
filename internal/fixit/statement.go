package fixit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// statement is a text that does not parse, cut into tokens. Most of its methods generate one kind of candidate.
type statement struct {
	*Trial
	Fault
	d      *diag.Diagnostic // the parser's error
	tokens []token

	failedAt   int // the index of the token at which the parser failed, or len(tokens) if that was the end
	afterGuard int // the index of the token after the guard, or 0 if there is no guard

	words       mnemonic     // the mnemonic that starts at afterGuard, or nil
	respellings []respelling // what may have been meant by that mnemonic
}

func (t *Trial) newStatement(d *diag.Diagnostic, fault Fault) *statement {
	s := &statement{Trial: t, Fault: fault, d: d, tokens: t.tokenize()}
	s.failedAt = slices.IndexFunc(s.tokens, func(t token) bool { return t.To > d.Span.From })
	if s.failedAt < 0 {
		s.failedAt = len(s.tokens)
	}
	s.afterGuard = guardLength(s.tokens)
	if fault.InBody {
		s.words = mnemonicAt(s.tokens[s.afterGuard:])
	}
	if s.words != nil {
		s.respellings = s.words.respellings()
	}
	return s
}

// tokenize returns the tokens of the statement.
func (t *Trial) tokenize() []token { return tokenize(t.text(t.Span.From, t.Span.To), t.Span.From) }

// firstOperand returns the index of the token after the mnemonic.
func (s *statement) firstOperand() int { return s.afterGuard + len(s.words) }

func (s *statement) isInstruction() bool { return s.words != nil && s.words.knownName() }

// token returns token i, or an empty one at the nearer end of the statement.
func (s *statement) token(i int) token {
	switch {
	case i < 0:
		return token{Span: ast.Span{From: s.Span.From, To: s.Span.From}}
	case i >= len(s.tokens):
		return token{Span: ast.Span{From: s.Span.To, To: s.Span.To}}
	}
	return s.tokens[i]
}

// gap returns the blanks and comments before token i.
func (s *statement) gap(i int) string { return s.text(s.token(i-1).To, s.token(i).From) }

func (s *statement) startsLine(i int) bool { return strings.Contains(s.gap(i), "\n") }

// suspects returns the indexes of the tokens that may have caused the fault: the token at which the parser failed, and
// then up to maxBefore tokens before it. In an instruction that fits no form, every token after the guard is a suspect.
func (s *statement) suspects(maxBefore int) (indexes []int) {
	if s.Mismatch != nil {
		for i := s.afterGuard; i < len(s.tokens); i++ {
			indexes = append(indexes, i)
		}
		return indexes
	}
	for i := min(s.failedAt, len(s.tokens)-1); i >= max(0, s.failedAt-maxBefore); i-- {
		indexes = append(indexes, i)
	}
	return indexes
}

// guardLength returns how many tokens the "@p" or "@!p" at the start has, or 0 if there is no guard.
func guardLength(tokens []token) int {
	if len(tokens) < 3 || tokens[0].text != "@" {
		return 0
	}
	if tokens[1].text == "!" {
		return 3
	}
	return 2
}

// isHeader reports whether the statement looks like the header of a kernel or a function.
func (s *statement) isHeader() bool {
	_, kind := Header(s.text(s.Span.From, s.Span.To), s.Span.From)
	return !s.InBody && (kind == Kernel || kind == Function)
}

// count returns how many tokens are that mark.
func (s *statement) count(mark string) (n int) {
	for _, t := range s.tokens {
		if t.text == mark {
			n++
		}
	}
	return n
}

// nearby returns the text around a span. The bound keeps a file full of errors from taking quadratic time.
func (s *statement) nearby(at ast.Span) string {
	const each = 16 << 10
	return s.Source.Text[max(0, at.From.Offset()-each):min(len(s.Source.Text), at.To.Offset()+each)]
}

// followsSemicolon reports whether the statement starts on the same line as the ";" of the one before it.
func (s *statement) followsSemicolon() bool {
	before := s.Source.Text[max(0, s.Span.From.Offset()-80):s.Span.From.Offset()]
	return strings.HasSuffix(strings.TrimRight(before, " \t"), ";")
}
