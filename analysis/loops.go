package analysis

import (
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
	"github.com/ptxpeg/ptxpeg/ast"
)

// digraphs converts a [Graph] to a [digraph.Graph], whose nodes are block indexes. It reuses its memory for the next
// one.
type digraphs struct {
	arena digraph.Arena
	edges []digraph.Pair
}

func (d *digraphs) of(g *Graph) *digraph.Graph {
	d.edges = emptied(d.edges, 2*len(g.Blocks))
	for _, block := range g.Blocks {
		for _, edge := range block.Succs {
			d.edges = append(d.edges, digraph.Pair{From: int32(block.Index), To: int32(edge.To.Index)})
		}
	}
	return d.arena.New(len(g.Blocks), d.edges)
}

func innermost(forest *digraph.Forest, block *Block) int32 {
	if len(forest.Loops) == 0 {
		return digraph.None
	}
	return forest.Innermost[block.Index]
}

// backBranch returns the last branch back to a loop's header, or nil. Compilers give that branch the source line of the
// "for", so its location is the best one to show for the loop.
func (g *Graph) backBranch(forest *digraph.Forest, loop int) *Instruction {
	var found *Instruction
	for _, block := range g.Blocks[forest.Loops[loop].Header].Preds {
		if count := len(block.Instructions); count > 0 && forest.Contains(int32(loop), int32(block.Index)) {
			found = &block.Instructions[count-1]
		}
	}
	return found
}

// span returns where the instructions of b stand in the text.
func (b *Block) span() ast.Span {
	if len(b.Instructions) == 0 {
		return ast.Span{}
	}
	return cover(b.Instructions[0].Span, b.Instructions[len(b.Instructions)-1].Span)
}

// cover returns the smallest span that contains both spans. It ignores a zero span.
func cover(a, b ast.Span) ast.Span {
	switch {
	case a.From == 0:
		return b
	case b.From == 0:
		return a
	}
	return ast.Span{From: min(a.From, b.From), To: max(a.To, b.To)}
}
