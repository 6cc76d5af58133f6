package peg

import "slices"

// canFail reports whether there is input that e does not match.
func (g *Grammar) canFail(e *Expr) bool {
	switch e.Kind {
	case Literal:
		return e.Text != ""
	case Optional, Star:
		return false
	case Ref:
		return g.canFail(g.Rule(e.Text).Expr)
	case Sequence, Plus, And, Labeled, Action:
		return slices.ContainsFunc(e.Subs, g.canFail)
	case Choice:
		return !slices.ContainsFunc(e.Subs, func(alt *Expr) bool { return !g.canFail(alt) })
	}
	return true
}

// first returns the bytes that a match of e can start with, and whether e can also match with no byte at all:
// the FIRST set and the nullability of LL parsing. pigeon has already refused left recursion.
func (g *Grammar) first(e *Expr) (set ByteSet, empty bool) {
	switch e.Kind {
	case Literal:
		if e.Text != "" {
			set[e.Text[0]] = true
		}
		return set, e.Text == ""
	case Class:
		return e.Bytes, false
	case Ref:
		return g.first(g.Rule(e.Text).Expr)
	case Not, Predicate:
		return set, true
	case And:
		set, empty = g.first(e.Subs[0])
		if empty {
			return ByteSet{}, true
		}
		return set, false
	case Choice:
		for _, alt := range e.Subs {
			more, altEmpty := g.first(alt)
			set.add(&more)
			empty = empty || altEmpty
		}
		return set, empty
	}
	// Any other expression is a sequence or has one operand. Its items count up to the first that cannot be empty.
	for _, item := range e.Subs {
		more, itemEmpty := g.first(item)
		set.add(&more)
		if !itemEmpty {
			return set, e.Kind == Optional || e.Kind == Star
		}
	}
	return set, true
}

// second returns the bytes that can be the second byte of a match of e. They are known only if every match starts with
// a literal of at least two bytes.
func (g *Grammar) second(e *Expr) (set ByteSet, known bool) {
	switch e.Kind {
	case Literal:
		if len(e.Text) > 1 {
			set[e.Text[1]] = true
		}
		return set, len(e.Text) > 1
	case Ref:
		return g.second(g.Rule(e.Text).Expr)
	case Sequence, Plus, Labeled, Action:
		return g.second(e.Subs[0])
	case Choice:
		for _, alt := range e.Subs {
			more, known := g.second(alt)
			if !known {
				return set, false
			}
			set.add(&more)
		}
		return set, true
	}
	return set, false
}

// prefix returns a text that every match of e starts with.
func (g *Grammar) prefix(e *Expr) string {
	switch e.Kind {
	case Literal:
		return e.Text
	case Ref:
		return g.prefix(g.Rule(e.Text).Expr)
	case Sequence, Plus, Labeled, Action:
		return g.prefix(e.Subs[0])
	case Choice:
		return g.commonPrefix(e.Subs)
	}
	return ""
}

// commonPrefix returns the longest text that the prefixes of all the alternatives start with.
func (g *Grammar) commonPrefix(alts []*Expr) string {
	common := g.prefix(alts[0])
	for _, alt := range alts[1:] {
		other, n := g.prefix(alt), 0
		for n < min(len(common), len(other)) && common[n] == other[n] {
			n++
		}
		common = common[:n]
	}
	return common
}
