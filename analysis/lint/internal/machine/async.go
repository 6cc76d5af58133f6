package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Asynchronous work takes effect at once, but its accesses carry the time of a stream of its own.
// A thread learns of that time only by waiting for the work.

// agent describes an entry of the vector clocks.
type agent struct {
	queue    isa.Queue // empty for a warp
	finished uint32    // the latest time that some thread has waited for
}

// queue is a warp's work of one kind.
type queue struct {
	kind   isa.Queue
	agent  int
	issued uint32   // the time of the latest work
	groups []uint32 // the time of each commit
}

func (r *run) newAgent(kind isa.Queue) int {
	r.agents = append(r.agents, agent{queue: kind})
	return len(r.agents) - 1
}

func (w *warp) findQueue(kind isa.Queue) *queue {
	for _, q := range w.queues {
		if q.kind == kind {
			return q
		}
	}
	return nil
}

// queue returns a queue of the running warp. The warps of a warpgroup share the stream of their products, and all
// warps share the tensor core, which does its work in order.
func (r *run) queue(kind isa.Queue) *queue {
	if q := r.warp.findQueue(kind); q != nil {
		return q
	}
	q := &queue{kind: kind, agent: r.newAgent(kind)}
	for _, w := range r.warps {
		switch {
		case w == r.warp, kind == isa.QueueTensorCore:
			w.queues = append(w.queues, q)
		case kind == isa.QueueWarpgroup && w.index/warpgroupSize == r.warp.index/warpgroupSize:
			w.queues = append(w.queues, new(*q))
		}
	}
	return q
}

// startWork starts an asynchronous copy, product or store.
func (r *run) startWork(in *program.Instr) {
	if in.Starts == isa.QueueMbarrier {
		r.startSignallingCopy(in)
		return
	}
	q := r.queue(in.Starts)
	q.issued++
	if in.Together != "" {
		r.mask &= -r.mask // the lanes act as one
	}
	if in.Starts == isa.QueueCopy {
		r.accessAsync(in, q.agent, q.issued)
	} else {
		for lane := range lanes(r.mask) {
			r.mask = 1 << lane // each may have a size of its own
			r.accessAsync(in, q.agent, q.issued)
		}
	}
	if r.mask = r.group.mask; len(in.Dst) > 0 {
		r.hashSources(in)
	}
}

// startSignallingCopy starts a copy whose bytes count towards the phase of an mbarrier.
func (r *run) startSignallingCopy(in *program.Instr) {
	var found [warpSize]*mbarrier
	if !r.eachMbarrier(in, func(lane int, m *mbarrier) { found[lane] = m }) {
		return
	}
	for lane, m := range found {
		if m == nil {
			continue
		}
		r.mask = 1 << lane
		bytes, isKnown := r.accessAsync(in, m.agent, m.time)
		m.brought, m.copier, m.hasUnknownBytes = m.brought+int64(bytes), r.site, m.hasUnknownBytes || !isKnown
		if a := &r.access; a.isPartial && a.shared != 0 {
			r.shared.markOverwritten(a.addresses[lane], uint64(m.announced))
		}
		r.warp.publish(&m.arriving, true)
		r.advance(m)
	}
}

// accessAsync makes the accesses of asynchronous work. It returns how many bytes the first lane stores.
func (r *run) accessAsync(in *program.Instr, agent int, time uint32) (bytes uint64, isKnown bool) {
	// The operands are taken backwards, so that the source of a copy is known before its destination, which stays in r.access.
	var sources row
	for i := len(in.Accesses) - 1; i >= 0; i-- {
		if in.Accesses[i].Object == isa.ObjectMbarrier {
			continue
		}
		a := r.resolve(in, i, false)
		if a.Stores {
			bytes, isKnown = a.size, !a.isPartial && !a.isSizeGuess
		} else if a.global != 0 && a.Object == "" {
			sources = a.addresses
		}
		flags := a.flags(in) &^ isStrong
		work := record{agent: uint16(agent), time: time, site: r.site, flags: flags}
		if sendsTile(in) {
			r.logTileEvent(&r.tiles.copies, a, work)
		}
		for lane := range lanes(a.shared | a.tensor) {
			work.thread = uint16(r.thread(lane))
			r.checkAccess(a, lane, work, a.Stores && a.shared != 0 && r.copyData(in, a, lane, sources[lane]))
		}
	}
	return bytes, isKnown
}

// copyData stores the data of one lane's asynchronous copy to shared memory, and reports whether it was there already.
// The source is a global address, or 0.
func (r *run) copyData(in *program.Instr, a *access, lane int, source uint64) (isSame bool) {
	if r.isQuick && !in.Steers {
		return false
	}
	isSame = true
	for at := uint64(0); at < a.size; at += 4 {
		n := noise(r.freshHash())
		if source != 0 {
			n, _ = r.readGlobal(source+at, element{size: 4, steers: in.Steers})
		}
		isSame = r.shared.write(a.addresses[lane]+at, 4, n, true) && isSame
	}
	return isSame
}

// commitAndWait closes a group of asynchronous work, waits for earlier groups, or does both.
func (r *run) commitAndWait(in *program.Instr) {
	if in.Commits != "" {
		q := r.queue(in.Commits)
		q.groups = append(q.groups, q.issued)
	}
	if in.WaitsFor == "" {
		return
	}
	q := r.queue(in.WaitsFor)
	time := q.issued
	if in.Pending != isa.NoOperand {
		time = 0
		if done := int64(len(q.groups)) - int64(uint32(r.reg(in.Operand(in.Pending)).at(first(r.mask)))); done > 0 {
			time = q.groups[done-1]
		}
	}
	r.finishWork(q.agent, time)
	if in.Together == isa.ThreadsWarpgroup {
		r.meetWarpgroup(in)
	}
}

// finishWork lets the running warp know that a stream's work is done up to a time.
func (r *run) finishWork(agent int, time uint32) {
	r.warp.clock.raise(agent, time)
	r.agents[agent].finished = max(r.agents[agent].finished, time)
}
