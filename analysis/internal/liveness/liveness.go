// Package liveness finds which registers hold a value that may still be read, and the register pressure that results.
// It is a backward data-flow solver in which registers and blocks are plain numbers.
package liveness

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

// Pressure is the space that some registers occupy, in 32-bit words and in predicates.
type Pressure struct{ Words, Predicates int32 }

func (p Pressure) plus(o Pressure) Pressure {
	return Pressure{p.Words + o.Words, p.Predicates + o.Predicates}
}
func (p Pressure) minus(o Pressure) Pressure {
	return Pressure{p.Words - o.Words, p.Predicates - o.Predicates}
}
func (p Pressure) times(n int32) Pressure { return Pressure{n * p.Words, n * p.Predicates} }

// Max returns the larger of each part.
func (p Pressure) Max(o Pressure) Pressure {
	return Pressure{max(p.Words, o.Words), max(p.Predicates, o.Predicates)}
}

// Solver computes the liveness of one function. Call [Solver.Reset], describe the blocks and their instructions in
// order, and then call [Solver.Solve]. After that, it may be queried from many goroutines.
type Solver struct {
	costs  []Pressure // the pressure that each register adds while it is live
	events []event    // for each instruction in turn: its reads, its writes, and an end marker
	starts []int32    // the index of each block's first event
	writes []event    // the writes of the current instruction

	// Most registers are live within one block only. The sets hold just the others, which are called global.
	globalIndex   []int32 // each register's index in globals, or digraph.None
	globals       []int32 // the global registers
	firstEvents   []event // for each block, its first event for each register
	firstEventsAt []int32 // where each block starts in firstEvents
	lastBlock     []int32 // the last block that used each register, counted from 1

	sets    sets
	in, out []set
	stale   []bool
}

// event is a read or a write of a register, or the end of an instruction. The low bits are its kind, and the others are
// the register's number.
type event int32

const (
	read event = iota
	write
	end
	kindBits = 2
)

func eventOf(register int32, kind event) event { return event(register)<<kindBits | kind }

func (e event) kind() event     { return e & (1<<kindBits - 1) }
func (e event) register() int32 { return int32(e >> kindBits) }

// Reset starts a function whose registers each add the given pressure. It reuses the memory of the previous function.
func (s *Solver) Reset(costs []Pressure) {
	s.costs, s.events, s.starts, s.writes = costs, s.events[:0], s.starts[:0], s.writes[:0]
	// Compilers write about one new register in each instruction. Growing step by step would take five times the memory.
	if guess := 4 * len(costs); cap(s.events) < guess {
		s.events, s.firstEvents = make([]event, 0, 2*guess), make([]event, 0, guess)
	}
}

// StartBlock starts the next block. Nodes of the graph after the last block are empty.
func (s *Solver) StartBlock() { s.starts = append(s.starts, int32(len(s.events))) }

// Read records that the current instruction reads a register. All its reads happen before its writes.
func (s *Solver) Read(register int32) { s.events = append(s.events, eventOf(register, read)) }

// Write records that the current instruction always overwrites a register. Do not call it for a guarded write.
func (s *Solver) Write(register int32) { s.writes = append(s.writes, eventOf(register, write)) }

// EndInstruction ends the current instruction. A read that is recorded after a block's last instruction happens on
// leaving the block.
func (s *Solver) EndInstruction() {
	switch len(s.writes) {
	case 0:
	case 1: // this is the usual case, and copying a slice would cost more than everything else here
		s.events = append(s.events, s.writes[0])
	default:
		s.events = append(s.events, s.writes...)
	}
	s.events, s.writes = append(s.events, end), s.writes[:0]
}

// Solve computes the live-in and live-out sets of each block. They are empty for unreachable blocks.
func (s *Solver) Solve(g *digraph.Graph) {
	for len(s.starts) <= g.Len() {
		s.StartBlock()
	}
	s.findGlobals()
	s.sets.reset(len(s.globals))
	for _, register := range s.globals {
		s.sets.costs = append(s.sets.costs, s.costs[register])
	}
	s.in, s.out, s.stale = zeroed(s.in, g.Len()), zeroed(s.out, g.Len()), zeroed(s.stale, g.Len())
	for _, block := range g.Order {
		s.stale[block] = true
	}
	for range maxSweeps {
		if !s.sweep(g) {
			return
		}
	}
	s.drainWorklist(g)
}

// maxSweeps is enough for all but deeply nested loops, where each sweep gets only one level further.
const maxSweeps = 6

// sweep updates the stale blocks from the last to the first, and reports whether any are left.
func (s *Solver) sweep(g *digraph.Graph) (again bool) {
	for _, block := range slices.Backward(g.Order) {
		if !s.stale[block] || !s.update(g, block) {
			continue
		}
		for _, pred := range g.Preds.Of(block) {
			s.stale[pred] = true
			again = again || g.IsBack(pred, block)
		}
	}
	return again
}

