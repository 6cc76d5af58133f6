package links

import (
	"iter"
	"math/bits"
	"slices"
)

// Postorder yields once each node that the roots reach, after all that it leads to unless they form a cycle.
// isNew must report true just once for a node. The walk does not recurse, as a chain of calls may be as long
// as the module.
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

// marks is a set of small numbers.
type marks []bool

func (m marks) add(i int) (isNew bool) {
	isNew = !m[i]
	m[i] = true
	return isNew
}

// edges has, for each node of a graph, the nodes that it leads to.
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

// dag is a graph in which the nodes that lead to each other have become one group.
// Its edges lead from higher groups to lower ones.
type dag struct {
	groupOf []int  // by node
	next    edges  // by group, with no repeats
	cyclic  []bool // by group
}

// condense finds the groups by Kosaraju's algorithm.
func condense(graph edges) *dag {
	all := make([]int, len(graph))
	for i := range all {
		all[i] = i
	}
	roots := slices.Collect(Postorder(all, graph.reversed().from, make(marks, len(graph)).add))
	slices.Reverse(roots)

	// In that order, the walk from each root that is still new covers just one group.
	d := &dag{groupOf: all}
	groups, walked := 0, make(marks, len(graph))
	for i, root := range roots {
		if walked[root] {
			continue
		}
		for node := range Postorder(roots[i:i+1], graph.from, walked.add) {
			d.groupOf[node] = groups
		}
		groups++
	}

	d.next, d.cyclic = make(edges, groups), make([]bool, groups)
	for node, list := range graph {
		from := d.groupOf[node]
		for _, other := range list {
			if to := d.groupOf[other]; to == from {
				d.cyclic[from] = true
			} else {
				d.next[from] = append(d.next[from], to)
			}
		}
	}
	for group, list := range d.next {
		slices.Sort(list)
		d.next[group] = slices.Compact(list)
	}
	return d
}

// batch is some of 64 neighbouring items: bit i of mask stands for item first+i.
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

// reached yields each group with the items that it reaches, given the group that owns each item.
// A group gets its items in their order.
//
// A walk from each group would be quadratic. Here 64 items at a time travel up from their owners as the bits of
// one word, and touch only the groups that reach them.
func (d *dag) reached(owners []int) iter.Seq2[int, batch] {
	return func(yield func(int, batch) bool) {
		previous := d.next.reversed()
		masks := make([]uint64, len(d.next))
		pending := make([]uint64, len(d.next)/64+1) // a bit for each group whose mask is not empty
		give := func(group int, mask uint64) {
			masks[group] |= mask
			pending[group/64] |= 1 << (group % 64)
		}
		for first := 0; first < len(owners); first += 64 {
			for i, owner := range owners[first:min(first+64, len(owners))] {
				give(owner, 1<<i)
			}
			for word := range pending {
				for pending[word] != 0 {
					group := word*64 + bits.TrailingZeros64(pending[word])
					pending[word] &= pending[word] - 1
					mask := masks[group]
					masks[group] = 0
					for _, above := range previous[group] {
						give(above, mask)
					}
					if !yield(group, batch{first, mask}) {
						return
					}
				}
			}
		}
	}
}
