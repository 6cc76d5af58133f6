package digraph

import "slices"

// Tree is a dominator tree. Node a dominates node b if every path from the entry to b passes through a.
type Tree struct {
	// Parent is the immediate dominator of each node. It is None for the entry and for unreachable nodes.
	Parent []int32
	// Preorder lists the tree in preorder, so each node is directly followed by the nodes that it dominates.
	Preorder []int32

	first, size []int32 // where each node's subtree starts in Preorder, and its length
}

// Dominates reports whether a dominates b. Every reachable node dominates itself.
func (t *Tree) Dominates(a, b int32) bool {
	return t.first[a] <= t.first[b] && t.first[b] < t.first[a]+t.size[a]
}

// Subtree returns the nodes that node dominates, starting with itself.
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
	t := &Tree{Parent: a.filled(n, None), Preorder: a.newInts(len(g.Order)), first: a.filled(n, None), size: a.newInts(n)}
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
	free := g.arena.newInts(n) // the index in Preorder for each node's next child
	for _, node := range g.Order {
		t.first[node] = 0
		if parent := t.Parent[node]; parent != None {
			t.first[node] = free[parent]
			free[parent] += t.size[node]
		}
		t.Preorder[t.first[node]] = node
		free[node] = t.first[node] + 1
	}
	return t
}

// immediateDominators returns the immediate dominator of each node. Both the indexes and the values are preorder
// numbers. This is the simple form of the algorithm in Lengauer and Tarjan, "A Fast Algorithm for Finding Dominators in
// a Flowgraph" (1979), and the short names are those of the paper.
func (g *Graph) immediateDominators() []int32 {
	n := len(g.preorder)
	f := linkEvalForest{semi: g.arena.identity(n), best: g.arena.identity(n), ancestor: g.arena.filled(n, None)}
	idom := g.arena.newInts(n)
	bucket, nextInBucket := g.arena.filled(n, None), g.arena.newInts(n) // a linked list of nodes for each semidominator
	for w := int32(n - 1); w > 0; w-- {
		for _, pred := range g.Preds.Of(g.preorder[w]) {
			if v := g.number[pred]; v != None {
				f.semi[w] = min(f.semi[w], f.semi[f.eval(v)])
			}
		}
		nextInBucket[w] = bucket[f.semi[w]]
		bucket[f.semi[w]] = w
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

// linkEvalForest is the part of the search tree that has been processed so far.
type linkEvalForest struct {
	semi     []int32 // the semidominator of each node
	best     []int32 // the node with the least semidominator on the compressed part of each node's path
	ancestor []int32 // None for a root
	path     []int32 // a buffer for eval
}

// eval returns the node with the least semidominator on the path from v to its root, and compresses that path.
func (f *linkEvalForest) eval(v int32) int32 {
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