// drainWorklist finishes the solution with a worklist, starting with the back edges of the outermost loops.
func (s *Solver) drainWorklist(g *digraph.Graph) {
	var pending []int32
	for _, block := range slices.Backward(g.Order) {
		pending = append(pending, g.Preds.Of(block)...)
	}
	for len(pending) > 0 {
		block := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !g.Reaches(block) || !s.stale[block] || !s.update(g, block) {
			continue
		}
		for _, pred := range g.Preds.Of(block) {
			s.stale[pred] = true
			pending = append(pending, pred)
		}
	}
}

// findGlobals finds the registers that some block reads before it writes them, and each block's first events.
func (s *Solver) findGlobals() {
	s.globalIndex, s.lastBlock = zeroed(s.globalIndex, len(s.costs)), zeroed(s.lastBlock, len(s.costs))
	for i := range s.globalIndex {
		s.globalIndex[i] = digraph.None
	}
	s.globals, s.firstEvents, s.firstEventsAt = s.globals[:0], s.firstEvents[:0], append(s.firstEventsAt[:0], 0)
	for block := range int32(len(s.starts) - 1) {
		for _, e := range s.eventsOf(block) {
			register := e.register()
			if e == end || s.lastBlock[register] == block+1 {
				continue
			}
			s.lastBlock[register] = block + 1
			s.firstEvents = append(s.firstEvents, e)
			if e.kind() == read && s.globalIndex[register] == digraph.None {
				s.globalIndex[register] = int32(len(s.globals))
				s.globals = append(s.globals, register)
			}
		}
		s.firstEventsAt = append(s.firstEventsAt, int32(len(s.firstEvents)))
	}
}

func (s *Solver) eventsOf(block int32) []event { return s.events[s.starts[block]:s.starts[block+1]] }

// update recomputes the sets of a block from its successors, and reports whether its live-in set grew.
func (s *Solver) update(g *digraph.Graph, block int32) bool {
	s.stale[block] = false
	live := empty
	for _, next := range g.Succs.Of(block) {
		live = s.sets.union(live, s.in[next], s.sets.height, 0)
	}
	s.out[block] = live
	s.sets.share()
	firstEvents := s.firstEvents[s.firstEventsAt[block]:s.firstEventsAt[block+1]]
	if s.sets.height == 0 {
		live = s.transferLeaf(live, firstEvents)
	} else {
		live = s.transfer(live, firstEvents)
	}
	// Sets only grow, so one of the same size is the same set.
	if s.sets.size(live) == s.sets.size(s.in[block]) {
		s.sets.discard()
		return false
	}
	s.in[block] = live
	return true
}

// transfer is the transfer function of a block. It returns the live-in set, given the live-out set.
func (s *Solver) transfer(live set, firstEvents []event) set {
	for _, e := range firstEvents {
		if globalIndex := s.globalIndex[e.register()]; globalIndex != digraph.None {
			live = s.sets.put(live, globalIndex, e.kind() == read)
		}
	}
	return live
}

// transferLeaf is a fast path of transfer for the usual function, whose global registers fit in one leaf of the trie.
func (s *Solver) transferLeaf(live set, firstEvents []event) set {
	leaf := s.sets.nodes[live]
	for _, e := range firstEvents {
		globalIndex := s.globalIndex[e.register()]
		if globalIndex == digraph.None {
			continue
		}
		word, bit := &leaf.parts[part(globalIndex, 0)], uint32(globalIndex%32)
		change := int32(write-e.kind()) - int32(*word>>bit&1) // a read sets the bit, and a write clears it
		*word ^= uint32(change&1) << bit
		leaf.size += change
		leaf.pressure = leaf.pressure.plus(s.sets.costs[globalIndex].times(change))
	}
	switch {
	case leaf.size == 0:
		return empty
	case leaf.parts == s.sets.nodes[live].parts:
		return live
	}
	return s.sets.add(leaf)
}

// IsLiveIn reports whether a register is live at the top of a block.
func (s *Solver) IsLiveIn(block, register int32) bool { return s.has(s.in[block], register) }

func (s *Solver) has(live set, register int32) bool {
	return s.globalIndex[register] != digraph.None && s.sets.has(live, s.globalIndex[register])
}

// LiveIn yields the registers that are live at the top of a block.
func (s *Solver) LiveIn(block int32) iter.Seq[int32] { return s.registers(s.in[block]) }

func (s *Solver) registers(live set) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		s.sets.each(live, s.sets.height, 0, func(globalIndex int32) bool { return yield(s.globals[globalIndex]) })
	}
}

func zeroed[T any](list []T, n int) []T {
	list = slices.Grow(list[:0], n)[:n]
	clear(list)
	return list
}
