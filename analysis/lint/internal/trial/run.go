package trial

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/diag"
)

// A warp may run this many instructions, plus some for each instruction of the kernel.
const (
	leastSteps          = 1500
	stepsPerInstruction = 8

	// A kernel that never gets to its end, or whose launch the user has given, is worth a longer run.
	patience = 16
)

// run is the result of one choice.
type run struct {
	*machine.Result
	launch machine.Launch
	block  block

	work           int // how many instructions of the kernel's work it has run
	contradictions int
	oddities       int  // working code has some of these, such as a read of memory that nothing wrote, but a wrong launch has more
	hasOverlap     bool // two of its stores race
	bySite         map[machine.Site][]*machine.Fault
}

// run returns the result of a choice, and runs it if that has not been done.
// Unless it must go on, it stops at its first contradiction.
func (t *trial) run(b block, guess machine.Guess, mustGoOn bool) *run {
	for _, r := range t.runs {
		if r.block == b && (r.launch.Guess == guess || !r.UsedGuess) && !(mustGoOn && r.launch.IsTentative && r.contradictions > 0) {
			return r
		}
	}
	return t.runFor(b, guess, mustGoOn, t.given.IsGiven)
}

func (t *trial) runFor(b block, guess machine.Guess, mustGoOn, isLong bool) *run {
	r := &run{launch: t.given, block: b}
	r.launch.Block, r.launch.Guess, r.launch.IsTentative = b.shape, guess, !mustGoOn
	if r.launch.Steps = t.stepsFor(b); isLong {
		r.launch.Steps *= patience
	}
	r.Result = t.machine.Run(t.ctx, t.kernel, r.launch)
	for _, site := range t.work {
		r.work += rankOf(r.Visits(site) > 0)
	}
	r.bySite = map[machine.Site][]*machine.Fault{}
	for _, f := range r.Faults {
		r.contradictions, r.oddities = r.contradictions+rankOf(f.Contradicts()), r.oddities+rankOf(isOddity(f))
		r.hasOverlap = r.hasOverlap || f.BothWrite
		r.bySite[f.Site] = append(r.bySite[f.Site], f)
		if f.Other != 0 {
			r.bySite[f.Other] = append(r.bySite[f.Other], f)
		}
	}
	t.runs = append(t.runs, r)
	return r
}

func (t *trial) stepsFor(b block) int {
	return (leastSteps + stepsPerInstruction*t.size) * ((threads(b.shape) + 31) / 32)
}

func (r *run) has(kind diag.Code) bool {
	return slices.ContainsFunc(r.Faults, func(f *machine.Fault) bool { return f.Kind == kind })
}

func (r *run) choice() Choice { return Choice{r.block.shape, r.GuessedArgs} }

func isOddity(f *machine.Fault) bool {
	return f.Kind == machine.Unwritten || f.IsGuess && !f.Contradicts()
}

// isImpossible reports whether a fault suggests that the kernel is never given this block or these inputs.
// Threads that collide in one store do, since their indexes are usually meant to differ.
func isImpossible(f *machine.Fault) bool {
	return f.Contradicts() || f.IsGuess && f.Site == f.Other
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

// compare is negative if r is the more plausible run.
func (r *run) compare(other *run) int {
	return cmp.Or(
		cmp.Compare(min(r.contradictions, 1), min(other.contradictions, 1)),
		cmp.Compare(other.work, r.work)*min(r.contradictions, 1), // the later that a contradiction comes, the better
		cmp.Compare(rankOf(r.block.tier != stated), rankOf(other.block.tier != stated)),
		cmp.Compare(r.oddities, other.oddities),
		cmp.Compare(r.block.tier, other.block.tier),
	)
}

// getsAsFar reports whether r has run the instructions of a fault as often as they had been run when it showed.
// Otherwise r says nothing about the fault: a loop that runs once has no race between its iterations.
func (r *run) getsAsFar(shown *run, fault *machine.Fault) bool {
	if fault.Kind == machine.Bounds || fault.AtGuess && shown.has(machine.Unwritten) {
		// A smaller input may be just what keeps an index in its place, even if it takes another path.
		return r.Visits(fault.Site) > 0 || r.block == shown.block && r.launch.Guess.Size > 0 && r.Stop == "" && r.work >= min(shown.work, 1)
	}
	if fault.AtGuess && r.IndexesByData && r.launch.Guess.IsIdentity() && !shown.launch.Guess.IsIdentity() {
		return false // each thread got its own index, which hides any race
	}
	// An input that is so small that most threads have nothing to do cannot show a race either. That does not
	// count if the larger input may be too large for the kernel, as stores that overlap suggest.
	const twoWarps = 64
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
	return true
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
