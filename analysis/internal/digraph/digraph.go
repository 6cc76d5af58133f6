// Package digraph has the algorithms on control-flow graphs that know nothing of PTX: depth-first search, dominators,
// dominance frontiers and loops. Nodes are numbered from 0. Nothing here recurses, and everything takes almost linear
// time in the size of the graph.
package digraph

import "slices"

// None means that there is no node, or no loop.
const None = -1

// Pair is an edge, or more generally a key and one of its values.
type Pair struct{ From, To int32 }

// Lists holds a list of numbers for each key from 0. All the lists share one array (compressed sparse rows).
type Lists struct{ start, items []int32 }

// Group collects the To of each pair in the list of its From, which must be less than keys. Each list keeps the order
// of the pairs.
func Group(keys int, pairs []Pair) Lists { return (*Arena)(nil).group(keys, pairs) }

// group is a counting sort. It counts each key two places to the right, so that the prefix sums, after they have been
// advanced over the items, end up as the start of each list.
func (a *Arena) group(keys int, pairs []Pair) Lists {
	memory := a.newInts(keys + 2 + len(pairs))
	start, items := memory[:keys+2], memory[keys+2:]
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

// Graph is a directed graph with an entry node, and the results of a depth-first search from that node.
type Graph struct {
	Entry        int32
	Succs, Preds Lists
	// Order has the reachable nodes in reverse postorder: a node comes before its successors, except along a back edge.
	Order []int32
	// Rank is the index of each node in Order, or None if the node is unreachable.
	Rank []int32

	arena    *Arena  // may be nil
	preorder []int32 // the nodes in the order in which the search entered them
	number   []int32 // each node's preorder number, which is its index in preorder, or None
	parent   []int32 // the parents in the search tree; both the index and the value are preorder numbers
}

// New returns a graph with the given number of nodes, which must be at least one. Its entry is node 0.
func New(nodes int, edges []Pair) *Graph { return (*Arena)(nil).New(nodes, edges) }

// Len returns the number of nodes.
func (g *Graph) Len() int { return g.Succs.Len() }

// Reaches reports whether a path leads from the entry to node.
func (g *Graph) Reaches(node int32) bool { return g.Rank[node] != None }

// IsBack reports whether an edge between reachable nodes is a back edge, which closes a loop.
func (g *Graph) IsBack(from, to int32) bool { return g.Rank[to] <= g.Rank[from] }

// search runs a depth-first search from the entry, and records the orders in which it enters and leaves the nodes.
func (g *Graph) search() {
	n := g.Len()
	a := g.arena
	g.Rank, g.number = a.filled(n, None), a.filled(n, None)
	g.Order, g.preorder, g.parent = a.newInts(n)[:0], a.newInts(n)[:0], a.newInts(n)[:0]
	stack := a.newInts(n)[:0]
	unvisited := a.newInts(n) // how many successors of each node are still to be tried
	enter := func(node, parent int32) {
		g.number[node] = int32(len(g.preorder))
		g.preorder = append(g.preorder, node)
		g.parent = append(g.parent, parent)
		unvisited[node] = int32(len(g.Succs.Of(node)))
		stack = append(stack, node)
	}
	enter(g.Entry, None)
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		if unvisited[top] == 0 {
			g.Order = append(g.Order, top)
			stack = stack[:len(stack)-1]
			continue
		}
		// Taking the last successor first puts the first one earlier in the order, as it is in the text.
		unvisited[top]--
		if next := g.Succs.Of(top)[unvisited[top]]; g.number[next] == None {
			enter(next, g.number[top])
		}
	}
	slices.Reverse(g.Order)
	for rank, node := range g.Order {
		g.Rank[node] = int32(rank)
	}
}

// Reverse returns the reachable part of g with its edges reversed, for computing post-dominators. Its entry is a new
// node, numbered g.Len(), with an edge to each exit. The last node of an endless loop counts as an exit too, so that
// every node has a post-dominator.
func (g *Graph) Reverse(exits []int32) *Graph {
	a := g.arena
	end := int32(g.Len())
	edges := a.newPairs(len(g.Succs.items) + len(exits))[:0]
	for _, node := range g.Order {
		for _, next := range g.Succs.Of(node) {
			edges = append(edges, Pair{next, node})
		}
	}
	reachesExit := make([]bool, g.Len())
	var stack []int32
	addExit := func(exit int32) {
		edges = append(edges, Pair{end, exit})
		for stack = append(stack, exit); len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if !reachesExit[node] {
				reachesExit[node] = true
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
		if !reachesExit[node] {
			addExit(node)
		}
	}
	return a.newGraph(g.Len()+1, end, edges)
}
