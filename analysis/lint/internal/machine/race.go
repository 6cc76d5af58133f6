package machine

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// record is an access as the shadow memory remembers it. Its agent and its time are its epoch.
type record struct {
	time   uint32
	site   Site // 0 if there is no access
	agent  uint16
	thread uint16 // that made it or started it
	flags  recordFlags
}

type recordFlags uint16

const (
	writes     recordFlags = 1 << iota
	isStrong               // it is atomic or volatile
	isAtomic               // it is atomic, or a volatile load that polls
	viaProxy               // it goes through the asynchronous proxy
	isRepeat               // it stores the value that was there already
	atGuess                // its address is a guess
	byGuess                // its address is a guess, or which threads make it
	ofMbarrier             // it is an operation on an mbarrier
	mayBeStale             // a copy of unknown size may have overwritten it
	frees                  // it frees tensor memory
)

// cell is the shadow of some bytes that have always been accessed together. As in ThreadSanitizer, it has room for
// only a few accesses. Forgetting one can hide a race, but never makes one up.
type cell struct {
	write   record    // the last store that was not atomic
	others  [2]record // since then: loads, atomic operations and stores of the same value
	sharers uint32    // the warps that have stored the same value, and so see it whatever the order is
	shared  uint32    // the earliest time at which one of them did, other than the warp of write
}

// location says which memory a cell stands for.
type location struct {
	offset            uint64
	isTensor, isGuess bool
}

func (r *run) newRecord(lane int, flags recordFlags) record {
	w := r.warp
	return record{time: w.clock[w.index], site: r.site, agent: uint16(w.index), thread: uint16(r.thread(lane)), flags: flags}
}

// checkAccess checks one lane's access against the earlier ones, and records it.
// IsSame says that it stores what the memory held before.
func (r *run) checkAccess(a *access, lane int, access record, isSame bool) {
	start := a.addresses[lane]
	where := location{isGuess: a.guessed>>lane&1 != 0}
	if a.tensor>>lane&1 != 0 {
		r.checkTensorAccess(start, where, access)
		return
	}
	if where.isGuess {
		access.flags |= atGuess
		r.result.IndexesByData = r.result.IndexesByData || r.result.ReadData
	}
	if where.isGuess || r.warp.isSplitGuess {
		access.flags |= byGuess
	}
	end := start + a.size
	grain := start | end | lineSize
	if a.skipped != 0 {
		grain = 1
	}
	grain &= -grain
	for at := start; at < end; {
		line := r.shared.line(at, grain)
		shift := bits.TrailingZeros(lineSize) - bits.TrailingZeros(uint(len(line)))
		for i := int(at % lineSize >> shift); i < len(line) && at < end; i, at = i+1, at+1<<shift {
			if where.offset = at; a.skipped == 0 || a.skipped>>(at-start)&1 == 0 {
				r.checkCell(&line[i], where, access, isSame)
			}
		}
	}
	r.result.Steps += int(a.size / 256)
}

// checkLanes is checkAccess for all the lanes of a load or a store. Same has those that store what was there.
// It has a fast path for by far the most common case: an ordinary access that comes after all earlier ones.
func (r *run) checkLanes(a *access, flags recordFlags, same uint32) {
	w, access := r.warp, r.newRecord(0, flags)
	isPlain := flags&^writes == 0 && a.guessed&a.shared == 0 && a.skipped == 0 && !w.isSplitGuess && a.size <= lineSize
	warps := w.clock[:len(r.warps)]
	isSeen := func(earlier *record) bool {
		if int(earlier.agent) == w.index {
			return earlier.time <= w.order.all || earlier.thread == access.thread
		}
		return int(earlier.agent) < len(warps) && earlier.time <= warps[earlier.agent]
	}
	previous := [2]uint64{SharedSize, SharedSize}
	for lane := range lanes(a.shared) {
		at := a.addresses[lane]
		if !a.Stores && at == previous[0] && at == previous[1] {
			continue // a cell would not keep a third reader from one warp
		}
		previous, access.thread = [2]uint64{at, previous[0]}, uint16(w.index*warpSize+lane)
		isDone := isPlain
		if isPlain {
			line := r.shared.line(at, a.size)
			start := int(at%lineSize) * len(line) / lineSize
			for i := start; i < start+int(a.size)*len(line)/lineSize && isDone; i++ {
				switch c := &line[i]; {
				case !isSeen(&c.write) || c.sharers != 0 || c.isModified():
					isDone = false
				case !a.Stores && isSeen(&c.others[0]):
					c.others[0] = access
				case !a.Stores:
					r.remember(c, access)
				case isSeen(&c.others[0]) && isSeen(&c.others[1]):
					*c = cell{write: access}
				default:
					isDone = false
				}
			}
		}
		if !isDone {
			r.checkAccess(a, lane, access, same>>lane&1 != 0)
		}
	}
}

