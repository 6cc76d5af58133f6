// Package digraph has the algorithms on control-flow graphs that need to know nothing of PTX. Nodes are numbers
// from 0. Nothing here recurses, and everything takes time near linear in the size of the graph.
package digraph

import "slices"

// None stands for no node and for no loop.
const None = -1

// Pair is an edge, or more generally a key and one of its values.
type Pair struct{ From, To int32 }

// Lists holds a list of numbers for each key from 0, all in one array.
type Lists struct{ start, items []int32 }

// Group collects the To of each pair under its From, which is below keys. Each list keeps the order of pairs.
func Group(keys int, pairs []Pair) Lists { return (*Arena)(nil).group(keys, pairs) }

func (a *Arena) group(keys int, pairs []Pair) Lists {
	room := a.newNumbers(keys + 2 + len(pairs))
	start, items := room[:keys+2], room[keys+2:]
	for _, pair := range pairs {
		start[pair.From+2]++
	}
	for key := 2; key < len(start); key++ {
		start[key] += start[key-1]
	}
	for _, pair := range pairs {
		items[start[pair.From+1]] = pair.To
		start[pair.From+1]++
	}
	return Lists{start[:keys+1], items}
}

// Len returns the number of keys.
func (l Lists) Len() int { return len(l.start) - 1 }

// Of returns the list of a key, which the caller must not change.
func (l Lists) Of(key int32) []int32 { return l.items[l.start[key]:l.start[key+1]:l.start[key+1]] }

// Graph is a directed graph with an entry, and a depth-first search from there.
type Graph struct {
	Entry        int32
	Succs, Preds Lists
	// Order has the nodes that the entry reaches, in reverse postorder: each stands before its successors,
	// unless the edge closes a loop.
	Order []int32
	// Rank is the place of each node in Order, or None.
	Rank []int32

	arena    *Arena  // or nil
	preorder []int32 // the nodes as the search met them
	number   []int32 // the place of each node in preorder, or None
	parent   []int32 // in the search; both the index and the value are such numbers
}

// New returns the graph with those edges, whose entry is node 0. It must have at least that node.
func New(nodes int, edges []Pair) *Graph { return (*Arena)(nil).New(nodes, edges) }

// Len returns the number of nodes.
func (g *Graph) Len() int { return g.Succs.Len() }

// Reaches reports whether a path leads from the entry to node.
func (g *Graph) Reaches(node int32) bool { return g.Rank[node] != None }

// IsBack reports whether an edge between nodes that the entry reaches closes a loop.
func (g *Graph) IsBack(from, to int32) bool { return g.Rank[to] <= g.Rank[from] }

func (g *Graph) search() {
	n := g.Len()
	a := g.arena
	g.Rank, g.number = a.filled(n, None), a.filled(n, None)
	g.Order, g.preorder, g.parent = a.newNumbers(n)[:0], a.newNumbers(n)[:0], a.newNumbers(n)[:0]
	stack, left := a.newNumbers(n)[:0], a.newNumbers(n) // left counts the successors that a node has yet to follow
	enter := func(node, parent int32) {
		g.number[node] = int32(len(g.preorder))
		g.preorder, g.parent = append(g.preorder, node), append(g.parent, parent)
		stack, left[node] = append(stack, node), int32(len(g.Succs.Of(node)))
	}
	enter(g.Entry, None)
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		if left[top] == 0 {
			g.Order = append(g.Order, top)
			stack = stack[:len(stack)-1]
			continue
		}
		// Taking the last successor first puts the first one earlier in the order, as it is in the text.
		left[top]--
		if next := g.Succs.Of(top)[left[top]]; g.number[next] == None {
			enter(next, g.number[top])
		}
	}
	slices.Reverse(g.Order)
	for rank, node := range g.Order {
		g.Rank[node] = int32(rank)
	}
}

// Reverse returns the part of g that the entry reaches with its edges turned round, for post-dominators.
// Its entry is a new node, numbered g.Len(), that leads to the exits. A loop that never ends is given an exit
// at its last node, so that every node has a way out.
func (g *Graph) Reverse(exits []int32) *Graph {
	a, end := g.arena, int32(g.Len())
	edges := a.newPairs(len(g.Succs.items) + len(exits))[:0]
	for _, node := range g.Order {
		for _, next := range g.Succs.Of(node) {
			edges = append(edges, Pair{next, node})
		}
	}
	leaves := make([]bool, g.Len())
	var stack []int32
	addExit := func(exit int32) {
		edges = append(edges, Pair{end, exit})
		for stack = append(stack, exit); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if !leaves[node] {
				leaves[node] = true
				stack = append(stack, g.Preds.Of(node)...)
			}
		}
	}
	for _, exit := range exits {
		if g.Reaches(exit) {
			addExit(exit)
		}
	}
	for _, node := range slices.Backward(g.Order) {
		if !leaves[node] {
			addExit(node)
		}
	}
	reversed := &Graph{arena: a, Entry: end, Succs: a.group(g.Len()+1, edges), Preds: a.group(g.Len()+1, a.flipped(edges))}
	reversed.search()
	return reversed
}

func (a *Arena) flipped(edges []Pair) []Pair {
	list := a.newPairs(len(edges))
	for i, edge := range edges {
		list[i] = Pair{edge.To, edge.From}
	}
	return list
}

func (a *Arena) filled(n int, value int32) []int32 { return fill(a.newNumbers(n), value) }

func fill(list []int32, value int32) []int32 {
	for i := range list {
		list[i] = value
	}
	return list
}

func (a *Arena) counting(n int) []int32 {
	list := a.newNumbers(n)
	for i := range list {
		list[i] = int32(i)
	}
	return list
}
