package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var unsetRule = Rule{
	Code:    "unset",
	Summary: "a value that nothing wrote decides an address or a branch, or is stored as a result",
	run:     findUnset,
}

// unsetFinder follows the registers that nothing has written through what is computed from them. Compilers leave
// registers unwritten on purpose, for padding and for values that one path does not need, so a value counts
// only if it is garbage on every path, and only where it has a consequence.
type unsetFinder struct {
	*pass
	origins []int32 // for each Def, the unset register that it comes from, or else isSet or isOpen
}

const (
	isOpen = 0 // no path to it has been looked at yet; the carry flag, which is name 0, has its own number
	isSet  = -1
	carry  = -2
)

const maxSweeps = 12

func findUnset(p *pass) {
	u := unsetFinder{pass: p}
	for _, register := range p.Liveness().In(p.Graph.Blocks[0]) {
		sym := p.Graph.Names[register].Symbol
		if sym != nil && (sym.Owner == nil || sym.IsParameter()) {
			continue
		}
		if u.origins == nil {
			u.origins = make([]int32, p.chains.Len())
			copy(u.origins, slices.Repeat([]int32{isSet}, len(p.Graph.Names)))
		}
		u.origins[register] = register
		if register == analysis.Carry {
			u.origins[register] = carry
		}
	}
	for sweep := 0; u.origins != nil && sweep < maxSweeps; sweep++ {
		if !u.sweep() {
			u.findConsequences()
			return
		}
	}
}

// sweep reports whether it has changed anything that an earlier block may depend on.
func (u *unsetFinder) sweep() (changed bool) {
	update := func(d flow.Def, origin int32) {
		if u.origins[d] != isSet && (origin == isSet || u.origins[d] == isOpen) && origin != isOpen {
			u.origins[d], changed = origin, true
		}
	}
	for _, b := range u.Order() {
		for merge := range u.chains.Merges(b) {
			for _, input := range u.chains.Inputs(merge) {
				update(merge, u.origins[input])
			}
		}
		for i := range b.Instructions {
			in := u.with(&b.Instructions[i])
			origin := u.originOfResult(in)
			for r, ref := range in.Refs {
				if ref.Role&isa.RoleWritten == 0 {
					continue
				}
				update(u.chains.Written(in.Instruction, r), origin)
				if in.Guard != nil {
					update(u.chains.Written(in.Instruction, r), u.originAt(in, r))
				}
			}
		}
	}
	return changed && len(u.Loops()) > 0
}

func (u *unsetFinder) originAt(in instruction, ref int) int32 {
	return u.origins[u.chains.Read(in.Instruction, ref)]
}

// originOfResult says which unset register spoils the results of in. Arithmetic is spoilt by any of its sources.
// Logic, packing and selection can mask garbage out, and so can a product with 0.
func (u *unsetFinder) originOfResult(in instruction) int32 {
	if len(in.accesses) > 0 || in.SideEffects || in.Result != "" {
		return isSet
	}
	byAny := in.class == isa.ClassArithmetic || in.class == isa.ClassCompare && in.Computes != isa.OperationSelect
	origin, sources := int32(isSet), 0
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleRead == 0 || ref.Operand == analysis.GuardOperand {
			continue
		}
		sources++
		if from := u.originAt(in, r); from != isSet {
			origin = from
		} else if !byAny {
			return isSet
		}
	}
	if origin == isSet || in.Computes == isa.OperationSelect && sources < 3 {
		return isSet
	}
	if r := in.refIn(0); r >= 0 {
		if d := u.chains.Written(in.Instruction, r); d != flow.NoDef && u.values.Of(d).Rest().ID == 0 {
			return isSet
		}
	}
	return origin
}

func (u *unsetFinder) findConsequences() {
	for _, b := range u.Order() {
		for i := range b.Instructions {
			in := u.with(&b.Instructions[i])
			if in.Guard != nil && in.SideEffects && len(in.Refs) > 0 {
				u.examine(in, 0, "decides whether this runs")
			}
			if in.Control == isa.ControlIndexed {
				u.examine(in, in.refIn(0), "decides where this branches")
			}
		}
	}
	for i := range u.accesses {
		a := &u.accesses[i]
		if a.Object == "" || a.Object == isa.ObjectMbarrier {
			u.examine(a.in, a.in.refIn(a.Operand), "decides this address")
		}
		if data := u.garbageStored(a); data >= 0 {
			u.examine(a.in, data, "is stored here")
		}
	}
}

// garbageStored returns a Ref of the data that a stores to global memory, unless that is just the padding of a vector.
func (u *unsetFinder) garbageStored(a *access) int {
	space, _ := a.address.Space()
	if !a.Stores || a.Space != isa.Global && (a.Space != isa.Generic || space != isa.Generic && space != isa.Global) {
		return -1
	}
	data := -1
	for r := range a.in.Refs {
		if !isData(a, r) {
			continue
		}
		if u.originAt(a.in, r) == isSet && u.isPartOfVector(a.in, r) {
			return -1
		}
		if data < 0 {
			data = r
		}
	}
	return data
}

func (u *unsetFinder) isPartOfVector(in instruction, r int) bool {
	return r > 0 && in.Refs[r-1].Operand == in.Refs[r].Operand || r+1 < len(in.Refs) && in.Refs[r+1].Operand == in.Refs[r].Operand
}

func (u *unsetFinder) examine(in instruction, ref int, consequence string) {
	if ref < 0 {
		return
	}
	origin := u.originAt(in, ref)
	if origin == isSet || origin == isOpen {
		u.examinePaths(in, ref, consequence)
		return
	}
	if u.widest().reachAt(in).may.isEmpty() {
		return
	}
	name := u.Graph.Names[max(origin, analysis.Carry)]
	what := "a value computed from " + phrase.Code(name.String())
	if in.Refs[ref].Name == origin {
		what = phrase.Code(name.String())
	}
	f := u.warn(in, nil, origin, "%s, which nothing has written, %s; it may hold anything", what, consequence)
	if name.Symbol != nil {
		f.note(name.Symbol.Ident, "%s is declared here", phrase.Code(name.String()))
	}
}

// examinePaths looks at a register that just one instruction writes, and that only for some threads or inputs,
// but that is then used whatever happened.
func (u *unsetFinder) examinePaths(in instruction, ref int, consequence string) {
	d := u.chains.Read(in.Instruction, ref)
	inputs := u.chains.Inputs(d)
	if !slices.Contains(inputs, flow.Def(in.Refs[ref].Name)) || u.origins[in.Refs[ref].Name] <= isOpen || !u.spend(maxThreads) {
		return
	}
	writers := u.chains.Writers(d)
	if len(writers) != 1 || !u.inOrder(u.with(writers[0]), in) || u.LoopOf(writers[0].Block) != nil {
		return
	}
	s, write := u.widest(), u.with(writers[0])
	there, here := s.reachAt(write), s.reachAt(in)
	missed := here.may.without(there.may)
	isCertain := !missed.isEmpty() && here.doubt == 0 && (missed.first() < warpSize || u.launch.isStated)
	isUnconditional := in.Guard == nil && u.PostDominators().Dominates(in.Block, u.Graph.Blocks[0]) && there.doubt != 0
	if !isCertain && !isUnconditional {
		return
	}
	name := phrase.Code(u.Graph.Names[in.Refs[ref].Name].String())
	u.warn(in, nil, in.Refs[ref].Name, "%s %s, but is not always written first; it may hold anything", name, consequence).
		note(write, "this is its only write, and it is conditional")
}
