// This program runs each rule of a grammar on every short text, with pigeon's interpreter and with the specialised
// code, and prints where they differ. The test adds the generated files and the list "entries".
package main

import (
	"fmt"
	"slices"
)

const (
	alphabet = "ab1 \x00\xff"
	longest  = 4
	maxDepth = 3
)

// Longer texts reach the unrolled loops and the long literals.
var texts = []string{"aaaaaaaaa", "abababab ab", "1111111a", "a1a1a1a1a1 ", "ab ab ab ab1", "aabbaabb1", "bbbb1bbbb", "aaaa1bbbb"}

type entry struct {
	rule        string
	specialised func(*current, int) (any, int)
}

type state struct {
	src      string
	from, to int
	values   []any
	memo     [len(memoRules)]memoTable
	depth    int
}

// node is the action of every rule: its value shows the match and the values of the labels.
func (p *state) node(values ...any) (any, error) { return fmt.Sprint(p.from, p.to, values), nil }

func (p *state) enter(int) {
	p.depth++
	if p.depth > maxDepth {
		panic("too deep")
	}
}

func (p *state) leave() { p.depth-- }

func (p *parser) failAt(bool, position, string)         {}
func (p *parser) parseAndExpr(and *andExpr) (any, bool) { return p.runAndExpr(and) }

func (p *parser) parseRule(r *rule) (any, bool) {
	if slices.Contains(nestingRules[:], r.name) {
		p.cur.enter(0)
		defer p.cur.leave()
	}
	return p.runRule(r)
}

func outcome(parse func() (any, int)) (result string) {
	defer func() {
		if cause := recover(); cause != nil {
			result = fmt.Sprint(cause)
		}
	}()
	value, end := parse()
	if end < 0 {
		return "no match"
	}
	return fmt.Sprint(value, end)
}

func interpret(rules map[string]*rule, name, text string) (any, int) {
	p := newParser("", []byte(text), pigeonAllowInvalidUTF8(true))
	p.rules, p.cur.src = rules, text
	p.read()
	value, ok := p.parseRuleWrap(rules[name])
	if !ok {
		return nil, -1
	}
	return value, p.pt.offset
}

func addTexts(prefix string) {
	texts = append(texts, prefix)
	for i := 0; i < len(alphabet) && len(prefix) < longest; i++ {
		addTexts(prefix + alphabet[i:i+1])
	}
}

func main() {
	addTexts("")
	rules := map[string]*rule{}
	for _, r := range g.rules {
		r.expr, rules[r.name] = r.expr.(func() any)(), r
	}
	matches := 0
	for _, e := range entries {
		for _, text := range texts {
			want := outcome(func() (any, int) { return interpret(rules, e.rule, text) })
			got := outcome(func() (any, int) { return e.specialised(&current{state: state{src: text}}, 0) })
			if got != want {
				fmt.Printf("%s on %q: pigeon gives %s, the specialised code %s\n", e.rule, text, want, got)
				break
			}
			if want != "no match" {
				matches++
			}
		}
	}
	if matches < len(texts) {
		fmt.Println("hardly anything matches")
	}
}
