package lint

import "github.com/ptxpeg/ptxpeg/analysis"

// inOrder reports whether a comes before b in the order of flow.
func (p *pass) inOrder(a, b instruction) bool {
	if a.Block == b.Block {
		return a.Index < b.Index
	}
	return p.Precedes(a.Block, b.Block)
}

// blocksFrom returns the blocks that paths from start reach by the edges that follow allows.
// It reports false if the budget has run out.
func (p *pass) blocksFrom(start *analysis.Block, follow func(from, to *analysis.Block) bool) (map[*analysis.Block]bool, bool) {
	const stepsPerEdge = 16
	met := map[*analysis.Block]bool{start: true}
	for pending := []*analysis.Block{start}; len(pending) > 0; {
		b := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !p.spend(stepsPerEdge * len(b.Succs)) {
			return nil, false
		}
		for _, edge := range b.Succs {
			if !met[edge.To] && follow(b, edge.To) {
				met[edge.To], pending = true, append(pending, edge.To)
			}
		}
	}
	return met, true
}

// leadsTo reports whether a thread can get from a to b without going round a loop.
func (p *pass) leadsTo(a, b instruction) bool {
	if !p.inOrder(a, b) {
		return false
	}
	if p.Dominators().Dominates(a.Block, b.Block) {
		return true
	}
	met, _ := p.blocksFrom(a.Block, func(from, to *analysis.Block) bool {
		return p.Precedes(from, to) && !p.Precedes(b.Block, to)
	})
	return met[b.Block]
}

// forkOf returns the nearest block that dominates two instructions.
func (p *pass) forkOf(a, b instruction) *analysis.Block {
	fork := a.Block
	for !p.Dominators().Dominates(fork, b.Block) {
		p.spend(8)
		fork = p.Dominators().Parent(fork)
	}
	return fork
}

// mayExcludeEachOther reports whether unknown conditions may keep one instruction from running when the other does.
// That takes one on each, unless the first is in a loop, whose last trip may be the one that leaves it out.
func (p *pass) mayExcludeEachOther(a, b instruction) bool {
	if loop := p.LoopOf(a.Block); loop != nil && !loop.Contains(b.Block) && p.hasOwnCondition(a, loop.Header) {
		return true
	}
	fork := p.forkOf(a, b)
	return a != b && p.hasOwnCondition(a, fork) && p.hasOwnCondition(b, fork)
}

// hasOwnCondition reports whether a guard or a branch on the input stands between a dominator and an instruction.
func (p *pass) hasOwnCondition(in instruction, dominator *analysis.Block) bool {
	s := p.widest()
	if s.guardIs(in, true).doubt&byInput != 0 {
		return true
	}
	for b := in.Block; b != dominator && b != nil; b = p.Dominators().Parent(b) {
		for _, controller := range p.Controllers(b) {
			below := p.Dominators().Dominates(dominator, controller) && p.Precedes(controller, b)
			if !p.spend(64) || below && s.takes(controller, p.wayTo(controller, b)).doubt&byInput != 0 {
				return true
			}
		}
	}
	return false
}
