package lint

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var boundsRule = Rule{
	Code:    "bounds",
	Summary: "an access outside its variable or parameter",
	run:     findOutOfBounds,
}

func findOutOfBounds(p *pass) {
	for i := range p.accesses {
		a := &p.accesses[i]
		readsLess := a.Loads && a.in.has(label.SrcSize)
		if a.variable == nil || a.bytes == 0 || readsLess {
			continue
		}
		if a.address.Rest().ID == 0 {
			p.isOutside(a, p.widest(), a.address, 0)
			continue
		}
		p.examineUnknownIndex(a)
		// Each thread has its own local memory, so addresses of it never count as the same for a block.
		if a.address.Rest().Spread == isa.PerCTA || a.variable.Space == isa.Local {
			p.followLoops(a)
		}
	}
}

// examineUnknownIndex looks for an address that is past the end whatever the input adds to it.
func (p *pass) examineUnknownIndex(a *access) {
	if a.size == 0 || a.address.Offset() <= a.size-a.bytes {
		return
	}
	if bounds, ok := p.intervalOf(a.in, a.Operand, maxTrace); ok && a.isOutsideAt(bounds.low) && p.isSurelyRun(a.in) && !p.isUnrolled(a) {
		p.warnOutside(a, "this", bounds.low, " or more")
	}
}

// isOutside reports whether a thread of the scene would go outside the variable, and warns unless something may keep it from that.
// Trip counts from 1, and is 0 for all of them.
func (p *pass) isOutside(a *access, s *scene, address flow.Value, trip int) bool {
	if !a.mayLeave(address) {
		return false
	}
	here := s.reachAt(a.in)
	if _, isConstant := address.Known().Constant(); !isConstant && here.doubt > byRange && (trip > 0 || !a.alwaysLeaves(address)) {
		return false
	}
	threads, column := a.users(here.may), s.sample.Column(address)
	var bad threadSet
	for thread := range threads.all() {
		if a.isOutsideAt(column.At(thread)) {
			bad.add(thread)
		}
	}
	if !p.spend(s.sample.Len()) || bad.isEmpty() || !p.areReal(a, bad, threads, here.doubt, address) || here.doubt != 0 && p.isUnrolled(a) {
		return false
	}
	if trip > 0 && p.maySkipTrip(a, s, trip) {
		return true
	}
	who, thread := "this", bad.first()
	if address.Known().Spread() != isa.PerCTA {
		who = s.threadName(thread)
	}
	if trip > 0 {
		who = "on trip " + strconv.Itoa(trip) + " of the loop, " + who
	}
	p.warnOutside(a, who, column.At(thread), "")
	return true
}

// maySkipTrip reports whether an unknown condition may be what keeps an access from a trip of its loop.
func (p *pass) maySkipTrip(a *access, s *scene, trip int) bool {
	loop := cmp.Or(s.loop, p.LoopOf(a.in.Block))
	here := s.reachAt(a.in)
	if here.bets > s.reachOf(loop.Header).bets {
		return trip == 1 || trip < len(p.certainTrips(loop)) // a last trip too many is a slip all the same
	}
	// A compiler makes a loop for several trips at once, even over an array that is too short for it.
	followsOn := func(other access) bool {
		return other.in.Block == a.in.Block && other.address.DiffersByConstant(a.address) && other.address.Offset()+a.bytes == a.address.Offset()
	}
	isPastEnd := s.values.Operand(a.in.Instruction, a.Operand).Offset() > 0
	return trip == 1 && here.doubt != 0 && isPastEnd && (!p.spend(len(p.accesses)) || slices.ContainsFunc(p.accesses, followsOn))
}

func (p *pass) warnOutside(a *access, who string, offset int64, orMore string) {
	where := "before the start of " + nameOf(a.variable)
	if offset >= 0 {
		where = "past the end of " + nameOf(a.variable) + ", which has " + phrase.Count(int(a.size), "byte")
	}
	outcome := "it gets other data, or faults"
	if a.Stores {
		outcome = "it corrupts other data, or faults"
	}
	p.warn(a.in, a.operand(), a.variable, "%s %s %s at offset %d%s, %s; %s",
		who, a.verb(), phrase.Count(int(a.bytes), "byte"), offset, orMore, where, outcome).noteDeclaration(a.variable)
}

