package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/internal/label"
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

const isStored = "is stored here"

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

// originOfResult says which unset register spoils the results of in. Logic and packing can mask garbage out,
// so there it takes all of the sources, and for a matrix all of one operand.
func (u *unsetFinder) originOfResult(in instruction) int32 {
	origin := int32(isSet)
	switch {
	case in.class == isa.ClassTensor && len(in.accesses) == 0, in.Starts != "" && in.has(label.ScaleD):
		origin = u.originOfProduct(in)
	case len(in.accesses) > 0 || in.Control != "" || in.isUntyped:
	case in.Together == isa.ThreadsInMask || in.Computes == isa.OperationShuffle:
		origin = u.originOfAny(in, label.A, label.B)
	case in.Computes == isa.OperationSelect:
		origin = u.originOfOperand(in, 3)
		if origin == isSet && u.originOfOperand(in, 1) != isSet {
			origin = u.originOfOperand(in, 2)
		}
	case in.SideEffects || in.Result != "" || cancelsItself(in):
	default:
		origin = u.originOfSources(in, u.mixesSources(in))
		if origin == isSet && (in.Computes == isa.OperationShiftLeft || in.Computes == isa.OperationShiftRight) {
			origin = u.originOfOperand(in, 2)
		}
	}
	// The garbage may cancel, or be multiplied by 0.
	if origin != isSet && u.resultOf(in) != flow.NoDef && u.values.Of(u.resultOf(in)).Rest().ID == 0 {
		return isSet
	}
	return origin
}

// originOfProduct looks at the factors of a product of matrices, and at what it is added to.
func (u *unsetFinder) originOfProduct(in instruction) int32 {
	addend := label.C
	if keeps, ok := u.values.Operand(in.Instruction, in.Entry.Operand(label.ScaleD)).Constant(); ok && keeps != 0 {
		addend = label.D
	}
	return u.originOfAny(in, addend, label.A, label.B)
}

// originOfAny returns the origin of the first of some operands that is spoilt.
func (u *unsetFinder) originOfAny(in instruction, labels ...string) int32 {
	for _, name := range labels {
		if origin := u.originOfOperand(in, in.Entry.Operand(name)); origin != isSet {
			return origin
		}
	}
	return isSet
}

// mixesSources reports whether garbage in any one source spoils the result.
func (u *unsetFinder) mixesSources(in instruction) bool {
	switch in.Computes {
	case isa.OperationXor:
		return true
	case isa.OperationInsert:
		return false
	case isa.OperationOr:
		return updatesInPlace(in) && u.keepsAllBits(in, 1) && u.keepsAllBits(in, 2)
	case isa.OperationAnd:
		return updatesInPlace(in) && in.Entry.Type(0).Bits() == 1
	}
	return in.class == isa.ClassArithmetic || in.class == isa.ClassCompare
}

// keepsAllBits reports whether an operand is set, or else garbage throughout. A shift, for one, clears some of it.
func (u *unsetFinder) keepsAllBits(in instruction, operand int) bool {
	writer, ok := u.sourceOf(in, operand)
	return !ok || writer.Computes == isa.OperationOr || writer.Computes == isa.OperationCopy || u.originOfOperand(in, operand) == isSet
}

// updatesInPlace reports whether in is like "or x, x, y". Compilers give a result a new register, so that is no padding of theirs.
func updatesInPlace(in instruction) bool {
	result, source := in.refIn(0), in.refIn(1)
	return result >= 0 && source >= 0 && in.Refs[result].Name == in.Refs[source].Name
}

// cancelsItself reports whether in is an idiom such as "xor x, x, x".
func cancelsItself(in instruction) bool {
	last := len(in.Refs) - 1
	cancels := in.Computes == isa.OperationXor || in.Computes == isa.OperationSub || in.Computes == isa.OperationCompare
	return cancels && last > 0 && isSource(in.Refs[last-1]) && in.Refs[last-1].Name == in.Refs[last].Name
}

