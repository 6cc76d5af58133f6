package flow

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

// Tree is the dominator tree or the post-dominator tree of a function. Unreachable blocks are in neither.
type Tree struct {
	f         *Function
	nodes     *digraph.Graph
	tree      *digraph.Tree
	frontiers lazy[*digraph.Frontiers]
}

// Dominators returns the dominator tree. Block a dominates b if every path from the entry to b passes through a.
func (f *Function) Dominators() *Tree {
	return f.dominators.get(func() *Tree { return &Tree{f: f, nodes: f.nodes, tree: f.nodes.Dominators()} })
}

// PostDominators returns the post-dominator tree. In it, a dominates b if every path from b to an exit passes through
// a. Every [analysis.Exit] counts as an exit, and so does the last block of an infinite loop.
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

// Parent returns the immediate dominator of b, or nil.
func (t *Tree) Parent(b *analysis.Block) *analysis.Block {
	return t.f.block(t.tree.Parent[b.Index])
}

// Dominated returns b and all the blocks that it dominates, in preorder.
func (t *Tree) Dominated(b *analysis.Block) []*analysis.Block {
	return t.f.blocks(t.tree.Subtree(node(b)))
}

func (t *Tree) frontier() *digraph.Frontiers {
	return t.frontiers.get(func() *digraph.Frontiers { return t.nodes.Frontiers(t.tree) })
}

// Controllers returns the blocks that b is control dependent on, in source order. Each ends in a branch with one edge
// that always leads to b, and another that need not.
func (f *Function) Controllers(b *analysis.Block) []*analysis.Block {
	controllers := f.PostDominators().frontier().Of(node(b))
	slices.Sort(controllers)
	return f.blocks(controllers)
}
