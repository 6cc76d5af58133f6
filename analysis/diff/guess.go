package diff

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// guess aligns the lines by their shapes and surroundings, and lets each pair of lines vote for the partners
// that would make them equal.
func (r *renaming) guess(old, new []*line) {
	// A caller passes arguments by position, so with the same header the parameters keep their places.
	if a, b := headerOf(old), headerOf(new); slices.EqualFunc(a, b, func(a, b *line) bool { return a.shape == b.shape }) {
		r.inStep(a, b)
	}

	type ballot struct{ old, new int32 }
	votes := map[ballot]int{}
	vote := func(a, b *line, weight int) {
		for i := range min(len(a.locals), len(b.locals)) {
			votes[ballot{a.locals[i], b.locals[i]}] += weight
		}
	}
	pairs := align(surroundings(old, len(r.toNew)), surroundings(new, len(r.toOld)))
	for i := range len(pairs) + 1 {
		if i < len(pairs) {
			vote(old[pairs[i].old], new[pairs[i].new], 4+2*int(pairs[i].level))
		}
		// Lines that differ in a constant or a modifier still say a little, so that they read alike.
		if g := gapAt(pairs, i, len(old), len(new)); g.a < g.b && g.c < g.d {
			a, b := old[g.a:g.b], new[g.c:g.d]
			for _, p := range align(outlines(a), outlines(b)) {
				vote(a[p.old], b[p.new], 1)
			}
		}
	}

	type candidate struct {
		ballot
		votes int
	}
	candidates := make([]candidate, 0, len(votes))
	for b, n := range votes {
		candidates = append(candidates, candidate{b, n})
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(b.votes-a.votes, int(a.old-b.old), int(a.new-b.new))
	})
	for _, c := range candidates {
		r.bind(c.old, c.new)
	}
}

func headerOf(lines []*line) []*line {
	return lines[:max(0, slices.IndexFunc(lines, func(l *line) bool { return l.role == openBrace }))]
}

// outlines returns keys that tell only an instruction's name, and how many locals a line has.
func outlines(lines []*line) [][]uint64 {
	keys := make([]uint64, len(lines))
	for i, line := range lines {
		keys[i] = uint64(len(line.locals))
		if in, ok := line.node.(*ast.Instruction); ok {
			name, _, _ := strings.Cut(string(in.Mnemonic), ".")
			for _, c := range []byte(name) {
				keys[i] = mix(keys[i], uint64(c))
			}
		}
	}
	return [][]uint64{keys}
}

// surroundings returns keys for lines that do not depend on names. The key of level 0 is the shape, and each
// further level adds the keys of lines that share a local with it, as in the Weisfeiler-Leman test of graph
// isomorphism. So the lines of an unrolled loop come to differ, and a change alters only the keys near it.
func surroundings(lines []*line, locals int) [][]uint64 {
	key := make([]uint64, len(lines))
	for i, line := range lines {
		key[i] = uint64(line.shape)
	}
	keys := [][]uint64{key}
	for _, refine := range [...]refinement{withOrigins, withOrigins, withNeighbours, withNeighbours} {
		key = refine(key, lines, make([]uint64, locals))
		keys = append(keys, key)
	}
	return keys
}

// A refinement makes the keys of one level from those below. Seen is its scratch space, with a zero for each local.
type refinement func(below []uint64, lines []*line, seen []uint64) []uint64

// withOrigins adds to each key those of the lines where its locals first stand.
func withOrigins(below []uint64, lines []*line, seen []uint64) []uint64 {
	keys := slices.Clone(below)
	for i, line := range lines {
		for position, local := range line.locals {
			if seen[local] == 0 {
				seen[local] = mix(below[i], uint64(position))
			}
			keys[i] = mix(keys[i], seen[local])
		}
	}
	return keys
}

// withNeighbours adds those of the lines where they last stood and next stand.
func withNeighbours(below []uint64, lines []*line, seen []uint64) []uint64 {
	keys := slices.Clone(below)
	for _, order := range [...]iter.Seq2[int, *line]{slices.All(lines), slices.Backward(lines)} {
		clear(seen)
		for i, line := range order {
			for position, local := range line.locals {
				keys[i], seen[local] = mix(keys[i], seen[local]), mix(below[i], uint64(position))
			}
		}
	}
	return keys
}

// mix is the step of wyhash. Unlike hash/maphash it gives the same diff in every run.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}
