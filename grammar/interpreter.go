package grammar

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// interpreter runs pigeon's own packrat parser over its rule table. It has three uses: it is the reference engine, it
// writes traces (trace.go), and it finds out why a statement does not parse (probe.go).
//
// The embedded parser is pigeon's, from pigeon_gen.go. These are the parts of it that the hand-written code uses:
//
//	data                   the input, up to where the parse must stop
//	pt.offset              the current offset in the input
//	cur                    the receiver of the actions, which holds our [state]
//	memo                   the packrat table, by offset and then by rule
//	maxFailInvertExpected  true inside a negative lookahead, "!e"
//
// The generator takes three methods away from that parser, so that this package can supply them: parseRule, which is
// below, and parseAndExpr and failAt, which are in probe.go. pigeon's own are renamed to runRule and runAndExpr.
type interpreter struct {
	*parser
	input []byte

	probeState
	tracer
}

// pigeonRules returns pigeon's rules by name. In the generated table, the expr of a rule is a function that builds
// the expression. That is put off until the first call, because the default engine never needs it for valid input.
var pigeonRules = sync.OnceValue(func() map[string]*rule {
	rules := make(map[string]*rule, len(g.rules))
	for _, r := range g.rules {
		build := r.expr.(func() any)
		r.expr = build()
		rules[r.name] = r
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

// run matches a rule against the input between two offsets. Afterwards, in.pt.offset is the end of the match.
func (in *interpreter) run(rule string, from, to int) (value any, ok bool) {
	in.data = in.input[:to]
	in.pt = savepoint{position: position{offset: from}}
	in.read() // pigeon keeps the current character decoded
	return in.parseRuleWrap(in.rules[rule])
}

// parseRule is called by pigeon for each rule that it tries. It adds tracing and probing to pigeon's own runRule. It also
// applies the nesting limit and the memoisation that ptx.peg asks for on certain rules, as the specialised code does.
func (p *parser) parseRule(r *rule) (value any, ok bool) {
	in := p.cur.interpreter
	switch {
	case r.name == "Form" && !in.triesForms():
		return nil, false
	case slices.Contains(nestingRules[:], r.name):
		p.cur.enter(p.pt.offset)
		defer p.cur.leave()
	case slices.Contains(memoRules[:], r.name) && !in.probing: // a memoised result does not say what was expected
		if memoised, found := p.getMemoized(r); found {
			p.restore(memoised.end)
			return memoised.v, memoised.b // the value, and whether the rule matched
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

	// A rule such as ModuleItem matches one whole statement. The parser never backtracks into that, so the memo entries
	// before its end can go.
	if ok && strings.HasSuffix(r.name, "Item") {
		maps.DeleteFunc(p.memo, func(offset int, _ map[any]resultTuple) bool { return offset < p.pt.offset })
	}
	return value, ok
}

// triesForms reports whether it is worth trying the hundreds of instruction forms at the current offset. None can match
// unless a word starts there. A probe never tries them, since it learns as much from the generic rule AnyInstruction.
func (in *interpreter) triesForms() bool {
	return !in.probing && syntax.IsWordByte(peek(in.cur.src, in.pt.offset))
}
