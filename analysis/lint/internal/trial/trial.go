// Package trial decides which launches of a kernel to run, and which of the faults that they show to report.
//
// For whatever the launch does not give there is one rule: try a short list of choices, drop those that the kernel
// contradicts, and report a fault only if every choice that is left, and that gets as far, has it too.
//
// A choice is a block and a guess, which makes up the arguments and the contents of memory. The work of a kernel is the
// instructions by which its threads communicate. First explore runs choices until all of the work has been done.
// Then confirm looks, for each fault, for another choice that clears the kernel of it.
package trial

import (
	"cmp"
	"context"
	"iter"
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

	// Causes has the indexes of the faults that this one may follow from. It matters only if all of those are silenced.
	Causes []int

	followsBounds bool // see [trial.followsBounds]
}

// Choice is what was chosen for one run.
type Choice struct {
	Block       [3]int
	BlockIndex  int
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

	hasLongRuns bool // each run gets longRunFactor times the steps
}

// Judge runs a kernel. The block of the launch is zero if it is not given, and its guess and its steps are ignored.
func Judge(ctx context.Context, m *machine.Machine, kernel *machine.Kernel, given machine.Launch) *Verdict {
	return newTrial(ctx, m, kernel, given).judge()
}

func newTrial(ctx context.Context, m *machine.Machine, kernel *machine.Kernel, given machine.Launch) *trial {
	t := &trial{ctx: ctx, machine: m, kernel: kernel, given: given, blocks: blocksFor(kernel, given.Block), hasLongRuns: given.IsGiven}
	for site, in := range kernel.Instrs {
		if t.size++; communicates(in) {
			t.work = append(t.work, site)
		}
	}
	return t
}

func (t *trial) judge() *Verdict {
	explored := t.explore()
	if t.needsSecondBlock() {
		t.given.BlockIndex, t.runs = 1, nil
		explored = t.explore()
	}
	v := t.confirmAll(explored)
	for i, f := range v.Faults {
		v.Faults[i].Causes = t.causes(v, f, i)
	}
	t.summarise(v)
	return v
}

// confirmAll returns a verdict with the faults of the runs that no other launch clears.
func (t *trial) confirmAll(runs []*run) *Verdict {
	v := new(Verdict)
	add := func(r *run, f Fault) {
		if v.has(f.Fault) {
			return
		}
		if shown, ok := t.confirm(r, f.Fault); ok {
			shown.followsBounds = f.followsBounds
			v.Faults = append(v.Faults, shown)
		}
	}
	for r, f := range t.faultsOf(runs) {
		if !f.needsCause() {
			add(r, f)
		}
	}
	for r, f := range t.faultsOf(runs) {
		if f.needsCause() && t.causes(v, f, len(v.Faults)) != nil {
			add(r, f)
		}
	}
	return v
}

// faultsOf yields each fault of the runs, with its run.
func (t *trial) faultsOf(runs []*run) iter.Seq2[*run, Fault] {
	return func(yield func(*run, Fault) bool) {
		for _, r := range runs {
			for _, fault := range r.Faults {
				if !yield(r, Fault{Fault: fault, followsBounds: t.followsBounds(r, fault)}) {
					return
				}
			}
		}
	}
}

// needsCause reports whether a fault counts only if one that it may follow from is confirmed too.
func (f Fault) needsCause() bool { return f.followsBounds || f.FollowsRace }

// followsBounds reports whether a fault may come from a wrong block. If every block leaves an array, the right one may
// not be on the list.
func (t *trial) followsBounds(r *run, fault *machine.Fault) bool {
	return len(t.blocks) > 1 && r.leavesArray && fault.Kind != machine.Bounds
}

// causes returns the indexes of the confirmed faults that the one at an index may follow from.
func (t *trial) causes(v *Verdict, f Fault, index int) (causes []int) {
	for i, cause := range v.Faults {
		var explains bool
		switch family(cause.Kind) {
		case machine.Bounds:
			explains = f.followsBounds
		case machine.Race:
			explains = f.FollowsRace
		case machine.Divergent: // what a divergent barrier orders is undefined
			in, _ := t.kernel.Instr(cause.Site)
			explains = in.Op == program.Barrier && family(f.Kind) == machine.Race && f.Site > cause.Site
		case machine.Deadlock: // where a kernel hangs depends on its input, so the first hang stands for all
			explains = isHang(f.Fault) && i < index
		}
		if explains {
			causes = append(causes, i)
		}
	}
	return causes
}

// needsSecondBlock reports whether the first block of the grid has done none of the work, though another might.
// That happens in a kernel that leaves out the diagonal of a matrix, for example.
func (t *trial) needsSecondBlock() bool {
	isIdle := !slices.ContainsFunc(t.runs, func(r *run) bool { return r.work > 0 || r.Stop != "" || r.Faults != nil })
	return isIdle && len(t.work) > 0 && t.given.Grid[0] != 1 && t.kernel.Bounds.ReqNCTAPerCluster[0] <= 1
}

// has reports whether a fault is confirmed already. To confirm it again, with every block, would only take time.
func (v *Verdict) has(fault *machine.Fault) bool {
	return slices.ContainsFunc(v.Faults, func(f Fault) bool {
		return f.Kind == fault.Kind && f.Site == fault.Site && f.Other == fault.Other
	})
}

func isHang(f *machine.Fault) bool { return family(f.Kind) == machine.Deadlock }

func communicates(in *program.Instr) bool {
	switch in.Op {
	case program.Memory:
		return in.Addresses[0].Space == isa.Shared
	case program.Start, program.Barrier, program.ClusterBarrier, program.SyncWarp, program.Mbarrier, program.Poll:
		return true
	}
	return false
}

// summarise says how much of the kernel was run.
func (t *trial) summarise(v *Verdict) {
	// A run that finishes only because it skips the main loop does not make up for one that ran out of steps there.
	mostCutShort := 0
	for _, r := range t.runs {
		if r.Stop == machine.TooLong {
			mostCutShort = max(mostCutShort, r.work)
		}
	}
	isFinished := func(r *run) bool { return t.isFinished(r) && 3*r.work >= mostCutShort }
	best := slices.MinFunc(t.runs, func(a, b *run) int {
		return cmp.Or(oneIf(isFinished(b))-oneIf(isFinished(a)), oneIf(a.wasDropped())-oneIf(b.wasDropped()), b.work-a.work)
	})
	v.Fullest, v.Stop, v.StopSite = best.choice(), best.Stop, best.StopSite
	if v.Stop == "" && !t.isFinished(best) {
		v.Stop = "every run ended before it used shared memory or a barrier"
	}
	for _, site := range t.work {
		in, _ := t.kernel.Instr(site)
		isBarrier := in.Op == program.Barrier || in.Op == program.ClusterBarrier || in.Op == program.Poll
		if isBarrier && !slices.ContainsFunc(t.runs, func(r *run) bool { return r.Reached(site) }) {
			v.Unreached = append(v.Unreached, site)
		}
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
