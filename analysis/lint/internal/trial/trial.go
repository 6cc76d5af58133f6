// Package trial decides which launches of a kernel to run, and which of the faults that they show to report.
//
// For whatever the launch does not give there is one rule: try a short list of choices, drop those that the kernel
// contradicts, and report a fault only if every choice that is left, and that gets as far, has it too.
package trial

import (
	"cmp"
	"context"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/machine"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Verdict is the result of all the runs of one kernel.
type Verdict struct {
	Faults []Fault

	Fullest  Choice // the run that did the most work
	Stop     string // why that run was cut short, if all that did any work were
	StopSite machine.Site

	Unreached []machine.Site // the barriers that no run got to
}

// Fault is a fault with the launch that shows it.
type Fault struct {
	*machine.Fault
	Choice
}

// Choice is what was chosen for one run.
type Choice struct {
	Block       [3]int
	GuessedArgs map[int]uint64 // those that steered the run, by the index of their parameter
}

type trial struct {
	ctx     context.Context
	machine *machine.Machine
	kernel  *machine.Kernel
	given   machine.Launch

	blocks []block
	work   []machine.Site // the instructions by which threads communicate
	size   int            // the number of all instructions
	runs   []*run
}

// Judge runs a kernel. The block of the launch is zero if it is not given, and its guess and its steps are ignored.
func Judge(ctx context.Context, m *machine.Machine, kernel *machine.Kernel, given machine.Launch) *Verdict {
	t := &trial{ctx: ctx, machine: m, kernel: kernel, given: given, blocks: blocksFor(kernel, given.Block)}
	for site, in := range kernel.Instrs {
		if t.size++; communicates(in) {
			t.work = append(t.work, site)
		}
	}
	v := new(Verdict)
	for _, r := range t.explore() {
		for _, fault := range r.Faults {
			if shown, ok := t.confirm(r, fault); ok && ctx.Err() == nil {
				v.Faults = append(v.Faults, shown)
			}
		}
	}
	t.summarise(v)
	return v
}

func communicates(in *program.Instr) bool {
	switch in.Op {
	case program.Memory:
		return in.Addresses[0].Space == isa.Shared
	case program.Start, program.Barrier, program.ClusterBarrier, program.SyncWarp, program.Mbarrier, program.Poll:
		return true
	}
	return false
}

// explore runs one guess after another, each with the block that fits best, until they have done all the kernel's work.
func (t *trial) explore() (best []*run) {
	current := t.blocks[0]
	if len(t.work) == 0 && t.given.Block[0] == 0 {
		// Where warps do not communicate, two of them show what more would.
		if i := slices.IndexFunc(t.blocks, func(b block) bool { return threads(b.shape) == 64 }); i >= 0 {
			current = t.blocks[i]
		}
	}
	searches := 0 // that found no better block
	for _, guess := range guesses {
		if t.isTooLarge(guess, best) || guess.IsShuffled && guess.Except == 0 && !best[0].ReadData {
			continue
		}
		// Once a block has done a good part of the work, a contradiction is more likely the fault of the guess.
		fits := func(r *run) bool {
			return !slices.ContainsFunc(r.Faults, isImpossible) && !r.has(machine.Unwritten) && r.work > 0 && 3*r.work >= len(t.work)
		}
		mayImprove := len(t.blocks) > 1 && searches < 2 && !slices.ContainsFunc(best, fits)
		r := t.run(current, guess, len(t.blocks) == 1)
		switch {
		case r.contradictions > 0 && len(t.blocks) > 1 && t.blamesGuess(r):
		case !mayImprove:
			r = t.run(current, guess, true)
		case r.contradictions > 0 || r.oddities > 0 && r.Stop == "" && searches == 0:
			if r = t.bestBlock(r); r.contradictions+r.oddities > 0 {
				searches++
			}
			r = t.run(r.block, guess, true)
		}
		if best = append(best, r); r.contradictions == 0 {
			current = r.block
		}
		if !r.UsedGuess || t.isCovered(best) {
			break
		}
	}
	// If no guess makes any difference, the kernel's loops are just long.
	first := best[0]
	if first.Stop == machine.TooLong && !t.given.IsGiven && !slices.ContainsFunc(best, func(r *run) bool { return r.Steps != first.Steps }) {
		best[0] = t.runFor(first.block, first.launch.Guess, true, true)
	}
	return best
}

// blamesGuess reports whether a run's access out of bounds goes away with a small input, though as many threads get there.
func (t *trial) blamesGuess(r *run) bool {
	fault := r.Faults[slices.IndexFunc(r.Faults, (*machine.Fault).Contradicts)]
	if fault.Kind != machine.Bounds || r.launch.Guess.Size <= smallGuess.Size {
		return false
	}
	small := t.run(r.block, smallGuess, false)
	return small.contradictions == 0 && small.Threads(fault.Site) >= r.Threads(fault.Site)
}

// isTooLarge reports whether a guess that is larger than all so far would only repeat their loops more often.
func (t *trial) isTooLarge(guess machine.Guess, runs []*run) bool {
	if len(runs) < 2 {
		return false
	}
	bySize := slices.SortedFunc(slices.Values(runs), func(a, b *run) int { return cmp.Compare(b.launch.Guess.Size, a.launch.Guess.Size) })
	largest := bySize[0]
	next := bySize[slices.IndexFunc(bySize, func(r *run) bool { return r.launch.Guess.Size < largest.launch.Guess.Size })]
	grows := largest.Steps > 2*next.Steps && largest.launch.Guess.Except%0xFF == 0
	return guess.Size > largest.launch.Guess.Size && (largest.Stop == machine.TooLong || grows && t.isDeep(runs))
}

// isFinished reports whether a run got to the kernel's end. One that did none of the work on its way says little.
func (t *trial) isFinished(r *run) bool { return r.Stop == "" && (r.work > 0 || len(t.work) == 0) }

// bestBlock returns the run that the kernel contradicts least, among those with the same guess as r.
func (t *trial) bestBlock(r *run) *run {
	best := r
	for _, b := range t.blocks {
		// Only more threads can write what this block leaves unwritten.
		if best.compare(&run{block: b}) <= 0 || r.contradictions == 0 && threads(b.shape) < threads(r.block.shape) {
			continue
		}
		// To do little is no way to avoid contradictions.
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
		visits = max(visits, r.Visits(site))
	}
	return visits
}

// confirm looks for a launch that clears the kernel of a fault. It varies the guess and the block, one at a time.
func (t *trial) confirm(r *run, fault *machine.Fault) (Fault, bool) {
	if fault.IsGuess || fault.Kind == machine.Trap || fault.Kind == machine.Unwritten {
		return Fault{}, false
	}
	// Made-up addresses count only if nothing else suggests that they are impossible.
	if fault.AtGuess && slices.ContainsFunc(r.Faults, isImpossible) {
		return Fault{}, false
	}
	// Where every block leaves an array, the right one may not be on the list. Other faults could follow from that.
	leavesArray := func(f *machine.Fault) bool { return f.Kind == machine.Bounds && !f.IsGuess }
	if len(t.blocks) > 1 && !leavesArray(fault) && slices.ContainsFunc(r.Faults, leavesArray) {
		return Fault{}, false
	}
	shown := Fault{fault, r.choice()}
	clears := func(other *run) bool {
		if !other.getsAsFar(r, fault) || !fault.Contradicts() && other.compare(r) > 0 {
			return false
		}
		same := other.find(fault)
		if same != nil && same.Kind == machine.WarpRace && shown.Kind == machine.Race && !same.IsGuess && other.block != r.block {
			shown = Fault{same, other.choice()} // only this much is certain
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

func (t *trial) summarise(v *Verdict) {
	finished := t.isFinished
	best := slices.MinFunc(t.runs, func(a, b *run) int {
		return cmp.Or(cmp.Compare(rankOf(!finished(a)), rankOf(!finished(b))), cmp.Compare(rankOf(a.launch.IsTentative && a.contradictions > 0), rankOf(b.launch.IsTentative && b.contradictions > 0)), cmp.Compare(b.work, a.work))
	})
	v.Fullest, v.Stop, v.StopSite = best.choice(), best.Stop, best.StopSite
	for _, site := range t.work {
		in, _ := t.kernel.Instr(site)
		isBarrier := in.Op == program.Barrier || in.Op == program.ClusterBarrier || in.Op == program.Poll
		if isBarrier && !slices.ContainsFunc(t.runs, func(r *run) bool { return r.Reached(site) }) {
			v.Unreached = append(v.Unreached, site)
		}
	}
}

func rankOf(isWorse bool) int {
	if isWorse {
		return 1
	}
	return 0
}
