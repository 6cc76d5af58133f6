package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Values holds what is known of each value in a function, on any path and in any thread. It does not follow values
// through memory, so the result of a load is unknown.
type Values struct {
	*solution
	iteration *iteration // nil for the values that hold in every iteration of every loop
}

// solution is the result of the analysis, which the Values of all iterations share.
type solution struct {
	f        *Function
	chains   *Chains
	forest   *loopForest
	widths   []uint8 // the bits of each name
	volatile []bool  // for each name; see isVolatile
	values   []Value // the value of each Def
	divergence

	pass      uint8
	gaveUp    bool    // the loops did not converge within maxPasses
	changedIn []uint8 // the last pass that changed each Def
}

// maxPasses bounds the time. Real loops converge in three or four passes.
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
		v.changedIn, v.frontiers = nil, nil // only the passes need these
		return v
	})
}

// Read returns the value of the name of in.Refs[ref] just before in.
func (v *Values) Read(in *analysis.Instruction, ref int) Value {
	d := v.chains.Read(in, ref)
	if name := in.Refs[ref].Name; d == NoDef || v.volatile[name] {
		return unknown(hash(v.idOfInstruction(in), ^uint64(ref)), v.widths[name], perThread)
	}
	return v.valueInBlock(d, node(in.Block))
}

// Of returns the value of d in the block that defines it.
func (v *Values) Of(d Def) Value {
	if d == NoDef {
		return Value{}
	}
	return v.valueInBlock(d, v.chains.defs[d].node)
}

// valueInBlock returns the value of d in a block.
func (v *Values) valueInBlock(d Def, node int32) Value {
	if v.iteration != nil {
		return v.inIteration(d, node)
	}
	return v.inAnyIteration(d, node)
}

// inAnyIteration returns the value of d in a block, as it holds in every iteration of every loop.
func (v *Values) inAnyIteration(d Def, node int32) Value {
	value := v.values[d]
	if v.loopExits != nil && value.rest != 0 {
		value.spread = max(value.spread, v.spreadAfterLoops(d, node))
	}
	return value
}

func (v *Values) set(d Def, value Value) {
	if v.iteration != nil {
		v.iteration.values[d] = value
	} else if v.pass == 1 || !value.equal(v.values[d]) {
		v.values[d] = value
		v.changedIn[d] = v.pass
	}
}

// idOfInstruction returns an id for an unknown that an instruction needs as an intermediate result.
func (v *Values) idOfInstruction(in *analysis.Instruction) uint64 { return v.idOf(^Def(in.Index)) }

// idOf returns the id that a Def gets if its value is an unknown.
func (v *Values) idOf(d Def) uint64 {
	if v.iteration != nil {
		return hash(uint64(d), v.iteration.salt)
	}
	return hash(uint64(d), 0)
}

// start allocates the solution, and sets the value that each name has on entry.
func (v *Values) start() {
	names := v.f.Graph.Names
	v.values = resized(&v.f.buffers.values, v.chains.Len())
	clear(v.values)
	v.changedIn = make([]uint8, v.chains.Len())
	v.joins = make([]spreadLevel, v.f.nodes.Len())
	v.widths = registerWidths(names)
	v.volatile = make([]bool, len(names))
	for i, name := range names {
		v.values[i] = v.onEntry(int32(i))
		v.volatile[i] = isVolatile(name)
	}
}

// sweep makes one pass over the blocks in reverse postorder, and reports whether another may change anything.
func (v *Values) sweep() (again bool) {
	v.pass++
	v.foundDivergence = false
	for _, node := range v.f.nodes.Order {
		for phi := v.chains.firstPhi[node]; phi < v.chains.firstPhi[node+1]; phi++ {
			v.set(phi, v.evaluatePhi(phi))
		}
		instructions := v.f.Graph.Blocks[node].Instructions
		for i := range instructions {
			if in := &instructions[i]; v.isStale(in) {
				v.evaluate(in)
			}
		}
		v.followBranch(node)
	}
	// Without loops, each value is computed after all that it depends on.
	return len(v.forest.Loops) > 0 && (v.foundDivergence || v.hasStaleHeader())
}

// hasStaleHeader reports whether the values that come along back edges would change a phi of a loop header.
func (v *Values) hasStaleHeader() bool {
	for _, node := range v.f.nodes.Order {
		if !v.isHeader(node) {
			continue
		}
		for phi := v.chains.firstPhi[node]; phi < v.chains.firstPhi[node+1]; phi++ {
			if !v.evaluatePhi(phi).equal(v.values[phi]) {
				return true
			}
		}
	}
	return false
}

// isStale reports whether this pass must evaluate an instruction: it writes a register, and an input has changed.
func (v *Values) isStale(in *analysis.Instruction) bool {
	writes := false
	stale := v.pass == 1 || v.gaveUp
	for r, ref := range in.Refs {
		writes = writes || ref.Role&isa.RoleWritten != 0
		isInput := ref.Role&isa.RoleRead != 0 || in.Guard != nil // a guarded write depends on the old value
		if isInput && !stale {
			d := v.chains.Read(in, r)
			divergesAfterLoop := v.loopExits != nil && v.inAnyIteration(d, node(in.Block)).spread > v.values[d].spread
			stale = v.changedIn[d] == v.pass || divergesAfterLoop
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

// evaluatePhi returns the value of a phi. The inputs from back edges are joined last, so that the result is the value on
// entering the loop plus an unknown.
func (v *Values) evaluatePhi(phi Def) Value {
	node := v.chains.defs[phi].node
	entering, back := v.joinInputs(phi, false), v.joinInputs(phi, true)
	id := v.idOf(phi)
	if register := v.chains.Register(phi); v.volatile[register] || v.gaveUp && v.isHeader(node) {
		return unknown(id, v.widths[register], perThread)
	}
	return join(entering, back, hash(id, 2), perCTA)
}

// joinInputs joins either the inputs of a phi that come along back edges, or the others.
func (v *Values) joinInputs(phi Def, back bool) (value Value) {
	node := v.chains.defs[phi].node
	preds := v.f.nodes.Preds.Of(node)
	id := hash(v.idOf(phi), uint64(predicateValue(back)))
	for i, input := range v.chains.Inputs(phi) {
		hasEdge := i < len(preds) // the last input of a phi in the entry block is the value on entry
		if hasEdge && !v.f.nodes.Reaches(preds[i]) {
			continue
		}
		if isBack := hasEdge && v.f.nodes.IsBack(preds[i], node); isBack == back {
			value = join(value, v.valueInBlock(input, node), id, v.joins[node])
		}
	}
	return value
}

func (v *Values) isHeader(node int32) bool {
	loop := v.forest.Innermost[node]
	return loop != digraph.None && v.forest.Loops[loop].Header == node
}
