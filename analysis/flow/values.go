package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Values is what is known of each value of a function, on any path and in any thread. Memory is not followed:
// what a load gives is unknown.
type Values struct {
	*solution
	trip *trip // nil for what holds on every trip of every loop
}

type solution struct {
	f        *Function
	chains   *Chains
	forest   *loopForest
	widths   []uint8 // of each name
	volatile []bool  // of each name; see isVolatile
	values   []Value // of each Def
	divergence

	pass      uint8
	gaveUp    bool
	changedIn []uint8 // the last pass that changed each Def
}

// maxPasses bounds the time. Real loops settle in three or four.
const maxPasses = 10

// Values returns what is known of the function's values.
func (f *Function) Values() *Values {
	return f.values.get(func() *Values {
		v := &Values{solution: &solution{f: f, chains: f.Chains(), forest: f.forest()}}
		v.start()
		// This is an optimistic fixed-point iteration: the first pass ignores back edges, and later ones add them.
		for v.sweep() {
			if v.pass == maxPasses {
				v.giveUp()
				break
			}
		}
		v.changedIn, v.closure = nil, nil
		return v
	})
}

// Read returns the value of the name of in.Refs[ref] just before in.
func (v *Values) Read(in *analysis.Instruction, ref int) Value {
	d := v.chains.Read(in, ref)
	if name := in.Refs[ref].Name; d == NoDef || v.volatile[name] {
		return unknown(mix(v.idOfInstruction(in), ^uint64(ref)), v.widths[name], perThread)
	}
	return v.seenFrom(d, node(in.Block))
}

// levelOf is the level of what [Values.Read] returns.
func (v *Values) levelOf(in *analysis.Instruction, ref int) level { return v.Read(in, ref).level() }

// Of returns the value of d where it is made.
func (v *Values) Of(d Def) Value {
	if d == NoDef {
		return Value{}
	}
	return v.seenFrom(d, v.chains.defs[d].node)
}

// seenFrom returns the value of d in a block.
func (v *Values) seenFrom(d Def, node int32) Value {
	if v.trip != nil {
		return v.onTrip(d, node)
	}
	return v.onAnyTrip(d, node)
}

func (v *Values) onAnyTrip(d Def, node int32) Value {
	value := v.values[d]
	if v.leaving != nil && value.rest != 0 {
		value.spread = max(value.spread, v.spreadOnLeaving(d, node))
	}
	return value
}

func (v *Values) set(d Def, value Value) {
	if v.trip != nil {
		v.trip.values[d] = value
	} else if v.pass == 1 || !value.equal(v.values[d]) {
		v.values[d], v.changedIn[d] = value, v.pass
	}
}

// idOfInstruction returns an id for the unknowns that an instruction makes on the way to its results.
func (v *Values) idOfInstruction(in *analysis.Instruction) uint64 { return v.idOf(^Def(in.Index)) }

// idOf returns the id of the unknown that a Def makes.
func (v *Values) idOf(d Def) uint64 {
	if v.trip != nil {
		return mix(uint64(d), v.trip.salt)
	}
	return mix(uint64(d), 0)
}

func (v *Values) start() {
	names, widths := v.f.Graph.Names, v.f.registerWidths()
	v.values, v.changedIn = resized(&v.f.memory.values, v.chains.Len()), make([]uint8, v.chains.Len())
	clear(v.values)
	v.widths, v.joins = make([]uint8, len(names)), make([]level, v.f.nodes.Len())
	v.volatile = make([]bool, len(names))
	for i, name := range names {
		v.widths[i] = max(1, min(widths[i], 64)) // a wider register only ever holds unknowns
		v.values[i], v.volatile[i] = v.onEntry(int32(i)), isVolatile(name)
	}
}

// sweep goes once through the function, and reports whether another pass may change anything.
func (v *Values) sweep() (again bool) {
	v.pass++
	v.marked = false
	for _, node := range v.f.nodes.Order {
		for merge := v.chains.firstMerge[node]; merge < v.chains.firstMerge[node+1]; merge++ {
			v.set(merge, v.merged(merge))
		}
		instructions := v.f.Graph.Blocks[node].Instructions
		for i := range instructions {
			if in := &instructions[i]; v.isStale(in) {
				v.evaluate(in)
			}
		}
		v.followBranch(node)
	}
	if len(v.forest.Loops) == 0 {
		return false
	}
	for _, node := range v.f.nodes.Order {
		if !v.isHeader(node) {
			continue
		}
		for merge := v.chains.firstMerge[node]; merge < v.chains.firstMerge[node+1]; merge++ {
			if !v.merged(merge).equal(v.values[merge]) {
				return true
			}
		}
	}
	return v.marked
}

// isStale reports whether an instruction writes a register, and has to be evaluated in this pass.
func (v *Values) isStale(in *analysis.Instruction) bool {
	writes, stale := false, v.pass == 1 || v.gaveUp
	for r, ref := range in.Refs {
		writes = writes || ref.Role&isa.RoleWritten != 0
		if !stale && (ref.Role&isa.RoleRead != 0 || in.Guard != nil) {
			d := v.chains.Read(in, r)
			stale = v.changedIn[d] == v.pass || v.leaving != nil && v.values[d].rest != 0 && v.spreadOnLeaving(d, node(in.Block)) > v.values[d].spread
		}
		if writes && stale {
			return true
		}
	}
	return false
}

// giveUp makes each phi of a loop header an unknown. No further pass can change those, so one more is enough.
func (v *Values) giveUp() {
	v.gaveUp = true
	v.assumeDivergence()
	v.sweep()
}

// merged returns the value of a phi. The inputs from back edges are joined last, so that the result is the value on
// entering the loop plus an unknown.
func (v *Values) merged(merge Def) Value {
	node := v.chains.defs[merge].node
	entering, back := v.joined(merge, false), v.joined(merge, true)
	id := v.idOf(merge)
	if register := v.chains.Register(merge); v.volatile[register] || v.gaveUp && v.isHeader(node) {
		return unknown(id, v.widths[register], perThread)
	}
	return join(entering, back, mix(id, 2), perCTA)
}

// joined joins either the inputs of a phi that come along back edges, or the others.
func (v *Values) joined(merge Def, back bool) (value Value) {
	node := v.chains.defs[merge].node
	preds := v.f.nodes.Preds.Of(node)
	id := mix(v.idOf(merge), uint64(truth(back)))
	for i, input := range v.chains.Inputs(merge) {
		if i < len(preds) && !v.f.nodes.Reaches(preds[i]) {
			continue
		}
		if isBack := i < len(preds) && v.f.nodes.IsBack(preds[i], node); isBack == back {
			value = join(value, v.seenFrom(input, node), id, v.joins[node])
		}
	}
	return value
}

func (v *Values) isHeader(node int32) bool {
	loop := v.forest.Innermost[node]
	return loop != digraph.None && v.forest.Loops[loop].Header == node
}

// renewed gives the rest of a value another id, to tell it from the same value in another iteration.
func renewed(value Value, id uint64) Value {
	if value.rest != 0 {
		value.rest = id | 1
	}
	return value
}
