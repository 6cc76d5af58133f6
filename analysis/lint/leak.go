package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

var leakRule = Rule{
	Code:    "leak",
	Summary: "tensor memory that is never freed",
	run:     findLeaks,
}

func findLeaks(p *pass) {
	if !p.kernel || !slices.ContainsFunc(p.notable, func(in instruction) bool { return in.ReservesTensorMemory }) || p.hasOpaque() {
		return
	}
	frees := map[*analysis.Block]bool{}
	for _, in := range p.notable {
		frees[in.Block] = frees[in.Block] || in.FreesTensorMemory
	}
	const outcome = "the kernel faults when it ends"
	for _, in := range p.notable {
		if !in.ReservesTensorMemory {
			continue
		}
		if !slices.ContainsFunc(p.notable, func(in instruction) bool { return in.FreesTensorMemory }) {
			p.warn(in, nil, nil, "nothing frees this tensor memory, so %s", outcome)
		} else if exit, ok := p.exitWithoutFreeing(in, frees); ok {
			p.warn(in, nil, nil, "the whole block can end without freeing this tensor memory, and then %s", outcome).
				note(exit, "this branch leaves it out")
		}
	}
}

// exitWithoutFreeing looks for a branch that all threads come to after a reservation, and at which they can all turn
// from every instruction that frees it. Its condition must be new, or it might be the one that skipped the reservation.
func (p *pass) exitWithoutFreeing(reserve instruction, frees map[*analysis.Block]bool) (instruction, bool) {
	if p.widest().reachAt(reserve).doubt != 0 {
		return instruction{}, false
	}
	for b := reserve.Block; b != nil && !frees[b]; b = p.PostDominators().Parent(b) {
		if len(b.Instructions) == 0 || p.lastOf(b).Guard == nil || p.lastOf(b).Control == "" {
			continue
		}
		branch := p.lastOf(b)
		if guard := p.values.Guard(branch.Instruction); guard.Spread() != isa.PerCTA || guard.Rest().ID == 0 {
			continue
		}
		freed, kept := false, b.Exit == analysis.ExitReturn || b.Exit == analysis.ExitThread
		for _, edge := range b.Succs {
			reached, _ := p.blocksFrom(edge.To, func(_, _ *analysis.Block) bool { return true })
			canFree, canEnd := false, false
			for next := range reached {
				canFree = canFree || frees[next]
				canEnd = canEnd || next.Exit != "" && next.Exit != analysis.ExitTrap && next.Exit != analysis.ExitNoReturn
			}
			freed, kept = freed || canFree, kept || canEnd && !canFree
		}
		if freed && kept {
			return branch, true
		}
	}
	return instruction{}, false
}