func (r *run) checkCell(c *cell, where location, access record, isSame bool) {
	isOrdered := c.write.site == 0 || r.happensBefore(c.write, access)
	// Threads may store the same value in any order. Then it does not matter either when the others read it.
	if isSame && (!isOrdered || c.sharers != 0) && !c.isModified() {
		if w := r.warp; int(c.write.thread/warpSize) != w.index {
			c.shared = min(cmp.Or(c.shared, math.MaxUint32), w.clock[w.index])
		}
		c.sharers |= 1 << r.warp.index
		access.flags |= isRepeat
		r.remember(c, access)
		return
	}
	if !isOrdered && (access.flags&writes != 0 || !r.seesRepeat(c)) {
		r.checkPair(c.write, access, where)
	} else if access.flags&(viaProxy|writes) == viaProxy {
		r.checkProxyFence(c.write, access, where)
	}
	for i := range c.others {
		other := c.others[i]
		conflicts := access.flags&writes != 0 || other.flags&(writes|isRepeat) == writes
		if other.site != 0 && conflicts && !r.happensBefore(other, access) {
			r.checkPair(other, access, where)
		}
	}
	if access.flags&(writes|isAtomic) == writes {
		*c = cell{write: access}
	} else {
		r.remember(c, access)
	}
}

// isModified reports whether an atomic operation has changed the cell since its last store.
func (c *cell) isModified() bool {
	return c.others[0].flags&(writes|isRepeat) == writes || c.others[1].flags&(writes|isRepeat) == writes
}

// seesRepeat reports whether a load of the running warp may come after some store of the value that the cell holds.
func (r *run) seesRepeat(c *cell) bool {
	for sharer := range lanes(c.sharers &^ (1 << (c.write.thread / warpSize))) {
		if r.warp.clock[sharer] >= c.shared {
			return true
		}
	}
	return c.sharers>>r.warp.index&1 != 0
}

// remember adds an access to a cell. It replaces one that happens before it, since whatever races with that one races
// with it too. Otherwise the cell keeps accesses of two different warps if it can.
func (r *run) remember(c *cell, access record) {
	oldest, newest := &c.others[0], &c.others[1]
	if oldest.site == 0 || r.happensBefore(*oldest, access) {
		*oldest = access
	} else if newest.site == 0 || newest.agent == oldest.agent || access.agent != oldest.agent {
		*newest = access
	}
}

// happensBefore reports whether an earlier access is ordered before one that the running warp makes or starts.
func (r *run) happensBefore(earlier, access record) bool {
	w, agent := r.warp, int(earlier.agent)
	switch {
	case agent == w.index:
		return w.order.sees(int(access.thread%warpSize), int(earlier.thread%warpSize), earlier.time)
	case agent < len(r.warps):
		return earlier.time <= w.clock[agent]
	case r.agents[agent].queue == isa.QueueCopy && int(earlier.thread/warpSize) == w.index && earlier.thread != access.thread:
		return earlier.time <= w.order.copies // a thread waits only for its own small copies
	case earlier.agent == access.agent && r.agents[agent].queue != isa.QueueCopy && r.agents[agent].queue != isa.QueueMbarrier:
		return true // products, and the stores to tensor memory, run in order
	}
	return earlier.time <= w.clock.at(agent)
}

// checkPair reports two accesses that conflict and are not ordered, unless they are meant to synchronise.
func (r *run) checkPair(earlier, later record, where location) {
	if earlier.flags&later.flags&isStrong != 0 && (earlier.flags|later.flags)&isAtomic != 0 || earlier.flags&later.flags&isAtomic != 0 {
		return
	}
	if r.isQuick && !where.isTensor {
		r.foundRace, r.halted = true, true
		return
	}
	kind := Race
	switch work := r.agents[earlier.agent]; {
	case work.queue != "" && later.flags&writes != 0 && later.site < earlier.site && r.warp.visits[later.site] == 1:
		// The store was meant to come before the work, so it is a barrier that is missing, and not a wait.
	case work.queue != "" && work.finished < earlier.time:
		kind = Wait
	case earlier.thread/warpSize == later.thread/warpSize:
		kind = WarpRace
	}
	r.reportRace(kind, earlier, later, where)
}

