package peg

import (
	"maps"
	"slices"
)

// flatten returns the alternatives of a choice. If the choice is a tree of rules that only list other rules,
// and each leaf starts with a literal, it returns the leaves, so that one switch can choose among them.
func (g *Grammar) flatten(choice *Expr) []*Expr {
	leaves := g.leaves(choice)
	if slices.ContainsFunc(leaves, func(e *Expr) bool { return g.prefix(e) == "" }) {
		return choice.Subs
	}
	return leaves
}

// leaves returns the alternatives of e, and replaces each rule that only lists other rules with its own alternatives.
func (g *Grammar) leaves(e *Expr) (leaves []*Expr) {
	for _, alt := range e.Alternatives() {
		rule := g.Rule(alt.Text)
		if alt.Kind == Ref && rule.ListsRules() && !rule.Nests && !rule.Memo {
			leaves = append(leaves, g.leaves(rule.Expr)...)
		} else {
			leaves = append(leaves, alt)
		}
	}
	return leaves
}

// ListsRules reports whether r is nothing but one rule or a choice of rules.
func (r *Rule) ListsRules() bool {
	return !slices.ContainsFunc(r.Expr.Alternatives(), func(e *Expr) bool { return e.Kind != Ref })
}

// choice writes an ordered choice.
func (f *function) choice(alts []*Expr, result string, fail *label) {
	matched := f.newLabel()
	f.alternatives(alts, result, matched)
	if f.canFail(&Expr{Kind: Choice, Subs: alts}) {
		f.jump(fail)
	}
	f.define(matched)
}

// minSwitchCases is the least number of alternatives for which a switch is faster than trying each in turn.
const minSwitchCases = 4

// alternatives writes code that jumps to matched if one of alts matches, and otherwise falls through. Each long run of
// alternatives that start with a literal becomes a switch. The others are tried in turn.
func (f *function) alternatives(alts []*Expr, result string, matched *label) {
	outer := f.hot
	defer func() { f.hot = outer }()
	for len(alts) > 0 {
		run := 0
		for run < len(alts) && f.prefix(alts[run]) != "" {
			run++
		}
		if run >= minSwitchCases {
			f.hot = false
			f.trie(alts[:run], 0, result, matched)
		} else {
			run = 1
			f.attempt(alts[0], result, matched, true)
		}
		alts = alts[run:]
		f.hot = false // only the first alternative is hot
	}
}

// trie switches on the first byte, from depth on, in which the prefixes of alts differ.
// An alternative whose prefix is shorter is tried in every case whose byte could follow that prefix. Each case keeps
// the order of alts, so the first that matches still wins. For "add" / "and" / "abs" / "a" [0-9] it writes, in effect:
//
//	switch peek(s, i+1) {
//	case 'b': try "abs"
//	case 'd': try "add"
//	case 'n': try "and"
//	default:  try "a" [0-9]
//	}
func (f *function) trie(alts []*Expr, depth int, result string, matched *label) {
	longer := slices.DeleteFunc(slices.Clone(alts), func(e *Expr) bool { return len(f.prefix(e)) <= depth })
	if len(alts) < minSwitchCases || len(longer) == 0 {
		for _, alt := range alts {
			if alt.Kind == Ref && f.terminal(alt) == nil {
				f.attemptCall(f.Rule(alt.Text), result, matched)
			} else {
				f.attempt(alt, result, matched, false)
			}
		}
		return
	}
	if len(longer) == len(alts) {
		common := len(f.commonPrefix(alts))
		if common > depth {
			f.trie(alts, common, result, matched)
			return
		}
	}
	cases := map[byte]bool{}
	for _, alt := range longer {
		cases[f.prefix(alt)[depth]] = true
	}
	f.printf("switch peek(s, i+%d) {", depth)
	for _, b := range slices.Sorted(maps.Keys(cases)) {
		f.advance("case %q:", b)
		f.trie(f.startingWith(alts, depth, int(b)), depth+1, result, matched)
	}
	if len(longer) < len(alts) {
		f.advance("default:")
		f.trie(f.startingWith(alts, depth, -1), depth, result, matched)
	}
	f.advance("}")
}

// attemptCall is [function.attempt] for a call of a rule. It uses no numbered label or variable, so adding a rule to
// the grammar does not renumber the rest of a large switch.
func (f *function) attemptCall(rule *Rule, result string, matched *label) {
	name, returnsValue := f.methodFor(rule, result != "")
	condition, success := "end := p."+name+"(i); end >= 0", "i = end"
	if result != "" {
		condition, success = "v, "+condition, result+", i = v, end"
	} else if returnsValue {
		condition = "_, " + condition
	}
	f.when(condition, func() {
		f.advance("%s", success)
		f.jump(matched)
	})
}

// startingWith returns the alternatives that can match when the byte at offset depth is b. If b is -1, it returns those
// whose prefix is too short to have such a byte.
func (f *function) startingWith(alts []*Expr, depth, b int) []*Expr {
	return slices.DeleteFunc(slices.Clone(alts), func(e *Expr) bool {
		prefix := f.prefix(e)
		if len(prefix) == depth && b >= 0 {
			return !f.mayFollowPrefix(e, byte(b))
		}
		return len(prefix) > depth && int(prefix[depth]) != b
	})
}

// mayFollowPrefix reports whether b can come right after the prefix in a match of e.
func (g *Grammar) mayFollowPrefix(e *Expr, b byte) bool {
	switch e.Kind {
	case Ref:
		return g.mayFollowPrefix(g.Rule(e.Text).Expr, b)
	case Action:
		return g.mayFollowPrefix(e.Subs[0], b)
	case Sequence:
		if e.Subs[0].Kind == Literal {
			set, empty := g.first(&Expr{Kind: Sequence, Subs: e.Subs[1:]})
			return empty || set[b]
		}
	}
	return true
}
