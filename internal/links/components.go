package links

import (
	"iter"
	"math/bits"
	"slices"
)

// Postorder yields each node that the roots reach, once, in depth-first postorder: a node comes after its successors,
// except in a cycle. isNew must return true only on its first call for each node. The search does not recurse, because
// a chain of calls may be as long as the module.
func Postorder[T any](roots []T, next func(T) []T, isNew func(T) bool) iter.Seq[T] {
	type step struct {
		node    T
		pending []T
	}
	return func(yield func(T) bool) {
		stack := []step{{pending: roots}}
		for {
			top := &stack[len(stack)-1]
			if len(top.pending) == 0 {
				stack = stack[:len(stack)-1]
				if len(stack) == 0 || !yield(top.node) {
					return
				}
				continue
			}
			node := top.pending[0]
			top.pending = top.pending[1:]
			if isNew(node) {
				stack = append(stack, step{node, next(node)})
			}
		}
	}
}

// intSet is a set of small numbers.
type intSet []bool

func (m intSet) add(i int) (isNew bool) {
	isNew = !m[i]
	m[i] = true
	return isNew
}

// edges is a graph as adjacency lists: it holds the successors of each node.
type edges [][]int

func (e edges) from(node int) []int { return e[node] }

func (e edges) reversed() edges {
	reversed := make(edges, len(e))
	for from, list := range e {
		for _, to := range list {
			reversed[to] = append(reversed[to], from)
		}
	}
	return reversed
}

// condensation is the acyclic graph of the strongly connected components of another graph. Its edges lead from higher
// numbers to lower ones, so a loop over the components sees successors first.
type condensation struct {
	componentOf []int  // the component of each node
	next        edges  // the successors of each component, without duplicates
	cyclic      []bool // whether each component contains a cycle
}

// condense finds the strongly connected components with Kosaraju's algorithm.
func condense(graph edges) *condensation {
	all := make([]int, len(graph))
	for i := range all {
		all[i] = i
	}
	roots := slices.Collect(Postorder(all, graph.reversed().from, make(intSet, len(graph)).add))
	slices.Reverse(roots)

	// In that order, the search from each unvisited root covers exactly one component.
	d := &condensation{componentOf: all}
	components, walked := 0, make(intSet, len(graph))
	for i, root := range roots {
		if walked[root] {
			continue
		}
		for node := range Postorder(roots[i:i+1], graph.from, walked.add) {
			d.componentOf[node] = components
		}
		components++
	}

	d.next, d.cyclic = make(edges, components), make([]bool, components)
	for node, list := range graph {
		from := d.componentOf[node]
		for _, other := range list {
			if to := d.componentOf[other]; to == from {
				d.cyclic[from] = true
			} else {
				d.next[from] = append(d.next[from], to)
			}
		}
	}
	for component, list := range d.next {
		slices.Sort(list)
		d.next[component] = slices.Compact(list)
	}
	return d
}

// batch is a subset of 64 consecutive items: bit i of mask stands for item first+i.
type batch struct {
	first int
	mask  uint64
}

func (b batch) items() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := b.mask; rest != 0 && yield(b.first+bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// reachedItems yields each component with the items that it reaches, in batches of ascending items. owners holds the
// component that each item belongs to.
//
// A search from each component would take quadratic time. Instead, 64 items at a time are propagated backwards from
// their owners as the bits of one word, which touches only the components that reach them.
func (d *condensation) reachedItems(owners []int) iter.Seq2[int, batch] {
	return func(yield func(int, batch) bool) {
		previous := d.next.reversed()
		masks := make([]uint64, len(d.next))
		pending := make([]uint64, len(d.next)/64+1) // a bit for each component whose mask is not empty
		give := func(component int, mask uint64) {
			masks[component] |= mask
			pending[component/64] |= 1 << (component % 64)
		}
		for first := 0; first < len(owners); first += 64 {
			for i, owner := range owners[first:min(first+64, len(owners))] {
				give(owner, 1<<i)
			}
			for word := range pending {
				for pending[word] != 0 {
					component := word*64 + bits.TrailingZeros64(pending[word])
					pending[word] &= pending[word] - 1
					mask := masks[component]
					masks[component] = 0
					for _, above := range previous[component] {
						give(above, mask)
					}
					if !yield(component, batch{first, mask}) {
						return
					}
				}
			}
		}
	}
}
