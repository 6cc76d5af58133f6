package machine

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/program"
	"github.com/ptxpeg/ptxpeg/isa"
)

// namedLanes returns the lanes that the masks of the running lanes name. Each lane must be in its own mask.
func (r *run) namedLanes(in *program.Instr) (named uint32) {
	masks := r.reg(in.Operand(in.Mask))
	if r.mask&^(masks.same&uint32(masks.scalar)) == 0 {
		return uint32(masks.scalar)
	}
	for lane := range lanes(r.mask) {
		mask := uint32(masks.at(lane))
		if named |= mask; !has(mask, lane) {
			r.report(Fault{Kind: Divergent, BlamesBlock: r.mask == r.warp.launched, IsGuess: has(masks.guessed, lane) || r.warp.isSplitGuess}, func(f *Fault) {
				f.Message = fmt.Sprintf("%s runs this, but the mask %#08x leaves it out, so the result is undefined", r.laneName(lane), mask)
			})
		}
	}
	return named
}

func isBarrier(in *program.Instr) bool {
	return in.Op == program.Barrier || in.Op == program.ClusterBarrier
}

// checkWholeWarp reports an instruction that needs all 32 lanes, when some have exited or were never launched.
// Barriers, and instructions with a mask, do not need those lanes.
func (r *run) checkWholeWarp(in *program.Instr) {
	if r.mask != allLanes && in.Together != isa.ThreadsInMask && !isBarrier(in) {
		r.reportDivergence(r.warp, r.site, r.mask, first(^r.mask), 0)
	}
}

// A lane may skip a collective instruction by returning early, and the lanes that wait there then go on without it.
// The machine tells an early return from a divergent branch by what the lane does before it exits. If it makes an
// access or takes a back edge that the waiting lanes later reach too, both paths joined, and the branch was divergent.

// bypass is the last such access or back edge of a lane that others were waiting for.
type bypass struct {
	skipped Site // where the others waited
	access  Site
	lane    int
}

// checkBypass is called at each access and back edge.
func (r *run) checkBypass(in *program.Instr) {
	w := r.warp
	if b := w.bypass; b.access == r.site && !has(w.alive, b.lane) {
		r.reportDivergence(w, b.skipped, r.mask, b.lane, 0)
	}
	for _, g := range w.groups {
		if g.state == gathering && g.needs&r.mask != 0 && r.goesPast(g, in) {
			w.bypass = bypass{g.site, r.site, first(g.needs & r.mask)}
		}
	}
}

// goesPast reports whether a branch or an access shows that the running lanes have left a waiting group behind.
func (r *run) goesPast(g *group, in *program.Instr) bool {
	atBarrier := isBarrier(r.instr(g.site))
	if in.Op == program.Branch {
		return atBarrier && g.frame == r.group.frame && in.Target <= g.pc && g.pc < r.group.pc
	}
	// Compilers merge the last store before an early return with that of the other threads.
	return !atBarrier || !in.InJoinBlock || in.Addresses[0].Space == isa.Shared
}

// findSplitWarp reports lanes that wait for each other at different instructions, and whether there are any.
// It blames the earliest of those instructions, which is the one that the other lanes have skipped.
func (r *run) findSplitWarp(w *warp) bool {
	for _, g := range slices.SortedFunc(slices.Values(w.groups), (*group).compare) {
		for _, other := range w.groups {
			if absent := other.mask & g.needs &^ g.mask; g.state == gathering && absent != 0 && other.state != polling {
				r.reportDivergence(w, g.site, g.mask, first(absent), other.site)
				return true
			}
		}
	}
	return false
}

// reportDivergence reports that a lane is absent from an instruction. It waits at another site, unless that is 0.
func (r *run) reportDivergence(w *warp, site Site, present uint32, absent int, elsewhere Site) {
	r.report(Fault{Kind: Divergent, Site: site, Other: elsewhere, BlamesBlock: !has(w.launched, absent), IsGuess: w.isSplitGuess}, func(f *Fault) {
		what, outcome := "this instruction", "its result is undefined"
		if in := r.instr(site); isBarrier(in) {
			what, outcome = "this barrier", "the block may hang, or pass it early"
		} else if in.Together == isa.ThreadsInMask {
			outcome = "the warp may hang, or get undefined values"
		}
		if !has(w.launched, absent) {
			f.Message = fmt.Sprintf("this instruction needs a whole warp, but the block has %d threads, so %s", r.Threads(), outcome)
			return
		}
		name := r.threadName(w.index*warpSize + absent)
		f.Message = fmt.Sprintf("%s skips %s while %s of the same warp runs it, so %s", name, what, r.threadName(w.index*warpSize+first(present)), outcome)
		if w.split != site {
			f.note(r, w.split, "the threads part here")
		}
		if elsewhere != 0 {
			f.note(r, elsewhere, "%s waits here", name)
		}
	})
}

// findSplitWarpgroup reports a warpgroup whose other warps will never come, and whether there is one.
func (r *run) findSplitWarpgroup(index int) bool {
	b := &r.warpgroups[index]
	for i := index * warpgroupSize; i < (index+1)*warpgroupSize && len(b.waiters) > 0; i++ {
		if i < len(r.warps) && r.warps[i].alive != 0 {
			continue
		}
		waiter := b.waiters[0]
		r.report(Fault{Kind: Divergent, Site: waiter.site, BlamesBlock: i >= len(r.warps)}, func(f *Fault) {
			f.Message = fmt.Sprintf("this instruction needs a whole warpgroup, and warp %d runs it, but warp %d never does, so its result is undefined", waiter.warp.index, i)
		})
		return true
	}
	return false
}
