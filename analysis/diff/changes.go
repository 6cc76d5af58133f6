package diff

import (
	"iter"
	"runtime"
	"sync"
)

// Change is a [Subject] with its lines.
type Change struct {
	Subject
	edits *edits
}

// Changes yields the changes in the order of the new module, and then what only the old one has. While the loop runs,
// other goroutines work out the next few. They end with the loop.
func (c *Comparison) Changes() iter.Seq[*Change] {
	return func(yield func(*Change) bool) {
		var running sync.WaitGroup
		defer running.Wait()

		// The queue holds the pairs that have been started, in order. Comparing a pair takes about 30 times the
		// memory of its text, so their text is limited to a small part of the modules'.
		type task struct {
			change chan *Change
			size   int
		}
		var queue []task
		longest, room := 4*runtime.GOMAXPROCS(0), max(c.size/32, 256<<10)
		next := func() bool {
			first := queue[0]
			queue, room = queue[1:], room+first.size
			change := <-first.change
			return change == nil || yield(change)
		}

		for old, new := range c.pairs() {
			if old != nil && new != nil && old.kind != Order && !c.renamed && old.writtenLike(new) {
				continue
			}
			t := task{make(chan *Change, 1), old.size() + new.size()}
			for len(queue) > 0 && (len(queue) >= longest || t.size > room) {
				if !next() {
					return
				}
			}
			queue, room = append(queue, t), room-t.size
			running.Go(func() { t.change <- changeBetween(old, new) })
		}
		for len(queue) > 0 && next() {
		}
	}
}

// pairs yields each entity with its partner. One of the two may be nil.
func (c *Comparison) pairs() iter.Seq2[*entity, *entity] {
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

// changeBetween returns nil if two entities are the same program. One of them may be nil.
func changeBetween(old, new *entity) *Change {
	shapes := newShapes()
	e := compare(list(old, shapes), list(new, shapes))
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
