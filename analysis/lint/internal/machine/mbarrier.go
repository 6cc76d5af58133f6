package machine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxMbarriers bounds the memory of a run, since each mbarrier has vector clocks and an entry in them.
const maxMbarriers = 2048

// mbarrier is a barrier in shared memory, which counts arrivals and bytes.
type mbarrier struct {
	offset uint64 // in shared memory
	setUp  Site   // 0 until it is set up, and after it is invalidated

	phase             uint32
	expected, pending int64 // arrivals
	isGuess           bool  // its address, a count or a parity came from a made-up value

	// These are about the bytes of the current phase.
	announced, brought int64 // the bytes that it is told to expect, and those of the copies
	announcer, copier  Site  // the last instruction that added to each

	// hasUnknownBytes says that the size of a copy, or the number of bytes to expect, is unknown. The two then count as equal.
	hasUnknownBytes bool

	// The copies that signal it are a stream of work whose time goes up with each phase.
	agent int
	time  uint32

	// Arrivals join their clocks into arriving. A wait learns what that was when the last phase completed.
	arriving, completed clock
	sent                sentArrivals
}

// eachMbarrier calls visit for each running lane whose mbarrier is in this block. If one is not set up yet, the lanes
// wait and try again: another warp may be about to set it up, which the race check then reports.
func (r *run) eachMbarrier(in *program.Instr, visit func(lane int, m *mbarrier)) (ok bool) {
	a := r.resolve(in, slices.IndexFunc(in.Accesses, func(a isa.Access) bool { return a.Object == isa.ObjectMbarrier }), false)
	var found [warpSize]*mbarrier
	previous := -1
	for lane := range lanes(a.shared) {
		if previous >= 0 && a.addresses[lane] == a.addresses[previous] {
			found[lane] = found[previous]
			continue
		}
		m := r.mbarriers[a.addresses[lane]]
		if m == nil {
			m = &mbarrier{offset: a.addresses[lane], agent: r.newAgent(isa.QueueMbarrier), time: 1}
			if r.mbarriers[m.offset] = m; len(r.mbarriers) > maxMbarriers {
				r.halt("it has too many mbarriers")
			}
		}
		if m.isGuess = m.isGuess || has(a.guessed, lane); m.setUp == 0 && a.Loads {
			r.warp.failedPolls++
			r.poll(m, false)
			r.group.pc--
			return false
		}
		// To set an mbarrier up or to invalidate it is an ordinary store.
		if a.Loads {
			r.checkAccess(a, lane, r.newRecord(lane, isStrong|isAtomic|ofMbarrier), false)
		} else {
			r.checkAccess(a, lane, r.newRecord(lane, writes|ofMbarrier), false)
		}
		found[lane], previous = m, lane
	}
	if a.shared|a.remote != r.mask {
		r.abandon("the address of an mbarrier is not in shared memory")
	}
	r.noteSentArrivals(in, a)
	for lane := range lanes(a.shared) {
		visit(lane, found[lane])
	}
	return true
}

// operand returns a count in one lane. It sets isGuess if that is a guess.
func (r *run) operand(in *program.Instr, operand, lane int, isGuess *bool) int64 {
	v := r.reg(in.Operand(operand))
	*isGuess = *isGuess || has(v.guessed, lane)
	return int64(uint32(v.at(lane)))
}

// changeMbarrier sets an mbarrier up, invalidates it, changes its count of bytes or arrives at it.
func (r *run) changeMbarrier(in *program.Instr) {
	var states row // an arrival returns the phase as its opaque state
	var published *mbarrier
	ok := r.eachMbarrier(in, func(lane int, m *mbarrier) {
		r.completeIfDone(m) // an arrival after the last one belongs to the next phase
		states[lane] = uint64(m.phase)
		switch {
		case in.SetsUp != isa.NoOperand:
			*m = mbarrier{offset: m.offset, setUp: r.site, agent: m.agent, time: m.time + 1}
			m.expected = r.operand(in, in.SetsUp, lane, &m.isGuess)
			m.pending = m.expected
			r.events++
			return
		case !in.Accesses[0].Loads: // the only other plain store invalidates it
			m.setUp = 0
			return
		case in.ExpectsBytes != isa.NoOperand:
			m.announced, m.announcer = m.announced+r.operand(in, in.ExpectsBytes, lane, &m.hasUnknownBytes), r.site
		case in.CompletesBytes != isa.NoOperand:
			m.brought, m.copier = m.brought+r.operand(in, in.CompletesBytes, lane, &m.hasUnknownBytes), r.site
		}
		if in.ArrivesAt != "" || in.SignalsAfter != "" {
			if m != published { // once is enough for all the lanes
				r.publishArrival(in, m)
				published = m
			}
			r.countArrival(in, lane, m)
		}
		r.advance(m)
	})
	if ok && len(in.Dst) > 0 {
		r.setEach(r.reg(in.Dst[0]), r.mask, &states, 0)
	}
}

// publishArrival passes the accesses before an arrival on to the threads that wait for the phase.
func (r *run) publishArrival(in *program.Instr, m *mbarrier) {
	r.warp.publish(&m.arriving, in.Releases || in.SignalsAfter != "")
	if in.SignalsAfter != "" {
		q := r.queue(in.SignalsAfter)
		m.arriving.raise(q.agent, q.issued)
	}
}

