package peg

// A call costs about as much as matching a short word, so rules are inlined in two cases: a small rule everywhere, and
// a rule of medium size in hot code.
//
// Which code is hot is guessed from the shape of the grammar. The item of a repetition is hot, and so is a rule that
// many others refer to. Within hot code, the items of a sequence are hot too, and so is the first alternative of a
// choice, because a grammar puts the usual case first.

// The sizes are those of [specialiser.size].
const (
	smallSize   = 12
	smallBudget = 1500 // the most that all the copies of one small rule may add up to
	mediumSize  = 80
	manyCallers = 30 // a rule with this many call sites is hot
)

// inlines reports whether the rule is inlined at the current point of the method.
func (f *function) inlines(rule *Rule) bool {
	if rule.Nests || rule.Memo || f.choices[rule.Name] == rule {
		return false
	}
	return f.isSmall(rule) || f.hot && f.size(rule.Expr) <= mediumSize
}

// isSmall reports whether the rule is inlined into all its callers.
func (s *specialiser) isSmall(rule *Rule) bool {
	if rule.Nests || rule.Memo || rule.Expr.Kind == Choice && len(s.callers[rule]) > 1 {
		return false
	}
	size := s.size(rule.Expr)
	return size <= 2 || size <= smallSize && size*len(s.callers[rule]) <= smallBudget
}

// size estimates the amount of code for e, by counting its expressions and those of the small rules that it uses.
func (s *specialiser) size(e *Expr) int {
	size, known := s.sizes[e]
	if known {
		return size
	}
	s.sizes[e] = mediumSize + 1 // in case e leads back to itself
	size, subs := 1, e.Subs
	switch {
	case e.Kind == Ref && s.isSmall(s.Rule(e.Text)):
		size = s.size(s.Rule(e.Text).Expr)
	case e.Kind == Choice:
		subs = s.flatten(e)
	case (e.Kind == Star || e.Kind == Plus) && e.Subs[0].Kind == Sequence:
		size = smallSize // a loop over a sequence makes a rule too large to be small
	}
	for _, sub := range subs {
		size += s.size(sub)
	}
	s.sizes[e] = size
	return size
}

// callSites counts the references to a rule, after small rules have been inlined.
func (s *specialiser) callSites(rule *Rule) (count int) {
	for _, caller := range s.callers[rule] {
		if s.isSmall(caller) {
			count += max(1, s.callSites(caller))
		} else {
			count++
		}
	}
	return count
}

// withHot calls write with f.hot set to the given value, and then restores it.
func (f *function) withHot(hot bool, write func()) {
	outer := f.hot
	f.hot = hot
	write()
	f.hot = outer
}
