// Package flow says how control and data flow through one function: which blocks dominate which and what the loops
// are, which registers are live ([Liveness]), which instruction wrote what another reads ([Chains]), and what is
// known of the value ([Values]).
//
// All that it knows of an instruction comes from the grammar. Time and memory are near linear in the function.
package flow

import (
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
)

// Function is a control-flow graph and what has been worked out about it so far. Each analysis runs when it is first
// asked for. A Function may be used from many goroutines. It describes the code as the graph has it, so after an
// edit, make a new graph and a new Function.
type Function struct {
	Graph *analysis.Graph

	nodes *digraph.Graph

	order                      lazy[[]*analysis.Block]
	dominators, postDominators lazy[*Tree]
	loops                      lazy[*loopForest]
	liveness                   lazy[*Liveness]
	chains                     lazy[*Chains]
	values                     lazy[*Values]
}

// New returns the Function of a graph.
func New(graph *analysis.Graph) *Function {
	edges := make([]digraph.Pair, 0, 2*len(graph.Blocks))
	for _, b := range graph.Blocks {
		for _, edge := range b.Succs {
			edges = append(edges, digraph.Pair{From: node(b), To: node(edge.To)})
		}
	}
	return &Function{Graph: graph, nodes: digraph.New(len(graph.Blocks), edges)}
}

// Order returns the blocks that control can reach, in reverse postorder: each stands before its successors,
// unless the edge closes a loop. The caller must not change the list.
func (f *Function) Order() []*analysis.Block {
	return f.order.get(func() []*analysis.Block { return f.blocks(f.nodes.Order) })
}

// Reaches reports whether a path leads from the entry to b.
func (f *Function) Reaches(b *analysis.Block) bool { return f.nodes.Reaches(node(b)) }

// Precedes reports whether a stands before b in [Function.Order]. An edge closes a loop unless its source
// precedes its target.
func (f *Function) Precedes(a, b *analysis.Block) bool {
	return f.Reaches(a) && f.nodes.Rank[a.Index] < f.nodes.Rank[b.Index]
}

func node(b *analysis.Block) int32 { return int32(b.Index) }

// block returns nil for no node, and for the one that all exits lead to.
func (f *Function) block(node int32) *analysis.Block {
	if node == digraph.None || int(node) >= len(f.Graph.Blocks) {
		return nil
	}
	return f.Graph.Blocks[node]
}

func (f *Function) blocks(nodes []int32) []*analysis.Block {
	list := make([]*analysis.Block, len(nodes))
	for i, node := range nodes {
		list[i] = f.Graph.Blocks[node]
	}
	return list
}

// lazy is sync.OnceValue without its allocations, which count where a module has thousands of small functions.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(compute func() T) T {
	l.once.Do(func() { l.value = compute() })
	return l.value
}