func (r *run) reportRace(kind diag.Code, earlier, later record, where location) {
	fault := Fault{Kind: kind, Site: later.site, Other: earlier.site, AtGuess: where.isGuess || (earlier.flags|later.flags)&atGuess != 0}
	fault.BothWrite = earlier.flags&later.flags&writes != 0 && (earlier.flags|later.flags)&isAtomic == 0
	// Where made-up values lead two stores to one place, real ones may well give each thread a place of its own.
	fault.IsGuess = earlier.flags&later.flags&(byGuess|writes) == byGuess|writes
	when := ""
	if fault.Kind != Wait && earlier.site > later.site {
		if later.site == r.site && r.instr(earlier.site).InLoop && r.warp.visits[later.site] > r.warp.visits[earlier.site] && r.warp.visits[earlier.site] > 0 {
			when = ", in the next iteration"
		}
		earlier, later, fault.Site, fault.Other = later, earlier, earlier.site, later.site
	}
	r.hasAsyncRace = r.hasAsyncRace || !fault.IsGuess && !fault.AtGuess && (r.agents[earlier.agent].queue != "" || r.agents[later.agent].queue != "")
	r.report(fault, func(f *Fault) {
		place := fmt.Sprintf("column %d of tensor memory", where.offset)
		if !where.isTensor {
			place = r.sharedByte(where.offset)
		}
		if !where.isTensor && (earlier.flags|later.flags)&ofMbarrier == 0 {
			f.Variable = r.sharedVars[r.sharedVariableAt(where.offset)].Variable
		}
		between := "with no barrier between; the result depends on which comes first"
		switch f.Kind {
		case Wait:
			between = "before anything has waited for that work"
		case WarpRace:
			between = "with no warp barrier between; the threads of a warp need not run in step"
		}
		f.Message = fmt.Sprintf("%s %s %s, which %s %s, %s", r.actor(later), later.verb(), place, r.actor(earlier), earlier.verb(), between)
		f.note(r, earlier.site, "%s %s it here%s", r.actor(earlier), earlier.verb(), when)
		if f.Kind == Wait {
			f.advise(r.agents[earlier.agent].queue)
		}
	})
}

// actor names who makes an access.
func (r *run) actor(access record) string {
	thread := r.threadName(int(access.thread))
	switch r.agents[access.agent].queue {
	case "":
		return thread
	case isa.QueueCopy, isa.QueueBulk, isa.QueueMbarrier:
		return "an asynchronous copy of " + thread
	case isa.QueueWarpgroup:
		return fmt.Sprintf("an asynchronous product of warp %d", access.thread/warpSize)
	}
	return "asynchronous work of " + thread
}

func (access record) verb() string {
	switch {
	case access.flags&(ofMbarrier|writes) == ofMbarrier:
		return "uses the mbarrier at"
	case access.flags&frees != 0:
		return "frees"
	case access.flags&(isAtomic|writes) == isAtomic|writes:
		return "updates"
	}
	return verb(access.flags&writes != 0)
}

// checkProxyFence checks that a proxy fence stands between an ordinary store and an asynchronous read of it.
func (r *run) checkProxyFence(store, read record, where location) {
	if store.site == 0 || store.flags&mayBeStale != 0 || int(store.agent) >= len(r.warps) || store.time <= r.warp.clock[r.fencedAgent(int(store.agent))] {
		return
	}
	r.report(Fault{Kind: Fence, Other: store.site, AtGuess: (store.flags|read.flags)&atGuess != 0}, func(f *Fault) {
		f.Message = fmt.Sprintf("%s reads %s, which %s writes, with no proxy fence between; it may get old data",
			r.actor(read), r.sharedByte(where.offset), r.actor(store))
		f.note(r, store.site, "%s writes it here", r.actor(store))
		f.hint("put `fence.proxy.async` after the store")
	})
}
