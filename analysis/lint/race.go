package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

var raceRule = Rule{
	Code:    "race",
	Summary: "shared memory that one thread writes and another reads or writes, with no barrier between",
	run:     findRaces,
}

// raceFinder looks for two threads that touch one byte, in accesses that no path puts a barrier between.
type raceFinder struct {
	*pass
	barriers *timeline // that order the whole block
	inWarp   *timeline // all that may order the threads of one warp
	arrivals *timeline // barriers and mere arrivals at them, once that is needed

	lastStore  *access // that isSoleStore was asked about
	lastIsSole bool
}

func findRaces(p *pass) {
	plain := p.sharedAccesses(func(a *access) bool { return a.in.Starts == "" })
	stores := p.sharedAccesses(func(a *access) bool { return a.in.Starts == "" && a.Stores })
	loads := p.sharedAccesses(func(a *access) bool { return a.in.Starts == "" && !a.Stores })
	copies := p.sharedAccesses(func(a *access) bool { return a.in.Starts == isa.QueueCopy })
	startsWork := slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Starts != "" })
	arrivesApart := slices.ContainsFunc(p.notable, func(in instruction) bool { return in.ArrivesAt != "" && in.WaitsAt == "" })
	if len(stores) == 0 && !startsWork && !arrivesApart || p.polls() {
		return
	}
	if p.widest().launch.axes == 0 {
		return // code that never asks which thread it is may be meant for one
	}
	r := raceFinder{pass: p, barriers: p.newTimeline(ordersBlock), inWarp: p.newTimeline(ordersWarp)}
	for pr := range r.barriers.pairs(stores, plain) {
		r.examine(pr)
	}
	for pr := range r.barriers.pairs(loads, stores) {
		r.examine(pr)
	}
	if len(copies) > 0 {
		r.findEarlyReadsOfCopies(copies, loads)
	}
	if startsWork {
		r.findEarlyStarts(stores, loads)
	}
	if arrivesApart {
		r.findEarlyUsesOfMbarriers()
		r.findRacesAfterLastArrivals(stores, loads)
	}
}

func ordersBlock(in instruction) event {
	if in.WaitsAt != "" && in.WaitsAt != isa.BarrierWarp {
		return clears
	}
	return event{}
}

func ordersOrArrives(in instruction) event {
	if in.ArrivesAt != "" && in.ArrivesAt != isa.BarrierWarp {
		return clears
	}
	return ordersBlock(in)
}

// ordersWarp takes in whatever brings a warp together. Only a barrier promises to order memory,
// but much code relies on a shuffle or a vote.
func ordersWarp(in instruction) event {
	if in.Together != "" {
		return clears
	}
	return ordersBlock(in)
}

func (r *raceFinder) examine(pr pair) {
	a, b := pr.earlier, pr.later
	// A look before an atomic operation is a common way to spare it.
	if a.Atomic && b.Atomic || !a.Stores && b.Atomic || r.examineScatter(pr) || r.examineSoleStore(pr) {
		return
	}
	if !r.mayMatch(pr) {
		return
	}
	first, second, ok := r.likely().footprintsOf(pr)
	// With an unknown in the address, the first trip may be the last that stays within the thread's own part.
	if !ok || first.address.Rest().ID != 0 && (pr.round != nil || !a.Stores) {
		return
	}
	// Where the length of a row is a guess, the two must meet whatever it is.
	if r.launch.hasUnknownShape() && a.address.UsesBlockSize() && (a.Loads || !r.widest().meets(pr)) {
		return
	}
	if !r.areLikely(pr, first, second) || !a.Stores && r.isLateEnough(pr, first, second) {
		return
	}
	o, ok := r.witness(first, second, r.orderedAmong(pr, first.reach(), second.reach()))
	if ok && r.isHarmful(first, second, o) && r.canBothRun(pr, first, second) {
		r.report(pr, second, o)
	}
}

// mayMatch is a quick test of whether two threads can be seen to have the same address.
func (r *raceFinder) mayMatch(pr pair) bool {
	a, b := pr.earlier.address, pr.later.address
	if r.LoopOf(pr.earlier.in.Block) == nil && r.LoopOf(pr.later.in.Block) == nil {
		return a.Rest().ID == b.Rest().ID && a.Rest().Spread != isa.PerThread
	}
	return true
}

