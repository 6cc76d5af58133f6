package digraph

import "slices"

// Forest is the loop nesting forest of a graph. A loop is a strongly connected component. Its header is the node that
// the depth-first search enters first, and its inner loops are the components that remain without the header.
type Forest struct {
	// Loops lists each loop directly before its inner loops. Otherwise it follows Graph.Order.
	Loops []Loop
	// Innermost is the index of the innermost loop that contains each node, or None.
	Innermost []int32
}

// Loop is one loop of a [Forest].
type Loop struct {
	Header      int32
	Parent      int32   // the index of the enclosing loop, or None
	End         int32   // the index after its last inner loop
	Depth       int32   // 1 for an outermost loop
	Irreducible bool    // it has another entry than its header
	Nodes       []int32 // its own nodes in Graph.Order, starting with the header, and then those of each inner loop
}

// Contains reports whether node is in the loop or in one of its inner loops.
func (f *Forest) Contains(loop, node int32) bool {
	return loop <= f.Innermost[node] && f.Innermost[node] < f.Loops[loop].End
}

// Loops returns the loop forest of g.
func (g *Graph) Loops() *Forest {
	f := &Forest{Innermost: g.arena.filled(g.Len(), None)}
	if !g.hasCycle() {
		return f
	}
	nodes := g.findLoops()
	count := g.arena.newInts(len(nodes)) // the number of loops in each header's loop, including itself
	total := int32(0)
	for w, n := range slices.Backward(nodes) {
		if n.isHeader {
			count[w]++
			total++
		}
		if n.header != None {
			count[n.header] += count[w]
		}
	}

	f.Loops = make([]Loop, total)
	free := make([]int32, total+1) // free[p+1] is the index for the next loop whose parent is p, which may be None
	members := g.arena.newPairs(len(g.Order))[:0]
	for _, node := range g.Order {
		w := g.number[node]
		loop := int32(None)
		if header := nodes[w].header; header != None {
			loop = f.Innermost[g.preorder[header]]
		}
		if nodes[w].isHeader {
			parent := loop
			loop = free[parent+1]
			free[parent+1] = loop + count[w]
			free[loop+1] = loop + 1
			f.Loops[loop] = Loop{Header: node, Parent: parent, End: loop + count[w], Depth: 1, Irreducible: nodes[w].bodyEntry < w}
			if parent != None {
				f.Loops[loop].Depth += f.Loops[parent].Depth
			}
		}
		f.Innermost[node] = loop
		if loop != None {
			members = append(members, Pair{loop, node})
		}
	}
	byLoop := g.arena.group(len(f.Loops), members)
	for i := range f.Loops {
		from, to := byLoop.start[i], byLoop.start[f.Loops[i].End]
		f.Loops[i].Nodes = byLoop.items[from:to:to]
	}
	return f
}

func (g *Graph) hasCycle() bool {
	for _, node := range g.Order {
		for _, next := range g.Succs.Of(node) {
			if g.IsBack(node, next) {
				return true
			}
		}
	}
	return false
}

// loopNode is what [Graph.findLoops] knows about a node. It refers to nodes by their preorder numbers.
type loopNode struct {
	header   int32 // the header of the innermost enclosing loop, other than its own; or None
	isHeader bool
	// The ancestor of an edge is the nearest common ancestor of its two ends in the search tree. entry is the earliest
	// ancestor of an edge to this node, and bodyEntry that of an edge to any other node of its loop. An edge whose
	// ancestor comes before the header enters the loop from outside, which makes the loop irreducible.
	entry, bodyEntry int32
	merged           int32 // its union-find parent; the root is the header of its outermost loop so far
	firstPred        int32 // the head of a linked list of the edges to it or to its loop
}

// findLoops finds loops from the inside out, and merges each into its header. It is Havlak's algorithm, made almost
// linear as in Ramalingam, "Identifying Loops in Almost Linear Time" (1999): an edge is ignored until the pass reaches
// the nearest common ancestor of its ends.
func (g *Graph) findLoops() []loopNode {
	nodes := g.arena.newLoopNodes(len(g.preorder))
	for w := range nodes {
		nodes[w] = loopNode{header: None, entry: infinity, bodyEntry: infinity, merged: int32(w), firstPred: None}
	}
	find := func(v int32) int32 {
		for nodes[v].merged != v {
			nodes[v].merged = nodes[nodes[v].merged].merged
			v = nodes[v].merged
		}
		return v
	}
	edges, byAncestor := g.edgesByAncestor()
	for ancestor := range int32(len(nodes)) {
		for _, i := range byAncestor.Of(ancestor) {
			to := &nodes[edges[i].To]
			to.entry = min(to.entry, ancestor)
		}
	}
	nextPred := g.arena.newInts(len(edges))
	var body []int32
	for w := int32(len(nodes) - 1); w >= 0; w-- {
		for _, i := range byAncestor.Of(w) {
			if edges[i].To == w {
				nodes[w].isHeader = true
				body = append(body, edges[i].From)
				continue
			}
			to := &nodes[find(edges[i].To)]
			nextPred[i] = to.firstPred
			to.firstPred = i
		}
		for len(body) > 0 {
			v := find(body[len(body)-1])
			body = body[:len(body)-1]
			if v == w {
				continue
			}
			nodes[v].header, nodes[v].merged = w, w
			nodes[w].bodyEntry = min(nodes[w].bodyEntry, nodes[v].entry, nodes[v].bodyEntry)
			for i := nodes[v].firstPred; i != None; i = nextPred[i] {
				body = append(body, edges[i].From)
			}
		}
	}
	return nodes
}

// edgesByAncestor returns the edges as pairs of preorder numbers. It also groups their indexes by the nearest common
// ancestor of their ends.
func (g *Graph) edgesByAncestor() (edges []Pair, byAncestor Lists) {
	edges = g.arena.newPairs(len(g.Succs.items))[:0]
	ancestors := g.arena.newPairs(len(g.Succs.items))[:0]
	path := g.arena.newInts(len(g.preorder))[:0] // from the entry to the current node, in the search tree
	for w, node := range g.preorder {
		for len(path) > 0 && path[len(path)-1] != g.parent[w] {
			path = path[:len(path)-1]
		}
		path = append(path, int32(w))
		for _, next := range g.Succs.Of(node) {
			to := g.number[next]
			below := len(path)
			if to < int32(w) { // otherwise the target is a descendant, and the ancestor is w itself
				below, _ = slices.BinarySearch(path, to+1)
			}
			ancestors = append(ancestors, Pair{path[below-1], int32(len(edges))})
			edges = append(edges, Pair{int32(w), to})
		}
	}
	return edges, g.arena.group(len(g.preorder), ancestors)
}
