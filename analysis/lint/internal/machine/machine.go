// Package machine runs one block of a kernel on the CPU, with the checks of a sanitizer.
//
// It runs a warp at a time, with a mask of the active lanes, until that warp has to wait. The checks do not depend on
// this schedule: they order accesses by happens-before, with vector clocks and epochs as in FastTrack.
//
// What the launch does not give is made up, and every value that is computed from it is marked as guessed.
// A fault that depends on a guessed value says so.
package machine

import (
	"cmp"
	"context"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
)

const (
	warpSize      = 32
	warpgroupSize = 4 // in warps
	allLanes      = 1<<warpSize - 1

	// sliceSteps is how many instructions a warp runs before the next one gets its turn.
	sliceSteps = 1024

	// maxIdleRounds is how often threads may poll in vain, while no other thread can run, before they count as stuck.
	maxIdleRounds = 64

	// maxMemory bounds the bytes that a run takes for registers and local memory.
	maxMemory = 256 << 20
)

// Launch is the input of a run.
type Launch struct {
	Block  [3]int
	Grid   [3]int // zero if it is not given
	Shared int    // the bytes of dynamic shared memory, or -1 if that is not given

	// Args has the bits of the arguments that are given, by the index of their parameter.
	// For a structure, it is the value of each integer in it.
	Args map[int]uint64

	BlockIndex int // along x: the block of the grid that is run

	IsGiven bool // the user has given the block or an argument

	// IsTentative ends the run at the first fault that contradicts the launch.
	IsTentative bool

	Guess Guess
	Steps int // how many instructions the warps may run in all
}

// Threads returns the number of threads in the block.
func (l *Launch) Threads() int { return l.Block[0] * l.Block[1] * l.Block[2] }

// Machine runs kernels one after another, and uses its memory again. The zero Machine is ready for use.
type Machine struct {
	rows   arena[row]
	values arena[value]
	counts arena[uint32]
	shared sharedMemory
}

// run is the state of one block.
type run struct {
	*Machine
	*Kernel
	Launch
	ctx    context.Context
	result *Result

	// A quick run skips the values that only tell whether two racing stores are equal, and ends at the first race.
	isQuick, foundRace bool

	warps   []*warp
	lanesAt []uint32 // for each site, the lanes that have accessed on-chip memory there
	halted  bool
	events  int    // counts the changes that a polling thread may be waiting for
	ticks   uint64 // the time that the clock registers give, and the seed of freshHash

	barriers   [16]barrier
	cluster    barrier
	warpgroups []barrier
	mbarriers  map[uint64]*mbarrier // by their offsets in shared memory
	copying    []*mbarrier          // those whose phase waits only for copies that have started
	agents     []agent              // one for each entry of a vector clock
	flags      map[uint64]*clock    // what a release has published at each address
	global     globalMemory
	tensor     tensorMemory
	tiles      tileLog

	faults         map[faultKey]bool // those that have been reported
	touchedPeers   bool              // it has accessed the shared memory of another block
	hasAsyncRace   bool              // it has found a race with asynchronous work
	relaxedArrival Site              // the last arrival at a barrier that orders no access

	// The instruction that is being run.
	warp  *warp
	group *group
	regs  []value
	mask  uint32 // of the lanes that run it
	site  Site

	access  access  // the one that resolve has worked out last
	meeting meeting // the lanes that gather has found for a collective
}

// Run runs one block of a launch. It stops early if ctx ends.
//
// Most runs have no race, so the first is a quick one: it computes only the values that steer branches and addresses.
// Whether two stores race depends on their values too, so a quick run that suspects a race is repeated in full.
func (m *Machine) Run(ctx context.Context, kernel *Kernel, launch Launch) *Result {
	r := m.start(ctx, kernel, launch, true)
	if r.schedule(); r.foundRace {
		r = m.start(ctx, kernel, launch, false)
		r.schedule()
	}
	r.finish()
	return r.result
}

func (m *Machine) start(ctx context.Context, kernel *Kernel, launch Launch, isQuick bool) *run {
	m.rows.reset()
	m.values.reset()
	m.counts.reset()
	m.shared.reset()
	count := (launch.Threads() + warpSize - 1) / warpSize
	r := &run{
		Machine: m, Kernel: kernel, Launch: launch, ctx: ctx, isQuick: isQuick,
		result:     &Result{Repeats: make([]bool, kernel.sites), GuessedArgs: map[int]uint64{}, waitedAt: map[Site]bool{}, phases: map[uint64]uint32{}},
		warpgroups: make([]barrier, (count+warpgroupSize-1)/warpgroupSize),
		global:     globalMemory{map[uint64]uint64{}, map[uint64]uint64{}},
		mbarriers:  map[uint64]*mbarrier{}, flags: map[uint64]*clock{}, faults: map[faultKey]bool{},
		lanesAt: m.counts.takeZeros(kernel.sites),
		agents:  make([]agent, 2*count),
	}
	for i := range count {
		w := &warp{index: i, clock: make(clock, 2*count), visits: m.counts.takeZeros(kernel.sites), local: map[uint64]*value{}, lastPolls: map[Site]uint64{}}
		w.launched = allLanes >> (warpSize - min(launch.Threads()-i*warpSize, warpSize))
		w.alive, w.clock[i] = w.launched, 1
		r.warps = append(r.warps, w)
		w.groups = []*group{{frame: r.newFrame(w, kernel.entry, nil), mask: w.launched}}
	}
	return r
}

// schedule gives the warps their turns until none can go on.
func (r *run) schedule() {
	idleRounds, events := 0, 0
	for !r.halted {
		before := r.result.Steps
		for _, w := range r.warps {
			for limit := r.result.Steps + sliceSteps; r.result.Steps < limit && !r.halted; {
				g := w.next(r.events)
				if g == nil {
					break
				}
				r.execute(w, g, limit)
			}
		}
		if r.events != events {
			idleRounds, events = 0, r.events
		}
		switch {
		case r.halted:
		case r.ctx.Err() != nil:
			r.halt("it was cancelled")
		case r.result.Steps > r.Steps:
			r.halt(TooLong)
		case r.result.Steps > before, r.finishCopies(), r.mirrorArrivals():
			// Something has changed, so some thread may be able to go on.
		case idleRounds < maxIdleRounds && r.wakePollers():
			idleRounds++
		default:
			r.explainStall()
			return
		}
	}
}

// TooLong is the [Result.Stop] of a run that used up its steps.
const TooLong = "it ran too long"

// halt ends the run before the block is done.
func (r *run) halt(reason string) {
	r.halted, r.result.Stop = true, cmp.Or(r.result.Stop, reason)
}

// abandon stops the threads that are running, since the machine cannot tell what they do next. The others go on.
func (r *run) abandon(reason string) {
	r.group.state = abandoned
	if r.result.Stop == "" {
		r.result.Stop, r.result.StopSite = reason, r.site
	}
}

func (r *run) finish() {
	r.result.Visits, r.result.Threads = make([]uint32, r.sites), make([]uint16, r.sites)
	for _, w := range r.warps {
		for site, n := range w.visits {
			if n > 0 {
				r.result.Visits[site] = max(r.result.Visits[site], n)
				r.result.Threads[site] += uint16(count(r.lanesAt[site]))
			}
		}
	}
	r.findUnwrittenReads()
	if r.result.Stop == "" {
		r.findLeaks()
		r.findSurplusBytes()
		r.findTileRaces()
	}
}

func (r *run) reg(slot program.Slot) *value { return &r.regs[slot] }

// thread returns the number in the block of a lane of the warp that is running.
func (r *run) thread(lane int) int { return r.warp.index*warpSize + lane }
