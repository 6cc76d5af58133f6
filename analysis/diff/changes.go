package diff

import (
	"iter"
	"runtime"
	"sync"
)

// Change is a [Subject] together with its changed lines.
type Change struct {
	Subject
	edits *edits
}

// Changes yields the changes in the order of the new module, followed by what was removed. While the loop runs, other
// goroutines compute the next few changes. They have all finished when the loop ends.
func (c *Comparison) Changes() iter.Seq[*Change] {
	return func(yield func(*Change) bool) {
		var running sync.WaitGroup
		defer running.Wait()

		// The queue holds the pairs that are being compared, in order. Comparing a pair takes about 30 times as much
		// memory as its text, so the text in the queue is limited to a small fraction of the modules.
		type task struct {
			change chan *Change
			size   int
		}
		var queue []task
		maxTasks := 4 * runtime.GOMAXPROCS(0)
		budget := max(c.size/32, 256<<10) // how many more bytes of text the queue may take
		yieldFirst := func() bool {
			first := queue[0]
			queue = queue[1:]
			budget += first.size
			change := <-first.change
			return change == nil || yield(change)
		}

		for old, new := range c.partners() {
			if c.isIdentical(old, new) {
				continue
			}
			t := task{make(chan *Change, 1), old.size() + new.size()}
			for len(queue) > 0 && (len(queue) >= maxTasks || t.size > budget) {
				if !yieldFirst() {
					return
				}
			}
			queue = append(queue, t)
			budget -= t.size
			running.Go(func() { t.change <- changeBetween(old, new) })
		}
		for len(queue) > 0 && yieldFirst() {
		}
	}
}

// isIdentical is a fast path. It reports whether the text alone shows that two entities, which may be nil, are the same.
func (c *Comparison) isIdentical(old, new *entity) bool {
	if old == nil || new == nil || old.kind == Order {
		return false
	}
	return !c.renamed && old.hasSameText(new)
}

// partners yields each entity with its partner. One of the two may be nil.
func (c *Comparison) partners() iter.Seq2[*entity, *entity] {
	return func(yield func(old, new *entity) bool) {
		if !yield(c.old.header, c.new.header) {
			return
		}
		if old, new := c.orders(); old != nil && !yield(old, new) {
			return
		}
		for _, e := range c.new.entities {
			if c.covers(e) && !yield(e.partner, e) {
				return
			}
		}
		for _, e := range c.old.entities {
			if e.partner == nil && c.covers(e) && !yield(e, nil) {
				return
			}
		}
	}
}

// changeBetween compares two entities, one of which may be nil. It returns nil if they are the same program.
func changeBetween(old, new *entity) *Change {
	shapes := newShapes()
	e := compare(newListing(old, shapes), newListing(new, shapes))
	if e == nil {
		return nil
	}
	s := subjectOf(old, new)
	s.Removed, s.Added = len(e.oldLines)-len(e.pairs), len(e.newLines)-len(e.pairs)
	return &Change{s, e}
}

func subjectOf(old, new *entity) (s Subject) {
	if old != nil {
		s.Kind, s.Old = old.kind, old.symbol
	}
	if new != nil {
		s.Kind, s.New = new.kind, new.symbol
	}
	return s
}
