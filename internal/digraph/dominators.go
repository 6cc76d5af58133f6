package digraph

import "slices"

// Tree is a dominator tree. A node dominates another if every path from the entry to the other passes it.
type Tree struct {
	// Parent is the immediate dominator of each node: None for the entry and for what it does not reach.
	Parent []int32
	// Preorder has each node of the tree just before those that it dominates.
	Preorder []int32

	first, size []int32 // of each node's subtree, in Preorder
}

// Dominates reports whether a dominates b. Every node that the entry reaches dominates itself.
func (t *Tree) Dominates(a, b int32) bool {
	return t.first[a] <= t.first[b] && t.first[b] < t.first[a]+t.size[a]
}

// Subtree returns node and all that it dominates.
func (t *Tree) Subtree(node int32) []int32 {
	if t.size[node] == 0 {
		return nil
	}
	return t.Preorder[t.first[node] : t.first[node]+t.size[node]]
}

// Dominators returns the dominator tree of g.
func (g *Graph) Dominators() *Tree {
	n := g.Len()
	a := g.arena
	t := &Tree{Parent: a.filled(n, None), Preorder: a.newNumbers(len(g.Order)), first: a.filled(n, None), size: a.newNumbers(n)}
	for number, dominator := range g.immediateDominators() {
		if number > 0 {
			t.Parent[g.preorder[number]] = g.preorder[dominator]
		}
	}
	for _, node := range slices.Backward(g.Order) {
		t.size[node]++
		if node != g.Entry {
			t.size[t.Parent[node]] += t.size[node]
		}
	}
	free := g.arena.newNumbers(n) // where the next child of each node goes
	for _, node := range g.Order {
		t.first[node] = 0
		if parent := t.Parent[node]; parent != None {
			t.first[node] = free[parent]
			free[parent] += t.size[node]
		}
		t.Preorder[t.first[node]], free[node] = node, t.first[node]+1
	}
	return t
}

// immediateDominators works on the numbers that the search gave the nodes. It is the simple form of Lengauer and
// Tarjan, "A Fast Algorithm for Finding Dominators in a Flowgraph" (1979).
func (g *Graph) immediateDominators() []int32 {
	n := len(g.preorder)
	f := semiForest{semi: g.arena.counting(n), best: g.arena.counting(n), ancestor: g.arena.filled(n, None)}
	idom := g.arena.newNumbers(n)
	bucket, nextInBucket := g.arena.filled(n, None), g.arena.newNumbers(n) // the nodes that have each semidominator
	for w := int32(n - 1); w > 0; w-- {
		for _, pred := range g.Preds.Of(g.preorder[w]) {
			if v := g.number[pred]; v != None {
				f.semi[w] = min(f.semi[w], f.semi[f.eval(v)])
			}
		}
		nextInBucket[w], bucket[f.semi[w]] = bucket[f.semi[w]], w
		parent := g.parent[w]
		f.ancestor[w] = parent
		for v := bucket[parent]; v != None; v = nextInBucket[v] {
			idom[v] = parent
			if u := f.eval(v); f.semi[u] < f.semi[v] {
				idom[v] = u
			}
		}
		bucket[parent] = None
	}
	for w := 1; w < n; w++ {
		if idom[w] != f.semi[w] {
			idom[w] = idom[idom[w]]
		}
	}
	return idom
}

// semiForest is the part of the search tree that has been worked through.
type semiForest struct{ semi, best, ancestor, path []int32 }

// eval returns the node with the least semidominator on the way from v to its root, and shortens that way.
func (f *semiForest) eval(v int32) int32 {
	f.path = f.path[:0]
	for u := v; f.ancestor[u] != None && f.ancestor[f.ancestor[u]] != None; u = f.ancestor[u] {
		f.path = append(f.path, u)
	}
	for _, u := range slices.Backward(f.path) {
		above := f.ancestor[u]
		if f.semi[f.best[above]] < f.semi[f.best[u]] {
			f.best[u] = f.best[above]
		}
		f.ancestor[u] = f.ancestor[above]
	}
	return f.best[v]
}