// arrivals returns how many arrivals one lane makes.
func (r *run) arrivals(in *program.Instr, lane int, m *mbarrier) int64 {
	if in.AddsArrival {
		return 0 // it first raises the count by as much
	}
	if in.Count == isa.NoOperand {
		return 1
	}
	return r.operand(in, in.Count, lane, &m.isGuess)
}

func (r *run) countArrival(in *program.Instr, lane int, m *mbarrier) {
	arrivals := r.arrivals(in, lane, m)
	if arrivals > m.pending {
		r.report(Fault{Kind: Mbarrier, IsGuess: m.isGuess}, func(f *Fault) {
			f.Message = fmt.Sprintf("%s arrives at %s, which expects no more than %d in this phase, so its count is undefined",
				r.laneName(lane), r.mbarrierName(m), m.expected)
			f.note(r, m.setUp, "the mbarrier is set up here")
		})
	}
	if in.DropsArrivals {
		m.expected -= arrivals
	}
	m.pending = max(m.pending-arrivals, 0)
}

// advance is called after a change to an mbarrier. A phase without copies completes as soon as it can.
// Copies finish as late as they can, when no thread can go on, so that a surplus copy counts in the same phase.
func (r *run) advance(m *mbarrier) {
	switch {
	case m.pending > 0:
	case m.copier == 0 && !m.hasUnknownBytes:
		r.completeIfDone(m)
	case !slices.Contains(r.copying, m):
		r.copying = append(r.copying, m)
	}
}

// finishCopies completes the phases that wait only for copies, and reports whether there were any.
func (r *run) finishCopies() bool {
	before := r.events
	for _, m := range r.copying {
		r.completeIfDone(m)
	}
	r.copying = r.copying[:0]
	return r.events != before
}

// completeIfDone completes the phase of an mbarrier if it has all its arrivals and bytes.
func (r *run) completeIfDone(m *mbarrier) {
	if m.setUp == 0 || m.pending > 0 || m.announced != m.brought && !m.hasUnknownBytes {
		return
	}
	if m.hasUnknownBytes && m.announcer == 0 && !r.needsPeers() {
		r.report(Fault{Kind: Mbarrier, Site: m.copier, IsGuess: m.isGuess}, func(f *Fault) {
			f.Message = fmt.Sprintf("this copy signals %s, which is not told to expect any bytes in this phase, so a wait may end before the data is there", r.mbarrierName(m))
		})
	}
	m.arriving.raise(m.agent, m.time)
	m.completed = append(m.completed[:0], m.arriving...)
	m.phase, m.time, m.pending = m.phase+1, m.time+1, m.expected
	r.result.phases[m.offset] = max(r.result.phases[m.offset], m.phase)
	m.announced, m.brought, m.announcer, m.copier, m.hasUnknownBytes = 0, 0, 0, 0, false
	r.events++
}

// findSurplusBytes reports the phases that can never complete, though no thread has waited long enough to hang.
func (r *run) findSurplusBytes() {
	for _, offset := range slices.Sorted(maps.Keys(r.mbarriers)) {
		if m := r.mbarriers[offset]; m.pending == 0 && m.brought > m.announced && !r.needsPeers() {
			r.report(Fault{Kind: Mbarrier, Site: cmp.Or(m.announcer, m.copier), IsGuess: m.isGuess}, func(f *Fault) {
				f.Message = fmt.Sprintf("%s is told to expect %d bytes, but the copies bring %d, so its phase never completes", r.mbarrierName(m), m.announced, m.brought)
				f.note(r, m.copier, "the last copy starts here")
			})
		}
	}
}

// testMbarrier asks whether a phase is complete. Since copies finish late, code that ignores the answer shows a race.
func (r *run) testMbarrier(in *program.Instr) {
	var answers row
	var seen, waitsFor *mbarrier
	var done uint32
	ok := r.eachMbarrier(in, func(lane int, m *mbarrier) {
		isDone := uint32(r.reg(in.Operand(in.State)).at(lane)) != m.phase
		if in.Phase != isa.NoOperand {
			isDone = uint32(r.operand(in, in.Phase, lane, &m.isGuess)&1) != m.phase&1
		}
		if !isDone {
			waitsFor = m
			return
		}
		if m != seen && seen != nil {
			r.observePhase(seen, done, in.Acquires)
			done = 0
		}
		answers[lane], seen, done = 1, m, done|1<<lane
	})
	if !ok {
		return
	}
	if seen != nil {
		r.observePhase(seen, done, in.Acquires)
	}
	for _, slot := range in.Dst {
		r.setEach(r.reg(slot), r.mask, &answers, 0)
		answers = row{} // no copy reports an error
	}
	if waitsFor != nil {
		r.poll(waitsFor, false)
	} else {
		r.warp.failedPolls = 0
	}
}

// observePhase lets some lanes see what happened before the last phase completed, including asynchronous work.
func (r *run) observePhase(m *mbarrier, mask uint32, acquires bool) {
	r.warp.observe(m.completed, mask, acquires)
	// The streams of work follow the two entries that each warp has in a clock.
	for agent := 2 * len(r.warps); agent < len(m.completed); agent++ {
		r.finishWork(agent, m.completed[agent])
	}
}

func (r *run) mbarrierName(m *mbarrier) string { return "the mbarrier at " + r.sharedByte(m.offset) }
