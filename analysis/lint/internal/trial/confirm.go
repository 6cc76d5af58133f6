package trial

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/diag"
)

// confirm looks for a launch that clears the kernel of a fault. It varies the guess and the block, one at a time.
// If there is none, it returns the fault as it is best shown.
func (t *trial) confirm(r *run, fault *machine.Fault) (Fault, bool) {
	if r.isArtefact(fault) {
		return Fault{}, false
	}
	shown := Fault{Fault: fault, Choice: r.choice()}
	// Any run that lacks a contradiction clears the kernel of it. Other faults need a run that is at least as plausible.
	clears := func(other *run) bool {
		if !other.getsAsFar(r, fault) || !fault.Contradicts() && other.compare(r) > 0 {
			return false
		}
		same := other.find(fault)
		if same != nil && !same.IsGuess && other.block != r.block && showsBetter(other, same, shown) {
			shown = Fault{Fault: same, Choice: other.choice()}
		}
		return same == nil
	}
	if slices.ContainsFunc(t.runs, clears) {
		return Fault{}, false
	}
	for _, b := range t.blocks {
		if (fault.Contradicts() || r.compare(&run{block: b}) >= 0) && clears(t.run(b, r.launch.Guess, false)) {
			return Fault{}, false
		}
	}
	for _, guess := range guesses {
		if clears(t.run(r.block, guess, r.contradictions > 0)) {
			return Fault{}, false
		}
	}
	return shown, true
}

// isArtefact reports whether a fault says more about the choice than about the kernel.
func (r *run) isArtefact(fault *machine.Fault) bool {
	switch {
	case fault.IsGuess, fault.Kind == machine.Trap, fault.Kind == machine.Unwritten:
		return true
	case fault.AtGuess && r.isImpossible:
		return true // made-up addresses count only if nothing suggests that they are impossible
	case fault.BothWrite && r.hasEqualData():
		return true // if all elements of an array are equal, all threads pass a test that is meant to pick one writer
	}
	return false
}

// showsBetter reports whether a fault of a run with another block should be reported in place of the one so far.
func showsBetter(other *run, same *machine.Fault, shown Fault) bool {
	if same.Kind != shown.Kind {
		return same.Kind == machine.WarpRace && shown.Kind == machine.Race // only the race within a warp is certain
	}
	// A kernel that reads all three axes often just numbers its threads, so a row is the likelier block.
	return shown.Block[2] > 1 && other.block.shape[0] == threads(other.block.shape)
}

// getsAsFar reports whether r has run the instructions of a fault as often as they had been run when it showed.
// Otherwise r says nothing about the fault: a loop that runs once has no race between its iterations.
func (r *run) getsAsFar(shown *run, fault *machine.Fault) bool {
	if fault.Kind == machine.Bounds || fault.AtGuess && shown.readsUnwritten {
		// A smaller input may be what keeps an index in bounds, so it counts even if it takes another path.
		return r.Visits[fault.Site] > 0 || r.block == shown.block && r.launch.Guess.Size > 0 && r.Stop == "" && r.work >= min(shown.work, 1)
	}
	if fault.AtGuess && r.IndexesByData && r.launch.Guess.IsIdentity() && !shown.launch.Guess.IsIdentity() {
		return false // each thread got its own index, which hides any race
	}
	if r.hasEqualData() && (r.Repeats[fault.Site] || r.Repeats[fault.Other]) && family(fault.Kind) == machine.Race {
		return false // the stores were harmless only because all the data was the same
	}
	if fault.Kind == machine.Wait && r.Stop == machine.TooLong && shown.Stop == "" {
		return false // a pipeline often lacks a wait only as it drains
	}
	// An input that leaves most threads idle cannot show a race either. It still counts if the larger input may be
	// too large for the kernel, which a contradiction or overlapping stores suggest.
	enoughThreads := uint16(1)
	if r.block == shown.block && shown.contradictions == 0 && !shown.hasOverlap {
		enoughThreads = twoWarps
	}
	for i, site := range [...]machine.Site{fault.Site, fault.Other} {
		wanted := fault.Visits[i]
		if r.block != shown.block {
			wanted = min(wanted, 2) // a larger block needs fewer iterations
		}
		if r.Stop != "" && (shown.Stop == "" || r.work < shown.work) {
			wanted++ // it may have stopped just before the fault
		}
		if site != 0 && r.Visits[site] < wanted {
			return false
		}
		if family(fault.Kind) == machine.Race && r.Threads[site] < min(shown.Threads[site], enoughThreads) {
			return false
		}
	}
	return r.GetsPast(fault)
}

// find returns the fault of r that is the same bug as one of another run, or nil. It prefers one of the same kind.
func (r *run) find(fault *machine.Fault) (same *machine.Fault) {
	for _, f := range r.Faults {
		if !isSameBug(f, fault) {
			continue
		}
		if f.Kind == fault.Kind {
			return f
		}
		same = cmp.Or(same, f)
	}
	return same
}

// isSameBug compares the faults of two runs. The threads and the addresses may differ, and so may one of two racing
// instructions. Any two ways to hang, or to leave one variable, count as the same.
func isSameBug(a, b *machine.Fault) bool {
	switch {
	case family(a.Kind) != family(b.Kind):
		return false
	case a.Kind == machine.Bounds:
		return a.Variable == b.Variable
	}
	return isHang(a) || a.Site == b.Site || a.Site == b.Other || a.Other == b.Site || a.Other != 0 && a.Other == b.Other
}

// family joins the kinds that one bug may have under different launches.
func family(kind diag.Code) diag.Code {
	switch kind {
	case machine.WarpRace, machine.Wait:
		return machine.Race
	case machine.Mbarrier:
		return machine.Deadlock
	}
	return kind
}
