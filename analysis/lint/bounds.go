package lint

import (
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
		loop := p.LoopOf(a.in.Block)
		switch {
		case a.address.Rest().ID == 0:
			p.isOutside(a, p.widest(), a.address, 0)
		case loop != nil && !loop.Irreducible && a.address.Rest().Spread == isa.PerCTA:
			p.followTrips(a, loop)
		}
	}
}

// isOutside warns if a thread of the scene goes outside the variable. Trip counts from 1, and is 0 for all of them.
func (p *pass) isOutside(a *access, s *scene, address flow.Value, trip int) bool {
	variable, size := a.variable, a.size
	if !a.mayLeave(address) {
		return false
	}
	here := s.reachAt(a.in)
	if _, isConstant := address.Known().Constant(); !isConstant && here.doubt > byRange {
		return false
	}
	threads, column := a.users(here.may), s.sample.Column(address)
	var bad threadSet
	for thread := range threads.all() {
		if a.isOutsideAt(column.At(thread)) {
			bad.add(thread)
		}
	}
	if !p.spend(s.sample.Len()) || bad.isEmpty() || !p.areReal(bad, threads, here.doubt, address) || here.doubt != 0 && p.isUnrolled(a) {
		return false
	}
	who, thread := "this", bad.first()
	if address.Known().Spread() != isa.PerCTA {
		who = s.threadName(thread)
	}
	if trip > 0 {
		who = "on trip " + strconv.Itoa(trip) + " of the loop, " + who
	}
	where := "before the start of " + nameOf(variable)
	if column.At(thread) >= 0 {
		where = "past the end of " + nameOf(variable) + ", which has " + phrase.Count(int(size), "byte")
	}
	outcome := "it gets other data, or faults"
	if a.Stores {
		outcome = "it corrupts other data, or faults"
	}
	p.warn(a.in, a.operand(), variable, "%s %s %s at offset %d, %s; %s",
		who, a.verb(), phrase.Count(int(a.bytes), "byte"), column.At(thread), where, outcome).noteDeclaration(variable)
	return true
}

// areReal reports whether one of the bad threads can be counted on to exist, and to run the access.
func (p *pass) areReal(bad, threads threadSet, why doubt, address flow.Value) bool {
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
	return why <= byInput && threads.last() < p.widest().sample.Len()-warpSize && bad.count() == 1 && bad.has(threads.last())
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

func (a *access) isOutsideAt(offset int64) bool {
	return offset < 0 || a.size > 0 && offset > a.size-a.bytes
}

// followTrips tries the first trip of a loop, and then the others if the address may move out of its variable.
func (p *pass) followTrips(a *access, loop *flow.Loop) {
	first := p.widest().firstTrip()
	start := first.values.Operand(a.in.Instruction, a.Operand)
	if start.Rest().ID != 0 || p.isOutside(a, first, start, 1) || a.size == 0 {
		return
	}
	trips := p.certainTrips(loop)
	for i, s := range trips[1:] {
		address := s.values.Operand(a.in.Instruction, a.Operand)
		if !p.spend(64) || address.Rest().ID != 0 || i == 0 && a.staysInside(start, address, len(trips)) || p.isOutside(a, s, address, i+2) {
			return
		}
	}
}

// staysInside reports whether an address is still within its variable on the last trip, if it goes on as it begins.
func (a *access) staysInside(first, second flow.Value, trips int) bool {
	low, high, ok := first.Range()
	moved := (second.Offset() - first.Offset()) * int64(trips-1)
	return ok && second.DiffersByConstant(first) && !a.isOutsideAt(low+moved) && !a.isOutsideAt(high+moved)
}
