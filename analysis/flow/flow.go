// Package flow says how control and data flow through one function: which blocks dominate which and what the loops
// are, which registers are live ([Liveness]), which instruction wrote what another reads ([Chains]), and what is
// known of the value ([Values]).
//
// All that it knows of an instruction comes from the grammar. Time and memory are near linear in the function.
package flow

import (
	"math"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/digraph"
)

// Function is a control-flow graph and what has been worked out about it so far. Each analysis runs when it is first
// asked for. A Function may be used from many goroutines. It describes the code as the graph has it, so after an
// edit, make a new graph and a new Function.
type Function struct {
	Graph *analysis.Graph

	nodes  *digraph.Graph
	memory *memory

	order                      lazy[[]*analysis.Block]
	dominators, postDominators lazy[*Tree]
	loops                      lazy[*loopForest]
	widths                     lazy[[]uint8]
	liveness                   lazy[*Liveness]
	chains                     lazy[*Chains]
	values                     lazy[*Values]
}

// New returns the Function of a graph.
func New(graph *analysis.Graph) *Function { return newFunction(graph, new(memory)) }

// Next is [New] for a pass over many functions: it uses the memory of f again. Neither f nor any of its analyses
// may be used afterwards, though a [Value] stays good. f may be nil. The result is for one goroutine.
func (f *Function) Next(graph *analysis.Graph) *Function {
	if f == nil {
		return newFunction(graph, &memory{arena: new(digraph.Arena)})
	}
	return newFunction(graph, f.memory)
}

// memory is the lists that grow with the instructions.
type memory struct {
	arena      *digraph.Arena // nil where several goroutines may ask
	edges      []digraph.Pair
	defs       []definition
	firstRef   []int32
	seen, made []Def
	current    []Def
	undo       []Def
	values     []Value
}

// resized returns a list of n elements that may hold anything.
func resized[T any](list *[]T, n int) []T {
	*list = slices.Grow((*list)[:0], n)[:n]
	return *list
}

func newFunction(graph *analysis.Graph, memory *memory) *Function {
	edges := resized(&memory.edges, 2*len(graph.Blocks))[:0]
	for _, b := range graph.Blocks {
		for _, edge := range b.Succs {
			edges = append(edges, digraph.Pair{From: node(b), To: node(edge.To)})
		}
	}
	return &Function{Graph: graph, nodes: memory.arena.New(len(graph.Blocks), edges), memory: memory}
}

// Order returns the blocks that control can reach, in reverse postorder: each stands before its successors,
// unless the edge closes a loop. The caller must not change the list.
func (f *Function) Order() []*analysis.Block {
	return f.order.get(func() []*analysis.Block { return f.blocks(f.nodes.Order) })
}

// Reaches reports whether a path leads from the entry to b.
func (f *Function) Reaches(b *analysis.Block) bool { return f.nodes.Reaches(node(b)) }

// These types are those of package analysis, which finds the pressure for its own summary in the same way.
type (
	Liveness = analysis.Liveness
	Live     = analysis.Live
	Pressure = analysis.Pressure
)

// Liveness returns the liveness of the function's registers.
func (f *Function) Liveness() *Liveness { return f.liveness.get(f.Graph.Liveness) }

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

// registerWidths returns the bits of each name's type, at most 255.
func (f *Function) registerWidths() []uint8 {
	return f.widths.get(func() []uint8 {
		widths := make([]uint8, len(f.Graph.Names))
		var recent [16]struct { // a function has few families of registers
			symbol *check.Symbol
			width  uint8
		}
		widths[analysis.Carry] = 1
		for i, name := range f.Graph.Names {
			if name.Symbol == nil {
				continue
			}
			known := &recent[uint(name.Symbol.Number())%uint(len(recent))]
			if known.symbol != name.Symbol {
				known.symbol, known.width = name.Symbol, uint8(min(name.Symbol.Type.Bits(), math.MaxUint8))
			}
			widths[i] = known.width
		}
		return widths
	})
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
