package machine

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/isa"
)

// The shadow memory remembers the latest accesses to each byte of shared memory, and finds those that conflict.

// record is an access as the shadow memory remembers it. Its agent and its time are its epoch.
type record struct {
	time   uint32
	site   Site // 0 if there is no access; its time is then 0 too, which happens before everything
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
	byGuess                // its address is a guess, or a guessed branch chose its threads
	ofMbarrier             // it is an operation on an mbarrier
	mayBeStale             // a copy of unknown size may have overwritten its data
	frees                  // it frees tensor memory
)

// cell is the shadow of some bytes that have always been accessed together. As in ThreadSanitizer, it has room for
// only a few accesses. Forgetting one can hide a race, but never makes one up.
type cell struct {
	write    record    // the last store that was not atomic
	others   [2]record // since then: loads, atomic operations and stores of the same value
	sharers  uint32    // the warps that have stored the same value, and so see it whatever the order is
	sharedAt uint32    // the earliest time at which one of those warps did so, not counting the warp of write
}

// location says which memory a cell stands for.
type location struct {
	offset   uint64
	isTensor bool
}

func (r *run) newRecord(lane int, flags recordFlags) record {
	w := r.warp
	return record{time: w.clock[w.index], site: r.site, agent: uint16(w.index), thread: uint16(r.thread(lane)), flags: flags}
}

// checkAccess checks one lane's access against the earlier ones, and records it.
// IsSame says that it stores what the memory held before.
func (r *run) checkAccess(a *access, lane int, access record, isSame bool) {
	start := a.addresses[lane]
	if has(a.guessed, lane) {
		access.flags |= atGuess | byGuess
		r.result.IndexesByData = r.result.IndexesByData || r.result.ReadData
	}
	if has(a.tensor, lane) {
		r.checkTensorAccess(start, access)
		return
	}
	if r.warp.isSplitGuess {
		access.flags |= byGuess
	}
	end := start + a.size
	grain := start | end | lineSize // its lowest bit is the largest size of cell that the access covers exactly
	if a.skipped != 0 {
		grain = 1
	}
	grain &= -grain
	for at := start; at < end; {
		line := r.shared.line(at, grain)
		shift := bits.TrailingZeros(lineSize) - bits.TrailingZeros(uint(len(line)))
		for i := int(at % lineSize >> shift); i < len(line) && at < end; i, at = i+1, at+1<<shift {
			if a.skipped>>(at-start)&1 == 0 {
				r.checkCell(&line[i], location{offset: at}, access, isSame)
			}
		}
	}
	r.result.Steps += int(a.size / 256)
}

// checkLanes is checkAccess for all the lanes of a load or a store. Same has the lanes that store what was there already.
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
	// update reports false if the cell needs the full check.
	update := func(c *cell) bool {
		switch {
		case !isSeen(&c.write) || c.sharers != 0 || c.isModified():
			return false
		case !a.Stores && isSeen(&c.others[0]):
			c.others[0] = access
		case !a.Stores:
			c.rememberSecond(access)
		case isSeen(&c.others[0]) && isSeen(&c.others[1]):
			*c = cell{write: access}
		default:
			return false
		}
		return true
	}
	previous := [2]uint64{SharedSize, SharedSize}
	for lane := range lanes(a.shared) {
		at := a.addresses[lane]
		if !a.Stores && at == previous[0] && at == previous[1] {
			continue // a cell would not keep a third reader from one warp
		}
		previous, access.thread = [2]uint64{at, previous[0]}, uint16(r.thread(lane))
		isDone := isPlain
		if isPlain {
			line := r.shared.line(at, a.size)
			start := int(at%lineSize) * len(line) / lineSize
			for i := start; i < start+int(a.size)*len(line)/lineSize && isDone; i++ {
				isDone = update(&line[i])
			}
		}
		if !isDone {
			r.checkAccess(a, lane, access, has(same, lane))
		}
	}
}

// checkCell checks an access against those that a cell remembers, and adds it to them.
func (r *run) checkCell(c *cell, where location, access record, isSame bool) {
	isOrdered := r.happensBefore(c.write, access)
	// Threads may store the same value in any order. Then it does not matter either when the others read it.
	if isSame && (!isOrdered || c.sharers != 0) && !c.isModified() {
		if w := r.warp; int(c.write.thread/warpSize) != w.index {
			c.sharedAt = min(cmp.Or(c.sharedAt, math.MaxUint32), w.clock[w.index])
		}
		c.sharers |= 1 << r.warp.index
		access.flags |= isRepeat
		r.result.Repeats[access.site] = true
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
		if conflicts && !r.happensBefore(other, access) {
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

// seesRepeat reports whether a load of the running warp is ordered after one of several stores of the same value.
func (r *run) seesRepeat(c *cell) bool {
	for sharer := range lanes(c.sharers &^ (1 << (c.write.thread / warpSize))) {
		if r.warp.clock[sharer] >= c.sharedAt {
			return true
		}
	}
	return has(c.sharers, r.warp.index)
}

// remember adds an access to a cell. It replaces one that happens before it, since whatever races with that one races
// with it too.
func (r *run) remember(c *cell, access record) {
	if r.happensBefore(c.others[0], access) {
		c.others[0] = access
	} else {
		c.rememberSecond(access)
	}
}

// rememberSecond keeps accesses of two different warps if it can.
func (c *cell) rememberSecond(access record) {
	if first, second := &c.others[0], &c.others[1]; access.agent != first.agent || second.agent == first.agent || second.site == 0 {
		*second = access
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
