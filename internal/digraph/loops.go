package digraph

import "slices"

// Forest is the loops of a graph. A loop is a largest set of nodes that all lead to each other. Its header is
// the one that a search from the entry meets first, and its inner loops are those that remain without the header.
type Forest struct {
	// Loops has each loop just before those within it, and otherwise follows Graph.Order.
	Loops []Loop
	// Innermost is the index of the smallest loop round each node, or None.
	Innermost []int32
}

// Loop is one loop of a [Forest].
type Loop struct {
	Header      int32
	Parent      int32   // the index of the loop round it, or None
	End         int32   // the index after that of the last loop within it
	Depth       int32   // 1 for an outermost loop
	Irreducible bool    // it can be entered elsewhere than at its header
	Nodes       []int32 // its own in Graph.Order, so the header first, and then those of each inner loop
}

// Contains reports whether node is in that loop, or in one within it.
func (f *Forest) Contains(loop, node int32) bool {
	return loop <= f.Innermost[node] && f.Innermost[node] < f.Loops[loop].End
}

// Loops returns the loop forest of g.
func (g *Graph) Loops() *Forest {
	f := &Forest{Innermost: fill(g.arena.newNumbers(g.Len()), None)}
	if !g.hasCycle() {
		return f
	}
	nest := g.nest()
	count := g.arena.newNumbers(len(nest)) // of the loops that each header stands for, its own included
	total := int32(0)
	for w, n := range slices.Backward(nest) {
		if n.isHeader {
			count[w]++
			total++
		}
		if n.header != None {
			count[n.header] += count[w]
		}
	}

	f.Loops = make([]Loop, total)
	free := make([]int32, total+1) // the index for the next outermost loop, and then for the next within each loop
	members := g.arena.newPairs(len(g.Order))[:0]
	for _, node := range g.Order {
		w := g.number[node]
		loop := int32(None)
		if header := nest[w].header; header != None {
			loop = f.Innermost[g.preorder[header]]
		}
		if nest[w].isHeader {
			parent := loop
			loop = free[parent+1]
			free[parent+1], free[loop+1] = loop+count[w], loop+1
			f.Loops[loop] = Loop{Header: node, Parent: parent, End: loop + count[w], Depth: 1, Irreducible: nest[w].bodyEntry < w}
			if parent != None {
				f.Loops[loop].Depth += f.Loops[parent].Depth
			}
		}
		f.Innermost[node] = loop
		if loop != None {
			members = append(members, Pair{loop, node})
		}
	}
	nodes := g.arena.group(len(f.Loops), members)
	for i := range f.Loops {
		from, to := nodes.start[i], nodes.start[f.Loops[i].End]
		f.Loops[i].Nodes = nodes.items[from:to:to]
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

// nesting is the place of a node among the loops. All nodes here are numbers of the search.
type nesting struct {
	header   int32 // of the smallest loop round it that is not its own, or None
	isHeader bool
	// An edge forks at the nearest common ancestor of its ends. These are the first fork of an edge to the
	// node, and to any other node of its loop. An edge that forks before a header comes from outside its loop.
	entry, bodyEntry int32
	merged           int32 // towards the header of the largest loop found round it so far
	firstPred        int32 // in a linked list of the edges to it, or to its loop
}

// nest finds loops from the inside out, and merges each into its header. It is Havlak's algorithm, made near linear
// as in Ramalingam, "Identifying Loops in Almost Linear Time" (1999): an edge is left out until its fork is reached.
func (g *Graph) nest() []nesting {
	nest := g.arena.newNestings(len(g.preorder))
	for w := range nest {
		nest[w] = nesting{header: None, entry: never, bodyEntry: never, merged: int32(w), firstPred: None}
	}
	find := func(v int32) int32 {
		for nest[v].merged != v {
			nest[v].merged = nest[nest[v].merged].merged
			v = nest[v].merged
		}
		return v
	}
	edges, byFork := g.forks()
	for fork := range int32(len(nest)) {
		for _, i := range byFork.Of(fork) {
			to := &nest[edges[i].To]
			to.entry = min(to.entry, fork)
		}
	}
	nextPred := g.arena.newNumbers(len(edges))
	var body []int32
	for w := int32(len(nest) - 1); w >= 0; w-- {
		for _, i := range byFork.Of(w) {
			if edges[i].To == w {
				nest[w].isHeader = true
				body = append(body, edges[i].From)
				continue
			}
			to := &nest[find(edges[i].To)]
			nextPred[i], to.firstPred = to.firstPred, i
		}
		for len(body) > 0 {
			v := find(body[len(body)-1])
			body = body[:len(body)-1]
			if v == w {
				continue
			}
			nest[v].header, nest[v].merged = w, w
			nest[w].bodyEntry = min(nest[w].bodyEntry, nest[v].entry, nest[v].bodyEntry)
			for i := nest[v].firstPred; i != None; i = nextPred[i] {
				body = append(body, edges[i].From)
			}
		}
	}
	return nest
}

// forks returns the edges between numbers of the search, and their indexes grouped by where they fork.
func (g *Graph) forks() (edges []Pair, byFork Lists) {
	edges = g.arena.newPairs(len(g.Succs.items))[:0]
	forks := g.arena.newPairs(len(g.Succs.items))[:0]
	path := g.arena.newNumbers(len(g.preorder))[:0] // from the entry to the node in hand
	for w, node := range g.preorder {
		for len(path) > 0 && path[len(path)-1] != g.parent[w] {
			path = path[:len(path)-1]
		}
		path = append(path, int32(w))
		for _, next := range g.Succs.Of(node) {
			to := g.number[next]
			below := len(path)
			if to < int32(w) { // most edges lead on down the search, and fork where they start
				below, _ = slices.BinarySearch(path, to+1)
			}
			forks = append(forks, Pair{path[below-1], int32(len(edges))})
			edges = append(edges, Pair{int32(w), to})
		}
	}
	return edges, g.arena.group(len(g.preorder), forks)
}
