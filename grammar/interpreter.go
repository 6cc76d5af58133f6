package grammar

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/token"
)

// interpreter runs pigeon's rule table as pigeon made it.
type interpreter struct {
	*parser
	input []byte

	probing bool // it looks for the cause of an error, and reports nothing itself
	failure
	misfit *misfit // that the probe has met
	tracer
}

// failure is the furthest point that a probe reached, and what could have come there.
type failure struct {
	at       int
	expected []string // quoted literals, and the display names of rules in place of theirs
	literals []string // all of them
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

// probe returns where and why rule fails on the text, and how much of that it matches, or -1.
func (in *interpreter) probe(rule string) (_ failure, matched int) {
	in.failure, in.misfit = failure{}, nil
	if _, ok := in.run(rule, 0, len(in.input)); !ok {
		return in.failure, -1
	}
	return in.failure, in.pt.offset
}

// parseRule is pigeon's, with the grammar's marks, the trace and the bookkeeping of a probe.
func (p *parser) parseRule(r *rule) (value any, ok bool) {
	in := p.cur.interpreter
	switch {
	case r.name == "Form" && (in.probing || !token.IsWordByte(peek(p.cur.src, p.pt.offset))):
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
		// Nothing re-enters a statement that is done.
		maps.DeleteFunc(p.memo, func(offset int, _ map[any]resultTuple) bool { return offset < p.pt.offset })
	}
	return value, ok
}

// parseAndExpr keeps a probe from taking what a lookahead passed over for progress.
func (p *parser) parseAndExpr(and *andExpr) (any, bool) {
	in := p.cur.interpreter
	start, before := p.pt.offset, in.failure
	value, ok := p.runAndExpr(and)
	if in.at > start {
		in.failure = before
	}
	return value, ok
}

// runNamed lets a rule's display name stand for what the rule expects. An empty name hides all of that.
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

// advance moves the failure to offset, unless it is further on already.
func (f *failure) advance(offset int) bool {
	if offset > f.at {
		*f = failure{at: offset}
	}
	return offset == f.at
}

// failAt is how pigeon tells of each literal and class that it has tried.
func (p *parser) failAt(matched bool, at position, want string) {
	in := p.cur.interpreter
	if matched {
		in.furthest = max(in.furthest, p.pt.offset)
	}
	if !in.probing || p.maxFailInvertExpected || want[0] != '"' {
		return
	}
	literal, _ := strconv.Unquote(want)
	// A keyword that is only the start of the word in the text has failed too.
	if matched && !(len(literal) > 1 && token.IsWordByte(literal[len(literal)-1]) && token.IsWordByte(peek(p.cur.src, p.pt.offset))) {
		return
	}
	if in.advance(at.offset) && !slices.Contains(in.literals, literal) {
		in.expected, in.literals = append(in.expected, "`"+literal+"`"), append(in.literals, literal)
	}
}
