package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

// fate is what becomes of the threads that stay away from a meeting.
type fate struct {
	isUnknown       bool
	meetsApart      bool // they run one of its kind in their own arm of the branch
	worksOn         bool // they join the others again, and do more than exit
	bringsValues    bool // to where they join; so it looks when a compiler has merged the last store of an early exit
	needsBarrier    bool // once joined they use shared memory, or stop at a barrier
	usesSharedApart bool // in their own arm
}

func (p *pass) fateAfter(m meeting, at parting) (then fate) {
	start, skip := at.away, 0
	if at.toward == nil {
		start, skip = m.Block, m.Index+1
	}
	if start == nil {
		return fate{}
	}
	fork := at.branch.Block
	onThisTrip := func(from, to *analysis.Block) bool { return p.Precedes(from, to) || !p.LoopOf(to).Contains(fork) }
	theirs, ok := p.blocksFrom(start, onThisTrip)
	ours, alsoOK := p.blocksFrom(m.Block, onThisTrip)
	leavesLoop := p.LoopOf(fork) != nil && !p.LoopOf(fork).Contains(start)
	comesLater := at.toward != nil && theirs[m.Block]
	if !ok || !alsoOK || comesLater || at.toward != nil && !p.Precedes(fork, start) {
		return fate{isUnknown: true}
	}
	for b := range theirs {
		for range p.chains.Merges(b) {
			then.bringsValues = then.bringsValues || ours[b]
		}
		if !p.spend(len(b.Instructions)) {
			return fate{isUnknown: true}
		}
		for i := range b.Instructions {
			if in := p.with(&b.Instructions[i]); b != start || in.Index >= skip {
				p.noteFate(&then, m, in, leavesLoop || ours[b])
			}
		}
	}
	return then
}

func (p *pass) noteFate(then *fate, m meeting, in instruction, joined bool) {
	stops := in.ArrivesAt == isa.BarrierCTA || in.WaitsAt == isa.BarrierCluster
	switch {
	case joined && in.Guard != nil && in.Entry.Form() == m.Entry.Form() && m.Guard != nil:
		then.meetsApart = true
	case joined:
		then.worksOn = then.worksOn || in.SideEffects && (in.Control == "" || in.Control == isa.ControlCall)
		callsAgain := m.callee != "" && p.calleeOf(in) == p.calleeOf(m.instruction)
		then.needsBarrier = then.needsBarrier || stops || callsAgain || p.usesShared(in)
	case p.isOpaque(in):
		then.isUnknown = then.isUnknown || m.callee == ""
		then.meetsApart = true
	default:
		then.usesSharedApart = then.usesSharedApart || p.usesShared(in)
		then.meetsApart = then.meetsApart || m.isBarrier && stops || !m.isBarrier && in.Entry.Form() == m.Entry.Form()
	}
}

func (p *pass) usesShared(in instruction) bool {
	for i := range in.accesses {
		if a := p.newAccess(in, &in.accesses[i]); a.isShared() {
			return true
		}
	}
	return false
}
