package lint

import "github.com/ptxpeg/ptxpeg/isa"

// findEarlyReadsOfCopies looks at small asynchronous copies. A thread waits only for its own, so others can read
// one only after that wait and then a barrier.
func (r *raceFinder) findEarlyReadsOfCopies(copies, loads []*access) {
	waited := r.newTimeline(func(in instruction) event { return r.eventOn(isa.QueueCopy, in) })
	publishedBy := func(orders func(instruction) event) *timeline {
		return r.newTimeline(func(in instruction) event {
			if in.SignalsAfter != "" {
				return clears
			}
			return event{commits: in.WaitsFor == isa.QueueCopy, waits: orders(in).waits}
		})
	}
	inBlock, inWarp := publishedBy(ordersBlock), publishedBy(ordersWarp)
	for pr := range inBlock.pairs(copies, loads) {
		if pr.round != nil || waited.pending(pr.earlier.in, pr.later.in) {
			continue
		}
		first, second, ok := r.likely().footprintsOf(pr)
		if !ok {
			continue
		}
		ordered := 1
		if !inWarp.pending(pr.earlier.in, pr.later.in) || pr.later.in.Together != "" {
			ordered = warpSize
		}
		if o, ok := r.witness(first, second, ordered); ok && r.isLikely(pr, first) && r.isLikely(pr, second) && r.follows(pr) {
			r.warn(pr.later.in, nil, pr.variable, "%s reads %s, which %s copies, with no barrier after the wait; it may get old data",
				first.scene.threadName(o.later), second.placeOf(o), first.scene.threadName(o.earlier)).
				note(pr.earlier.in, "the copy starts here, and a wait covers only a thread's own copies")
		}
	}
}

// findEarlyStarts looks at asynchronous work that one thread starts while another may not be done with the buffer:
// it has yet to write what the work reads, or to read what the work overwrites.
func (r *raceFinder) findEarlyStarts(stores, loads []*access) {
	sources := r.sharedAccesses(func(a *access) bool { return a.in.Starts != "" && !a.Stores })
	for pr := range r.barriers.pairs(stores, append(sources, r.describedAccesses()...)) {
		if !pr.earlier.in.ReservesTensorMemory {
			r.examine(pr)
		}
	}
	targets := r.sharedAccesses(func(a *access) bool { return a.in.Starts != "" && !a.Loads && a.in.class == isa.ClassCopy })
	for pr := range r.barriers.pairs(loads, targets) {
		r.examine(pr)
	}
}
