package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// barrier is a barrier of the block, of the cluster or of a warpgroup. It counts whole warps.
type barrier struct {
	lanes    [warpSize]uint32 // of each warp, those that have arrived and wait for the rest of it
	warps    uint32           // that have arrived
	arrived  int              // in threads
	expected int              // in threads; 0 stands for all that have not exited
	isGuess  bool
	isOpen   bool // some thread has arrived
	waiters  []waiter

	arriving, completed clock // the join of the arrivals in this round, and in the last

	votes, voters int // for a reduction
	isVoteGuess   bool
}

type waiter struct {
	*group
	warp *warp
	in   *program.Instr
}

// arriveAtBarrier runs an instruction for one of the block's numbered barriers.
func (r *run) arriveAtBarrier(in *program.Instr) {
	id, threads := r.reg(in.Operand(in.ID)), r.reg(in.Operand(in.Threads))
	b := &r.barriers[id.at(first(r.mask))%uint64(len(r.barriers))]
	b.expected = int(uint32(threads.at(first(r.mask))))
	if b.expected == len(r.warps)*warpSize {
		b.expected = 0
	}
	b.isGuess = b.isGuess || (id.guessed|threads.guessed)&r.mask != 0
	if vote := r.reg(in.Operand(in.C)); in.Combines != "" {
		b.votes, b.voters = b.votes+count(vote.truth(r.mask)), b.voters+count(r.mask)
		b.isVoteGuess = b.isVoteGuess || vote.guessed&r.mask != 0
	}
	if in.WaitsAt != "" {
		r.waitAt(b, in)
	}
	r.arrive(b, in.Releases)
}

// clusterBarrier assumes that the other blocks of the cluster arrive too.
func (r *run) clusterBarrier(in *program.Instr) {
	switch b, w := &r.cluster, r.warp; {
	case in.ArrivesAt != "":
		r.arrive(b, in.Releases)
	case has(b.warps, w.index) || b.lanes[w.index]&r.mask != 0:
		r.waitAt(b, in)
	default:
		w.observe(b.completed, r.mask, true)
	}
}

// meetWarpgroup makes the running warp wait for the other three. That orders no access.
func (r *run) meetWarpgroup(in *program.Instr) {
	b := &r.warpgroups[r.warp.index/warpgroupSize]
	b.expected, b.lanes[r.warp.index], b.isOpen = warpgroupSize*warpSize, r.mask, true
	r.waitAt(b, in)
	r.tryComplete(b)
}

func (r *run) waitAt(b *barrier, in *program.Instr) {
	g := r.group
	g.state, g.cause = atBarrier, cause{site: r.site, barrier: b}
	b.waiters = append(b.waiters, waiter{g, r.warp, in})
}

func (r *run) arrive(b *barrier, releases bool) {
	if !releases {
		r.relaxedArrival = r.site
	}
	r.warp.publish(&b.arriving, releases)
	b.lanes[r.warp.index] |= r.mask
	b.isOpen = true
	r.tryComplete(b)
}

// tryComplete counts the running warp if all of it has arrived, and completes the barrier if no warp is missing.
func (r *run) tryComplete(b *barrier) {
	if !b.isOpen {
		return
	}
	if w := r.warp; b.lanes[w.index] != 0 && w.alive&^b.lanes[w.index] == 0 {
		b.lanes[w.index], b.warps, b.arrived = 0, b.warps|1<<w.index, b.arrived+warpSize
	}
	if b.arrived < b.expected {
		return
	}
	if b.expected == 0 {
		for _, w := range r.warps {
			if w.alive != 0 && !has(b.warps, w.index) {
				return
			}
		}
		// To exit counts as arriving.
		for _, w := range r.warps {
			if !has(b.warps, w.index) {
				b.arriving.join(w.clock)
			}
		}
	}
	r.complete(b)
}

// complete releases the threads that wait at a barrier, and starts its next round.
func (r *run) complete(b *barrier) {
	running, waiters := r.warp, b.waiters[:0]
	for _, waiter := range b.waiters {
		if !has(b.warps, waiter.warp.index) {
			waiters = append(waiters, waiter) // a part of a warp, which belongs to the next round
			continue
		}
		r.warp, waiter.state = waiter.warp, ready
		if waiter.in.Acquires {
			waiter.warp.observe(b.arriving, waiter.mask, true)
		}
		if len(waiter.in.Dst) > 0 {
			r.setAll(&waiter.frame.regs[waiter.in.Dst[0]], waiter.mask, b.outcome(waiter.in.Combines), allIf(b.isVoteGuess))
		}
	}
	r.warp = running
	clear(b.completed)
	*b = barrier{lanes: b.lanes, expected: b.expected, isOpen: b.lanes != [warpSize]uint32{}, waiters: waiters, arriving: b.completed, completed: b.arriving}
	r.events++
}

func (b *barrier) outcome(reduction isa.Operation) uint64 {
	switch reduction {
	case isa.OperationAnd:
		return uint64(bit32(b.votes == b.voters))
	case isa.OperationOr:
		return uint64(bit32(b.votes > 0))
	}
	return uint64(b.votes)
}
