package trial

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/diag"
)

// confirm looks for a launch that clears the kernel of a fault. It varies the guess and the block, one at a time.
func (t *trial) confirm(r *run, fault *machine.Fault) (Fault, bool) {
	if fault.IsGuess || fault.Kind == machine.Trap || fault.Kind == machine.Unwritten {
		return Fault{}, false
	}
	// Made-up addresses count only if nothing else suggests that they are impossible.
	if fault.AtGuess && r.isImpossible {
		return Fault{}, false
	}
	// If all elements of an array are equal, all threads pass a test that is meant to pick one writer.
	if fault.BothWrite && r.ReadData && r.launch.Guess.Step == 0 {
		return Fault{}, false
	}
	// Where every block leaves an array, the right one may not be on the list. Other faults could follow from that.
	if len(t.blocks) > 1 && r.leavesArray && fault.Kind != machine.Bounds {
		return Fault{}, false
	}
	shown := Fault{fault, r.choice()}
	// A contradiction is cleared by any run without it. Another fault needs a run that is at least as plausible.
	clears := func(other *run) bool {
		if !other.getsAsFar(r, fault) || !fault.Contradicts() && other.compare(r) > 0 {
			return false
		}
		same := other.find(fault)
		if same != nil && same.Kind == machine.WarpRace && shown.Kind == machine.Race && !same.IsGuess && other.block != r.block {
			shown = Fault{same, other.choice()} // only this much is certain
		}
		// A kernel that reads all three axes often just numbers its threads, so a row is the likelier block.
		if same != nil && same.Kind == shown.Kind && !same.IsGuess && shown.Block[2] > 1 && other.block.shape[0] == threads(other.block.shape) && other.compare(r) <= 0 {
			shown = Fault{same, other.choice()}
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
		if r.UsedGuess && clears(t.run(r.block, guess, r.contradictions > 0)) {
			return Fault{}, false
		}
	}
	return shown, true
}

// getsAsFar reports whether r has run the instructions of a fault as often as they had been run when it showed.
// Otherwise r says nothing about the fault: a loop that runs once has no race between its iterations.
func (r *run) getsAsFar(shown *run, fault *machine.Fault) bool {
	if fault.Kind == machine.Bounds || fault.AtGuess && shown.readsUnwritten {
		// A smaller input may be just what keeps an index in its place, even if it takes another path.
		return r.Visits(fault.Site) > 0 || r.block == shown.block && r.launch.Guess.Size > 0 && r.Stop == "" && r.work >= min(shown.work, 1)
	}
	if fault.AtGuess && r.IndexesByData && r.launch.Guess.IsIdentity() && !shown.launch.Guess.IsIdentity() {
		return false // each thread got its own index, which hides any race
	}
	// An input that is so small that most threads have nothing to do cannot show a race either. That does not
	// count if the larger input may be too large for the kernel, as stores that overlap suggest.
	mayBeTooLarge := shown.contradictions > 0 || shown.hasOverlap
	needsThreads := family(fault.Kind) == machine.Race && r.block == shown.block && !mayBeTooLarge
	for i, site := range [...]machine.Site{fault.Site, fault.Other} {
		wanted := fault.Visits[i]
		if r.block != shown.block {
			wanted = min(wanted, 2) // a larger block needs fewer iterations
		}
		if r.Stop != "" && (shown.Stop == "" || r.work < shown.work) {
			wanted++ // it may have stopped just before the fault
		}
		if site != 0 && r.Visits(site) < wanted {
			return false
		}
		if needsThreads && r.Threads(site) < min(shown.Threads(site), twoWarps) {
			return false
		}
	}
	return r.GetsPast(fault)
}

// find returns the fault of r that is the same bug as one of another run, or nil. The threads and the addresses may
// differ, and so may one of two racing instructions. Any two ways to hang, or to leave one variable, count as the same.
func (r *run) find(fault *machine.Fault) (same *machine.Fault) {
	candidates := slices.Concat(r.bySite[fault.Site], r.bySite[fault.Other])
	if family(fault.Kind) == machine.Deadlock || fault.Kind == machine.Bounds {
		candidates = r.Faults
	}
	for _, f := range candidates {
		if f.Kind == machine.Bounds && f.Variable != fault.Variable {
			continue
		}
		if f.Kind == fault.Kind {
			return f
		}
		if same == nil && family(f.Kind) == family(fault.Kind) {
			same = f
		}
	}
	return same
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
