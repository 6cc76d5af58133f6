package lint

import "github.com/ptxpeg/ptxpeg/isa"

// examineScatter warns, and reports true, if one access of a pair goes wherever its data says in an array
// that the threads of the other share out among them.
func (r *raceFinder) examineScatter(pr pair) bool {
	scattered, regular := pr.earlier, pr.later
	if pr.round != nil {
		return false
	}
	if !r.isScattered(scattered) {
		scattered, regular = regular, scattered
		if !r.isScattered(scattered) {
			return false
		}
	}
	all := r.likely().firstTrip().footprintOf(regular)
	if !all.sharesOutVariable() || all.reach().doubt&byData != 0 {
		return false
	}
	isOrdered := len(all.cells) <= warpSize && !r.inWarp.pending(pr.earlier.in, pr.later.in)
	if isOrdered || !r.follows(pr) {
		return false
	}
	r.warn(pr.later.in, nil, pr.variable,
		"this %s a part of %s that another thread %s, with no barrier between; the result depends on which comes first",
		pr.later.verb(), nameOf(pr.variable), pr.earlier.verb()).note(pr.earlier.in, "the other thread %s it here", pr.earlier.verb())
	return true
}

// isScattered reports whether data from global memory alone says where in its variable an access goes.
func (p *pass) isScattered(a *access) bool {
	if a.address.Rest().Spread != isa.PerThread || a.address.Offset() != 0 {
		return false
	}
	_, isBare := a.address.Known().Constant()
	return isBare && p.isLoaded(a.in, a.in.refIn(a.Operand), maxTrace)
}

// sharesOutVariable reports whether several threads touch a variable side by side from its start,
// up to its end or with a loop that goes on from there.
func (f *footprint) sharesOutVariable() bool {
	if f.address.Rest().ID != 0 {
		return false
	}
	low, high := f.extent()
	if low != 0 || len(f.cells) < 2 || int64(len(f.cells))*f.bytes != high {
		return false
	}
	loop := f.scene.LoopOf(f.in.Block)
	if high == f.size || loop == nil {
		return high == f.size
	}
	next := f.scene.nextTrip(loop).footprintOf(f.access)
	return next.address.Rest().ID == 0 && f.scene.sample.Column(next.address).At(int(f.cells[0].thread)) >= high
}

// examineSoleStore warns, and reports true, if a load at an unknown offset follows the only store to its variable.
// Whatever the offset is, it reads what that store wrote; and as the two step differently, not in the same thread.
func (r *raceFinder) examineSoleStore(pr pair) bool {
	store, load := pr.earlier, pr.later
	if rest := load.address.Rest(); rest.ID == 0 || rest.Spread != isa.PerCTA || store.address.Rest().ID != 0 || store.Loads || load.Stores {
		return false
	}
	written, isPlain := store.address.Strides()
	read, alsoPlain := load.address.Strides()
	if !isPlain || !alsoPlain || written == read || written[0] == 0 || !r.kernel || r.launch.axes > 1 || pr.round != nil {
		return false
	}
	if !r.inWarp.pending(store.in, load.in) || !r.Dominators().Dominates(store.in.Block, load.in.Block) || !r.isSoleStore(store) {
		return false
	}
	s := r.likely()
	if s.reachAt(store.in).may.count() < 2 || s.reachAt(load.in).doubt&byData != 0 {
		return false
	}
	r.warn(load.in, nil, pr.variable,
		"this reads a part of %s that another thread writes, with no barrier between; the result depends on which comes first",
		nameOf(pr.variable)).note(store.in, "the other thread writes it here")
	return true
}

// isSoleStore reports whether no other access may write the variable of a store. All dynamic arrays are one.
func (p *pass) isSoleStore(store *access) bool {
	for i := range p.accesses {
		a := &p.accesses[i]
		isUnknown := a.variable == nil && (a.isShared() || a.Space == isa.Generic)
		mayBeThere := isUnknown || a.shared == store.shared || a.shared != nil && a.size == 0 && store.size == 0
		if !p.spend(1) || a != store && a.Stores && mayBeThere {
			return false
		}
	}
	return !p.hasOpaque()
}

// isLoaded reports whether all that varies in the register of in.Refs[ref] comes from global memory.
func (p *pass) isLoaded(in instruction, ref, depth int) bool {
	if ref < 0 || depth == 0 {
		return false
	}
	writer, ok := p.writerOf(in, ref)
	if !ok || writer.SideEffects || !p.spend(16) {
		return false
	}
	if len(writer.accesses) > 0 {
		return writer.accesses[0].Space == isa.Global
	}
	found := false
	for r, source := range writer.Refs {
		if isSource(source) && p.values.Read(writer.Instruction, r).Spread() != isa.PerCTA {
			if !p.isLoaded(writer, r, depth-1) {
				return false
			}
			found = true
		}
	}
	return found
}
