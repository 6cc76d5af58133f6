package flow

import "github.com/ptxpeg/ptxpeg/internal/digraph"

// trip narrows [Values] to one iteration of the loops. It computes each value on demand.
type trip struct {
	loop     int32   // the one that is past its first trip, or digraph.None
	previous *Values // its trip before
	first    *Values
	salt     uint64 // tells this trip's unknowns from those of the others
	values   map[Def]Value
	depth    *int // of the evaluation in hand
}

// maxTripDepth is how far a value is traced back. Beyond it, the value that holds for every trip is used.
const maxTripDepth = 100

// FirstTrip returns the values as an instruction sees them on the first trip of each loop round it. There a
// counter is just what it started as. The result, and those of [Values.NextTrip] on it, are for one goroutine.
func (v *Values) FirstTrip() *Values {
	first := &Values{solution: v.solution}
	first.trip = &trip{loop: digraph.None, first: first, salt: 1, values: map[Def]Value{}, depth: new(int)}
	return first
}

// NextTrip returns the values one trip of l later. Unless v is a trip of l, that is the second trip.
// For a nil loop, as [Function.LoopOf] gives outside all loops, it returns v.
func (v *Values) NextTrip(l *Loop) *Values {
	if l == nil {
		return v
	}
	if v.trip == nil {
		v = v.FirstTrip()
	} else if v.trip.loop != l.index {
		v = v.trip.first
	}
	next := *v.trip
	next.loop, next.previous, next.salt, next.values = l.index, v, mix(v.trip.salt, uint64(l.index)), map[Def]Value{}
	return &Values{v.solution, &next}
}

func (v *Values) onTrip(d Def, user int32) Value {
	t, always := v.trip, v.onAnyTrip(d, user)
	node := v.chains.defs[d].node
	loop := v.forest.Innermost[node]
	if always.rest == 0 || loop == digraph.None || v.chains.OnEntry(d) {
		return always
	}
	if t.loop != digraph.None && !v.forest.Contains(t.loop, node) {
		return t.first.onTrip(d, user)
	}
	if !v.forest.Contains(loop, user) || v.forest.Loops[loop].Irreducible || *t.depth == maxTripDepth {
		if t.loop == digraph.None {
			return always
		}
		return renewed(always, mix(always.rest, t.salt))
	}
	if value, known := t.values[d]; known {
		return value
	}
	*t.depth++
	switch writer := v.chains.Writer(d); {
	case writer != nil:
		v.evaluate(writer)
	case t.loop == loop && v.isHeader(node):
		v.set(d, t.previous.joined(d, true))
	default:
		v.set(d, v.joined(d, false))
	}
	*t.depth--
	return t.values[d]
}
