package machine

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// checkPair reports two accesses that conflict and are not ordered, unless they are meant to synchronise.
func (r *run) checkPair(earlier, later record, where location) {
	both, either := earlier.flags&later.flags, earlier.flags|later.flags
	if both&isAtomic != 0 || both&isStrong != 0 && either&isAtomic != 0 {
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

// reportRace reports a pair of accesses as a Race, a WarpRace or a missing Wait.
func (r *run) reportRace(kind diag.Code, earlier, later record, where location) {
	both, either := earlier.flags&later.flags, earlier.flags|later.flags
	fault := Fault{Kind: kind, Site: later.site, Other: earlier.site, AtGuess: either&atGuess != 0, BothWrite: both&writes != 0 && either&isAtomic == 0}
	// Where made-up values lead two stores to one place, real ones may well give each thread a place of its own.
	fault.IsGuess = both&(byGuess|writes) == byGuess|writes
	// The warning goes to the instruction that is later in the code, whichever ran first.
	if fault.Kind != Wait && earlier.site > later.site {
		earlier, later, fault.Site, fault.Other = later, earlier, earlier.site, later.site
	}
	r.hasAsyncRace = r.hasAsyncRace || !fault.IsGuess && !fault.AtGuess && int(max(earlier.agent, later.agent)) >= len(r.warps)
	r.report(fault, func(f *Fault) {
		place := fmt.Sprintf("column %d of tensor memory", where.offset)
		if !where.isTensor {
			place = r.sharedByte(where.offset)
		}
		// Mbarriers that are set up too late are one fault, whichever variables hold them.
		if !where.isTensor && either&ofMbarrier == 0 {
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
		when := ""
		if f.Kind != Wait && r.spansIterations(earlier.site, later.site) {
			when = ", in the next iteration"
		}
		f.note(r, earlier.site, "%s %s it here%s", r.actor(earlier), earlier.verb(), when)
		if earlier.site < r.relaxedArrival && r.relaxedArrival < later.site {
			f.note(r, r.relaxedArrival, "this arrival is `.relaxed`, so it orders no access unless a fence comes before it")
		}
		if f.Kind == Wait {
			queue := r.agents[earlier.agent].queue
			f.advise(queue)
			if queue == isa.QueueMbarrier && later.agent == uint16(r.warp.index) && r.warp.clock.at(int(earlier.agent)) > 0 {
				f.hint("if this access is meant for the data of an earlier phase, the copy has to wait for it instead")
			}
		}
	})
}

// spansIterations reports whether two sites of a loop have a barrier for the whole block between them.
// A race between the two then goes around the back edge.
func (r *run) spansIterations(from, to Site) bool {
	for site := from; site < to && r.instr(to).InLoop; site++ {
		if in := r.instr(site); in.Op == program.Barrier && in.Threads == isa.NoOperand && r.warp.visits[site] > 0 {
			return true
		}
	}
	return false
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
	if store.flags&mayBeStale != 0 || int(store.agent) >= len(r.warps) || store.time <= r.warp.clock[r.fencedAgent(int(store.agent))] {
		return
	}
	r.report(Fault{Kind: Fence, Other: store.site, AtGuess: (store.flags|read.flags)&atGuess != 0}, func(f *Fault) {
		f.Message = fmt.Sprintf("%s reads %s, which %s writes, with no proxy fence between; it may get old data",
			r.actor(read), r.sharedByte(where.offset), r.actor(store))
		f.note(r, store.site, "%s writes it here", r.actor(store))
		f.hint("put `fence.proxy.async` after the store")
	})
}
