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

func (f *function) choice(alts []*Expr, result string, fail *label) {
	matched := f.label()
	f.alternatives(alts, result, matched)
	if f.canFail(&Expr{Kind: Choice, Subs: alts}) {
		f.jump(fail)
	}
	f.place(matched)
}

// worthASwitch is the number of alternatives from which a switch beats trying each.
const worthASwitch = 4

// alternatives jumps to matched if one of alts matches, and else falls through.
// Each long run of those that start with a literal gets a switch, and the others are tried in turn.
func (f *function) alternatives(alts []*Expr, result string, matched *label) {
	outer := f.busy
	defer func() { f.busy = outer }()
	for len(alts) > 0 {
		run := 0
		for run < len(alts) && f.prefix(alts[run]) != "" {
			run++
		}
		if run >= worthASwitch {
			f.busy = false
			f.trie(alts[:run], 0, result, matched)
		} else {
			run = 1
			f.attempt(alts[0], result, matched, true)
		}
		alts, f.busy = alts[run:], false
	}
}

// trie switches on the first byte, from depth on, in which the prefixes of alts differ.
// An alternative whose prefix ends before that byte is tried in every case that it can go on with. Each case keeps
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
	if len(alts) < worthASwitch || len(longer) == 0 {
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
		f.move("case %q:", b)
		f.trie(f.startingWith(alts, depth, int(b)), depth+1, result, matched)
	}
	if len(longer) < len(alts) {
		f.move("default:")
		f.trie(f.startingWith(alts, depth, -1), depth, result, matched)
	}
	f.move("}")
}

// attemptCall is attempt for a rule. It needs no label or variable, whose numbers would shift down
// the whole switch when a rule is added.
func (f *function) attemptCall(rule *Rule, result string, matched *label) {
	name, valued := f.methodFor(rule, result != "")
	condition, success := "end := p."+name+"(i); end >= 0", "i = end"
	if result != "" {
		condition, success = "v, "+condition, result+", i = v, end"
	} else if valued {
		condition = "_, " + condition
	}
	f.when(condition, func() {
		f.move("%s", success)
		f.jump(matched)
	})
}

// startingWith returns those of alts that can match where the byte at depth is b, or is none of theirs if b is -1.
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
