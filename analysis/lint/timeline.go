package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

// timeline tells whether work that one instruction starts is surely still pending at a later one, whatever path leads
// there. It counts groups of work: a commit closes a group, and a wait finishes all closed groups but the latest few.
// A barrier or a fence is both at once.
//
// Each count is the highest over all paths from the entry that go round no loop. So one sweep gives all of them,
// and a wait on any path between two instructions is enough to keep a rule quiet.
type timeline struct {
	*pass
	before []clock // of each instruction
	after  []clock // of each block
	within map[*flow.Loop]event
}

// clock is how many groups are closed and how many finished, and how many waits have been passed.
type clock struct{ closed, finished, waits int32 }

func (c clock) max(o clock) clock {
	return clock{max(c.closed, o.closed), max(c.finished, o.finished), max(c.waits, o.waits)}
}

// event is what an instruction does on a timeline.
type event struct {
	commits, waits bool
	leaves         int32 // how many of the latest groups the wait leaves out
}

// clears is the event that finishes all earlier work.
var clears = event{commits: true, waits: true}

// manyTrips stands for the commits of a loop, which are more than any wait leaves out.
const manyTrips = 64

func (c clock) after(e event) clock {
	if e.commits {
		c.closed++
	}
	if e.waits {
		c.finished, c.waits = max(c.finished, c.closed-e.leaves), c.waits+1
	}
	return c
}

// newTimeline asks eventOf about each notable instruction.
func (p *pass) newTimeline(eventOf func(instruction) event) *timeline {
	t := &timeline{pass: p, before: p.clocks(len(p.Graph.Instructions)), after: p.clocks(len(p.Graph.Blocks))}
	events := map[int]event{}
	for _, in := range p.notable {
		e := clears
		if !p.isOpaque(in) {
			e = eventOf(in)
		}
		if e != (event{}) {
			events[in.Index] = e
			t.noteInLoops(in.Block, e)
		}
	}
	for _, b := range p.Order() {
		now := t.onEntering(b)
		for i := b.First; i < b.First+len(b.Instructions); i++ {
			t.before[i] = now
			if p.facts[i].isNotable {
				now = now.after(events[i])
			}
		}
		t.after[b.Index] = now
	}
	return t
}

// clocks returns a list that holds anything, and lasts as long as the rule runs.
func (p *pass) clocks(n int) []clock {
	if spare := p.spare.clocks; cap(spare)-len(spare) < n {
		p.spare.clocks = make([]clock, 0, 2*n)
	}
	from := len(p.spare.clocks)
	p.spare.clocks = p.spare.clocks[:from+n]
	return p.spare.clocks[from:]
}

func (t *timeline) noteInLoops(b *analysis.Block, e event) {
	for loop := t.LoopOf(b); loop != nil; loop = loop.Parent {
		known := t.within[loop]
		both := event{commits: known.commits || e.commits, waits: known.waits || e.waits}
		if both == known {
			return
		}
		if t.within == nil {
			t.within = map[*flow.Loop]event{}
		}
		t.within[loop] = both
	}
}

func (t *timeline) onEntering(b *analysis.Block) (now clock) {
	for _, pred := range b.Preds {
		if !t.Precedes(pred, b) {
			continue
		}
		now = now.max(t.after[pred.Index])
		var left *flow.Loop
		for loop := t.LoopOf(pred); loop != nil && !loop.Contains(b); loop = loop.Parent {
			left = loop
		}
		if left != nil {
			now = now.max(t.onLeaving(left, t.after[pred.Index]))
		}
	}
	if loop := t.LoopOf(b); loop != nil && loop.Irreducible {
		return now.after(clears)
	}
	return now
}

// onLeaving accounts for the trips of a loop before its last, which may have finished all that came before the loop.
func (t *timeline) onLeaving(loop *flow.Loop, last clock) clock {
	within, top := t.within[loop], t.atTop(loop)
	if within.waits {
		last.finished, last.waits = max(last.finished, top.closed), last.waits+1
	}
	if within.commits && within.waits && last.closed == top.closed {
		last.finished = max(last.finished, top.closed+1)
	}
	if within.commits && (!within.waits || last.closed > last.finished) {
		last.closed += manyTrips
	}
	last.closed = max(last.closed, last.finished)
	return last
}

func (t *timeline) atTop(loop *flow.Loop) clock { return t.before[loop.Header.First] }

// pending reports whether what a starts is unfinished at b, on every path from a to b that goes round no loop.
func (t *timeline) pending(a, b instruction) bool {
	return t.before[b.Index].finished <= t.before[a.Index].closed
}

// pendingNextTrip is pending for a place on the next trip of a loop round a, which has that clock on the first.
func (t *timeline) pendingNextTrip(a instruction, there clock, loop *flow.Loop) bool {
	top := t.atTop(loop)
	for _, latch := range loop.Header.Preds {
		if !loop.Contains(latch) {
			continue
		}
		end := t.after[latch.Index]
		finished := end.finished
		if there.waits > top.waits {
			finished = max(finished, there.finished+end.closed-top.closed)
		}
		if finished > t.before[a.Index].closed {
			return false
		}
	}
	return true
}
