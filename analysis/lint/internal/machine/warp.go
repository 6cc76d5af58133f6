package machine

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// warp is 32 threads that run an instruction together, unless a divergent branch has split them into groups.
type warp struct {
	index           int
	launched, alive uint32
	groups          []*group
	local           map[uint64]*value // by address / 8
	lastWord        *value            // of local memory, which the next lane is likely to use too
	lastAddress     uint64
	visits          []uint32 // how often it has run each site

	split        Site // the last divergent branch
	isSplitGuess bool // a guessed value has split the warp since it was last whole
	bypass       bypass

	failedPolls int
	lastPolls   map[Site]uint64 // a hash of what each polling load saw last

	clock  clock
	order  laneOrder
	queues []*queue
	fences fences

	hasFencedProducts bool
}

// group is the lanes of a warp that are at the same place.
type group struct {
	frame *frame
	pc    int32
	mask  uint32
	state state

	site     Site      // where it waits
	needs    uint32    // the lanes that it is gathering
	meeting  *meeting  // is set when another group has met it
	barrier  *barrier  // that it waits at
	mbarrier *mbarrier // that it polls; nil if it polls other memory
	isGlobal bool      // it polls global memory
	since    int       // run.events when it last polled
}

type state uint8

const (
	ready     state = iota
	gathering       // it waits for other lanes of its warp
	atBarrier
	polling // it waits for something to change
	abandoned
)

// next returns the group to run, or nil if all of them wait. It picks the one that is furthest behind, so that
// divergent lanes meet again as early as possible, and merges the groups that have met.
func (w *warp) next(events int) (next *group) {
	w.groups = slices.DeleteFunc(w.groups, func(g *group) bool { return g.mask == 0 })
	for _, g := range w.groups {
		if g.state == polling && g.since != events {
			g.state = ready
		}
		if g.state == ready && (next == nil || g.compare(next) < 0) {
			next = g
		}
	}
	if next == nil {
		return nil
	}
	for _, g := range w.groups {
		if g != next && g.frame == next.frame && g.pc == next.pc && g.state <= gathering && g.meeting == next.meeting {
			next.mask, g.mask, g.state = next.mask|g.mask, 0, abandoned
		}
	}
	if next.mask == w.launched {
		w.isSplitGuess = false
	}
	return next
}

// compare is negative if g is behind the other group: deeper in a call, or else earlier in the code.
func (g *group) compare(other *group) int {
	return cmp.Or(other.frame.depth-g.frame.depth, int(g.pc-other.pc))
}

// horizon returns the next place at which g would catch up with another group.
func (w *warp) horizon(g *group) int32 {
	horizon := int32(len(g.frame.Code))
	for _, other := range w.groups {
		if other.mask != 0 && other.frame == g.frame && other.pc > g.pc {
			horizon = min(horizon, other.pc)
		}
	}
	return horizon
}

// divide moves some lanes of the running group to a new group.
func (r *run) divide(mask uint32, pc int32, isGuess bool) {
	w := r.warp
	r.group.mask &^= mask
	w.groups = append(w.groups, &group{frame: r.group.frame, pc: pc, mask: mask})
	w.split, w.isSplitGuess = r.site, w.isSplitGuess || isGuess
}

// switchTo runs an indexed branch.
func (r *run) switchTo(in *program.Instr) {
	index, targets := r.reg(in.Src[0]), in.Jump.Targets
	isGuess := index.guessed&r.mask != 0
	for r.group.mask != 0 {
		n, agree := uint32(index.at(first(r.group.mask))), uint32(0)
		for lane := range lanes(r.group.mask) {
			agree |= bit32(uint32(index.at(lane)) == n) << lane
		}
		if n >= uint32(len(targets)) {
			r.reportRange(program.Limit{Values: []isa.Range{{Max: int64(len(targets) - 1)}}}, index, first(agree))
			r.abandon("a branch has no label for its index")
			return
		}
		if agree == r.group.mask {
			r.group.pc = targets[n]
			return
		}
		r.divide(agree, targets[n], isGuess)
	}
}

func bit32(holds bool) uint32 {
	if holds {
		return 1
	}
	return 0
}

// exit ends the threads of the running group. Nothing waits for them any longer.
func (r *run) exit() {
	w := r.warp
	w.alive, r.group.mask = w.alive&^r.group.mask, 0
	for _, g := range w.groups {
		if g.state == gathering {
			g.state = ready
		}
	}
	for i := range r.barriers {
		r.settle(&r.barriers[i])
	}
	r.settle(&r.cluster)
}

// poll notes that the running group has looked for a change in vain. If it goes on doing so, it yields to the others.
func (r *run) poll(m *mbarrier, isGlobal bool) {
	r.warp.visits[r.site]--
	r.result.polled[r.site] = true
	if r.warp.failedPolls++; r.warp.failedPolls > 1 {
		g := r.group
		g.state, g.site, g.since, g.mbarrier, g.isGlobal = polling, r.site, r.events, m, isGlobal
	}
}

// wakePollers lets all polling groups try again, since one may give up and do something else.
func (r *run) wakePollers() (woke bool) {
	for _, w := range r.warps {
		for _, g := range w.groups {
			if g.state == polling {
				g.state, woke = ready, true
			}
		}
	}
	return woke
}
