package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// findWaitsAtOtherMbarriers follows the copies of each mbarrier by themselves. It reports false if a wait at one
// may stand for a wait at another: if threads arrive on their own account, or an mbarrier's address is not known.
func (p *pass) findWaitsAtOtherMbarriers(copies []*access) bool {
	places := map[instruction]mbarrierPlace{}
	for i := range p.accesses {
		if a := &p.accesses[i]; a.Object == isa.ObjectMbarrier {
			place, isKnown := placeOfMbarrier(a)
			if !isKnown || a.in.SignalsAfter != "" || a.in.ArrivesAt != "" && a.in.ExpectsBytes == isa.NoOperand {
				return false
			}
			places[a.in] = place
		}
	}
	for len(copies) > 0 && p.spend(16*len(p.Graph.Instructions)) {
		place := places[copies[0].in]
		var own, others []*access
		for _, a := range copies {
			if places[a.in] == place {
				own = append(own, a)
			} else {
				others = append(others, a)
			}
		}
		p.newTimeline(func(in instruction) event {
			if places[in] != place {
				return event{}
			}
			return p.eventOn(isa.QueueMbarrier, in)
		}).findEarlyUsesOfShared(isa.QueueMbarrier, own)
		copies = others
	}
	return true
}

// findThreadsThatNeverWait looks at kernels in which only some threads ever wait. Each must wait for its own small
// copies. Of a bulk copy one may wait for all, but then a barrier has to tell the others.
func (p *pass) findThreadsThatNeverWait(queue isa.Queue, copies []*access) {
	if len(copies) == 0 || !p.kernel || queue != isa.QueueCopy && queue != isa.QueueMbarrier && queue != isa.QueueBulk || p.hasOpaque() {
		return
	}
	s := p.likely()
	var waiters threadSet
	for _, in := range p.notable {
		if p.eventOn(queue, in).waits {
			waiters = waiters.or(p.widest().reachAt(in).may)
		}
	}
	if waiters.isEmpty() || s.threads.without(waiters).isEmpty() || p.launch.hasUnknownShape() {
		return
	}
	t := p.newTimeline(func(in instruction) event {
		switch queue {
		case isa.QueueCopy:
			return event{}
		case isa.QueueBulk:
			return event{commits: in.WaitsFor == queue, waits: ordersBlock(in).waits}
		}
		return event{commits: in.WaitsAt == isa.BarrierMbarrier, waits: in.WaitsAt == isa.BarrierCTA || in.WaitsAt == isa.BarrierCluster}
	})
	for pr := range t.pairs(copies, p.sharedAccesses(func(a *access) bool { return a.in.Starts == "" })) {
		if pr.earlier.Stores != pr.later.Loads || !pr.earlier.Stores && queue != isa.QueueBulk {
			continue
		}
		copied, use, ok := s.footprintsOf(pr)
		if !ok || (copied.reach().doubt|use.reach().doubt)&byData != 0 {
			continue
		}
		for o := range overlaps(copied, use) {
			idle := o.later
			if queue == isa.QueueCopy {
				idle = o.earlier
			}
			if waiters.has(idle) || p.sharesWarpBarrier(idle, waiters) {
				continue
			}
			problem := "this reads %s, but %s never waits for the asynchronous copy into it, so it may get old data"
			if !copied.Stores {
				problem = "this overwrites %s, but no barrier tells %s that the asynchronous copy from it is done"
			}
			if p.follows(pr) {
				p.warn(use.in, nil, pr.variable, problem, nameOf(pr.variable), s.threadName(idle)).note(copied.in, "the copy starts here")
			}
			break
		}
	}
}

// sharesWarpBarrier reports whether a thread that waits can tell another through something that brings their warp together.
func (p *pass) sharesWarpBarrier(thread int, waiters threadSet) bool {
	gathersWarp := func(in instruction) bool { return in.Together == isa.ThreadsInMask }
	return waiters[thread/warpSize] != 0 && slices.ContainsFunc(p.notable, gathersWarp)
}

// findEarlyUsesOfShared looks for reads of what a copy has yet to write, and for writes of what it has yet to read.
func (t *timeline) findEarlyUsesOfShared(queue isa.Queue, copies []*access) {
	if len(copies) == 0 {
		return
	}
	uses := t.sharedAccesses(func(a *access) bool { return a.in.Starts != queue })
	uses = append(uses, t.describedAccesses()...)
	for pr := range t.pairs(copies, uses) {
		copied, use := pr.earlier, pr.later
		if copied.Stores != use.Loads || use.Stores && use.in.ReservesTensorMemory {
			continue
		}
		if !t.surelyMeets(queue, pr) && !t.isNeverWaitedFor(queue, pr) || !t.follows(pr) {
			continue
		}
		t.reportEarlyUse(queue, pr)
	}
}

// findHandOversWithoutWait looks at kernels in which some threads copy for others, and none ever waits.
func (t *timeline) findHandOversWithoutWait(queue isa.Queue, copies []*access) {
	if slices.ContainsFunc(t.notable, func(in instruction) bool { return t.eventOn(queue, in).waits }) {
		return
	}
	fills := slices.DeleteFunc(slices.Clone(copies), func(a *access) bool { return !a.Stores })
	reads := t.sharedAccesses(func(a *access) bool { return !a.Stores && a.in.Starts != queue })
	for pr := range t.handOvers(fills, append(reads, t.describedAccesses()...)) {
		t.reportEarlyUse(queue, pr)
	}
}

func (p *pass) reportEarlyUse(queue isa.Queue, pr pair) {
	problem := "this reads %s before an asynchronous copy into it is known to be done, so it may get old data"
	if pr.later.Stores {
		problem = "this overwrites %s while asynchronous work may still be reading it"
	}
	p.warn(pr.later.in, nil, pr.variable, problem, nameOf(pr.variable)).
		note(pr.earlier.in, "the work starts here%s", pr.trip()).advise("%s", cures[queue])
}

// surelyMeets reports whether a use touches what some work does.
func (p *pass) surelyMeets(queue isa.Queue, pr pair) bool {
	work, use, ok := p.likely().footprintsOf(pr)
	if !ok {
		return false
	}
	for o := range overlaps(work, use) {
		if queue == isa.QueueCopy || p.launch.isStated || p.launch.isBounded || use.isInFirstWarp(o.later) {
			return true
		}
	}
	return false
}

// isNeverWaitedFor reports whether nothing but the queue fills a variable, and no work at all is finished at a read.
// Then it does not matter where in the variable the two are.
func (t *timeline) isNeverWaitedFor(queue isa.Queue, pr pair) bool {
	if pr.later.Stores || t.before[pr.later.in.Index].finished > 0 || !t.kernel || !t.spend(len(t.accesses)) {
		return false
	}
	for loop := t.LoopOf(pr.later.in.Block); loop != nil; loop = loop.Parent {
		if t.within[loop].waits && !t.runsOnFirstTrip(pr.later.in, loop) {
			return false
		}
	}
	for i := range t.accesses {
		a := &t.accesses[i]
		mayBeThere := a.address.Variable() == pr.variable || a.address.Variable() == nil && a.isShared()
		if a.Stores && a.Object == "" && mayBeThere && a.in.Starts != queue || a.in.WaitsAt != "" && t.isHeeded(a.in) {
			return false
		}
	}
	return true
}
