// Package liveness finds which registers hold a value that may still be read, and how much room those take.
// It is a backward data-flow solver in which registers and blocks are plain numbers.
package liveness

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/digraph"
)

// Room is what some registers take.
type Room struct{ Words, Predicates int32 }

func (r Room) plus(o Room) Room  { return Room{r.Words + o.Words, r.Predicates + o.Predicates} }
func (r Room) minus(o Room) Room { return Room{r.Words - o.Words, r.Predicates - o.Predicates} }

// Max returns the larger of each part.
func (r Room) Max(o Room) Room { return Room{max(r.Words, o.Words), max(r.Predicates, o.Predicates)} }

// Solver is told the code of a function, block by block, and then answers for it. Once it has solved, it may be
// asked from many goroutines. The zero Solver is ready for [Solver.Reset].
type Solver struct {
	rooms  []Room  // of each register
	events []event // of all blocks: each instruction's reads, its writes, and an end
	starts []int32 // of each block's events
	writes []event // of the instruction in hand

	// Most registers live in one block. Only the others, the travellers, have a place in the sets.
	place      []int32 // of each register, or digraph.None
	travellers []int32
	firsts     []event // what each block does first to each register
	firstsAt   []int32
	lastBlock  []int32 // that named each register, counted from 1

	sets    sets
	in, out []set
	stale   []bool
}

// event is a register's number, shifted, and what happens to it.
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

// Reset starts a function whose registers take those rooms, and uses the memory of the last one again.
func (s *Solver) Reset(rooms []Room) {
	s.rooms, s.events, s.starts, s.writes = rooms, s.events[:0], s.starts[:0], s.writes[:0]
	// Compilers write about one new register in each instruction. Growing step by step would take five times the memory.
	if guess := 4 * len(rooms); cap(s.events) < guess {
		s.events, s.firsts = make([]event, 0, 2*guess), make([]event, 0, guess)
	}
}

// StartBlock starts the next block. Nodes of the graph after the last block are empty.
func (s *Solver) StartBlock() { s.starts = append(s.starts, int32(len(s.events))) }

// Read notes that the instruction in hand reads a register, which it does before any write.
func (s *Solver) Read(register int32) { s.events = append(s.events, eventOf(register, read)) }

// Write notes that it surely overwrites one. A write under a guard is left out.
func (s *Solver) Write(register int32) { s.writes = append(s.writes, eventOf(register, write)) }

// EndInstruction ends the instruction in hand. Reads after a block's last instruction count as made on leaving it.
func (s *Solver) EndInstruction() {
	switch len(s.writes) {
	case 0:
	case 1: // as nearly always, and then a call to copy costs more than all the rest
		s.events = append(s.events, s.writes[0])
	default:
		s.events = append(s.events, s.writes...)
	}
	s.events, s.writes = append(s.events, end), s.writes[:0]
}

// Solve works out what is live at the ends of each block. Nothing is live out of one that the entry does not reach.
func (s *Solver) Solve(g *digraph.Graph) {
	for len(s.starts) <= g.Len() {
		s.StartBlock()
	}
	s.findTravellers()
	s.sets.reset(len(s.travellers))
	for _, register := range s.travellers {
		s.sets.rooms = append(s.sets.rooms, s.rooms[register])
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
	s.chase(g)
}

// maxSweeps is enough for all but deep nests of loops, where each sweep gets just one level further in.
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

// chase follows each change as far as it goes, beginning with those that come round the outermost loops.
func (s *Solver) chase(g *digraph.Graph) {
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
			s.stale[pred], pending = true, append(pending, pred)
		}
	}
}

func (s *Solver) findTravellers() {
	s.place, s.lastBlock = zeroed(s.place, len(s.rooms)), zeroed(s.lastBlock, len(s.rooms))
	for i := range s.place {
		s.place[i] = digraph.None
	}
	s.travellers, s.firsts, s.firstsAt = s.travellers[:0], s.firsts[:0], append(s.firstsAt[:0], 0)
	for block := range int32(len(s.starts) - 1) {
		for _, e := range s.eventsOf(block) {
			register := e.register()
			if e == end || s.lastBlock[register] == block+1 {
				continue
			}
			s.lastBlock[register], s.firsts = block+1, append(s.firsts, e)
			if e.kind() == read && s.place[register] == digraph.None {
				s.place[register], s.travellers = int32(len(s.travellers)), append(s.travellers, register)
			}
		}
		s.firstsAt = append(s.firstsAt, int32(len(s.firsts)))
	}
}

func (s *Solver) eventsOf(block int32) []event { return s.events[s.starts[block]:s.starts[block+1]] }

// update recomputes the sets of a block from its successors, and reports whether more is live into it.
func (s *Solver) update(g *digraph.Graph, block int32) bool {
	s.stale[block] = false
	live := empty
	for _, next := range g.Succs.Of(block) {
		live = s.sets.union(live, s.in[next], s.sets.height, 0)
	}
	s.out[block] = live
	s.sets.share()
	firsts := s.firsts[s.firstsAt[block]:s.firstsAt[block+1]]
	if s.sets.height == 0 {
		live = s.throughLeaf(live, firsts)
	} else {
		live = s.through(live, firsts)
	}
	// Sets only grow, so one of the same size is the same set.
	if s.sets.size(live) == s.sets.size(s.in[block]) {
		s.sets.discard()
		return false
	}
	s.in[block] = live
	return true
}

// through returns what is live before a block, given what is after it and what it does first to each register.
func (s *Solver) through(live set, firsts []event) set {
	for _, e := range firsts {
		if place := s.place[e.register()]; place != digraph.None {
			live = s.sets.put(live, place, e.kind() == read)
		}
	}
	return live
}

// throughLeaf is through for the usual function, whose travellers fit in one leaf.
func (s *Solver) throughLeaf(live set, firsts []event) set {
	leaf := s.sets.nodes[live]
	for _, e := range firsts {
		place := s.place[e.register()]
		if place == digraph.None {
			continue
		}
		word, bit, room := &leaf.parts[part(place, 0)], uint32(place%32), s.sets.rooms[place]
		change := int32(write-e.kind()) - int32(*word>>bit&1) // to 1 at a read, and to 0 at a write
		*word ^= uint32(change&1) << bit
		leaf.size, leaf.room = leaf.size+change, leaf.room.plus(Room{change * room.Words, change * room.Predicates})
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
	return s.place[register] != digraph.None && s.sets.has(live, s.place[register])
}

// LiveIn yields the registers that are live at the top of a block.
func (s *Solver) LiveIn(block int32) iter.Seq[int32] { return s.registers(s.in[block]) }

func (s *Solver) registers(live set) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		s.sets.each(live, s.sets.height, 0, func(place int32) bool { return yield(s.travellers[place]) })
	}
}

func zeroed[T any](list []T, n int) []T {
	list = slices.Grow(list[:0], n)[:n]
	clear(list)
	return list
}
