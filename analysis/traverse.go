package analysis

import (
	"iter"
	"slices"
)

// postorder yields once each node that the roots reach, after all that it leads to unless they form a cycle.
// isNew must report true just once for a node. The walk does not recurse, as a chain of calls may be as long as the module.
func postorder[T any](roots []T, next func(T) []T, isNew func(T) bool) iter.Seq[T] {
	type step struct {
		node    T
		pending []T
	}
	return func(yield func(T) bool) {
		for stack := []step{{pending: roots}}; ; {
			top := &stack[len(stack)-1]
			if len(top.pending) == 0 {
				if stack = stack[:len(stack)-1]; len(stack) == 0 || !yield(top.node) {
					return
				}
				continue
			}
			node := top.pending[0]
			if top.pending = top.pending[1:]; isNew(node) {
				stack = append(stack, step{node, next(node)})
			}
		}
	}
}

// marks is a set of globals, by their index.
type marks []bool

func (m marks) add(g *global) (isNew bool) {
	isNew, m[g.index] = !m[g.index], true
	return isNew
}

// components yields the groups of globals that lead to each other, each after all that it leads to.
// It is Kosaraju's algorithm. A group is valid only until the next.
func components(all []*global, next func(*global) []*global) iter.Seq[[]*global] {
	return func(yield func([]*global) bool) {
		previous := make([][]*global, len(all))
		for _, g := range all {
			for _, other := range next(g) {
				previous[other.index] = append(previous[other.index], g)
			}
		}
		before := func(g *global) []*global { return previous[g.index] }
		roots := slices.Collect(postorder(all, before, make(marks, len(all)).add))
		slices.Reverse(roots)

		// The walk from each root that is still new covers one group, and ends at that root.
		var group []*global
		walked := make(marks, len(all))
		for g := range postorder(roots, next, make(marks, len(all)).add) {
			for walked[roots[0].index] {
				roots = roots[1:]
			}
			if walked[g.index], group = true, append(group, g); g == roots[0] {
				if !yield(group) {
					return
				}
				group = group[:0]
			}
		}
	}
}
