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
	launched, alive uint32 // the lanes that the block has, and those that have not exited
	groups          []*group
	local           map[uint64]*value // by address / 8
	lastWord        *value            // of local memory, which the next lane is likely to use too
	lastAddress     uint64
	visits          []uint32 // how often it has run each site

	split        Site // the last divergent branch
	isSplitGuess bool // a guessed value has split the warp since it was last whole
	bypass       bypass

	failedPolls int             // since its last successful wait at an mbarrier
	lastPolls   map[Site]uint64 // a hash of what each polling load saw last

	clock  clock
	order  laneOrder
	queues []*queue
	fences fences

	hasFencedProducts bool // it has run a fence for the registers of matrix products
}

// group is the lanes of a warp that are at the same instruction of the same call.
type group struct {
	frame *frame
	pc    int32
	mask  uint32
	state state

	cause            // of its wait
	needs   uint32   // the lanes that it waits for, while it is gathering
	meeting *meeting // set when a group at another instruction has completed its collective
	since   int      // run.events when it last polled
}

type state uint8

const (
	ready     state = iota
	gathering       // it waits at a collective instruction for other lanes of its warp
	atBarrier
	polling // it waits for something to change
	abandoned
)

// next returns the group to run, or nil if all of them wait. It picks the one that is furthest behind, so that
// divergent lanes meet again as early as possible, and merges the groups that have met.
func (w *warp) next(events int) (next *group) {
	w.dropEmptyGroups()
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
			next.mask, g.mask = next.mask|g.mask, 0
		}
	}
	w.dropEmptyGroups()
	if next.mask == w.launched {
		w.isSplitGuess = false
	}
	return next
}

func (w *warp) dropEmptyGroups() {
	w.groups = slices.DeleteFunc(w.groups, func(g *group) bool { return g.mask == 0 })
}

// compare is negative if g is behind the other group: deeper in a call, or else earlier in the code.
func (g *group) compare(other *group) int {
	return cmp.Or(other.frame.depth-g.frame.depth, int(g.pc-other.pc))
}

// nextMerge returns the next instruction at which g would catch up with another group.
func (w *warp) nextMerge(g *group) int32 {
	nextMerge := int32(len(g.frame.Code))
	for _, other := range w.groups {
		if other.frame == g.frame && other.pc > g.pc {
			nextMerge = min(nextMerge, other.pc)
		}
	}
	return nextMerge
}

// divide moves some lanes of the running group to a new group, which goes on at pc.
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
		n, agree := uint32(index.at(first(r.group.mask))), index.lanesLike(r.group.mask)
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
		r.tryComplete(&r.barriers[i])
	}
	r.tryComplete(&r.cluster)
}

// poll notes that the running group has looked for a change in vain. If it goes on doing so, it yields to the others.
func (r *run) poll(m *mbarrier, isGlobal bool) {
	r.warp.visits[r.site]--
	r.result.waitedAt[r.site] = true
	if r.warp.failedPolls++; r.warp.failedPolls > 1 {
		g := r.group
		g.state, g.since, g.cause = polling, r.events, cause{site: r.site, mbarrier: m, isGlobal: isGlobal}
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
