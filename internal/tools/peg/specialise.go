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
// also returns the rule's value, and matchRule if not. The package must give "current" these:
//
//	src      string // the input
//	from, to int    // the match, while an action runs
//	values   []any  // the items of labelled repetitions; an action must not keep them
//	memo     [len(memoRules)]memoTable
//	push(value any), which appends to values
//	peek(s, i) and skip(s, i, table), as functions
//	enter(offset int) and leave(), around a rule that nests
func (g *Grammar) Specialise() ([]byte, error) {
	s := &specialiser{
		Grammar: g, methods: map[method]string{}, tables: map[string]string{}, uses: map[*Rule]int{}, choices: map[string]*Rule{},
	}
	var nesting, remembered []string
	for _, rule := range g.Rules {
		for _, callee := range g.callees(rule) {
			s.uses[callee]++
		}
		if rule.Nests {
			nesting = append(nesting, strconv.Quote(rule.Name))
		}
		if rule.Memo {
			s.memoRules, remembered = append(s.memoRules, rule), append(remembered, strconv.Quote(rule.Name))
		}
	}
	for _, rule := range g.Rules {
		// The parts of the first rule get methods too, so that the package can take its items one at a time.
		if rule.Entry || slices.Contains(g.callees(g.Rules[0]), rule) {
			s.need(method{rule, rule.Expr.Kind == Action})
		}
	}
	var out strings.Builder
	out.WriteString("//lint:file-ignore SA4006 A lookahead advances and then goes back; the compiler drops that.\n\n")
	for _, rule := range g.Rules {
		out.WriteString(s.methods[method{rule, true}] + s.methods[method{rule, false}])
	}
	for _, name := range slices.Sorted(maps.Keys(s.choices)) {
		out.WriteString(s.methods[method{s.choices[name], false}])
	}
	fmt.Fprintf(&out, "var memoRules = [...]string{%s}\n\n", strings.Join(remembered, ", "))
	fmt.Fprintf(&out, "var nestingRules = [...]string{%s}\n\n", strings.Join(nesting, ", "))
	for _, name := range slices.Sorted(maps.Keys(s.tables)) {
		fmt.Fprintf(&out, "var %s = [256]uint8{%s}\n\n", name, s.tables[name])
	}
	return []byte(out.String()), errors.Join(s.errs...)
}

type specialiser struct {
	*Grammar
	methods   map[method]string
	tables    map[string]string
	uses      map[*Rule]int
	choices   map[string]*Rule
	memoRules []*Rule
	errs      []error
}

type method struct {
	rule   *Rule
	valued bool
}

// need makes sure that m is written, and returns its name.
func (s *specialiser) need(m method) string {
	name, results := "match"+m.rule.Name, "int"
	if m.valued {
		name, results = "parse"+m.rule.Name, "(any, int)"
	}
	if _, started := s.methods[m]; started {
		return name
	}
	s.methods[m] = ""

	inner, wrapper := name, ""
	switch {
	case m.rule.Nests:
		inner += "Nested"
		wrapper = "p.enter(i)\ndefer p.leave()\nreturn p." + inner + "(i)\n"
	case m.rule.Memo && !m.valued:
		s.methods[m] = fmt.Sprintf("func (p *current) %s(i int) int {\n_, i = p.%s(i)\nreturn i\n}\n\n", name, s.need(method{m.rule, true}))
		return name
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

func (s *specialiser) body(m method) string {
	f := &function{specialiser: s, rule: m.rule}
	result, fail := "", f.label()
	success, failure := "return i", "return -1"
	if m.valued {
		result = f.value()
		success, failure = "return "+result+", i", "return nil, -1"
	}
	f.emit(m.rule.Expr, result, fail)
	f.printf("%s", success)
	if f.place(fail) {
		f.printf("%s", failure)
	}
	return f.declarations() + f.code.String()
}

// inlined reports whether rule is copied into its callers: if it is small, and all the copies together are too.
func (s *specialiser) inlined(rule *Rule) bool {
	const largest, budget = 12, 1500
	if rule.Nests || rule.Memo || rule.Expr.Kind == Choice && s.uses[rule] > 1 {
		return false
	}
	size := s.size(rule.Expr)
	return size <= 2 || size <= largest && size*s.uses[rule] <= budget
}

// shared returns a rule that stands for a choice of literals wherever the grammar repeats it, or nil.
func (s *specialiser) shared(e *Expr) *Rule {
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
		s.uses[s.choices[name]] = 2
	}
	return s.choices[name]
}

// StableName returns a Go name made of the contents, which stays the same when the grammar changes elsewhere.
func StableName(prefix, contents string) string {
	return fmt.Sprintf("%s%x", prefix, sha256.Sum256([]byte(contents)))[:len(prefix)+10]
}

func (s *specialiser) size(e *Expr) int {
	if e.Kind == Ref && s.inlined(s.Rule(e.Text)) {
		return s.size(s.Rule(e.Text).Expr)
	}
	size := 1
	if (e.Kind == Star || e.Kind == Plus) && e.Subs[0].Kind == Sequence {
		size = 12 // a real loop is worth a call
	}
	for _, sub := range e.Subs {
		size += s.size(sub)
	}
	return size
}

// test returns a condition that holds if the byte at offset i is in set.
func (s *specialiser) test(set ByteSet) string {
	const inside = "uint(i) < uint(len(s))"
	switch members := set.members(); len(members) {
	case len(set):
		return inside
	case 1:
		return inside + " && s[i] == " + members[0]
	}
	return inside + " && " + s.table(set) + "[s[i]] != 0"
}

// table returns the name of an array that has 1 for each byte of set.
func (s *specialiser) table(set ByteSet) string {
	contents := strings.Join(set.members(), ": 1, ") + ": 1"
	name := StableName("set", contents)
	s.tables[name] = contents
	return name
}

func (s *ByteSet) members() (literals []string) {
	for b, in := range s {
		if in {
			literals = append(literals, strconv.QuoteRuneToASCII(rune(b)))
		}
	}
	return literals
}

// narrow reports whether s is like the digits, whose runs are short and of a length that cannot be predicted.
func (s *ByteSet) narrow() bool { return len(s.members()) <= 10 && !s[' '] }
