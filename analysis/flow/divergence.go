package flow

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

// divergence tracks the divergent branches. Where their paths join, a phi may differ between threads even if each of
// its inputs is uniform. So may a value that threads carry out of a loop in different iterations.
// This is sync dependence, as in Rosemann, Moll and Hack, "An Abstract Interpretation for SPMD Divergence" (2021).
type divergence struct {
	joins     []spreadLevel // for each block, which threads may reach it along different paths
	loopExits []spreadLevel // for each loop, which threads may leave it in different iterations; nil if none may
	branches  []spreadLevel // for each block, which threads are known so far to disagree at its branch

	foundDivergence bool // this pass has found another divergent branch

	frontiers *digraph.Closure // iterates the dominance frontiers, which is where paths join
	roots     []int32
	work      int // the joins and loops visited so far; see maxWorkPerBlock
}

// followBranch marks the joins and the loops that the branch at the end of a block makes divergent.
func (v *Values) followBranch(node int32) {
	nodes := v.f.nodes
	if len(nodes.Succs.Of(node)) < 2 {
		return
	}
	if v.branches == nil {
		v.branches = make([]spreadLevel, nodes.Len())
		v.frontiers = v.f.Dominators().frontier().Closure()
	}
	spread := v.spreadOfBranch(node)
	if spread <= v.branches[node] {
		return
	}
	v.branches[node] = spread
	v.foundDivergence = true

	postDominator := v.f.PostDominators().tree.Parent[node]
	v.markJoins(node, postDominator, spread)
	v.markLoopExits(node, postDominator, spread)
	if v.work > maxWorkPerBlock*nodes.Len() {
		v.assumeDivergence()
	}
}

// markJoins marks the blocks where the paths from a divergent branch may meet. They are its successors and their
// iterated dominance frontier. The search ends at the branch's immediate post-dominator, where all threads are together
// again, and at the header of a loop around the branch, where the next iteration starts.
func (v *Values) markJoins(branch, postDominator int32, spread spreadLevel) {
	mark := func(join int32) (descend bool) {
		v.work++
		v.joins[join] = max(v.joins[join], spread)
		startsNextIteration := v.isHeader(join) && v.forest.Contains(v.forest.Innermost[join], branch)
		return join != postDominator && !startsNextIteration
	}
	v.roots = v.roots[:0]
	for _, next := range v.f.nodes.Succs.Of(branch) {
		if mark(next) {
			v.roots = append(v.roots, next)
		}
	}
	v.frontiers.Visit(v.roots, mark)
}

// markLoopExits marks the loops around a divergent branch that threads may leave before they are together again.
func (v *Values) markLoopExits(branch, postDominator int32, spread spreadLevel) {
	isBlock := int(postDominator) < v.f.nodes.Len() // and not the virtual exit
	for loop := v.forest.Innermost[branch]; loop != digraph.None; loop = v.forest.Loops[loop].Parent {
		if isBlock && v.forest.Contains(loop, postDominator) && !v.forest.Loops[loop].Irreducible {
			return
		}
		if v.loopExits == nil {
			v.loopExits = make([]spreadLevel, len(v.forest.Loops))
		}
		v.loopExits[loop] = max(v.loopExits[loop], spread)
		v.work++
	}
}

// maxWorkPerBlock bounds the time on graphs where each of many branches reaches many joins.
const maxWorkPerBlock = 64

// spreadOfBranch returns which threads may disagree at the branch that ends a block.
func (v *Values) spreadOfBranch(node int32) (spread spreadLevel) {
	instructions := v.f.Graph.Blocks[node].Instructions
	if len(instructions) == 0 {
		return perThread // the block is the dispatch of a branch table, which any brx.idx may reach
	}
	last := &instructions[len(instructions)-1]
	for r := range last.Refs {
		spread = max(spread, v.Read(last, r).level())
	}
	return spread
}

// assumeDivergence treats every branch as divergent.
func (v *Values) assumeDivergence() {
	all := func(n int) []spreadLevel { return slices.Repeat([]spreadLevel{perThread}, n) }
	v.joins = all(v.f.nodes.Len())
	v.branches = all(v.f.nodes.Len())
	v.loopExits = all(len(v.forest.Loops))
}

// spreadAfterLoops returns between which threads d may differ in a block outside its loops, because those threads left
// the loops in different iterations.
func (v *Values) spreadAfterLoops(d Def, node int32) (spread spreadLevel) {
	if v.chains.OnEntry(d) {
		return perCTA
	}
	loop := v.forest.Innermost[v.chains.defs[d].node]
	for depth := 0; loop != digraph.None && !v.forest.Contains(loop, node); depth++ {
		if depth == maxDepth {
			return perThread
		}
		spread = max(spread, v.loopExits[loop])
		loop = v.forest.Loops[loop].Parent
	}
	return spread
}
