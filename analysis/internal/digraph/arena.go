package digraph

// Arena reuses the same memory for one graph after another. In a pass over thousands of functions, allocating would
// otherwise cost more than the algorithms do. The zero Arena is ready to use, and a nil one allocates normally.
type Arena struct {
	ints      []int32
	pairs     []Pair
	loopNodes []loopNode
}

// New is like the function [New]. The graph and everything that is computed from it are valid only until the next call,
// and only one goroutine may use them.
func (a *Arena) New(nodes int, edges []Pair) *Graph {
	if a != nil {
		a.ints, a.pairs, a.loopNodes = a.ints[:0], a.pairs[:0], a.loopNodes[:0]
	}
	return a.newGraph(nodes, 0, edges)
}

func (a *Arena) newGraph(nodes int, entry int32, edges []Pair) *Graph {
	g := &Graph{arena: a, Entry: entry, Succs: a.group(nodes, edges), Preds: a.group(nodes, a.reversedEdges(edges))}
	g.search()
	return g
}

func (a *Arena) newInts(n int) []int32 {
	if a == nil {
		return make([]int32, n)
	}
	return take(&a.ints, n)
}

func (a *Arena) newPairs(n int) []Pair {
	if a == nil {
		return make([]Pair, n)
	}
	return take(&a.pairs, n)
}

func (a *Arena) newLoopNodes(n int) []loopNode {
	if a == nil {
		return make([]loopNode, n)
	}
	return take(&a.loopNodes, n)
}

func (a *Arena) reversedEdges(edges []Pair) []Pair {
	list := a.newPairs(len(edges))
	for i, edge := range edges {
		list[i] = Pair{edge.To, edge.From}
	}
	return list
}

// filled returns n copies of value.
func (a *Arena) filled(n int, value int32) []int32 {
	list := a.newInts(n)
	for i := range list {
		list[i] = value
	}
	return list
}

// identity returns the numbers from 0 to n-1.
func (a *Arena) identity(n int) []int32 {
	list := a.newInts(n)
	for i := range list {
		list[i] = int32(i)
	}
	return list
}

// take returns n zero values from the unused end of pool, which it replaces with a larger one if necessary.
func take[T any](pool *[]T, n int) []T {
	if cap(*pool)-len(*pool) < n {
		*pool = make([]T, 0, 2*(cap(*pool)+n))
	}
	start := len(*pool)
	*pool = (*pool)[:start+n]
	list := (*pool)[start : start+n : start+n]
	clear(list)
	return list
}
