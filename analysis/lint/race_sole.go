package lint

import "github.com/ptxpeg/ptxpeg/isa"

// examineSoleStore warns, and reports true, if a load at an unknown offset follows the only store to its variable.
// Whatever that is, it reads what the store wrote; and if the two step differently, not in the same thread.
func (r *raceFinder) examineSoleStore(pr pair) bool {
	if pr.earlier.Loads || pr.later.Stores || pr.later.address.Rest().ID == 0 || pr.round != nil || !r.kernel || r.launch.axes > 1 {
		return false
	}
	if !r.inWarp.pending(pr.earlier.in, pr.later.in) || !r.isSoleStore(pr.earlier) {
		return false
	}
	store, load, _ := r.likely().footprintsOf(pr)
	written, isPlain := store.address.Strides()
	read, isAlsoPlain := load.address.Strides()
	if !isPlain || !isAlsoPlain || written[0] == 0 || written == read {
		return false
	}
	if rest := load.address.Rest(); store.address.Rest().ID != 0 || rest.ID == 0 || rest.Spread != isa.PerCTA {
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