// areLikely is isLikely for both accesses. One may also run as its data says, if the other runs whatever that is.
func (r *raceFinder) areLikely(pr pair, first, second *footprint) bool {
	if first.reach().doubt&byData != 0 {
		first, second = second, first
	}
	if first.reach().doubt&byData == 0 && second.reach().doubt&byData != 0 && second.reach().bets <= first.reach().bets+1 {
		return r.isLikely(pr, first) && (r.isLikely(pr, second) || r.isPickedByData(second))
	}
	return r.isLikely(pr, first) && r.isLikely(pr, second)
}

// isPickedByData reports whether the one condition on data that an access is under tests only what each thread
// has loaded. Some input lets any thread pass that.
func (r *raceFinder) isPickedByData(f *footprint) bool {
	branch := f.in
	if branch.Guard == nil {
		controllers := r.Controllers(f.in.Block)
		if len(controllers) != 1 || len(controllers[0].Instructions) == 0 {
			return false
		}
		branch = r.lastOf(controllers[0])
	}
	return f.scene.reachOf(branch.Block).doubt&byData == 0 && r.hasVaryingGuard(branch) && r.isLoaded(branch, 0, maxTrace, isa.Global, isa.Shared)
}

// isLikely reports whether an access of a pair runs under few enough unknown conditions. Each is a chance that
// the input never takes the path. A write after a read has the least slack, since warps must drift far apart for it to hurt.
func (r *raceFinder) isLikely(pr pair, f *footprint) bool {
	most := uint8(4)
	if !pr.earlier.Stores {
		most = 2
	}
	if f.reach().doubt&byData != 0 {
		// Whichever thread the data picks, it stores to the one scalar.
		return f.access == pr.later && pr.later != pr.earlier && f.Stores && f.address.Spread() == isa.PerCTA && f.reach().bets == 1
	}
	return f.reach().bets <= most
}

// isLateEnough reports whether a write after a read is let by. One with a range test of its own may never get as far
// as the read. One that stores what an atomic operation has fetched is a race, but working libraries hand out
// their work so, as the fetch takes far longer than the read.
func (r *raceFinder) isLateEnough(pr pair, read, write *footprint) bool {
	if data := write.in.refIn(write.Operand + 1); data >= 0 {
		if writer, ok := r.writerOf(write.in, data); ok && writer.class == isa.ClassAtomic {
			return pr.round != nil || r.leadsTo(read.in, write.in)
		}
	}
	return write.reach().doubt&^read.reach().doubt&byRange != 0
}

// orderedAmong returns how many neighbouring threads are taken not to race with each other in a pair of accesses.
func (r *raceFinder) orderedAmong(pr pair, first, second *reach) int {
	a, b := pr.earlier.in, pr.later.in
	isPending := r.inWarp.pending(a, b)
	if pr.round != nil {
		isPending = r.inWarp.pendingNextTrip(a, r.inWarp.before[b.Index], pr.round)
	}
	bets := first.bets
	if pr.round == nil {
		bets = max(bets, second.bets)
	}
	isDeep := bets > 1 || bets == 1 && (first.doubt|second.doubt)&byRange != 0
	switch {
	case !isPending || a.Together != "" || b.Together != "":
		return warpSize
	case r.launch.hasUnknownShape() && !pr.earlier.Stores && a.Block == b.Block && pr.round == nil:
		return warpSize // in straight code a warp has read before it writes
	case !pr.earlier.Volatile && !pr.later.Volatile && (first.doubt|second.doubt)&^byInput == 0:
		return 1 // conditions that the whole block shares are no sign of code for one warp
	case isDeep && bets <= 2 && r.launch.hasUnknownShape():
		return likelySide
	case isDeep:
		return warpSize // code that is deep in conditions has mostly been tuned to a warp that stays together
	}
	return 1
}

// witness returns an overlap between two threads that are not in one group of so many ordered ones,
// which is a power of two.
func (r *raceFinder) witness(first, second *footprint, ordered int) (overlap, bool) {
	if first.scene.sample.Len() <= ordered || first.hasOwnSlotsWith(second) {
		return overlap{}, false
	}
	for o := range overlaps(first, second) {
		if o.earlier^o.later >= ordered { // they differ in a bit that numbers the groups
			return o, true
		}
	}
	return overlap{}, false
}

