// Package flow says how control and data flow through one function: which blocks dominate which and what the loops
// are, which registers are live ([Liveness]), which instruction wrote what another reads ([Chains]), and what is
// known of the value ([Values]).
//
// All that it knows of an instruction comes from the grammar. Time and memory are nearly linear in
// the size of the function.
package flow

import (
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

// Function is a control-flow graph and the results of its analyses. Each analysis runs when it is first asked for. A
// Function may be used from many goroutines. It does not see edits, so after one, make a new graph and a new Function.
type Function struct {
	Graph *analysis.Graph

	nodes   *digraph.Graph // the same graph, with the index of each block as its node
	buffers *buffers

	order                      lazy[[]*analysis.Block]
	dominators, postDominators lazy[*Tree]
	loops                      lazy[*loopForest]
	liveness                   lazy[*Liveness]
	chains                     lazy[*Chains]
	values                     lazy[*Values]
}

// New returns the Function of a graph.
func New(graph *analysis.Graph) *Function { return newFunction(graph, new(buffers)) }

// Next is like [New], but reuses the memory of f, which suits a pass over many functions. Neither f nor its analyses
// may be used afterwards, though a [Value] stays valid. f may be nil. The result is for one goroutine.
func (f *Function) Next(graph *analysis.Graph) *Function {
	if f == nil {
		return newFunction(graph, &buffers{arena: new(digraph.Arena)})
	}
	return newFunction(graph, f.buffers)
}

// buffers holds the large slices that [Function.Next] reuses.
type buffers struct {
	arena         *digraph.Arena // nil if several goroutines may use the Function
	edges         []digraph.Pair
	defs          []definition
	firstRef      []int32
	reads, writes []Def
	current       []Def
	undo          []Def
	values        []Value
}

// resized sets the length of a buffer to n, without clearing it, and returns it.
func resized[T any](list *[]T, n int) []T {
	*list = slices.Grow((*list)[:0], n)[:n]
	return *list
}

func newFunction(graph *analysis.Graph, buffers *buffers) *Function {
	edges := resized(&buffers.edges, 2*len(graph.Blocks))[:0]
	for _, b := range graph.Blocks {
		for _, edge := range b.Succs {
			edges = append(edges, digraph.Pair{From: node(b), To: node(edge.To)})
		}
	}
	return &Function{Graph: graph, nodes: buffers.arena.New(len(graph.Blocks), edges), buffers: buffers}
}

// Order returns the blocks that control can reach, in reverse postorder: each stands before its successors,
// unless the edge closes a loop. The caller must not change the list.
func (f *Function) Order() []*analysis.Block {
	return f.order.get(func() []*analysis.Block { return f.blocks(f.nodes.Order) })
}

// Reaches reports whether a path leads from the entry to b.
func (f *Function) Reaches(b *analysis.Block) bool { return f.nodes.Reaches(node(b)) }

// Liveness is computed in package analysis, whose summary of a kernel needs it too.
type (
	Liveness = analysis.Liveness
	Live     = analysis.Live
	Pressure = analysis.Pressure
)

// Liveness returns the liveness of the function's registers.
func (f *Function) Liveness() *Liveness { return f.liveness.get(f.Graph.Liveness) }

func node(b *analysis.Block) int32 { return int32(b.Index) }

// block returns the block of a node. It is nil for digraph.None, and for the virtual exit of the post-dominator tree.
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
