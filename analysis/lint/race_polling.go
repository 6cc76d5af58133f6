package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

// polls reports whether threads may wait for each other by hand: they leave a loop on what they read in shared memory,
// or make a call in a loop that may do so.
func (p *pass) polls() bool {
	mayTryLock := func(in instruction) bool { return p.isOpaque(in) && p.LoopOf(in.Block) != nil }
	if slices.ContainsFunc(p.notable, mayTryLock) {
		return true
	}
	return slices.ContainsFunc(p.accesses, func(a access) bool {
		loop := p.LoopOf(a.in.Block)
		if loop == nil || !a.Loads || !a.Volatile && !a.Atomic || a.Object != "" || !a.isShared() && a.Space != isa.Generic {
			return false
		}
		return p.decidesBranch(a.in, 5)
	})
}

// decidesBranch reports whether a result of in leads, within so many instructions, to a branch that ends a loop or a trip.
func (p *pass) decidesBranch(in instruction, depth int) bool {
	loop := p.LoopOf(in.Block)
	if in.Control != "" {
		return loop != nil && slices.ContainsFunc(in.Block.Succs, func(e analysis.Edge) bool { return !loop.Contains(e.To) })
	}
	for r, ref := range in.Refs {
		if ref.Role&isa.RoleWritten == 0 || depth == 0 {
			continue
		}
		readers := p.chains.Readers(p.chains.Written(in.Instruction, r))
		if !p.spend(64 * len(readers)) {
			return true
		}
		if slices.ContainsFunc(readers, func(next *analysis.Instruction) bool { return p.decidesBranch(p.with(next), depth-1) }) {
			return true
		}
	}
	return false
}