func (u *unsetFinder) originOfSources(in instruction, anyWillDo bool) int32 {
	origin := int32(isSet)
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleRead == 0 || ref.Operand == analysis.GuardOperand {
			continue
		}
		if from := u.originAt(in, r); from != isSet {
			origin = from
		} else if !anyWillDo {
			return isSet
		}
	}
	return origin
}

// originOfOperand is isSet unless all the registers of an operand are spoilt.
func (u *unsetFinder) originOfOperand(in instruction, operand int) int32 {
	origin := int32(isSet)
	for r := in.refIn(operand); r >= 0 && r < len(in.Refs) && int(in.Refs[r].Operand) == operand; r++ {
		origin = u.originAt(in, r)
		if origin == isSet {
			break
		}
	}
	return origin
}

func (u *unsetFinder) findConsequences() {
	for _, b := range u.Order() {
		for i := range b.Instructions {
			in := u.with(&b.Instructions[i])
			if u.chains.Guard(in.Instruction) != flow.NoDef {
				u.examine(in, 0, "decides whether this runs")
			}
			switch in.Control {
			case isa.ControlIndexed:
				u.examine(in, in.refIn(0), "decides where this branches")
			case isa.ControlCall:
				u.examine(in, in.refIn(in.Target), "decides what this calls")
			}
		}
	}
	for _, in := range u.notable {
		// Barrier numbers, counts, sizes and phases have limits.
		for _, l := range in.limits {
			if in.SideEffects && l.operand != in.Mask {
				u.examine(in, in.refIn(l.operand), "decides what this does")
			}
		}
		u.examine(in, in.refIn(in.Mask), "decides which threads take part")
	}
	for i := range u.accesses {
		a := &u.accesses[i]
		for r, ref := range a.in.Refs {
			if int(ref.Operand) == a.Operand {
				u.examine(a.in, r, "decides this address")
			}
		}
		if data := u.garbageStored(a); data >= 0 {
			u.examine(a.in, data, isStored)
		}
	}
}

// garbageStored returns a Ref of the data that a stores for other threads, unless that is just the padding of a vector.
func (u *unsetFinder) garbageStored(a *access) int {
	space, _ := a.address.Space()
	if !a.Stores || a.Space.Base() == isa.Param || a.Space == isa.Local || space == isa.Local || a.Space == isa.TensorMemory {
		return -1
	}
	data := -1
	for r := range a.in.Refs {
		if !isData(a, r) {
			continue
		}
		if u.originAt(a.in, r) == isSet && a.in.isInVector(r) {
			return -1
		}
		if data < 0 {
			data = r
		}
	}
	return data
}

func (u *unsetFinder) examine(in instruction, ref int, consequence string) {
	if ref < 0 {
		return
	}
	origin := u.originAt(in, ref)
	if origin == isSet || origin == isOpen {
		u.examinePaths(in, in, ref, consequence, maxTrace)
		return
	}
	if u.widest().reachAt(in).may.isEmpty() {
		return
	}
	name := u.Graph.Names[max(origin, analysis.Carry)]
	what := u.describe(in, max(origin, analysis.Carry))
	f := u.warn(in, nil, origin, "%s, which nothing has written, %s; it may hold anything", what, consequence)
	if name.Symbol != nil {
		f.note(name.Symbol.Ident, "%s is declared here", phrase.Code(name.String()))
	}
}

