package flow

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

// Loop is a strongly connected component of the graph. Its inner loops are the components that remain when its
// header is removed.
type Loop struct {
	Header *analysis.Block // where control enters it
	Parent *Loop           // the enclosing loop, or nil
	Depth  int             // 1 for an outermost loop
	// Irreducible is set if control can enter elsewhere too. Then the header is the first entry in [Function.Order].
	Irreducible bool

	forest *loopForest
	index  int32
}

type loopForest struct {
	*digraph.Forest
	f     *Function
	loops []*Loop
}

// Loops returns the function's loops in preorder, so each is followed by its inner loops. The caller must not change
// them.
func (f *Function) Loops() []*Loop { return f.forest().loops }

// LoopOf returns the innermost loop that contains b, or nil.
func (f *Function) LoopOf(b *analysis.Block) *Loop {
	forest := f.forest()
	return forest.loop(forest.Innermost[b.Index])
}

// Contains reports whether b is in l, or in a loop within it.
func (l *Loop) Contains(b *analysis.Block) bool { return l.forest.Contains(l.index, node(b)) }

// Blocks yields the blocks of l, the header first, and then those of the loops within it.
func (l *Loop) Blocks() iter.Seq[*analysis.Block] {
	return func(yield func(*analysis.Block) bool) {
		for _, node := range l.forest.Loops[l.index].Nodes {
			if !yield(l.forest.f.block(node)) {
				return
			}
		}
	}
}

func (f *Function) forest() *loopForest {
	return f.loops.get(func() *loopForest {
		forest := &loopForest{Forest: f.nodes.Loops(), f: f}
		for i, loop := range forest.Loops {
			forest.loops = append(forest.loops, &Loop{
				Header: f.block(loop.Header), Parent: forest.loop(loop.Parent), Depth: int(loop.Depth),
				Irreducible: loop.Irreducible, forest: forest, index: int32(i),
			})
		}
		return forest
	})
}

func (forest *loopForest) loop(index int32) *Loop {
	if index == digraph.None {
		return nil
	}
	return forest.loops[index]
}
