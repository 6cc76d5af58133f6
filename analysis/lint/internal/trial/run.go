package trial

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
)

// A warp may run this many instructions, plus some for each instruction of the kernel.
const (
	leastSteps          = 1500
	stepsPerInstruction = 8

	// A kernel that never gets to its end, or whose launch the user has given, is worth a longer run.
	longRunFactor = 16
)

// run is the result of one choice.
type run struct {
	*machine.Result
	launch machine.Launch
	block  block

	work int // how many instructions of the kernel's work it has run

	// These say how well the choice fits the kernel. An anomaly is a read of memory that nothing wrote, or a collision
	// of made-up indexes. Working code has some, but a wrong launch has more.
	contradictions, anomalies int

	// isImpossible says that it has a contradiction, or that made-up indexes make stores collide.
	isImpossible   bool
	readsUnwritten bool
	leavesArray    bool // with an address that is no guess
	hasOverlap     bool // two of its stores race
}

// run returns the result of a choice, and runs it if that has not been done.
// Unless it must go on, it stops at its first contradiction.
func (t *trial) run(b block, guess machine.Guess, mustGoOn bool) *run {
	for _, r := range t.runs {
		if r.block == b && (r.launch.Guess == guess || !r.UsedGuess) && !(mustGoOn && r.wasDropped()) {
			return r
		}
	}
	r := &run{launch: t.given, block: b}
	r.launch.Block, r.launch.Guess, r.launch.IsTentative = b.shape, guess, !mustGoOn
	warps := (max(threads(b.shape), twoWarps) + 31) / 32
	if r.launch.Steps = warps * (leastSteps + stepsPerInstruction*t.size); t.hasLongRuns {
		r.launch.Steps *= longRunFactor
	}
	r.Result = t.machine.Run(t.ctx, t.kernel, r.launch)
	for _, site := range t.work {
		r.work += oneIf(r.Visits[site] > 0)
	}
	for _, f := range r.Faults {
		r.add(f)
	}
	t.runs = append(t.runs, r)
	return r
}

// add notes what a fault says about the choice.
func (r *run) add(f *machine.Fault) {
	if f.FollowsRace {
		return
	}
	if f.Contradicts() {
		r.contradictions++
	} else if f.Kind == machine.Unwritten || f.IsGuess {
		r.anomalies++
	}
	r.isImpossible = r.isImpossible || f.Contradicts() || f.IsGuess
	r.readsUnwritten = r.readsUnwritten || f.Kind == machine.Unwritten
	r.leavesArray = r.leavesArray || f.Kind == machine.Bounds && !f.IsGuess
	r.hasOverlap = r.hasOverlap || f.BothWrite
}

// hasEqualData reports whether the run was steered by arrays whose elements are all equal.
func (r *run) hasEqualData() bool { return r.ReadData && r.launch.Guess.Step == 0 }

// wasDropped reports whether the run was ended at its first contradiction.
func (r *run) wasDropped() bool { return r.launch.IsTentative && r.contradictions > 0 }

// isFinished reports whether a run got to the kernel's end. One that did none of the work on its way says little.
func (t *trial) isFinished(r *run) bool { return r.Stop == "" && (r.work > 0 || len(t.work) == 0) }

func (r *run) choice() Choice { return Choice{r.block.shape, r.launch.BlockIndex, r.GuessedArgs} }

// compare is negative if r is the more plausible run. A run that has only a block stands for the best that the block
// could do.
func (r *run) compare(other *run) int {
	return cmp.Or(
		cmp.Compare(min(r.contradictions, 1), min(other.contradictions, 1)),
		cmp.Compare(other.work, r.work)*min(r.contradictions, 1), // the later that a contradiction comes, the better
		cmp.Compare(oneIf(r.block.tier != stated), oneIf(other.block.tier != stated)),
		cmp.Compare(r.anomalies, other.anomalies),
		cmp.Compare(r.block.tier, other.block.tier),
	)
}
