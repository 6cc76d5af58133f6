package peg

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Specialise returns Go declarations that parse as pigeon's interpreter does and call the same actions:
// a method of pigeon's type "current" for each rule that is not inlined.
//
// A method takes an offset and returns the offset after its match, or -1. It is named parseRule if it
// also returns the rule's value, and matchRule if not. The package must give "current" these fields and methods:
//
//	src      string // the input
//	from, to int    // the match, while an action runs
//	values   []any  // the items of labelled repetitions; an action must not keep them
//	memo     [len(memoRules)]memoTable
//	push(value any), which appends to values
//	peek(s, i), skipTo(s, i, b) and skipFew(s, i, table), as functions
//	enter(offset int) and leave(), around a rule that nests
func (g *Grammar) Specialise() ([]byte, error) {
	s := &specialiser{
		Grammar: g, methods: map[method]string{}, tables: map[string]string{}, choices: map[string]*Rule{},
		callers: map[*Rule][]*Rule{}, sizes: map[*Expr]int{},
	}
	var nesting, memoised []string
	for _, rule := range g.Rules {
		for _, callee := range g.callees(rule) {
			s.callers[callee] = append(s.callers[callee], rule)
		}
		if rule.Nests {
			nesting = append(nesting, strconv.Quote(rule.Name))
		}
		if rule.Memo {
			s.memoRules = append(s.memoRules, rule)
			memoised = append(memoised, strconv.Quote(rule.Name))
		}
	}
	for _, rule := range g.Rules {
		if rule.Entry {
			s.require(method{rule, rule.Expr.Kind == Action})
		}
	}
	var out strings.Builder
	out.WriteString("//lint:file-ignore SA4006,SA4017 Some offsets and bytes are never looked at; the compiler drops those.\n\n")
	for _, rule := range g.Rules {
		out.WriteString(s.methods[method{rule, true}] + s.methods[method{rule, false}])
	}
	for _, name := range slices.Sorted(maps.Keys(s.choices)) {
		out.WriteString(s.methods[method{s.choices[name], false}])
	}
	fmt.Fprintf(&out, "var memoRules = [...]string{%s}\n\n", strings.Join(memoised, ", "))
	fmt.Fprintf(&out, "var nestingRules = [...]string{%s}\n\n", strings.Join(nesting, ", "))
	for _, name := range slices.Sorted(maps.Keys(s.tables)) {
		fmt.Fprintf(&out, "var %s = [256]uint8{%s}\n\n", name, s.tables[name])
	}
	return []byte(out.String()), errors.Join(s.errs...)
}

// specialiser holds the generated code of the whole grammar.
type specialiser struct {
	*Grammar
	methods   map[method]string // the code of each method
	tables    map[string]string // the contents of each byte table, by its name
	choices   map[string]*Rule  // the shared choices of literals, by name
	callers   map[*Rule][]*Rule // one entry for each reference to the rule
	sizes     map[*Expr]int     // caches [specialiser.size]
	memoRules []*Rule
	errs      []error
}

// method identifies a generated method. A rule may have two: one that returns the rule's value, and one that only
// matches.
type method struct {
	rule         *Rule
	returnsValue bool
}

// methodFor returns the name of the method to call for a rule, and whether that method returns a value. A rule that
// always runs an action, or is memoised, has only the method that does.
func (s *specialiser) methodFor(rule *Rule, wantsValue bool) (name string, returnsValue bool) {
	returnsValue = wantsValue || rule.Memo || s.makesValue(rule.Expr)
	return s.require(method{rule, returnsValue}), returnsValue
}

// makesValue reports whether each match of e ends in an action.
func (g *Grammar) makesValue(e *Expr) bool {
	switch e.Kind {
	case Ref:
		return g.makesValue(g.Rule(e.Text).Expr)
	case Choice:
		return !slices.ContainsFunc(e.Subs, func(alt *Expr) bool { return !g.makesValue(alt) })
	}
	return e.Kind == Action
}

// require generates m unless it exists already, and returns its name.
func (s *specialiser) require(m method) string {
	name, results := "match"+m.rule.Name, "int"
	if m.returnsValue {
		name, results = "parse"+m.rule.Name, "(any, int)"
	}
	if _, started := s.methods[m]; started {
		return name
	}
	s.methods[m] = "" // so that a recursive rule does not require itself for ever

	// A rule marked "nests" or "memo" gets a wrapper, which counts the depth or looks in the memo table.
	inner, wrapper := name, ""
	switch {
	case m.rule.Nests:
		inner += "Nested"
		wrapper = "p.enter(i)\ndefer p.leave()\nreturn p." + inner + "(i)\n"
	case m.rule.Memo:
		inner += "Afresh"
		wrapper = fmt.Sprintf("m := p.memo[%d].at(i)\nif m.key != i+1 {\nv, end := p.%s(i)\n*m = memoEntry{i + 1, end, v}\n}\n"+
			"return m.value, m.end\n", slices.Index(s.memoRules, m.rule), inner)
	}
	const format = "func (p *current) %s(i int) %s {\n%s}\n\n"
	code := fmt.Sprintf(format, inner, results, s.body(m))
	if wrapper != "" {
		code = fmt.Sprintf(format, name, results, wrapper) + code
	}
	s.methods[m] = code
	return name
}

// body returns the statements of m.
func (s *specialiser) body(m method) string {
	f := &function{specialiser: s, rule: m.rule, ranges: map[*Expr]stackRange{}, hot: s.callSites(m.rule) >= manyCallers}
	result, fail := "", f.newLabel()
	success, failure := "return i", "return -1"
	if m.returnsValue {
		result = f.newValue()
		success, failure = "return "+result+", i", "return nil, -1"
	}
	f.emit(m.rule.Expr, result, fail)
	f.printf("%s", success)
	if f.define(fail) {
		f.printf("%s", failure)
	}
	return f.declarations() + f.code.String()
}

// sharedChoice returns a synthetic rule for a choice of literals, or nil if e is something else. Equal choices get the
// same rule, so their code is generated only once.
func (s *specialiser) sharedChoice(e *Expr) *Rule {
	literals, _, ok := s.Literals(e)
	if !ok || e.Kind != Choice {
		return nil
	}
	var texts []string
	for _, literal := range literals {
		texts = append(texts, literal.Text)
	}
	name := StableName("Literals", fmt.Sprintf("%q", texts))
	if s.choices[name] == nil {
		s.choices[name] = &Rule{Name: name, Expr: &Expr{Kind: Choice, Subs: literals}}
	}
	return s.choices[name]
}

// StableName returns a Go name made from a hash of the contents, so it stays the same when the grammar changes
// elsewhere.
func StableName(prefix, contents string) string {
	return fmt.Sprintf("%s%x", prefix, sha256.Sum256([]byte(contents)))[:len(prefix)+10]
}
