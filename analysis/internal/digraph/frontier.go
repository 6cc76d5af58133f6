package digraph

import (
	"math"
	"math/bits"
)

// Frontiers finds dominance frontiers. The frontier of a node holds the nodes that it does not strictly dominate,
// although it dominates one of their predecessors. In a reversed graph, these are the branches that the node is control
// dependent on.
//
// Storing every frontier can take quadratic memory, so each is computed on demand. The edges are sorted by the index of
// their source in the preorder of the dominator tree. The edges that leave one subtree are then a contiguous range, and
// a segment tree finds those in the range that lead to the frontier.
type Frontiers struct {
	tree    *Tree
	start   []int32 // the first edge of each node, by its preorder index
	targets []int32 // the target of each edge
	// keys is the segment tree, stored like a binary heap. Each leaf is the key of one edge, and each inner node is the
	// minimum of its children. The target of an edge is in the frontier of each dominator of its source whose preorder
	// index is greater than the key.
	keys []int32
}

const infinity = math.MaxInt32

// Frontiers returns the dominance frontiers of g, whose dominator tree is t.
func (g *Graph) Frontiers(t *Tree) *Frontiers {
	f := &Frontiers{tree: t, start: g.arena.newInts(len(t.Preorder) + 1)[:0], targets: g.arena.newInts(len(g.Succs.items))[:0]}
	keys := g.arena.newInts(len(g.Succs.items))[:0]
	previous := g.arena.filled(g.Len(), None) // the preorder index of each node's latest predecessor so far
	for index, node := range t.Preorder {
		f.start = append(f.start, int32(len(f.targets)))
		for _, target := range g.Succs.Of(node) {
			if t.Parent[target] == node {
				continue
			}
			// The target is not in the frontier of its own strict dominators. A node that also dominates the
			// previous predecessor gets the target from that edge, and must not get it twice.
			key := previous[target]
			if parent := t.Parent[target]; parent != None {
				key = max(key, t.first[parent])
			}
			f.targets = append(f.targets, target)
			keys = append(keys, key)
			previous[target] = int32(index)
		}
	}
	f.start = append(f.start, int32(len(f.targets)))

	leaves := 1 << bits.Len(uint(len(keys)))
	f.keys = g.arena.filled(2*leaves, infinity)
	copy(f.keys[leaves:], keys)
	for i := leaves - 1; i > 0; i-- {
		f.keys[i] = min(f.keys[2*i], f.keys[2*i+1])
	}
	return f
}

// Of returns the frontier of a node.
func (f *Frontiers) Of(node int32) []int32 {
	list := f.appendEdges(nil, node, f.keys)
	for i, edge := range list {
		list[i] = f.targets[edge]
	}
	return list
}

// appendEdges appends the indexes of the edges whose targets are the frontier of a node.
func (f *Frontiers) appendEdges(list []int32, node int32, keys []int32) []int32 {
	index := f.tree.first[node]
	if index == None {
		return list
	}
	leaves := int32(len(keys) / 2)
	end := leaves + f.start[index+f.tree.size[node]]
	for at := leaves + f.start[index]; at < end; {
		// Find the largest subtree that starts at this leaf and has no small enough key, and skip it.
		height := min(bits.TrailingZeros32(uint32(at)), bits.Len32(uint32(end-at))-1)
		for height > 0 && keys[at>>height] < index {
			height--
		}
		if keys[at>>height] < index {
			list = append(list, at-leaves)
		}
		at += 1 << height
	}
	return list
}

// Closure finds iterated dominance frontiers, and reuses its memory between calls. Only one goroutine may use it.
type Closure struct {
	frontiers *Frontiers
	keys      []int32 // a copy of the segment tree, without the removed edges
	removed   []int32 // the edges that this call of Visit has followed
	pending   []int32 // the nodes whose frontiers are still to be visited
	visited   []int32 // the last round in which each node was visited
	round     int32   // counts the calls of Visit
}

// Closure returns a new [Closure].
func (f *Frontiers) Closure() *Closure {
	return &Closure{frontiers: f, keys: append([]int32(nil), f.keys...), visited: make([]int32, len(f.tree.Parent))}
}

// Visit calls visit once for each node in the frontier of the roots. If visit returns true, it continues with the
// frontier of that node. These are the nodes where a value that is defined in the roots needs a phi.
func (c *Closure) Visit(roots []int32, visit func(node int32) bool) {
	c.round++
	c.pending = append(c.pending[:0], roots...)
	c.removed = c.removed[:0]
	for len(c.pending) > 0 {
		node := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		old := len(c.removed)
		c.removed = c.frontiers.appendEdges(c.removed, node, c.keys)
		for _, edge := range c.removed[old:] {
			c.setKey(edge, infinity)
			target := c.frontiers.targets[edge]
			if c.visited[target] == c.round {
				continue
			}
			c.visited[target] = c.round
			if visit(target) {
				c.pending = append(c.pending, target)
			}
		}
	}
	for _, edge := range c.removed {
		c.setKey(edge, c.frontiers.keys[len(c.keys)/2+int(edge)])
	}
}

// setKey changes a leaf of the segment tree, and the minima above it.
func (c *Closure) setKey(edge, key int32) {
	for i := len(c.keys)/2 + int(edge); i > 0 && c.keys[i] != key; i /= 2 {
		c.keys[i] = key
		key = min(key, c.keys[i^1])
	}
}
