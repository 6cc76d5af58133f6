package trial

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

// explorer looks for faults. It runs one guess after another, each with the block that fits best.
type explorer struct {
	*trial
	block          block  // the best so far
	best           []*run // one for each guess
	failedSearches int    // how often the search for a better block has found none without a flaw
}

// explore returns the runs whose faults may be reported. It stops when they have done all of the kernel's work.
func (t *trial) explore() []*run {
	e := explorer{trial: t, block: t.blocks[0]}
	// Where warps do not communicate, two of them show all that more would.
	if i := slices.IndexFunc(t.blocks, func(b block) bool { return threads(b.shape) == twoWarps }); i >= 0 && len(t.work) == 0 {
		e.block = t.blocks[i]
	}
	for _, guess := range guesses {
		if t.isTooLarge(guess, e.best) || guess == shuffledGuess && !e.best[0].ReadData {
			continue
		}
		r := e.runWithBestBlock(guess)
		if e.best = append(e.best, r); r.contradictions == 0 {
			e.block = r.block
		}
		if !r.UsedGuess || t.isCovered(e.best) {
			break
		}
	}
	// If no guess changes how long it runs, the kernel's loops are just long, and one longer run may finish them.
	first := e.best[0]
	if first.Stop == machine.TooLong && !t.hasLongRuns && !slices.ContainsFunc(e.best, func(r *run) bool { return r.Steps != first.Steps }) {
		t.hasLongRuns = true
		t.runs = slices.DeleteFunc(t.runs, func(r *run) bool { return r.Stop == machine.TooLong })
		if e.best[0] = t.run(first.block, first.launch.Guess, false); e.best[0].Stop != machine.TooLong || e.best[0].Faults != nil {
			return t.explore()
		}
	}
	return e.best
}

// runWithBestBlock runs a guess. If the result suggests that the block is wrong, it searches for a better one.
func (e *explorer) runWithBestBlock(guess machine.Guess) *run {
	r := e.run(e.block, guess, len(e.blocks) == 1)
	switch {
	case len(e.blocks) == 1, r.contradictions > 0 && e.blamesGuess(r):
		return r
	case e.failedSearches == 2 || slices.ContainsFunc(e.best, e.supportsBlock):
		// Another search would only take time.
	case r.contradictions > 0 || r.anomalies > 0 && r.Stop == "" && e.failedSearches == 0:
		if r = e.bestBlock(r); r.contradictions+r.anomalies > 0 {
			e.failedSearches++
		}
	}
	return e.run(r.block, guess, true)
}

// supportsBlock reports whether a run has done a third of the work without a sign of a wrong block.
// A later contradiction is then more likely the fault of its guess.
func (t *trial) supportsBlock(r *run) bool {
	return !r.isImpossible && !r.readsUnwritten && 3*r.work >= len(t.work)
}

// blamesGuess reports whether the guess, and not the block, makes a run leave an array. That is so if a small input
// stays in bounds, though as many threads make the access.
func (t *trial) blamesGuess(r *run) bool {
	fault := r.Faults[slices.IndexFunc(r.Faults, (*machine.Fault).Contradicts)]
	if fault.Kind != machine.Bounds {
		return false
	}
	small := t.run(r.block, smallGuess, false)
	return small.contradictions == 0 && small.Threads[fault.Site] >= r.Threads[fault.Site]
}

// isTooLarge reports whether a guess that is larger than all so far would only repeat their loops more often.
func (t *trial) isTooLarge(guess machine.Guess, runs []*run) bool {
	if len(runs) < 2 {
		return false
	}
	bySize := slices.SortedFunc(slices.Values(runs), func(a, b *run) int { return cmp.Compare(b.launch.Guess.Size, a.launch.Guess.Size) })
	largest := bySize[0]
	next := bySize[slices.IndexFunc(bySize, func(r *run) bool { return r.launch.Guess.Size < largest.launch.Guess.Size })]
	grows := largest.Steps > 2*next.Steps
	return guess.Size > largest.launch.Guess.Size && (largest.Stop == machine.TooLong || grows && t.isDeep(runs))
}

// bestBlock returns the run that the kernel contradicts least, among those with the same guess as r.
func (t *trial) bestBlock(r *run) *run {
	best := r
	for _, b := range t.blocks {
		// Only more threads, or longer rows, can write what this block leaves unwritten.
		isSmaller := threads(b.shape) < threads(r.block.shape) && b.shape[0] <= r.block.shape[0]
		if best.compare(&run{block: b}) <= 0 || r.contradictions == 0 && isSmaller {
			continue
		}
		// A block must not win just because it does too little of the work to be contradicted.
		if other := t.run(b, r.launch.Guess, false); other.compare(best) < 0 && 2*other.work >= r.work {
			best = other
		}
	}
	return best
}

// isCovered reports whether some run has finished, and the runs have done all of the kernel's work.
func (t *trial) isCovered(runs []*run) bool {
	isShuffled := func(r *run) bool { return r.launch.Guess.IsShuffled }
	return slices.ContainsFunc(runs, t.isFinished) && t.isDeep(runs) && (!runs[0].IndexesByData || slices.ContainsFunc(runs, isShuffled)) &&
		!slices.ContainsFunc(t.work, func(site machine.Site) bool { return mostVisits(runs, site) == 0 })
}

// isDeep reports whether the loops that were entered have run often enough to show a fault between two iterations.
func (t *trial) isDeep(runs []*run) bool {
	const pipelineDepth = 10
	return !slices.ContainsFunc(t.work, func(site machine.Site) bool {
		in, _ := t.kernel.Instr(site)
		visits := mostVisits(runs, site)
		return in.InLoop && visits > 0 && (in.Op == program.Start && visits < pipelineDepth || in.Op == program.Barrier && visits < 2)
	})
}

func mostVisits(runs []*run, site machine.Site) (visits uint32) {
	for _, r := range runs {
		visits = max(visits, r.Visits[site])
	}
	return visits
}
