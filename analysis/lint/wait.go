package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

var waitRule = Rule{
	Code:    "wait",
	Summary: "the result of asynchronous work is used before it is committed and waited for",
	run:     findMissingWaits,
}

// cures says for each queue that the rule follows what has to come between the work and the use.
var cures = map[isa.Queue]string{
	isa.QueueCopy:        "commit the copy, then wait for its group",
	isa.QueueBulk:        "commit the copy, then wait for its group",
	isa.QueueMbarrier:    "wait at its mbarrier, in a loop that ends only when the wait succeeds",
	isa.QueueWarpgroup:   "commit the product, then wait for its group",
	isa.QueueTensorCore:  "commit the work to an mbarrier, then wait at that",
	isa.QueueTensorStore: "wait for the store",
}

func findMissingWaits(p *pass) {
	var queues []isa.Queue
	for _, in := range p.notable {
		if cures[in.Starts] != "" && !slices.Contains(queues, in.Starts) {
			queues = append(queues, in.Starts)
		}
	}
	for _, queue := range queues {
		p.spare.clocks = p.spare.clocks[:0]
		t := p.newTimeline(func(in instruction) event { return p.eventOn(queue, in) })
		work := p.sharedAccesses(func(a *access) bool { return a.in.Starts == queue })
		work = append(work, slices.DeleteFunc(p.describedAccesses(), func(a *access) bool { return a.in.Starts != queue })...)
		p.findThreadsThatNeverWait(queue, work)
		if queue != isa.QueueMbarrier || !p.findWaitsAtOtherMbarriers(work) {
			t.findEarlyUsesOfShared(queue, work)
		}
		if !p.isDebugBuild {
			t.findEarlyUsesOfRegisters(queue)
		}
		t.findEarlyUsesOfTensorMemory(queue)
	}
}

// eventOn returns what an instruction does to a queue.
func (p *pass) eventOn(queue isa.Queue, in instruction) event {
	waitsAtMbarrier := in.WaitsAt == isa.BarrierMbarrier && p.isHeeded(in)
	switch queue {
	case isa.QueueMbarrier:
		return event{commits: waitsAtMbarrier, waits: waitsAtMbarrier}
	case isa.QueueTensorCore:
		return event{commits: in.SignalsAfter == queue, waits: waitsAtMbarrier}
	}
	if in.SignalsAfter == queue {
		return clears // the wait may be another thread's
	}
	e := event{commits: in.Commits == queue, waits: in.WaitsFor == queue}
	if leaves, ok := p.values.Operand(in.Instruction, in.Pending).Constant(); ok {
		e.leaves = int32(min(max(leaves, 0), manyTrips))
	} else if e.waits {
		return clears
	}
	return e
}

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
// copies. At an mbarrier one may wait for all, but then a barrier has to tell the others.
func (p *pass) findThreadsThatNeverWait(queue isa.Queue, copies []*access) {
	if len(copies) == 0 || !p.kernel || queue != isa.QueueCopy && queue != isa.QueueMbarrier || p.hasOpaque() {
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
		if queue == isa.QueueCopy {
			return event{}
		}
		return event{commits: in.WaitsAt == isa.BarrierMbarrier, waits: in.WaitsAt == isa.BarrierCTA || in.WaitsAt == isa.BarrierCluster}
	})
	for pr := range t.pairs(copies, p.sharedAccesses(func(a *access) bool { return a.Loads && a.in.Starts == "" })) {
		copied, read, ok := s.footprintsOf(pr)
		if !ok || !copied.Stores || (copied.reach().doubt|read.reach().doubt)&byData != 0 {
			continue
		}
		for o := range overlaps(copied, read) {
			idle := o.earlier
			if queue == isa.QueueMbarrier {
				idle = o.later
			}
			if waiters.has(idle) || p.sharesWarpBarrier(idle, waiters) {
				continue
			}
			if p.follows(pr) {
				p.warn(read.in, nil, pr.variable, "this reads %s, but %s never waits for the asynchronous copy into it, so it may get old data",
					nameOf(pr.variable), s.threadName(idle)).note(copied.in, "the copy starts here")
			}
			break
		}
	}
}

// sharesWarpBarrier reports whether a thread that waits can tell another through something that brings their warp together.
func (p *pass) sharesWarpBarrier(thread int, waiters threadSet) bool {
	return waiters[thread/warpSize] != 0 && slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Together == isa.ThreadsInMask })
}

// isHeeded reports whether anything reads the answer of a wait that may give up.
func (p *pass) isHeeded(wait instruction) bool {
	r := wait.refIn(0)
	return r >= 0 && len(p.chains.Readers(p.chains.Written(wait.Instruction, r))) > 0
}

