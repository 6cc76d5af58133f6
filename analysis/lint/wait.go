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
		t.findHandOversWithoutWait(queue, work)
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

// isHeeded reports whether anything reads the answer of a wait that may give up.
func (p *pass) isHeeded(wait instruction) bool {
	answer := p.resultOf(wait)
	return answer != flow.NoDef && (!p.spend(64) || len(p.chains.Readers(answer)) > 0)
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
	if depth == 0 || d == flow.NoDef || !t.spend(64) {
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
		if later, ok := t.earlyUse(work, t.resultOf(use), depth-1); ok {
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
