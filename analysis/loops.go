package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
)

// digraphs turns one graph after another into a graph of its blocks' indexes, in the same memory.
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

// backBranch returns the instruction whose source line best stands for a loop, or nil. Compilers give the line
// of the "for" to the last branch that leads back to the loop's header.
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

// cover returns the least span that holds both. Either may be no place.
func cover(a, b ast.Span) ast.Span {
	switch {
	case a.From == 0:
		return b
	case b.From == 0:
		return a
	}
	return ast.Span{From: min(a.From, b.From), To: max(a.To, b.To)}
}
