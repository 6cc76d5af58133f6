package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

// findEarlyUsesOfMbarriers looks for a thread that may get to an mbarrier before another has set it up.
func (r *raceFinder) findEarlyUsesOfMbarriers() {
	setUps := map[mbarrierPlace]*access{}
	for i := range r.accesses {
		use := &r.accesses[i]
		if use.Object != isa.ObjectMbarrier {
			continue
		}
		place, isKnown := placeOfMbarrier(use)
		if use.in.SetsUp != isa.NoOperand && isKnown {
			setUps[place] = use
			continue
		}
		setUp := setUps[place]
		if !isKnown || setUp == nil || !r.barriers.pending(setUp.in, use.in) {
			continue
		}
		s := r.likely().firstTrip()
		setters, users := s.reachAt(setUp.in), s.reachAt(use.in)
		others := users.may.without(setters.may)
		if first := setters.may.first(); first >= 0 && !r.inWarp.pending(setUp.in, use.in) {
			others[first/warpSize] = 0
		}
		if setters.may.isEmpty() || others.isEmpty() || (setters.doubt|users.doubt)&byData != 0 || !r.follows(pair{earlier: setUp, later: use}) {
			continue
		}
		r.warn(use.in, nil, place.variable, "%s uses this mbarrier, which %s sets up, with no barrier between; it may not be ready",
			s.threadName(others.first()), s.threadName(setters.may.first())).note(setUp.in, "it is set up here")
		delete(setUps, place)
	}
}

// findRacesAfterLastArrivals looks at barriers whose arrival and wait are apart. A wait orders only what
// other threads did before they arrived, so nothing orders two accesses that no arrival follows.
func (r *raceFinder) findRacesAfterLastArrivals(stores, loads []*access) {
	if !r.kernel || len(stores) == 0 {
		return
	}
	isAnnounced := r.arrivalFollows()
	loads = slices.DeleteFunc(slices.Clone(loads), isAnnounced)
	for _, store := range slices.DeleteFunc(slices.Clone(stores), isAnnounced) {
		for _, load := range loads {
			if !r.spend(8) {
				return
			}
			followsWait := r.barriers.finishedAt(load) > r.barriers.finishedAt(store)
			if load.shared == store.shared && followsWait && r.examineLateStore(pair{store, load, store.shared, nil}) {
				break
			}
		}
	}
}

// examineLateStore warns, and reports true, if another warp reads what a store writes after its last arrival.
func (r *raceFinder) examineLateStore(pr pair) bool {
	store, load, ok := r.likely().footprintsOf(pr)
	if !ok || !r.isLikely(pr, store) || !r.isLikely(pr, load) {
		return false
	}
	for o := range overlaps(store, load) {
		if o.earlier/warpSize == o.later/warpSize || !load.isInFirstWarp(o.later) {
			continue
		}
		if !r.isHarmful(store, load, o) || r.mayExcludeEachOther(store.in, load.in) {
			return false
		}
		writer := store.scene.threadName(o.earlier)
		r.warn(load.in, nil, pr.variable, "%s reads %s, which %s writes only after its last arrival at a barrier; it may get old data",
			load.scene.threadName(o.later), load.placeOf(o), writer).note(store.in, "%s writes it here", writer)
		return true
	}
	return false
}

// arrivalFollows returns a test of whether a thread may arrive at some barrier after an access.
func (p *pass) arrivalFollows() func(*access) bool {
	last := map[*analysis.Block]int{} // an arrival may follow the instructions of a block that are below this index
	var pending []*analysis.Block
	for _, in := range p.notable {
		if in.ArrivesAt != "" && in.ArrivesAt != isa.BarrierWarp || in.SignalsAfter != "" || in.Starts != "" || p.isOpaque(in) {
			last[in.Block], pending = in.Index, append(pending, in.Block)
		}
	}
	for len(pending) > 0 {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, pred := range b.Preds {
			if last[pred] != len(p.Graph.Instructions) {
				last[pred], pending = len(p.Graph.Instructions), append(pending, pred)
			}
		}
	}
	return func(a *access) bool { return a.in.Index < last[a.in.Block] }
}
