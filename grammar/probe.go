package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// A probe runs one rule on a statement that did not parse, to find out why. It uses the farthest-failure heuristic of
// PEG parsers: the error is taken to be at the furthest offset at which a literal failed to match, and the literals
// that failed there are what was expected.

// probeState is the part of an [interpreter] that probes use.
type probeState struct {
	probing    bool // while this is set, actions report nothing
	failure    failure
	mismatched *badInstruction // an instruction that fits no form, if the probe has met one
}

// failure is the furthest offset at which a probe has failed, and what could have come there.
type failure struct {
	at       int
	expected []string // for the message: quoted literals, or the display name of the rule that has them
	literals []string // for fixes: every literal that could have come there
}

// advance moves the failure forward to offset, which empties its lists. It reports false if it is already further on.
func (f *failure) advance(offset int) bool {
	if offset > f.at {
		*f = failure{at: offset}
	}
	return offset == f.at
}

// newProber returns an interpreter that finds out what is wrong with a text.
func newProber(text string) *interpreter {
	in := newInterpreter(state{src: text, source: &ast.Source{Text: text}, rules: pigeonRules})
	in.probing = true
	return in
}

// probe runs a rule on the text. It returns the furthest failure, and how many bytes the rule matched, or -1.
func (in *interpreter) probe(rule string) (_ failure, matched int) {
	in.probeState = probeState{probing: true}
	if _, ok := in.run(rule, 0, len(in.input)); !ok {
		return in.failure, -1
	}
	return in.failure, in.pt.offset
}

// failAt is called by pigeon for each literal and character class that it tries, even for one that matches. The pattern
// is as ptx.peg spells it, so a literal is in quotes. A probe records the literals that fail.
func (p *parser) failAt(matched bool, at position, pattern string) {
	in := p.cur.interpreter
	if matched {
		in.tracer.furthest = max(in.tracer.furthest, p.pt.offset)
	}
	isLiteral := pattern[0] == '"'
	inNegation := p.maxFailInvertExpected // what "!e" looks for is not expected
	if !in.probing || !isLiteral || inNegation {
		return
	}
	literal, _ := strconv.Unquote(pattern)
	if matched && !in.endsInsideWord(literal) {
		return
	}
	if f := &in.failure; f.advance(at.offset) && !slices.Contains(f.literals, literal) {
		f.expected = append(f.expected, "`"+literal+"`")
		f.literals = append(f.literals, literal)
	}
}

// endsInsideWord reports whether a keyword that has just matched is only the start of a word in the text, as ".reg" is
// of ".regs". Such a match counts as a failure.
func (in *interpreter) endsInsideWord(literal string) bool {
	isKeyword := len(literal) > 1 && syntax.IsWordByte(literal[len(literal)-1])
	return isKeyword && syntax.IsWordByte(peek(in.cur.src, in.pt.offset))
}

// parseAndExpr is called by pigeon for each positive lookahead, "&e". The text that it looks at is not consumed, so
// a failure further on in that text is forgotten.
func (p *parser) parseAndExpr(and *andExpr) (any, bool) {
	in := p.cur.interpreter
	start := p.pt.offset
	before := in.failure
	value, ok := p.runAndExpr(and)
	if in.failure.at > start {
		in.failure = before
	}
	return value, ok
}

// runNamed runs a rule that has a display name, which ptx.peg gives in quotes after the rule's name. The display name
// hides the failures inside the rule. There are three cases:
//
//	Rule "a type"        if the rule fails, "a type" was expected where it starts
//	Rule "a constant…"   likewise, but a failure after the rule's first byte is kept, since it is more precise
//	Rule ""              the rule is never mentioned in a message
func (in *interpreter) runNamed(r *rule) (any, bool) {
	start := in.pt.offset
	before := in.failure
	value, ok := in.runRule(r)
	inside := in.failure

	name, keepsLaterFailure := strings.CutSuffix(strings.Trim(r.displayName, `"`), "…")
	if keepsLaterFailure && inside.at > start {
		return value, ok
	}
	in.failure = before
	inNegation := in.maxFailInvertExpected
	if ok || name == "" || inNegation {
		return value, ok
	}
	if in.failure.advance(start) {
		in.failure.expected = append(in.failure.expected, name)
		if inside.at == start {
			in.failure.literals = inside.literals
		}
	}
	return value, ok
}
