package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// clock is a vector clock. For each agent, it has the latest time whose accesses are known to be done.
//
// With n warps, the first n agents are the warps. The next n entries say how far the stores of each warp have been
// followed by a proxy fence. The rest are streams of asynchronous work.
type clock []uint32

func (c clock) at(agent int) uint32 {
	if agent < len(c) {
		return c[agent]
	}
	return 0
}

func (c *clock) raise(agent int, time uint32) {
	c.grow(agent + 1)
	(*c)[agent] = max((*c)[agent], time)
}

func (c *clock) join(other clock) {
	c.grow(len(other))
	own := (*c)[:len(other)]
	for agent, time := range other {
		own[agent] = max(own[agent], time)
	}
}

func (c *clock) grow(n int) {
	if len(*c) < n {
		*c = append(*c, make(clock, n-len(*c))...)
	}
}

// fencedAgent returns the entry that says how far a warp's stores have been followed by a proxy fence.
func (r *run) fencedAgent(warp int) int { return len(r.warps) + warp }

// laneOrder says which accesses of a warp's own lanes each of them has seen. Other warps see a warp as one agent.
type laneOrder struct {
	all    uint32                      // all lanes have seen each other's accesses up to this time
	pairs  *[warpSize][warpSize]uint32 // the same for one lane and another; nil until a part of the warp synchronises
	copies uint32                      // all lanes have seen the warp's small copies up to this time
}

func (o *laneOrder) sees(lane, other int, time uint32) bool {
	return lane == other || time <= o.all || o.pairs != nil && time <= o.pairs[lane][other]
}

// learn lets the lanes of a mask see the accesses of some other lanes up to a time.
// They also share what each of them has seen before, which makes the order transitive.
func (w *warp) learn(mask, others uint32, time uint32) {
	o := &w.order
	if q := w.findQueue(isa.QueueCopy); q != nil {
		o.copies = w.clock.at(q.agent)
	}
	if time <= o.all || w.alive&^(mask&others) == 0 {
		o.all = max(o.all, time)
		return
	}
	if o.pairs == nil {
		o.pairs = new([warpSize][warpSize]uint32)
	}
	var seen [warpSize]uint32
	for other := range lanes(others) {
		seen[other] = time
	}
	for lane := range lanes(mask) {
		for other := range lanes(^others) {
			seen[other] = max(seen[other], o.pairs[lane][other])
		}
	}
	for lane := range lanes(mask) {
		for other, time := range seen {
			o.pairs[lane][other] = max(o.pairs[lane][other], time)
		}
	}
}

// syncLanes orders the accesses of some lanes of the running warp.
func (r *run) syncLanes(mask uint32) {
	w := r.warp
	w.learn(mask, mask, w.clock[w.index])
	w.clock[w.index]++
}

// fences is what a warp's memory fences add to its relaxed operations.
type fences struct {
	released clock // the clock at the last fence, which a relaxed store publishes
	observed clock // what relaxed loads have seen, which the next fence acquires
}

// publish joins the warp's clock into that of a barrier or a flag. A relaxed operation gives only the clock of the last fence.
func (w *warp) publish(to *clock, releases bool) {
	if !releases {
		to.join(w.fences.released)
		return
	}
	to.join(w.clock)
	w.clock[w.index]++
}

// observe joins the clock of a barrier or a flag into the warp's. After a relaxed operation, that waits for the next fence.
func (w *warp) observe(from clock, mask uint32, acquires bool) {
	if !acquires {
		w.fences.observed.join(from)
		return
	}
	w.clock.join(from)
	w.learn(mask, allLanes, from.at(w.index))
}

func (r *run) fence(in *program.Instr) {
	w := r.warp
	if in.Acquires {
		w.observe(w.fences.observed, r.mask, true)
	}
	switch {
	case in.Releases:
		w.publish(&w.fences.released, true)
	case in.Fences == isa.FenceWarpgroup:
		r.fenceProductRegisters()
	case in.Fences == isa.FenceAsyncProxy && in.Space != isa.Global:
		// The fence covers every store that happens before it, whichever thread made it.
		for i, time := range w.clock[:len(r.warps)] {
			w.clock.raise(r.fencedAgent(i), time)
		}
		w.clock[w.index]++
	}
}
