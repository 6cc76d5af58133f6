package machine

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// wait is the threads that are stuck at one place for one reason.
type wait struct {
	site     Site
	barrier  *barrier
	mbarrier *mbarrier
	threads  []int
}

// explainStall is called when no thread can run. Unless all have exited, it finds out why.
func (r *run) explainStall() {
	if r.result.Stop != "" {
		return // the others may be waiting for threads that were abandoned
	}
	if !slices.ContainsFunc(r.warps, func(w *warp) bool { return w.alive != 0 }) {
		return
	}
	var waits []*wait
	var exited []int
	isSplit, needsPeers, isGuess := false, false, false
	for i := range r.warpgroups {
		isSplit = r.findSplitWarpgroup(i) || isSplit
	}
	for _, w := range r.warps {
		isSplit = r.findSplitWarp(w) || isSplit
		for lane := range lanes(w.launched &^ w.alive) {
			exited = append(exited, w.index*warpSize+lane)
		}
		for _, g := range w.groups {
			if g.mask == 0 || g.state == gathering {
				continue
			}
			key := wait{site: g.site, barrier: g.barrier}
			if g.state == polling {
				key.barrier, key.mbarrier = nil, g.mbarrier
				isGuess = isGuess || g.mbarrier == nil && r.result.UsedGuess
				w.visits[g.site]++ // a wait is otherwise counted only when it ends
				needsPeers = needsPeers || g.isGlobal || r.needsPeers()
			}
			// Compilers merge the choice of a producer with the test whether there is any work, so that split does not count.
			isGuess = isGuess || w.isSplitGuess && key.mbarrier == nil || key.barrier != nil && key.barrier.isGuess || key.mbarrier != nil && key.mbarrier.isGuess
			i := slices.IndexFunc(waits, func(w *wait) bool {
				return w.site == key.site && w.barrier == key.barrier && w.mbarrier == key.mbarrier
			})
			if i < 0 {
				i, waits = len(waits), append(waits, &key)
			}
			for lane := range lanes(g.mask) {
				waits[i].threads = append(waits[i].threads, w.index*warpSize+lane)
			}
		}
	}
	switch {
	case isSplit:
		r.halt("its threads diverge")
	case needsPeers:
		r.result.StopSite = waits[0].site
		r.halt("it waits for another block")
	case len(waits) > 0 && r.hasAsyncRace:
		r.halt("it hangs after a race") // a pipeline that has overtaken itself is out of phase too
	case len(waits) > 0:
		r.reportDeadlock(waits, exited, isGuess)
		r.halt("it hangs")
	}
}

// reportDeadlock says who waits for what. It starts with the wait that is closest to its end, as the likeliest cause.
func (r *run) reportDeadlock(waits []*wait, exited []int, isGuess bool) {
	slices.SortStableFunc(waits, func(a, b *wait) int { return b.progress() - a.progress() })
	cause := waits[0]
	fault := Fault{Kind: Deadlock, Site: cause.site, IsGuess: isGuess}
	if len(waits) > 1 {
		fault.Other = waits[1].site
	}
	if m := cause.mbarrier; m != nil && (m.setUp == 0 || m.pending == 0 || len(waits) == 1 && m.pending < m.expected) {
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
		if len(exited) > 0 {
			f.hint("%s exited", r.threadsThat(exited, "has", "have"))
		}
	})
}

func (w *wait) progress() int {
	switch m := w.mbarrier; {
	case m != nil && (m.setUp == 0 || m.pending == 0):
		return 3
	case m != nil && m.pending < m.expected:
		return 2
	case m != nil || w.barrier == nil || w.barrier.expected != 0:
		return 1
	}
	return 0 // a barrier for all threads is just where the rest of the block ends up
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
		return who + " for the rest of the block"
	}
	return fmt.Sprintf("%s at a barrier for %d threads, of which %d have arrived", who, b.expected, b.arrived)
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