// isHarmful reports whether the order of the two threads matters. It does not where both store the same value.
func (r *raceFinder) isHarmful(first, second *footprint, o overlap) bool {
	// Threads that differ only in an index that the address ignores may not exist, or may be meant to work alike.
	isShared := first.Stores && first.touches(o.later, o.at) || second.Stores && second.touches(o.earlier, o.at)
	if r.launch.hasUnknownShape() && (isShared || !first.Loads && !second.Loads) {
		return false
	}
	if r.storesBack(first.access) || r.storesBack(second.access) {
		return false
	}
	if first.Loads {
		return true
	}
	if second.Loads {
		// A thread that reads what it wrote itself is hurt only if another writes something else.
		return second.Atomic || !first.touches(o.later, o.at)
	}
	if !r.kernel || (first.reach().doubt|second.reach().doubt)&byRange != 0 && first.access != second.access {
		return false
	}
	if first.access != second.access || first.scene != second.scene {
		return r.storeOtherValues(first, second, o)
	}
	for ref := range first.in.Refs {
		if isData(first.access, ref) && first.scene.differs(first.in, ref, o.earlier, o.later, maxTrace) {
			return true
		}
	}
	return false
}

// storesBack reports whether a store may just put back what was loaded from there, which no reader can notice.
func (r *raceFinder) storesBack(a *access) bool {
	data := a.in.refIn(a.Operand + 1)
	if a.Loads || data < 0 || !r.spend(256) {
		return false
	}
	return slices.ContainsFunc(r.chains.Writers(r.chains.Read(a.in.Instruction, data)), func(writer *analysis.Instruction) bool {
		in := r.with(writer)
		if len(in.accesses) == 0 {
			return false
		}
		from := r.newAccess(in, &in.accesses[0]).address
		return from.DiffersByConstant(a.address) && from.Offset() == a.address.Offset()
	})
}

func isData(a *access, ref int) bool {
	return isSource(a.in.Refs[ref]) && int(a.in.Refs[ref].Operand) != a.Operand
}

// storeOtherValues reports whether two stores are of values that have no reason to be the same.
func (r *raceFinder) storeOtherValues(first, second *footprint, o overlap) bool {
	x := first.scene.values.Operand(first.in.Instruction, first.Operand+1)
	y := second.scene.values.Operand(second.in.Instruction, second.Operand+1)
	if x.Rest().ID != y.Rest().ID {
		return true
	}
	return x.Rest().ID != 1 && first.scene.sample.Column(x).At(o.earlier) != second.scene.sample.Column(y).At(o.later)
}

// canBothRun reports whether one run of the kernel can have both accesses, with no barrier between.
func (r *raceFinder) canBothRun(pr pair, first, second *footprint) bool {
	a, b := pr.earlier.in, pr.later.in
	// Where threads take different ways, an arrival on one may be what a wait on the other is for.
	if !r.Dominators().Dominates(a.Block, b.Block) && pr.round == nil {
		if r.arrivals == nil {
			r.arrivals = r.newTimeline(ordersOrArrives)
		}
		if !r.arrivals.pending(a, b) {
			return false
		}
	}
	if a == b || r.follows(pr) {
		return true
	}
	// The accesses may be in the two arms of a branch at which the threads part.
	fork := r.forkOf(a, b)
	return first.reach().may.and(second.reach().may).isEmpty() && !r.mayExcludeEachOther(a, b) &&
		r.barriers.after[fork.Index].finished == r.barriers.before[a.Index].finished
}

func (r *raceFinder) report(pr pair, later *footprint, o overlap) {
	s, other := later.scene, pr.earlier
	const outcome = "the result depends on which comes first"
	if other == pr.later && pr.round == nil {
		r.warn(other.in, nil, pr.variable, "%s and %s both write %s here, with different values, and either may win",
			s.threadName(o.earlier), s.threadName(o.later), later.placeOf(o))
		return
	}
	r.warn(pr.later.in, nil, pr.variable, "%s %s %s, which %s %s, with no barrier between; %s",
		s.threadName(o.later), pr.later.verb(), later.placeOf(o), s.threadName(o.earlier), other.verb(), outcome).
		note(other.in, "%s %s it here%s", s.threadName(o.earlier), other.verb(), pr.trip())
}
