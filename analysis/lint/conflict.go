package lint

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pair is two accesses of one variable, of which the earlier is still pending at the later if it leads there.
type pair struct {
	earlier, later *access
	variable       *check.Symbol
	round          *flow.Loop // the later is on the next trip of this loop; nil if on the same
}

// maxFindings is how many faults a rule reports of one variable before it looks no further.
const maxFindings = 16

// pairs yields the pairs of accesses of shared data, with one from each list, that the timeline leaves unordered.
// The body of the loop reports through [pass.warn].
func (t *timeline) pairs(earlier, later []*access) iter.Seq[pair] {
	byVariable := map[*check.Symbol][]*access{}
	for _, b := range later {
		byVariable[b.shared] = append(byVariable[b.shared], b)
	}
	for _, list := range byVariable {
		slices.SortStableFunc(list, func(a, b *access) int { return cmp.Compare(t.finishedAt(a), t.finishedAt(b)) })
	}
	return func(yield func(pair) bool) {
		findings := map[*check.Symbol]int{}
		for _, a := range earlier {
			before := len(t.found)
			if findings[a.shared] < maxFindings && !t.pairsOf(a, byVariable[a.shared], yield) {
				return
			}
			findings[a.shared] += len(t.found) - before
		}
	}
}

func (t *timeline) finishedAt(a *access) int32 { return t.before[a.in.Index].finished }

// pairsOf yields the pairs of one access with those of a list that is sorted by the work that is finished there.
// It reports false if there are to be no more.
func (t *timeline) pairsOf(a *access, list []*access, yield func(pair) bool) bool {
	between := func(least, most int32) []*access {
		from := sort.Search(len(list), func(i int) bool { return t.finishedAt(list[i]) >= least })
		to := sort.Search(len(list), func(i int) bool { return t.finishedAt(list[i]) > most })
		return list[from:max(from, to)]
	}
	now, loop, before := t.before[a.in.Index], t.LoopOf(a.in.Block), len(t.found)
	for _, b := range between(now.finished, now.closed) {
		if !t.spend(8) {
			return false
		}
		if a.order <= b.order && t.outlastsLoops(a, b) && !yield(pair{a, b, a.shared, nil}) {
			return false
		}
		if len(t.found) >= before+maxFindings {
			return true
		}
	}
	var inner *flow.Loop // whose accesses have been paired with a
	for loop != nil && !loop.Irreducible && t.pendingNextTrip(a.in, t.atTop(loop), loop) {
		for _, b := range between(t.atTop(loop).finished, now.closed) {
			if len(t.found) > before {
				return true
			}
			if !t.spend(8) {
				return false
			}
			isNew := loop.Contains(b.in.Block) && (inner == nil || !inner.Contains(b.in.Block))
			if isNew && t.pendingNextTrip(a.in, t.before[b.in.Index], loop) && !yield(pair{a, b, a.shared, loop}) {
				return false
			}
		}
		if t.within[loop].waits {
			break // only its last trip is pending further out
		}
		inner, loop = loop, loop.Parent
	}
	return true
}

// outlastsLoops reports whether what an access does on its first trip is what is pending at a later access.
// After a loop that has waits in it, only the last trip is, so the two must not differ.
func (t *timeline) outlastsLoops(a, b *access) bool {
	for loop := t.LoopOf(a.in.Block); loop != nil && !loop.Contains(b.in.Block); loop = loop.Parent {
		if t.within[loop].waits {
			return a.address.Rest().ID == 0 && t.widest().reachAt(a.in).doubt == t.widest().reachOf(loop.Header).doubt
		}
	}
	return true
}

// handOvers yields each read that must get its data from one of the writes, which other threads run in their own arm
// of a branch. It must if nothing else writes the variable.
func (p *pass) handOvers(writes, reads []*access) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		if !p.kernel || len(writes) == 0 || p.hasOpaque() {
			return
		}
		for _, read := range reads {
			i := slices.IndexFunc(writes, func(write *access) bool { return write.shared == read.shared })
			if i < 0 || !p.areOnlyWrites(writes, read) {
				continue
			}
			a, b := writes[i].in, read.in
			isApart := p.widest().reachAt(a).may.and(p.widest().reachAt(b).may).isEmpty() && !p.leadsTo(a, b) && !p.leadsTo(b, a)
			if isApart && !p.mayExcludeEachOther(a, b) && !yield(pair{writes[i], read, read.shared, nil}) {
				return
			}
		}
	}
}

// areOnlyWrites reports whether no other access may write the variable of a read. All dynamic arrays are one.
// The writes must be in flow order.
func (p *pass) areOnlyWrites(writes []*access, read *access) bool {
	if !p.spend(len(p.accesses)) {
		return false
	}
	for i := range p.accesses {
		a := &p.accesses[i]
		if len(writes) > 0 && a == writes[0] {
			writes = writes[1:]
			continue
		}
		isAnywhere := a.variable == nil && a.Object == "" && (a.isShared() || a.Space == isa.Generic)
		if a.Stores && (isAnywhere || a.shared == read.shared || a.shared != nil && a.size == 0 && read.size == 0) {
			return false
		}
	}
	return true
}

// follows reports whether a thread can run the later access of a pair after the earlier.
func (p *pass) follows(pr pair) bool {
	a, b := pr.earlier.in, pr.later.in
	return (pr.round != nil || p.leadsTo(a, b)) && !p.mayExcludeEachOther(a, b)
}

func (pr pair) trip() string {
	if pr.round != nil {
		return " on the loop's previous trip"
	}
	return ""
}

// sharedAccesses returns the accesses of known shared variables that wanted picks.
func (p *pass) sharedAccesses(wanted func(*access) bool) (list []*access) {
	for i := range p.accesses {
		if a := &p.accesses[i]; a.shared != nil && wanted(a) {
			list = append(list, a)
		}
	}
	return list
}
