package flow

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
)

// Tree is the dominators or the post-dominators of a function. Blocks that control cannot reach are in neither.
type Tree struct {
	f         *Function
	nodes     *digraph.Graph
	tree      *digraph.Tree
	frontiers lazy[*digraph.Frontiers]
}

// Dominators returns the tree in which a block dominates those that no path from the entry reaches without it.
func (f *Function) Dominators() *Tree {
	return f.dominators.get(func() *Tree { return &Tree{f: f, nodes: f.nodes, tree: f.nodes.Dominators()} })
}

// PostDominators returns the tree in which a block dominates those from which no path leaves the function without it.
// Every [analysis.Exit] counts as leaving, and so does the last block of a loop that never ends.
func (f *Function) PostDominators() *Tree {
	return f.postDominators.get(func() *Tree {
		var exits []int32
		for _, b := range f.Graph.Blocks {
			if b.Exit != "" {
				exits = append(exits, node(b))
			}
		}
		reversed := f.nodes.Reverse(exits)
		return &Tree{f: f, nodes: reversed, tree: reversed.Dominators()}
	})
}

// Dominates reports whether a dominates b. A block dominates itself.
func (t *Tree) Dominates(a, b *analysis.Block) bool { return t.tree.Dominates(node(a), node(b)) }

// Parent returns the nearest other block that dominates b, or nil.
func (t *Tree) Parent(b *analysis.Block) *analysis.Block {
	return t.f.block(t.tree.Parent[b.Index])
}

// Dominated returns b and all the blocks that it dominates, each before those that it dominates in turn.
func (t *Tree) Dominated(b *analysis.Block) []*analysis.Block {
	return t.f.blocks(t.tree.Subtree(node(b)))
}

func (t *Tree) frontier() *digraph.Frontiers {
	return t.frontiers.get(func() *digraph.Frontiers { return t.nodes.Frontiers(t.tree) })
}

// Controllers returns the blocks that b is control dependent on, in the order of the text: the last instruction of
// each decides between a way that must pass b and one that need not.
func (f *Function) Controllers(b *analysis.Block) []*analysis.Block {
	controllers := f.PostDominators().frontier().Of(node(b))
	slices.Sort(controllers)
	return f.blocks(controllers)
}