// examinePaths looks for a register that just one instruction writes, and that only for some threads or inputs,
// but that goes into a use whatever happened. In reads it, on the way to that use.
func (u *unsetFinder) examinePaths(use, in instruction, ref int, consequence string, depth int) {
	register, d := in.Refs[ref].Name, u.chains.Read(in.Instruction, ref)
	if writer, ok := u.writerOf(in, ref); ok {
		passesOn := writer.class == isa.ClassArithmetic || writer.Computes == isa.OperationCopy
		if depth == 0 || writer.Block != in.Block || !passesOn || !u.spend(16) {
			return
		}
		for r, source := range writer.Refs {
			if isSource(source) {
				u.examinePaths(use, writer, r, consequence, depth/2)
			}
		}
		return
	}
	if u.origins[register] <= isOpen || !slices.Contains(u.chains.Inputs(d), flow.Def(register)) || !u.spend(maxThreads) {
		return
	}
	if u.isUsedOnFirstTrip(use, d) && (consequence != isStored || !u.usesShared(use)) {
		u.warn(use, nil, register, "%s, which nothing has written on the first trip of the loop, %s; it may hold anything",
			u.describe(use, register), consequence)
		return
	}
	writers := u.chains.Writers(d)
	if len(writers) != 1 || !u.inOrder(u.with(writers[0]), in) || u.LoopOf(writers[0].Block) != nil {
		return
	}
	s, write := u.widest(), u.with(writers[0])
	there, here := s.reachAt(write), s.reachAt(use)
	missed := here.may.without(there.may)
	isCertain := !missed.isEmpty() && here.doubt == 0 && (missed.first() < warpSize || u.launch.isStated)
	isUnconditional := use.Guard == nil && u.PostDominators().Dominates(use.Block, u.Graph.Blocks[0]) && there.doubt != 0
	isUnconditional = isUnconditional || !here.may.isEmpty() && u.ignoresGuardOf(write, use)
	// Threads with nothing to give often fill their slot of shared memory all the same.
	if (isCertain || isUnconditional) && (consequence != isStored || !u.usesShared(use)) {
		u.warn(use, nil, register, "%s, which is not always written, %s; it may hold anything", u.describe(use, register), consequence).
			note(write, "this is its only write, and it is conditional")
	}
}

// isUsedOnFirstTrip reports whether d enters a loop unwritten, and every trip gets to its use.
func (u *unsetFinder) isUsedOnFirstTrip(use instruction, d flow.Def) bool {
	loop := u.LoopOf(use.Block)
	if loop == nil || loop.Irreducible || use.Guard != nil || u.onEntering(loop, d) != flow.Def(u.chains.Register(d)) {
		return false
	}
	return u.PostDominators().Dominates(use.Block, loop.Header) && !u.widest().firstTrip().reachAt(use).may.isEmpty()
}

// ignoresGuardOf reports whether a use follows a write even where the unknown guard of that was false.
func (u *unsetFinder) ignoresGuardOf(write, use instruction) bool {
	if write.Guard == nil || !u.PostDominators().Dominates(use.Block, write.Block) || u.widest().guardIs(write, true).doubt == 0 {
		return false
	}
	if use.Guard != nil {
		return use.Guard.Negated != write.Guard.Negated && u.chains.Guard(use.Instruction) == u.chains.Guard(write.Instruction)
	}
	return !u.mayBeImplied(write)
}

// mayBeImplied reports whether the guard of in may follow from a test on the way to it, as it does if they compare the same unknown.
func (u *unsetFinder) mayBeImplied(in instruction) bool {
	guard, ok := u.testOf(in)
	for b := u.Dominators().Parent(in.Block); ok && b != nil && u.spend(16); b = u.Dominators().Parent(b) {
		if len(b.Instructions) == 0 || u.lastOf(b).Guard == nil || u.PostDominators().Dominates(in.Block, b) {
			continue
		}
		test, isTest := u.testOf(u.lastOf(b))
		ids := []uint64{test.Left.Rest().ID, test.Right.Rest().ID}
		isCompared := func(v flow.Value) bool { return v.Rest().ID != 0 && slices.Contains(ids, v.Rest().ID) }
		ok = isTest && !isCompared(guard.Left) && !isCompared(guard.Right)
	}
	return !ok || u.budget < 0
}

// testOf returns the comparison that the guard of in holds the result of.
func (u *unsetFinder) testOf(in instruction) (flow.Comparison, bool) {
	if u.chains.Guard(in.Instruction) == flow.NoDef {
		return flow.Comparison{}, false
	}
	writer, ok := u.writerOf(in, 0)
	if !ok {
		return flow.Comparison{}, false
	}
	return u.values.Comparison(writer.Instruction)
}

// describe names a register, or what an instruction gets from it.
func (u *unsetFinder) describe(in instruction, register int32) string {
	name := phrase.Code(u.Graph.Names[register].String())
	if slices.ContainsFunc(in.Refs, func(ref analysis.Ref) bool { return ref.Name == register }) {
		return name
	}
	return "a value computed from " + name
}