// findEarlyUsesOfShared looks for reads of what a copy has yet to write, and for writes of what it has yet to read.
func (t *timeline) findEarlyUsesOfShared(queue isa.Queue, copies []*access) {
	if len(copies) == 0 {
		return
	}
	uses := t.sharedAccesses(func(a *access) bool { return a.in.Starts == "" || a.Loads && a.in.Starts != queue })
	uses = append(uses, t.describedAccesses()...)
	for pr := range t.pairs(copies, uses) {
		copied, use := pr.earlier, pr.later
		if copied.Stores != use.Loads || use.Stores && use.in.ReservesTensorMemory {
			continue
		}
		if !t.likely().meets(pr) && !t.isNeverWaitedFor(queue, pr) || !t.follows(pr) {
			continue
		}
		problem := "this reads %s before an asynchronous copy into it is known to be done, so it may get old data"
		if use.Stores {
			problem = "this overwrites %s while asynchronous work may still be reading it"
		}
		t.warn(use.in, nil, pr.variable, problem, nameOf(pr.variable)).
			note(copied.in, "the work starts here%s", pr.trip()).advise("%s", cures[queue])
	}
}

// isNeverWaitedFor reports whether nothing but the queue fills a variable, and no work at all is finished at a read.
// Then it does not matter where in the variable the two are.
func (t *timeline) isNeverWaitedFor(queue isa.Queue, pr pair) bool {
	if pr.later.Stores || t.before[pr.later.in.Index].finished > 0 || !t.kernel || !t.spend(len(t.accesses)) {
		return false
	}
	if loop := t.LoopOf(pr.later.in.Block); loop != nil && t.within[loop].waits {
		return false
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

// findEarlyUsesOfRegisters follows the results of asynchronous work. Compilers copy those about while the work
// goes on, and ptxas sees through that, so only another use counts.
func (t *timeline) findEarlyUsesOfRegisters(queue isa.Queue) {
	for _, work := range t.notable {
		if work.Starts != queue {
			continue
		}
		for r := range work.Refs {
			d := t.chains.Written(work.Instruction, r)
			if d == flow.NoDef {
				continue
			}
			if use, ok := t.earlyUse(work, d, maxTrace); ok {
				t.warn(use, nil, queue, "this reads the result of an asynchronous product that is not known to be done, so it may get an old value").
					note(work, "the product starts here").advise("%s", cures[queue])
				break
			}
		}
	}
}

func (t *timeline) earlyUse(work instruction, d flow.Def, depth int) (instruction, bool) {
	if depth == 0 || !t.spend(64) {
		return instruction{}, false
	}
	for _, reader := range t.chains.Readers(d) {
		use := t.with(reader)
		if !t.spend(16) || use.Starts == work.Starts || !t.inOrder(work, use) || !t.pending(work, use) {
			continue
		}
		if use.Computes != isa.OperationCopy {
			return use, t.leadsTo(work, use)
		}
		if later, ok := t.earlyUse(work, t.chains.Written(reader, max(use.refIn(0), 0)), depth-1); ok {
			return later, true
		}
	}
	return instruction{}, false
}

// findEarlyUsesOfTensorMemory looks for other kinds of work that read the place where the queue's work writes.
func (t *timeline) findEarlyUsesOfTensorMemory(queue isa.Queue) {
	var writes, reads []*access
	for i := range t.accesses {
		switch a := &t.accesses[i]; {
		case a.Space != isa.TensorMemory:
		case a.in.Starts == queue && a.Stores:
			writes = append(writes, a)
		case a.in.Starts != queue && a.Loads:
			reads = append(reads, a)
		}
	}
	for _, read := range reads {
		for _, write := range writes {
			if !t.spend(8) {
				return
			}
			const columnBits = 0xFFFF // the others name a lane
			sameColumn := (read.address.Offset()-write.address.Offset())&columnBits == 0 && t.sameUnknown(read, write)
			if sameColumn && t.pending(write.in, read.in) && t.leadsTo(write.in, read.in) {
				t.warn(read.in, nil, queue, "this reads tensor memory before the work that writes it is known to be done, so it may get old data").
					note(write.in, "the work starts here").advise("%s", cures[queue])
				break
			}
		}
	}
}

// sameUnknown reports whether two addresses of tensor memory start from one allocation. Each may have
// loaded its address anew, which is the same one if the function makes no other.
func (p *pass) sameUnknown(a, b *access) bool {
	if a.address.Rest().ID == b.address.Rest().ID {
		return true
	}
	allocations := 0
	for _, in := range p.notable {
		if in.ReservesTensorMemory {
			allocations++
		}
	}
	return p.spend(len(p.notable)) && allocations == 1 && p.LoopOf(a.in.Block) == nil && p.LoopOf(b.in.Block) == nil
}
