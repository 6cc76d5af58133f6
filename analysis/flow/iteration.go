package flow

import "github.com/ptxpeg/ptxpeg/analysis/internal/digraph"

// iteration narrows [Values] to one iteration of the loops. It computes each value on demand.
type iteration struct {
	loop     int32   // the only loop that is past its first iteration, or digraph.None
	previous *Values // the values one iteration of that loop earlier
	first    *Values // the values in the first iteration of every loop
	salt     uint64  // makes the unknowns of this iteration differ from those of the others
	values   map[Def]Value
	depth    *int // the current depth of recursion
}

// maxTraceDepth limits how far a value is traced back. Beyond that, the value that holds in every iteration is used.
const maxTraceDepth = 100

// FirstTrip returns the values that an instruction sees in the first iteration of every loop around it. A loop counter
// has its initial value there. The result, and those of [Values.NextTrip] on it, are for one goroutine.
func (v *Values) FirstTrip() *Values {
	first := &Values{solution: v.solution}
	first.iteration = &iteration{loop: digraph.None, first: first, salt: 1, values: map[Def]Value{}, depth: new(int)}
	return first
}

// NextTrip returns the values one iteration of l later. If v is not narrowed to an iteration of l, the result is the
// second iteration. For a nil loop, as [Function.LoopOf] gives outside all loops, it returns v.
func (v *Values) NextTrip(l *Loop) *Values {
	if l == nil {
		return v
	}
	if v.iteration == nil {
		v = v.FirstTrip()
	} else if v.iteration.loop != l.index {
		v = v.iteration.first
	}
	return &Values{v.solution, &iteration{
		loop: l.index, previous: v, first: v.iteration.first,
		salt: hash(v.iteration.salt, uint64(l.index)), values: map[Def]Value{}, depth: v.iteration.depth,
	}}
}

// inIteration returns the value that the block user sees for d in the current iteration.
func (v *Values) inIteration(d Def, user int32) Value {
	current := v.iteration
	always := v.inAnyIteration(d, user)
	node := v.chains.defs[d].node
	loop := v.forest.Innermost[node]
	if always.rest == 0 || loop == digraph.None || v.chains.OnEntry(d) {
		return always // it is the same in every iteration
	}
	if current.loop != digraph.None && !v.forest.Contains(current.loop, node) {
		return current.first.inIteration(d, user) // its own loops are still in their first iteration
	}

	// After a loop, a value comes from its last iteration, and we do not know which one that is.
	isAfterLoop := !v.forest.Contains(loop, user)
	if isAfterLoop || v.forest.Loops[loop].Irreducible || *current.depth == maxTraceDepth {
		if current.loop == digraph.None {
			return always
		}
		return withRestID(always, hash(always.rest, current.salt))
	}
	if _, cached := current.values[d]; !cached {
		v.evaluateInIteration(d)
	}
	return current.values[d]
}

// evaluateInIteration computes and stores the value of a Def of a loop. It recurses through the Def's operands.
func (v *Values) evaluateInIteration(d Def) {
	current := v.iteration
	node := v.chains.defs[d].node
	*current.depth++
	switch writer := v.chains.Writer(d); {
	case writer != nil:
		v.evaluate(writer)
	case v.isHeader(node) && v.forest.Innermost[node] == current.loop: // control has come along a back edge
		v.set(d, current.previous.joinInputs(d, true))
	default:
		v.set(d, v.joinInputs(d, false))
	}
	*current.depth--
}
