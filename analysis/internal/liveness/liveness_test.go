package liveness

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/internal/digraph"
)

type instruction struct{ reads, writes []int32 }

func solve(s *Solver, g *digraph.Graph, costs []Pressure, blocks [][]instruction) {
	s.Reset(costs)
	for _, block := range blocks {
		s.StartBlock()
		for _, in := range block {
			for _, register := range in.writes {
				s.Write(register)
			}
			for _, register := range in.reads {
				s.Read(register)
			}
			s.EndInstruction()
		}
	}
	s.Solve(g)
}

// naive returns what is live above each instruction of each block, and below the last.
func naive(g *digraph.Graph, blocks [][]instruction) [][]map[int32]bool {
	live := make([][]map[int32]bool, len(blocks))
	for b, block := range blocks {
		live[b] = make([]map[int32]bool, len(block)+1)
	}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(g.Order) {
			now, before := map[int32]bool{}, len(live[b][0])
			for _, next := range g.Succs.Of(b) {
				maps.Copy(now, live[next][0])
			}
			live[b][len(blocks[b])] = maps.Clone(now)
			for i, in := range slices.Backward(blocks[b]) {
				for _, register := range in.writes {
					delete(now, register)
				}
				for _, register := range in.reads {
					now[register] = true
				}
				live[b][i] = maps.Clone(now)
			}
			changed = changed || len(now) != before
		}
	}
	return live
}

func TestAgainstNaive(t *testing.T) {
	var s Solver
	var c Cursor
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 2))
		registers, operands := 8, 3
		if seed%100 == 0 {
			registers, operands = 4000, 400 // enough for tries of three levels
		}
		costs := make([]Pressure, registers)
		for i := range costs {
			costs[i] = Pressure{random.Int32N(3), random.Int32N(2)}
		}
		some := func() (list []int32) {
			for range random.IntN(operands) {
				list = append(list, random.Int32N(int32(registers)))
			}
			return list
		}
		blocks := make([][]instruction, 6+random.IntN(8))
		var edges []digraph.Pair
		for b := range int32(len(blocks)) {
			for range random.IntN(5) {
				blocks[b] = append(blocks[b], instruction{some(), some()})
			}
			edges = append(edges, digraph.Pair{From: b, To: min(b+1, int32(len(blocks)-1))})
			if random.IntN(2) == 0 {
				edges = append(edges, digraph.Pair{From: b, To: random.Int32N(int32(len(blocks)))})
			}
		}
		g := digraph.New(len(blocks), edges)
		solve(&s, g, costs, blocks)
		for b, points := range naive(g, blocks) {
			if got, want := slices.Sorted(s.LiveIn(int32(b))), slices.Sorted(maps.Keys(points[0])); !slices.Equal(got, want) {
				t.Fatalf("seed %d: live into block %d: %v, want %v", seed, b, got, want)
			}
			var peak Pressure
			c.Start(&s, int32(b))
			for i, live := range slices.Backward(points) {
				var pressure Pressure
				for register := range live {
					pressure = pressure.plus(costs[register])
				}
				if got, want := slices.Sorted(c.Live()), slices.Sorted(maps.Keys(live)); !slices.Equal(got, want) || c.Pressure() != pressure {
					t.Fatalf("seed %d, block %d, point %d: %v take %v, want %v and %v", seed, b, i, got, c.Pressure(), want, pressure)
				}
				if c.Up() != (i > 0) {
					t.Fatalf("seed %d: the cursor is lost in block %d", seed, b)
				}
				peak = peak.Max(pressure)
			}
			if got := c.Peak(&s, int32(b)); got != peak {
				t.Fatalf("seed %d: the peak of block %d is %v, want %v", seed, b, got, peak)
			}
		}
	}
}

// Each of n registers is live through n blocks, and the sets must share what they have in common.
func TestSetsAreShared(t *testing.T) {
	const n = 20_000
	blocks := make([][]instruction, 2*n)
	edges := []digraph.Pair{{From: 2*n - 1, To: n}}
	for i := range int32(n) {
		blocks[i], blocks[n+i] = []instruction{{writes: []int32{i}}}, []instruction{{reads: []int32{i}}}
	}
	for b := range int32(2*n - 2) {
		edges = append(edges, digraph.Pair{From: b, To: b + 1}, digraph.Pair{From: b, To: b + 2})
	}
	var s Solver
	solve(&s, digraph.New(2*n, edges), slices.Repeat([]Pressure{{Words: 1}}, n), blocks)
	if peak := new(Cursor).Peak(&s, n); peak.Words != n || len(s.sets.nodes) > 20*n {
		t.Errorf("%d registers are live in %d nodes, want %d in a few times as many", peak.Words, len(s.sets.nodes), n)
	}
}

// Each loop of a deep nest tests its own register at its top, and all outer ones are live within it.
func TestDeepNest(t *testing.T) {
	const depth = 3000
	blocks := make([][]instruction, 2*depth+1)
	var edges []digraph.Pair
	for i := range int32(depth) {
		latch := 2*depth - 1 - i
		blocks[i] = []instruction{{reads: []int32{i}}}
		edges = append(edges, digraph.Pair{From: i, To: i + 1}, digraph.Pair{From: i, To: latch + 1}, digraph.Pair{From: latch, To: i})
	}
	var s Solver
	solve(&s, digraph.New(len(blocks), edges), slices.Repeat([]Pressure{{Words: 1}}, depth), blocks)
	if peak := new(Cursor).Peak(&s, depth); peak.Words != depth || len(s.sets.nodes) > 100*depth {
		t.Errorf("%d registers are live in %d nodes, want %d in a few times as many", peak.Words, len(s.sets.nodes), depth)
	}
}