// areReal reports whether one of the bad threads can be counted on to exist, and to run the access.
func (p *pass) areReal(a *access, bad, threads threadSet, why doubt, address flow.Value) bool {
	if _, isConstant := address.Known().Constant(); isConstant {
		return true
	}
	switch {
	case address.UsesBlockSize() && !p.launch.isStated:
		return false
	case p.launch.isStated && why <= byInput:
		return true
	case p.launch.axes > 1:
		return bad.has(0)
	case p.LoopOf(a.in.Block) != nil && !bad.has(0) && bad.has(threads.first()) && p.isRuledOut(bad.first()):
		return false // what an unrolled loop leaves over for threads that the block does not have
	case bad.has(threads.first()), p.launch.isBounded && why == 0:
		return true
	}
	// An index that comes round again shows that the block has a whole round.
	sample := p.widest().sample
	for period, column := warpSize, sample.Column(address); why <= byInput && 2*period <= sample.Len(); period *= 2 {
		if thread := bad.first(); thread < period && column.At(thread) == column.At(thread+period) && column.At(0) == column.At(period) {
			return true
		}
	}
	// A test that lets in a thread too many shows that the block has it.
	isTested := threads.last() < sample.Len()-warpSize && bad.has(threads.last())
	return isTested && (why <= byInput && bad.count() == 1 || why == 0 && p.stridesByBlock(a))
}

// stridesByBlock reports whether each trip of a loop moves an address past those of the whole block. Then a smaller
// block gets to the addresses of a larger one on its later trips.
func (p *pass) stridesByBlock(a *access) bool {
	loop, first := p.LoopOf(a.in.Block), p.widest().firstTrip()
	if loop == nil {
		return false
	}
	start := first.values.Operand(a.in.Instruction, a.Operand)
	next := first.nextTrip(loop).values.Operand(a.in.Instruction, a.Operand)
	strides, isLinear := start.Strides()
	step := first.sample.Column(next).At(0) - first.sample.Column(start).At(0)
	return isLinear && next.Rest().ID == 0 && next.UsesBlockSize() && step == strides[0]*int64(first.sample.Len())
}

// isUnrolled reports whether a looks like one of the evenly spaced copies that a compiler makes of a loop's body. Under an unknown
// condition, that may be a copy for more trips than the loop ever has.
func (p *pass) isUnrolled(a *access) bool {
	var distances []int64
	for i := range p.accesses {
		if other := &p.accesses[i]; other != a && other.Stores == a.Stores && other.address.DiffersByConstant(a.address) {
			distances = append(distances, a.address.Offset()-other.address.Offset())
		}
	}
	slices.Sort(distances)
	return !p.spend(len(p.accesses)) || slices.ContainsFunc(distances, func(step int64) bool {
		_, twice := slices.BinarySearch(distances, 2*step)
		_, opposite := slices.BinarySearch(distances, -step)
		return step != 0 && (twice || opposite)
	})
}

// mayLeave is a quick test of whether an address is worth trying thread by thread.
// Of dynamic shared memory only the start is known, and only a plain index is held against that.
func (a *access) mayLeave(address flow.Value) bool {
	if _, isPlain := address.Strides(); a.size == 0 && (a.shared == nil || !isPlain) {
		return false
	}
	low, high, ok := address.Range()
	return !ok || a.isOutsideAt(low) || a.isOutsideAt(high)
}

// alwaysLeaves reports whether an address is outside in every thread, so that it does not matter which of them get to it.
func (a *access) alwaysLeaves(address flow.Value) bool {
	low, high, ok := address.Range()
	return ok && (high < 0 || low >= 0 && a.isOutsideAt(low))
}

func (a *access) isOutsideAt(offset int64) bool {
	return offset < 0 || a.size > 0 && offset > a.size-a.bytes
}

// followLoops tries the first trip of the loops round an access, and then the other trips of each, from the inside out.
func (p *pass) followLoops(a *access) {
	loop := p.LoopOf(a.in.Block)
	if loop == nil || loop.Irreducible {
		return
	}
	first := p.widest().firstTrip()
	start := first.values.Operand(a.in.Instruction, a.Operand)
	if start.Rest().ID != 0 || p.isOutside(a, first, start, 1) || a.size == 0 {
		return
	}
	for loop != nil && !loop.Irreducible && !p.leavesOnLaterTrip(a, loop, start) {
		loop = loop.Parent
	}
}

func (p *pass) leavesOnLaterTrip(a *access, loop *flow.Loop, start flow.Value) bool {
	trips := p.certainTrips(loop)
	for i, s := range trips[1:] {
		address := s.values.Operand(a.in.Instruction, a.Operand)
		if !p.spend(64) || address.Rest().ID != 0 || i == 0 && a.staysInside(start, address, len(trips)) {
			return false
		}
		if p.isOutside(a, s, address, i+2) {
			return true
		}
	}
	return false
}

// staysInside reports whether an address is still within its variable on the last trip, if it goes on as it begins.
func (a *access) staysInside(first, second flow.Value, trips int) bool {
	low, high, ok := first.Range()
	moved := (second.Offset() - first.Offset()) * int64(trips-1)
	return ok && second.DiffersByConstant(first) && !a.isOutsideAt(low+moved) && !a.isOutsideAt(high+moved)
}
