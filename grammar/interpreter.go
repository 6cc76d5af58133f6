package grammar

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// interpreter runs pigeon's own packrat parser over its rule table. It is the reference engine. It also diagnoses
// syntax errors by probing: it runs one rule on the failed statement, and records how far that gets.
type interpreter struct {
	*parser
	input []byte

	probing bool // it is looking for the cause of an error, so actions report nothing
	failure
	mismatched *badInstruction // an instruction that fits no form, if the probe has met one
	tracer
}

// failure is the furthest point that a probe reached, and what could have come there.
type failure struct {
	at       int
	expected []string // for the message: quoted literals, or the display name of the rule that has them
	literals []string // for fixes: every literal that could have come there
}

// pigeonRules returns pigeon's table by name. It is built when it is first needed, which for valid input is never.
var pigeonRules = sync.OnceValue(func() map[string]*rule {
	rules := make(map[string]*rule, len(g.rules))
	for _, r := range g.rules {
		r.expr, rules[r.name] = r.expr.(func() any)(), r
	}
	return rules
})

func newInterpreter(start state) *interpreter {
	in := &interpreter{input: []byte(start.src)}
	in.parser = newParser("", in.input, pigeonAllowInvalidUTF8(true), pigeonMemoize(start.config.Memoize))
	in.rules = start.rules()
	in.cur.state = start
	in.cur.interpreter = in
	return in
}

// run matches a rule against part of the input.
func (in *interpreter) run(rule string, from, to int) (value any, ok bool) {
	in.data, in.pt = in.input[:to], savepoint{position: position{offset: from}}
	in.read()
	return in.parseRuleWrap(in.rules[rule])
}

// newProber returns an interpreter that finds out what is wrong with a text.
func newProber(text string) *interpreter {
	in := newInterpreter(state{src: text, source: &ast.Source{Text: text}, rules: pigeonRules})
	in.probing = true
	return in
}

// probe runs a rule on the text. It returns the furthest failure, and how many bytes the rule matched, or -1.
func (in *interpreter) probe(rule string) (_ failure, matched int) {
	in.failure, in.mismatched = failure{}, nil
	if _, ok := in.run(rule, 0, len(in.input)); !ok {
		return in.failure, -1
	}
	return in.failure, in.pt.offset
}

// parseRule replaces pigeon's method of that name. It adds the nesting limit and the memoisation that ptx.peg asks for
// on certain rules, as well as tracing and probing.
func (p *parser) parseRule(r *rule) (value any, ok bool) {
	in := p.cur.interpreter
	switch {
	case r.name == "Form" && (in.probing || !syntax.IsWordByte(peek(p.cur.src, p.pt.offset))):
		return nil, false // not worth trying hundreds of forms; a probe learns as much from AnyInstruction
	case slices.Contains(nestingRules[:], r.name):
		p.cur.enter(p.pt.offset)
		defer p.cur.leave()
	case slices.Contains(memoRules[:], r.name) && !in.probing:
		if known, found := p.getMemoized(r); found {
			p.restore(known.end)
			return known.v, known.b
		}
		start := p.pt
		defer func() { p.setMemoized(start, r, resultTuple{value, ok, p.pt}) }()
	}

	switch {
	case in.probing && r.displayName != "":
		value, ok = in.runNamed(r)
	case p.cur.config.Trace != nil:
		value, ok = in.runTraced(r)
	default:
		value, ok = p.runRule(r)
	}
	if ok && strings.HasSuffix(r.name, "Item") {
		// The parser never backtracks into a complete statement, so its memo entries can go.
		maps.DeleteFunc(p.memo, func(offset int, _ map[any]resultTuple) bool { return offset < p.pt.offset })
	}
	return value, ok
}

// parseAndExpr runs a lookahead predicate. The text that the predicate looks at does not count as progress of a probe.
func (p *parser) parseAndExpr(and *andExpr) (any, bool) {
	in := p.cur.interpreter
	start, before := p.pt.offset, in.failure
	value, ok := p.runAndExpr(and)
	if in.at > start {
		in.failure = before
	}
	return value, ok
}

// runNamed runs a rule that has a display name. If the rule fails, the message lists that name in place of the rule's
// literals, and an empty name lists nothing. A name that ends in "…" applies only if the rule fails at its first byte.
func (in *interpreter) runNamed(r *rule) (any, bool) {
	start, before := in.pt.offset, in.failure
	value, ok := in.runRule(r)
	name, open := strings.CutSuffix(strings.Trim(r.displayName, `"`), "…")
	if open && in.at > start {
		return value, ok
	}
	inside := in.failure
	in.failure = before
	if !ok && name != "" && !in.maxFailInvertExpected && in.advance(start) {
		in.expected = append(in.expected, name)
		if inside.at == start {
			in.literals = inside.literals
		}
	}
	return value, ok
}

// advance moves the failure forward to offset, and reports false if it is already further on.
func (f *failure) advance(offset int) bool {
	if offset > f.at {
		*f = failure{at: offset}
	}
	return offset == f.at
}

// failAt is called by pigeon for each literal and character class that it tries.
func (p *parser) failAt(matched bool, at position, pattern string) {
	in := p.cur.interpreter
	if matched {
		in.furthest = max(in.furthest, p.pt.offset)
	}
	if !in.probing || p.maxFailInvertExpected || pattern[0] != '"' {
		return
	}
	literal, _ := strconv.Unquote(pattern)
	// A keyword that is only the start of the word in the text has failed too.
	if matched && !(len(literal) > 1 && syntax.IsWordByte(literal[len(literal)-1]) && syntax.IsWordByte(peek(p.cur.src, p.pt.offset))) {
		return
	}
	if in.advance(at.offset) && !slices.Contains(in.literals, literal) {
		in.expected, in.literals = append(in.expected, "`"+literal+"`"), append(in.literals, literal)
	}
}
