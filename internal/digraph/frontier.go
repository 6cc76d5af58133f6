package digraph

import (
	"math"
	"math/bits"
)

// Frontiers answers for dominance frontiers: the nodes where what a node dominates meets other paths. On a
// reversed graph they are the branches that a node is control dependent on.
//
// Written out, the frontiers of a graph can take quadratic room. So this keeps the edges in the tree's preorder of
// their sources, where those that leave a subtree are neighbours, under a tree of minima that finds the ones that count.
type Frontiers struct {
	tree    *Tree
	start   []int32 // the first edge of each place in the preorder
	targets []int32 // of the edges
	// keys is a binary heap of minima, with a leaf for each edge. An edge puts its target in the frontier
	// of each dominator of its source that comes after its key in the preorder.
	keys []int32
}

const never = math.MaxInt32

// Frontiers returns the dominance frontiers of g, whose dominator tree is t.
func (g *Graph) Frontiers(t *Tree) *Frontiers {
	f := &Frontiers{tree: t, start: g.arena.newNumbers(len(t.Preorder) + 1)[:0], targets: g.arena.newNumbers(len(g.Succs.items))[:0]}
	keys := g.arena.newNumbers(len(g.Succs.items))[:0]
	previous := g.arena.filled(g.Len(), None) // the place of the last source of an edge to each node
	for place, node := range t.Preorder {
		f.start = append(f.start, int32(len(f.targets)))
		for _, target := range g.Succs.Of(node) {
			if t.Parent[target] == node {
				continue
			}
			// Nodes down to the target's dominator do not have it in their frontier,
			// and those above the last source have it by that edge already.
			key := previous[target]
			if parent := t.Parent[target]; parent != None {
				key = max(key, t.first[parent])
			}
			f.targets, keys = append(f.targets, target), append(keys, key)
			previous[target] = int32(place)
		}
	}
	f.start = append(f.start, int32(len(f.targets)))

	leaves := 1 << bits.Len(uint(len(keys)))
	f.keys = g.arena.filled(2*leaves, never)
	copy(f.keys[leaves:], keys)
	for i := leaves - 1; i > 0; i-- {
		f.keys[i] = min(f.keys[2*i], f.keys[2*i+1])
	}
	return f
}

// Of returns the frontier of a node.
func (f *Frontiers) Of(node int32) []int32 {
	list := f.edges(nil, node, f.keys)
	for i, edge := range list {
		list[i] = f.targets[edge]
	}
	return list
}

// edges appends the edges that make the frontier of a node.
func (f *Frontiers) edges(list []int32, node int32, keys []int32) []int32 {
	place := f.tree.first[node]
	if place == None {
		return list
	}
	leaves := int32(len(keys) / 2)
	end := leaves + f.start[place+f.tree.size[node]]
	for at := leaves + f.start[place]; at < end; {
		// Skip the largest aligned run of edges from here in which none counts.
		height := min(bits.TrailingZeros32(uint32(at)), bits.Len32(uint32(end-at))-1)
		for height > 0 && keys[at>>height] < place {
			height--
		}
		if keys[at>>height] < place {
			list = append(list, at-leaves)
		}
		at += 1 << height
	}
	return list
}

// Closure finds iterated frontiers, one after another. It is for one goroutine.
type Closure struct {
	frontiers *Frontiers
	keys      []int32 // without the edges that this round has taken
	taken     []int32
	pending   []int32
	met       []int32 // the last round that met each node
	round     int32
}

// Closure returns a new [Closure].
func (f *Frontiers) Closure() *Closure {
	return &Closure{frontiers: f, keys: append([]int32(nil), f.keys...), met: make([]int32, len(f.tree.Parent))}
}

// Visit calls meet once for each node in the frontier of the roots, and goes on to the frontier of each node for
// which meet returns true. These are the places where values made in the roots need a φ-function.
func (c *Closure) Visit(roots []int32, meet func(node int32) bool) {
	c.round++
	c.pending, c.taken = append(c.pending[:0], roots...), c.taken[:0]
	for len(c.pending) > 0 {
		node := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		old := len(c.taken)
		c.taken = c.frontiers.edges(c.taken, node, c.keys)
		for _, edge := range c.taken[old:] {
			c.setKey(edge, never)
			target := c.frontiers.targets[edge]
			if c.met[target] == c.round {
				continue
			}
			c.met[target] = c.round
			if meet(target) {
				c.pending = append(c.pending, target)
			}
		}
	}
	for _, edge := range c.taken {
		c.setKey(edge, c.frontiers.keys[len(c.keys)/2+int(edge)])
	}
}

func (c *Closure) setKey(edge, key int32) {
	for i := len(c.keys)/2 + int(edge); i > 0 && c.keys[i] != key; i /= 2 {
		c.keys[i] = key
		key = min(key, c.keys[i^1])
	}
}
