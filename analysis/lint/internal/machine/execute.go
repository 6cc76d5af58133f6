package machine

import (
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// execute runs a group until it waits, meets another group, changes its function or reaches a number of steps.
func (r *run) execute(w *warp, g *group, limit int) {
	f := g.frame
	r.warp, r.group, r.regs = w, g, f.regs
	groups := len(w.groups)
	for nextMerge := w.nextMerge(g); g.pc < nextMerge && r.result.Steps < limit; {
		in := &f.Code[g.pc]
		r.site, r.mask = f.firstSite+Site(g.pc), g.mask
		g.pc++
		if in.Op <= program.Opaque && r.isQuick && !in.Steers && in.Together == "" && !in.UsesProduct {
			continue // a quick run skips the values that steer nothing
		}
		r.result.Steps++
		if in.Guard != program.Zero && !r.applyGuard(in) {
			continue
		}
		if in.Together != "" && !r.gather(in) {
			g.pc--
			return
		}
		w.visits[r.site]++
		if in.Limits != nil {
			r.checkLimits(in)
		}
		if in.UsesProduct {
			r.checkProductRegisters(in)
		}

		switch in.Op {
		case program.Skip:
		case program.Compute:
			r.compute(in)
			continue
		case program.Opaque:
			r.hashSources(in)
		case program.Clock:
			r.ticks += 1000
			r.setAll(r.reg(in.Dst[0]), r.mask, r.ticks, allLanes)
		case program.Unknown:
			r.abandon("it has an instruction that lint cannot run")

		case program.Branch:
			if in.Target < g.pc {
				r.checkBypass(in)
			}
			g.pc = in.Target
			nextMerge = min(nextMerge, w.nextMerge(g))
		case program.Switch:
			r.switchTo(in)
			return
		case program.Call:
			r.call(in)
			return
		case program.Return:
			r.returnFromCall()
			return
		case program.Exit:
			r.exit()
			return
		case program.Trap:
			r.trap()
			return

		case program.Memory:
			r.accessMemory(in)
		case program.Start:
			r.startWork(in)
		case program.Group:
			r.commitAndWait(in)
		case program.Fence:
			r.fence(in)
		case program.Reserve:
			r.reserveColumns(in)
		case program.Free:
			r.freeColumns(in)

		case program.Collective:
			r.collective(in)
		case program.SyncWarp:
			r.syncMasks(in)
		case program.Barrier:
			r.arriveAtBarrier(in)
		case program.ClusterBarrier:
			r.clusterBarrier(in)
		case program.Mbarrier:
			r.changeMbarrier(in)
		case program.Poll:
			r.testMbarrier(in)
		}
		if g.state != ready || len(w.groups) != groups || r.halted || groups > 1 && in.Op == program.Branch {
			return
		}
	}
}

// applyGuard narrows r.mask to the lanes whose guard holds, and reports whether there are any.
// If the instruction may move those lanes or make them wait, the others become a group of their own.
func (r *run) applyGuard(in *program.Instr) bool {
	guard, all := r.reg(in.Guard), r.mask
	r.mask = guard.truth(all)
	if in.Negated {
		r.mask ^= all
	}
	isGuess := guard.guessed&all != 0
	if r.mask != all && r.mask != 0 && (in.Together != "" || in.Op.MayWaitOrJump()) {
		r.divide(all&^r.mask, r.group.pc, isGuess && (in.Together != "" || in.Control != ""))
	}
	if isGuess {
		// Whether a result is written at all is a guess.
		for _, slot := range in.Dst {
			r.reg(slot).guessed |= guard.guessed & all
		}
	}
	return r.mask != 0
}

// compute applies the function of an instruction, just once if all lanes have the same sources.
func (r *run) compute(in *program.Instr) {
	var slots [4]program.Slot
	copy(slots[:], in.Src)
	a, b, c, d := r.reg(slots[0]), r.reg(slots[1]), r.reg(slots[2]), r.reg(slots[3])
	guessed := a.guessed | b.guessed | c.guessed | d.guessed | r.reg(in.Guard).guessed
	f, mask, result := in.Compute, r.mask, r.reg(in.Dst[0])
	if lane := first(mask); mask&^(a.same&b.same&c.same&d.same) == 0 || mask == 1<<lane {
		r.setAll(result, mask, f(a.at(lane), b.at(lane), c.at(lane), d.at(lane)), guessed)
		return
	}
	as, bs, cs, ds := r.expand(a), r.expand(b), r.expand(c), r.expand(d)
	results := r.overwrite(result, mask, guessed)
	if mask != allLanes || !in.Integer.ApplyEach(results[:], as[:], bs[:], cs[:]) {
		for lane := range lanes(mask) {
			results[lane] = f(as[lane], bs[lane], cs[lane], ds[lane])
		}
	}
	// If all lanes got the same result, it is kept only once.
	n := results[last(mask)]
	for lane := range lanes(mask) {
		if results[lane] != n {
			return
		}
	}
	r.setAll(result, mask, n, guessed)
}

// hashSources gives the results of an instruction whose function the grammar does not state. Equal sources give equal
// results, and others differ. A constant would hide races, because stores of equal values do not race.
func (r *run) hashSources(in *program.Instr) {
	if r.isQuick && !in.Steers {
		return
	}
	var hashes row
	varies := in.Result == isa.PerThread
	for _, slot := range in.Src {
		varies = varies || r.mask&^r.reg(slot).same != 0
	}
	mask := r.mask
	if !varies {
		mask &= -mask
	}
	for lane := range lanes(mask) {
		hashes[lane] = uint64(in.Entry.Form())
		if in.Result == isa.PerThread {
			hashes[lane] += uint64(lane) << 32
		}
		// The order of the sources does not count, so that the lanes of a butterfly reduction agree.
		for _, slot := range in.Src {
			hashes[lane] += mix(r.reg(slot).at(lane), 1)
		}
	}
	r.setNoise(in, mask, &hashes)
	r.result.Steps += (len(in.Src) + len(in.Dst)) / 4
}

// setNoise makes up the results of an instruction from a hash for each lane of a mask.
// If the mask has just one lane, all the running lanes get its results.
func (r *run) setNoise(in *program.Instr, mask uint32, hashes *row) {
	for i, slot := range in.Dst {
		if slot == program.Sink {
			continue
		}
		var results row
		for lane := range lanes(mask) {
			results[lane] = noise(mix(hashes[lane], uint64(i)))
			if in.Steers && !in.IsFloat {
				results[lane] %= 16 // a small number is a likelier index or count
			}
		}
		r.setResult(slot, mask, &results, allLanes)
	}
}

// setResult writes a result that was computed for the lanes of a mask. If that leaves out running lanes, they are
// known to get the same as its first lane.
func (r *run) setResult(slot program.Slot, mask uint32, results *row, guessed uint32) {
	if mask == r.mask {
		r.setEach(r.reg(slot), mask, results, guessed)
	} else {
		r.setAll(r.reg(slot), r.mask, results[first(mask)], allIf(guessed&mask != 0))
	}
}
