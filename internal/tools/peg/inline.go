package peg

// A call costs about as much as matching a short word, so rules are copied into their callers in two cases:
// everywhere if they are small, and in busy code if they are of middling size.
//
// Busy code is guessed from the shape of the grammar. It starts at a rule that many others name, and at the item of
// a repetition. From there it follows sequences and first alternatives, since a grammar puts the usual case first.

const (
	smallSize   = 12   // in expressions, with those of the small rules that a rule names
	smallBudget = 1500 // for all copies of a small rule together
	middleSize  = 80
	manyCallers = 30
)

// inlines reports whether the rule is copied to the place that is being written.
func (f *function) inlines(rule *Rule) bool {
	if rule.Nests || rule.Memo || f.choices[rule.Name] == rule {
		return false
	}
	return f.small(rule) || f.busy && f.size(rule.Expr) <= middleSize
}

// small reports whether rule is copied into all its callers.
func (s *specialiser) small(rule *Rule) bool {
	if rule.Nests || rule.Memo || rule.Expr.Kind == Choice && len(s.callers[rule]) > 1 {
		return false
	}
	size := s.size(rule.Expr)
	return size <= 2 || size <= smallSize && size*len(s.callers[rule]) <= smallBudget
}

// size is a measure of the code for e.
func (s *specialiser) size(e *Expr) int {
	size, known := s.sizes[e]
	if known {
		return size
	}
	s.sizes[e] = middleSize + 1 // in case e leads back to itself
	size, subs := 1, e.Subs
	switch {
	case e.Kind == Ref && s.small(s.Rule(e.Text)):
		size = s.size(s.Rule(e.Text).Expr)
	case e.Kind == Choice:
		subs = s.flatten(e)
	case (e.Kind == Star || e.Kind == Plus) && e.Subs[0].Kind == Sequence:
		size = smallSize // a real loop is worth a call
	}
	for _, sub := range subs {
		size += s.size(sub)
	}
	s.sizes[e] = size
	return size
}

// calls returns in how many places the rule is named, once small rules have been copied.
func (s *specialiser) calls(rule *Rule) (count int) {
	for _, caller := range s.callers[rule] {
		if s.small(caller) {
			count += max(1, s.calls(caller))
		} else {
			count++
		}
	}
	return count
}

// as writes code that is busy, or is not, whatever the code around it is.
func (f *function) as(busy bool, write func()) {
	outer := f.busy
	f.busy = busy
	write()
	f.busy = outer
}
