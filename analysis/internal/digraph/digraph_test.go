package digraph

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomGraphs runs test on small graphs of every sort: with nodes that nothing reaches, loops that
// never end and loops with several entries.
func randomGraphs(t *testing.T, test func(g *Graph, random *rand.Rand)) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 1))
		n := 1 + random.Int32N(14)
		var edges []Pair
		for from := range n {
			if from+1 < n && random.IntN(4) > 0 {
				edges = append(edges, Pair{from, from + 1})
			}
			for random.IntN(5) < 2 {
				edges = append(edges, Pair{from, random.Int32N(n)})
			}
		}
		test(New(int(n), edges), random)
		if t.Failed() {
			t.Fatalf("seed %d, edges %v", seed, edges)
		}
	}
}

// reached returns where paths of at least one edge lead from a node, through allowed nodes only.
func reached(g *Graph, from int32, allowed func(int32) bool) map[int32]bool {
	seen := map[int32]bool{}
	var visit func(int32)
	visit = func(node int32) {
		for _, next := range g.Succs.Of(node) {
			if allowed(next) && !seen[next] {
				seen[next] = true
				visit(next)
			}
		}
	}
	visit(from)
	return seen
}

func naiveDominates(g *Graph, a, b int32) bool {
	if !g.Reaches(a) || !g.Reaches(b) {
		return false
	}
	return a == b || a == g.Entry || b != g.Entry && !reached(g, g.Entry, func(n int32) bool { return n != a })[b]
}

func naiveFrontier(g *Graph, a int32) (list []int32) {
	for b := range int32(g.Len()) {
		dominatesPred := slices.ContainsFunc(g.Preds.Of(b), func(p int32) bool { return naiveDominates(g, a, p) })
		if dominatesPred && (a == b || !naiveDominates(g, a, b)) {
			list = append(list, b)
		}
	}
	return list
}

func sorted(list []int32) []int32 { return slices.Sorted(slices.Values(list)) }

func TestOrder(t *testing.T) {
	randomGraphs(t, func(g *Graph, _ *rand.Rand) {
		all := func(int32) bool { return true }
		fromEntry := reached(g, 0, all)
		for node := range int32(g.Len()) {
			if g.Reaches(node) != (node == 0 || fromEntry[node]) {
				t.Errorf("Reaches(%d) = %v", node, g.Reaches(node))
			}
			for _, next := range g.Succs.Of(node) {
				if g.Reaches(node) && g.IsBack(node, next) && !reached(g, next, all)[node] {
					t.Errorf("%d stands before %d, but closes no loop", next, node)
				}
			}
		}
	})
}

func TestDominatorsAndFrontiers(t *testing.T) {
	randomGraphs(t, func(forward *Graph, random *rand.Rand) {
		backward := forward.Reverse([]int32{random.Int32N(int32(forward.Len()))})
		if len(backward.Order) != len(forward.Order)+1 {
			t.Errorf("%d of %d nodes have a way out", len(backward.Order)-1, len(forward.Order))
		}
		for _, g := range []*Graph{forward, backward} {
			tree := g.Dominators()
			frontiers := g.Frontiers(tree)
			for a := range int32(g.Len()) {
				for b := range int32(g.Len()) {
					if got := tree.Dominates(a, b); got != naiveDominates(g, a, b) || got != slices.Contains(tree.Subtree(a), b) {
						t.Errorf("Dominates(%d, %d) = %v", a, b, got)
					}
				}
				if got, want := sorted(frontiers.Of(a)), naiveFrontier(g, a); !slices.Equal(got, want) {
					t.Errorf("the frontier of %d is %v, want %v", a, got, want)
				}
			}
		}
	})
}

func TestClosure(t *testing.T) {
	randomGraphs(t, func(g *Graph, random *rand.Rand) {
		closure := g.Frontiers(g.Dominators()).Closure()
		for range 3 {
			roots := []int32{random.Int32N(int32(g.Len())), random.Int32N(int32(g.Len()))}
			var got, want []int32
			closure.Visit(roots, func(node int32) bool { got = append(got, node); return true })
			for i := 0; i < len(roots); i++ {
				for _, node := range naiveFrontier(g, roots[i]) {
					if !slices.Contains(want, node) {
						want, roots = append(want, node), append(roots, node)
					}
				}
			}
			if !slices.Equal(sorted(got), sorted(want)) {
				t.Errorf("the closure of %v is %v, want %v", roots[:2], got, want)
			}
		}
	})
}

// naiveLoops follows the definition in the comment of Forest.
func naiveLoops(g *Graph, within []int32, depth int32, found map[int32]Loop) {
	allowed := func(n int32) bool { return slices.Contains(within, n) }
	var taken []int32
	for _, header := range g.preorder {
		if !allowed(header) || slices.Contains(taken, header) || !reached(g, header, allowed)[header] {
			continue
		}
		loop := Loop{Header: header, Depth: depth}
		for node := range reached(g, header, allowed) {
			if reached(g, node, allowed)[header] {
				loop.Nodes = append(loop.Nodes, node)
			}
		}
		body := slices.DeleteFunc(slices.Clone(loop.Nodes), func(n int32) bool { return n == header })
		for _, node := range body {
			for _, pred := range g.Preds.Of(node) {
				loop.Irreducible = loop.Irreducible || g.Reaches(pred) && !slices.Contains(loop.Nodes, pred)
			}
		}
		found[header], taken = loop, append(taken, loop.Nodes...)
		naiveLoops(g, body, depth+1, found)
	}
}

func TestLoops(t *testing.T) {
	irreducible := 0
	randomGraphs(t, func(g *Graph, _ *rand.Rand) {
		naive := map[int32]Loop{}
		naiveLoops(g, g.Order, 1, naive)
		forest := g.Loops()
		if len(forest.Loops) != len(naive) {
			t.Errorf("%d loops, want %d", len(forest.Loops), len(naive))
		}
		for i, got := range forest.Loops {
			want := naive[got.Header]
			if !slices.Equal(sorted(got.Nodes), sorted(want.Nodes)) || got.Nodes[0] != got.Header ||
				got.Depth != want.Depth || got.Irreducible != want.Irreducible {
				t.Errorf("got %+v, want %+v", got, want)
			}
			for node := range int32(g.Len()) {
				if forest.Contains(int32(i), node) != slices.Contains(want.Nodes, node) {
					t.Errorf("Contains(%d, %d) is wrong", i, node)
				}
			}
			if got.Irreducible {
				irreducible++
			}
		}
	})
	if irreducible < 100 {
		t.Errorf("only %d irreducible loops were tried", irreducible)
	}
}

// BenchmarkLadder is a graph whose frontiers, written out, are quadratic.
func BenchmarkLadder(b *testing.B) {
	const rungs = 100_000
	var edges []Pair
	for i := range int32(rungs) {
		edges = append(edges, Pair{i, i + 1}, Pair{i, rungs + i}, Pair{rungs + i, min(rungs+i+1, 2*rungs-1)})
	}
	for b.Loop() {
		g := New(2*rungs, edges)
		g.Loops()
		g.Frontiers(g.Dominators()).Closure().Visit(g.Order, func(int32) bool { return true })
	}
}
