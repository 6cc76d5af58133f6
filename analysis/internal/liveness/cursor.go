package liveness

import (
	"iter"
	"slices"
)

// Cursor walks backward through a block, and knows what is live between each two instructions. It is for one goroutine.
// The zero Cursor is ready for [Cursor.Start], and one Cursor may serve many blocks and functions.
type Cursor struct {
	solver   *Solver
	out      set
	events   []event // those above the cursor
	pressure Pressure

	// A register whose liveness has changed during this walk has a mark, which overrides the live-out set. Marks carry
	// the number of their walk, so that they never need clearing.
	marks  []mark
	walk   uint32
	marked []int32

	live []int32 // for Peak: 1 for each register of the block that is live, and else 0
}

// mark is the number of a walk, doubled, plus one if the register is live.
type mark uint32

// Start puts c after the last instruction of a block.
func (c *Cursor) Start(s *Solver, block int32) {
	c.walk++
	if len(c.marks) < len(s.costs) || c.walk == 1<<31 {
		c.marks, c.walk = zeroed(c.marks, len(s.costs)), 1
	}
	c.solver, c.out, c.events, c.marked = s, s.out[block], s.eventsOf(block), c.marked[:0]
	c.pressure = s.sets.nodes[c.out].pressure
	c.toNextEnd()
}

// Up moves c above one more instruction. It reports false at the top of the block.
func (c *Cursor) Up() bool {
	if len(c.events) == 0 {
		return false
	}
	c.events = c.events[:len(c.events)-1]
	c.toNextEnd()
	return true
}

func (c *Cursor) toNextEnd() {
	i := len(c.events)
	for ; i > 0 && c.events[i-1] != end; i-- {
		register, live := c.events[i-1].register(), c.events[i-1].kind() == read
		switch was := c.Has(register); {
		case live && !was:
			c.pressure = c.pressure.plus(c.solver.costs[register])
		case was && !live:
			c.pressure = c.pressure.minus(c.solver.costs[register])
		default:
			continue
		}
		if !c.isMarked(register) {
			c.marked = append(c.marked, register)
		}
		c.marks[register] = mark(2 * c.walk)
		if live {
			c.marks[register]++
		}
	}
	c.events = c.events[:i]
}

func (c *Cursor) isMarked(register int32) bool { return uint32(c.marks[register]/2) == c.walk }

// Has reports whether a register is live at c.
func (c *Cursor) Has(register int32) bool {
	if c.isMarked(register) {
		return c.marks[register]%2 == 1
	}
	return c.solver.has(c.out, register)
}

// Pressure returns the register pressure at c.
func (c *Cursor) Pressure() Pressure { return c.pressure }

// Live yields the registers that are live at c.
func (c *Cursor) Live() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for register := range c.solver.registers(c.out) {
			if !c.isMarked(register) && !yield(register) {
				return
			}
		}
		for _, register := range c.marked {
			if c.Has(register) && !yield(register) {
				return
			}
		}
	}
}

// Peak returns the highest pressure in a block. The words and the predicates may peak at different points.
//
// It has a loop of its own without branches, which would be hard to predict here. Going backward, an instruction's
// writes lower the pressure before its reads raise it. The maximum over all events is therefore the maximum between any
// two instructions.
func (c *Cursor) Peak(s *Solver, block int32) Pressure {
	if len(c.live) < len(s.costs) {
		c.live = make([]int32, 2*len(s.costs))
	}
	if len(s.costs) == 0 {
		return Pressure{}
	}
	live, costs, out := c.live, s.costs, s.out[block]
	for _, e := range s.firstEvents[s.firstEventsAt[block]:s.firstEventsAt[block+1]] {
		live[e.register()] = 0
		if s.has(out, e.register()) {
			live[e.register()] = 1
		}
	}
	pressure := s.sets.nodes[out].pressure
	peak := pressure
	for _, e := range slices.Backward(s.eventsOf(block)) {
		register, kind := e.register(), int32(e.kind())
		isRead, isAccess := 1-kind&1, 1-kind>>1 // each is 0 or 1; the end of an instruction is no access
		change := (isRead - live[register]) * isAccess
		live[register] += change
		pressure = pressure.plus(costs[register].times(change))
		peak = peak.Max(pressure)
	}
	return peak
}
