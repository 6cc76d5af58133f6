package lint

import "github.com/ptxpeg/ptxpeg/isa"

// examineSoleStore warns, and reports true, if a load at an unknown place follows the only store to its variable.
// Wherever that is, it reads what the store wrote; and if the two step differently, not in the same thread.
func (r *raceFinder) examineSoleStore(pr pair) bool {
	if pr.earlier.Loads || pr.later.Stores || pr.later.address.Rest().ID == 0 || pr.round != nil || !r.kernel || r.launch.axes > 1 {
		return false
	}
	if !r.inWarp.pending(pr.earlier.in, pr.later.in) || !r.isSoleStore(pr.earlier) {
		return false
	}
	store, load, _ := r.likely().footprintsOf(pr)
	written, isPlain := store.address.Strides()
	if !isPlain || written[0] == 0 || store.address.Rest().ID != 0 || !r.stepsOtherwise(load, written) {
		return false
	}
	if store.reach().may.count() < 2 || load.reach().may.isEmpty() || load.reach().doubt&byData != 0 || !r.follows(pr) {
		return false
	}
	r.warn(load.in, nil, pr.variable,
		"this reads a part of %s that another thread writes, with no barrier between; the result depends on which comes first",
		nameOf(pr.variable)).note(store.in, "the other thread writes it here")
	return true
}

func (r *raceFinder) isSoleStore(store *access) bool {
	if r.lastStore != store {
		r.lastStore, r.lastIsSole = store, r.areOnlyWrites([]*access{store}, store) && !r.hasOpaque()
	}
	return r.lastIsSole
}

// stepsOtherwise reports whether a load with an unknown in its address goes from thread to thread by other strides.
func (r *raceFinder) stepsOtherwise(load *footprint, strides [3]int64) bool {
	rest := load.address.Rest()
	if rest.ID == 0 {
		return false
	}
	own, isPlain := load.address.Strides()
	if rest.Spread == isa.PerCTA {
		return isPlain && own != strides
	}
	return own[0] == 0 && load.reach().may.count() > 1 && r.isRemapped(load.in, load.in.refIn(load.Operand), maxTrace)
}

// isRemapped reports whether the register of in.Refs[ref] follows from one use of the thread's index, as a rotation does.
// With several, it may be the index itself, taken apart and put together again.
func (p *pass) isRemapped(in instruction, ref, depth int) bool {
	if ref < 0 || depth == 0 {
		return false
	}
	if p.values.Read(in.Instruction, ref).Rest().Spread == isa.PerCTA {
		return true
	}
	writer, ok := p.writerOf(in, ref)
	if !ok || writer.SideEffects || writer.Together != "" || len(writer.accesses) > 0 {
		return false
	}
	varying := -1
	for r, source := range writer.Refs {
		if isSource(source) && p.values.Read(writer.Instruction, r).Spread() != isa.PerCTA {
			if varying >= 0 {
				return false
			}
			varying = r
		}
	}
	return p.isRemapped(writer, varying, depth-1)
}
