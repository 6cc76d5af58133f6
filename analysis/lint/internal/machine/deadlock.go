package machine

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// cause is where a group waits, and for what. With neither a barrier nor an mbarrier, it polls a flag.
type cause struct {
	site     Site
	barrier  *barrier
	mbarrier *mbarrier
	isGlobal bool // the flag is in global memory
}

// wait is all the threads that are stuck for one cause.
type wait struct {
	cause
	threads []int
	isGuess bool
}

// explainStall is called when no thread can run. Unless all have exited, it finds out why.
func (r *run) explainStall() {
	if r.result.Stop != "" {
		return // the others may be waiting for threads that were abandoned
	}
	isSplit := false
	for i := range r.warpgroups {
		isSplit = r.findSplitWarpgroup(i) || isSplit
	}
	for _, w := range r.warps {
		isSplit = r.findSplitWarp(w) || isSplit
	}
	waits := r.collectWaits()
	needsOtherBlock := func(w *wait) bool { return w.barrier == nil && (w.isGlobal || r.needsPeers()) }
	switch {
	case isSplit:
		r.halt("its threads diverge")
	case len(waits) == 0: // all threads have exited
	case slices.ContainsFunc(waits, needsOtherBlock):
		r.result.StopSite = waits[0].site
		r.halt("it waits for another block")
	default:
		r.reportDeadlock(waits)
		r.halt("it hangs")
	}
}

// collectWaits groups the threads that are stuck by what they wait for.
func (r *run) collectWaits() (waits []*wait) {
	for _, w := range r.warps {
		for _, g := range w.groups {
			if g.state == gathering {
				r.result.waitedAt[g.site] = true
				continue
			}
			if g.state == polling {
				w.visits[g.site]++ // a wait is otherwise counted only when it ends
			}
			i := slices.IndexFunc(waits, func(other *wait) bool { return other.cause == g.cause })
			if i < 0 {
				i, waits = len(waits), append(waits, &wait{cause: g.cause})
			}
			waits[i].isGuess = waits[i].isGuess || r.waitsByGuess(w, g.cause)
			for lane := range lanes(g.mask) {
				waits[i].threads = append(waits[i].threads, w.index*warpSize+lane)
			}
		}
	}
	return waits
}

// waitsByGuess reports whether a made-up value may be why some threads of a warp are stuck.
func (r *run) waitsByGuess(w *warp, c cause) bool {
	switch {
	case c.mbarrier != nil:
		// A split warp does not count here, since compilers merge the choice of a producer with the test for more work.
		return c.mbarrier.isGuess
	case c.barrier != nil:
		return c.barrier.isGuess || w.isSplitGuess
	}
	return r.result.UsedGuess || w.isSplitGuess
}

// reportDeadlock says who waits for what. It starts with the likeliest cause.
func (r *run) reportDeadlock(waits []*wait) {
	slices.SortStableFunc(waits, func(a, b *wait) int { return b.blame() - a.blame() })
	cause := waits[0]
	fault := Fault{Kind: Deadlock, Site: cause.site, FollowsRace: r.hasAsyncRace, IsGuess: slices.ContainsFunc(waits, func(w *wait) bool { return w.isGuess })}
	if len(waits) > 1 {
		fault.Other = waits[1].site
	}
	if cause.blame() == wrongSetUp || cause.blame() == someArrivals && len(waits) == 1 {
		fault.Kind = Mbarrier
	}
	if m := cause.mbarrier; m != nil {
		fault.hung = progress{m.offset, m.phase + 1}
	}
	r.report(fault, func(f *Fault) {
		f.Message = "the block hangs: " + r.describe(cause)
		if m := cause.mbarrier; m != nil {
			f.note(r, m.setUp, "the mbarrier is set up here")
			f.note(r, m.announcer, "it is told to expect bytes here")
			f.note(r, m.copier, "the last copy starts here")
		}
		const mostNotes = 8
		for _, w := range waits[1:min(len(waits), mostNotes)] {
			f.note(r, w.site, "%s", r.describe(w))
		}
		var exited []int
		for _, w := range r.warps {
			for lane := range lanes(w.launched &^ w.alive) {
				exited = append(exited, w.index*warpSize+lane)
			}
		}
		if len(exited) > 0 {
			f.hint("%s exited", r.threadsThat(exited, "has", "have"))
		}
	})
}

// These rank a wait by how likely it is to be the cause of a hang.
const (
	wholeBlock = iota // a barrier for all threads is just where the rest of the block ends up
	otherWait
	someArrivals // an mbarrier has had some of its arrivals
	wrongSetUp   // an mbarrier is not set up, or lacks only bytes
)

func (w *wait) blame() int {
	switch m := w.mbarrier; {
	case m != nil && (m.setUp == 0 || m.pending == 0):
		return wrongSetUp
	case m != nil && m.pending < m.expected:
		return someArrivals
	case w.barrier != nil && w.barrier.expected == 0:
		return wholeBlock
	}
	return otherWait
}

func (r *run) describe(w *wait) string {
	who, m, b := r.threadsThat(w.threads, "waits", "wait")+" here", w.mbarrier, w.barrier
	switch {
	case m != nil && m.setUp == 0:
		return fmt.Sprintf("%s at %s, which nothing has set up", who, r.mbarrierName(m))
	case m != nil && m.pending == 0:
		return fmt.Sprintf("%s for phase %d of %s, which is told to expect %s, but the copies bring %d",
			who, m.phase, r.mbarrierName(m), phrase.Count(int(m.announced), "byte"), m.brought)
	case m != nil:
		return fmt.Sprintf("%s for phase %d of %s, which has had %d of %s",
			who, m.phase, r.mbarrierName(m), m.expected-m.pending, phrase.Count(int(m.expected), "arrival"))
	case b == nil:
		return who + " for a change in shared memory that no thread makes"
	case r.instr(w.site).Op == program.Group:
		return who + " for the rest of the warpgroup"
	case b.expected == 0:
		return fmt.Sprintf("%s at %s for the rest of the block", who, r.barrierName(b))
	}
	return fmt.Sprintf("%s at %s for %d threads, of which %d have arrived", who, r.barrierName(b), b.expected, b.arrived)
}

func (r *run) barrierName(b *barrier) string {
	for id := range r.barriers {
		if b == &r.barriers[id] {
			return fmt.Sprint("barrier ", id)
		}
	}
	return "the cluster's barrier"
}

// threadsThat names a list of threads by their numbers in the block, and adds the verb that fits.
func (r *run) threadsThat(threads []int, singular, plural string) string {
	if len(threads) == 1 {
		return r.threadName(threads[0]) + " " + singular
	}
	slices.Sort(threads)
	var ranges []string
	for start, end := 0, 1; start < len(threads); start, end = end, end+1 {
		for end < len(threads) && threads[end] == threads[end-1]+1 {
			end++
		}
		if ranges = append(ranges, fmt.Sprint(threads[start])); end > start+1 {
			ranges[len(ranges)-1] += fmt.Sprint(" to ", threads[end-1])
		}
	}
	if most := 4; len(ranges) > most {
		ranges = append(ranges[:most], "others")
	}
	return "threads " + phrase.And(ranges) + " " + plural
}
