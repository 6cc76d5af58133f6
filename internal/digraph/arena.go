package digraph

// Arena lends its memory to one graph after another, for a pass over thousands of functions in which new memory
// would cost more than the algorithms do. The zero Arena is ready for use, and a nil one allocates as usual.
type Arena struct {
	numbers  []int32
	pairs    []Pair
	nestings []nesting
}

// New is like the function of that name. The graph and all that is worked out from it are good until the next call,
// and are for one goroutine.
func (a *Arena) New(nodes int, edges []Pair) *Graph {
	if a != nil {
		a.numbers, a.pairs, a.nestings = a.numbers[:0], a.pairs[:0], a.nestings[:0]
	}
	g := &Graph{arena: a, Succs: a.group(nodes, edges), Preds: a.group(nodes, a.flipped(edges))}
	g.search()
	return g
}

func (a *Arena) newNumbers(n int) []int32 {
	if a == nil {
		return make([]int32, n)
	}
	return take(&a.numbers, n)
}

func (a *Arena) newPairs(n int) []Pair {
	if a == nil {
		return make([]Pair, n)
	}
	return take(&a.pairs, n)
}

func (a *Arena) newNestings(n int) []nesting {
	if a == nil {
		return make([]nesting, n)
	}
	return take(&a.nestings, n)
}

// take returns n zeros from the free end of pool.
func take[T any](pool *[]T, n int) []T {
	if cap(*pool)-len(*pool) < n {
		*pool = make([]T, 0, 2*(cap(*pool)+n))
	}
	start := len(*pool)
	*pool = (*pool)[:start+n]
	list := (*pool)[start : start+n : start+n]
	clear(list)
	return list
}
