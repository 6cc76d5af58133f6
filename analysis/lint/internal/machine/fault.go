package machine

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Result is what happened in a run.
type Result struct {
	Faults []*Fault
	Steps  int

	Stop     string // why the run ended before the block did, as in "it ran too long"; empty if it did not
	StopSite Site   // where it stopped, or 0

	UsedGuess     bool           // some part of the [Guess] steered the run
	ReadData      bool           // that includes the contents of global memory
	IndexesByData bool           // after that, a guess chose a shared address
	GuessedArgs   map[int]uint64 // what it gave those parameters that did, by their index

	// Visits has, for each site, how often the warp that ran it most often did so. A wait counts when it ends.
	Visits []uint32

	// Threads has, for each site, about how many threads accessed on-chip memory there.
	// It is the warps that ran the site, times the lanes that did so in any warp.
	Threads []uint16

	// Repeats says, for each site, whether a store there was kept from racing by storing the value that was there already.
	Repeats []bool

	waitedAt map[Site]bool     // where some thread has waited in vain
	phases   map[uint64]uint32 // how many phases each mbarrier has completed, by its offset
}

// Reached reports whether any thread got to a site, even if only to wait there in vain.
func (r *Result) Reached(site Site) bool { return r.Visits[site] > 0 || r.waitedAt[site] }

// GetsPast reports false if f is a hang at a phase of an mbarrier that this run has not completed.
func (r *Result) GetsPast(f *Fault) bool { return r.phases[f.hung.offset] >= f.hung.phases }

// The kinds of fault. All but the last two are the codes of warnings.
const (
	Race       diag.Code = "race"
	WarpRace   diag.Code = "warp-race"
	Wait       diag.Code = "wait"
	Fence      diag.Code = "fence"
	Divergent  diag.Code = "divergent"
	Deadlock   diag.Code = "deadlock"
	Mbarrier   diag.Code = "mbarrier"
	Bounds     diag.Code = "bounds"
	Misaligned diag.Code = "misaligned"
	Range      diag.Code = "range"
	Leak       diag.Code = "leak"

	Trap      diag.Code = "trap"
	Unwritten diag.Code = "unwritten" // a read of shared memory that nothing writes
)

// Fault is something wrong that a run has done.
type Fault struct {
	Kind        diag.Code
	Site, Other Site              // Other is the second instruction that is involved, or 0
	Variable    *program.Variable // that it is about, or nil

	// IsGuess says that a made-up value caused it. AtGuess says only that such a value chose the address of a race.
	IsGuess, AtGuess bool

	BothWrite bool // it is a race between two ordinary stores

	// FollowsRace marks a hang after a race of asynchronous work. A pipeline that has overtaken itself is out of phase too.
	FollowsRace bool

	// BlamesBlock marks a divergence that a block of the wrong size would explain.
	BlamesBlock bool

	// Visits is how often a warp had run Site and Other by then. A run with fewer could not have shown the fault.
	Visits [2]uint32

	hung progress

	Message string
	Notes   []Note
}

// progress is a number of completed phases of one mbarrier.
type progress struct {
	offset uint64
	phases uint32
}

// Contradicts reports whether the fault suggests a launch that the kernel was not written for.
func (f *Fault) Contradicts() bool {
	switch f.Kind {
	case Bounds, Trap, Deadlock, Mbarrier:
		return !f.FollowsRace
	case Race, WarpRace, Wait:
		return false
	}
	return f.IsGuess || f.BlamesBlock
}

// Note is a note of a warning, with the place that its instruction was compiled from.
type Note struct {
	diag.Note
	Place *lineinfo.Place
}

type faultKey struct {
	kind             diag.Code
	site, other      Site
	isGuess, atGuess bool
}

// maxFaults bounds the faults of one run. An unrolled loop can have one for each pair of its instructions.
const maxFaults = 2000

// report adds a fault, at the running instruction unless it names a site. If it is new, describe words it.
func (r *run) report(fault Fault, describe func(*Fault)) {
	if fault.Site == 0 {
		fault.Site = r.site
	}
	key := faultKey{fault.Kind, fault.Site, fault.Other, fault.IsGuess, fault.AtGuess}
	if r.faults[key] {
		return
	}
	if len(r.faults) == maxFaults {
		r.halt("it has too many faults")
		return
	}
	r.faults[key] = true
	f := new(fault)
	for _, w := range r.warps {
		f.Visits = [2]uint32{max(f.Visits[0], w.visits[f.Site], 1), max(f.Visits[1], w.visits[f.Other], 1)}
	}
	if describe != nil && !f.IsGuess {
		describe(f)
	}
	r.result.Faults = append(r.result.Faults, f)
	if r.IsTentative && f.Contradicts() {
		r.halt("no block that lint tried fits it")
	}
}

// note adds another instruction that is involved, unless the site is 0.
func (f *Fault) note(r *run, site Site, format string, args ...any) {
	if site != 0 {
		in := r.instr(site)
		f.Notes = append(f.Notes, Note{diag.Note{Span: in.Span, Message: fmt.Sprintf(format, args...)}, in.Place})
	}
}

// hint adds a note that is about no instruction.
func (f *Fault) hint(format string, args ...any) {
	f.Notes = append(f.Notes, Note{Note: diag.Note{Message: fmt.Sprintf(format, args...)}})
}

// advise says how to wait for a kind of asynchronous work.
func (f *Fault) advise(kind isa.Queue) {
	switch kind {
	case isa.QueueMbarrier:
		f.hint("wait for the phase of the mbarrier that the copy signals")
	case isa.QueueTensorCore:
		f.hint("commit the work to an mbarrier, and wait for that")
	case isa.QueueTensorStore:
		f.hint("wait for the store first")
	default:
		f.hint("commit the work and wait for its group; other threads then need a barrier too")
	}
}

func (r *run) threadName(thread int) string {
	switch index := r.threadIndex(thread); {
	case r.Block[2] > 1:
		return fmt.Sprintf("thread (%d,%d,%d)", index[0], index[1], index[2])
	case r.Block[1] > 1:
		return fmt.Sprintf("thread (%d,%d)", index[0], index[1])
	}
	return fmt.Sprint("thread ", thread)
}

func (r *run) laneName(lane int) string { return r.threadName(r.thread(lane)) }
