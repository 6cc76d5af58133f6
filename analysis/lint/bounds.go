package lint

import (
	"strconv"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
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
		if a.variable() == nil || a.bytes == 0 {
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
	variable := a.variable()
	size := extentOf(variable).Size
	outside := func(at int64) bool { return at < 0 || size > 0 && at > size-a.bytes }
	if low, high, ok := address.Range(); ok && !outside(low) && !outside(high) || size == 0 && !isDynamicShared(variable) {
		return false
	}
	here := s.reachAt(a.in)
	threads, column := a.users(here.may), s.sample.Column(address)
	var bad threadSet
	for thread := range threads.all() {
		if outside(column.At(thread)) {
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
	case why > byRange || address.UsesBlockSize() && !p.launch.isStated:
		return false
	case p.launch.isStated && why <= byInput:
		return true
	case p.launch.axes > 1:
		return bad.has(0)
	case bad.has(threads.first()), p.launch.isBounded && why == 0:
		return true
	}
	// An index that starts again in each warp shows that there are whole warps.
	if column := p.widest().sample.Column(address); p.widest().sample.Len() > 2*warpSize && bad.first() < warpSize && why <= byInput &&
		column.At(bad.first()) == column.At(bad.first()+warpSize) {
		return true
	}
	// A test that lets in a thread too many shows that the block has it.
	return why <= byInput && threads.last() < p.widest().sample.Len()-warpSize && bad.count() == 1 && bad.has(threads.last())
}

// isUnrolled reports whether a looks like one of the copies that a compiler makes of a loop's body. Under an unknown
// condition, that may be a copy for more trips than the loop ever has.
func (p *pass) isUnrolled(a *access) bool {
	copies := 0
	for i := range p.accesses {
		other := &p.accesses[i]
		if other.Stores == a.Stores && other.address.DiffersByConstant(a.address) {
			copies++
		}
	}
	return !p.spend(len(p.accesses)) || copies > 2
}

func isDynamicShared(variable *check.Symbol) bool {
	return variable.Space.Base() == isa.Shared && extentOf(variable).Size == 0
}

// maxTrips is how far a loop is followed.
const maxTrips = 1100

// followTrips tries the first trip of a loop, and then the first on which the address has moved out of its variable.
func (p *pass) followTrips(a *access, loop *flow.Loop) {
	s := p.widest().firstTrip()
	address := s.values.Operand(a.in.Instruction, a.Operand)
	if address.Rest().ID != 0 || p.isOutside(a, s, address, 1) {
		return
	}
	size, leader := extentOf(a.variable()).Size, s.reachOf(loop.Header).may.first()
	for trip := 2; trip <= maxTrips && size > 0; trip++ {
		s = s.nextTrip(loop)
		if leader < 0 || !s.reachOf(loop.Header).may.has(leader) || !p.surelyGoesOn(s, loop) {
			return
		}
		address = s.values.Operand(a.in.Instruction, a.Operand)
		if !p.spend(maxThreads) || address.Rest().ID != 0 || p.isOutside(a, s, address, trip) {
			return
		}
	}
}

// surelyGoesOn reports whether it was known, on the trip before that of the scene, which threads would leave a loop.
func (p *pass) surelyGoesOn(s *scene, loop *flow.Loop) bool {
	for b := range loop.Blocks() {
		for _, edge := range b.Succs {
			if p.spend(8) && !loop.Contains(edge.To) && s.previous.takes(b, edge.To).doubt != 0 {
				return false
			}
		}
	}
	return true
}
