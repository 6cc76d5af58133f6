package diff

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

// guess chooses the renaming. It aligns the lines by their shapes and their context. Each pair of aligned lines then
// votes for the bindings that would make the two equal, and the bindings with the most votes are made first.
func (r *renaming) guess(old, new []*line) {
	// Arguments are passed by position, so if the headers have the same shape, the parameters are bound in order.
	if a, b := headerOf(old), headerOf(new); slices.EqualFunc(a, b, func(a, b *line) bool { return a.shape == b.shape }) {
		r.bindInOrder(a, b)
	}

	type binding struct{ old, new int32 }
	votes := map[binding]int{}
	vote := func(a, b *line, weight int) {
		for i := range min(len(a.locals), len(b.locals)) {
			votes[binding{a.locals[i], b.locals[i]}] += weight
		}
	}
	pairs := align(contextKeys(old, len(r.toNew)), contextKeys(new, len(r.toOld)))
	for i := range len(pairs) + 1 {
		if i < len(pairs) {
			vote(old[pairs[i].old], new[pairs[i].new], 4+2*int(pairs[i].level)) // more context is better evidence
		}
		// Lines that differ only in a constant or a modifier get a weak vote, so that the diff shows them with the same
		// names.
		if g := gapAt(pairs, i, len(old), len(new)); g.hasBothSides() {
			a, b := old[g.oldFrom:g.oldTo], new[g.newFrom:g.newTo]
			for _, p := range align(opcodeKeys(a), opcodeKeys(b)) {
				vote(a[p.old], b[p.new], 1)
			}
		}
	}

	type candidate struct {
		binding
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

// headerOf returns the lines before the first brace.
func headerOf(lines []*line) []*line {
	return lines[:max(0, slices.IndexFunc(lines, func(l *line) bool { return l.kind == openBrace }))]
}

// opcodeKeys returns a key for each line that depends only on its opcode and its number of locals.
func opcodeKeys(lines []*line) [][]uint64 {
	keys := make([]uint64, len(lines))
	for i, line := range lines {
		keys[i] = uint64(len(line.locals))
		if in, ok := line.node.(*ast.Instruction); ok {
			name, _, _ := strings.Cut(string(in.Mnemonic), ".")
			for _, c := range []byte(name) {
				keys[i] = hash(keys[i], uint64(c))
			}
		}
	}
	return [][]uint64{keys}
}

// contextKeys returns keys for the lines at several levels, none of which depends on names. The key at level 0 is the
// line's shape. Each further level mixes in the keys of the lines that share a local with it, as in the
// Weisfeiler-Leman test of graph isomorphism. This tells apart the similar lines of an unrolled loop, while a change
// affects only the keys near it.
func contextKeys(lines []*line, locals int) [][]uint64 {
	key := make([]uint64, len(lines))
	for i, line := range lines {
		key[i] = uint64(line.shape)
	}
	keys := [][]uint64{key}
	for _, refine := range [...]refinement{withFirstUses, withFirstUses, withNeighbours, withNeighbours} {
		key = refine(key, lines, make([]uint64, locals))
		keys = append(keys, key)
	}
	return keys
}

// A refinement computes the keys of one level from those of the level below. The slice seen is scratch space, with a
// zero for each local.
type refinement func(below []uint64, lines []*line, seen []uint64) []uint64

// withFirstUses mixes into each line's key the keys of the lines where its locals first appear.
func withFirstUses(below []uint64, lines []*line, seen []uint64) []uint64 {
	keys := slices.Clone(below)
	for i, line := range lines {
		for position, local := range line.locals {
			if seen[local] == 0 {
				seen[local] = hash(below[i], uint64(position))
			}
			keys[i] = hash(keys[i], seen[local])
		}
	}
	return keys
}

// withNeighbours mixes into each line's key the keys of the previous and the next line that uses each of its locals.
func withNeighbours(below []uint64, lines []*line, seen []uint64) []uint64 {
	keys := slices.Clone(below)
	for _, order := range [...]iter.Seq2[int, *line]{slices.All(lines), slices.Backward(lines)} {
		clear(seen)
		for i, line := range order {
			for position, local := range line.locals {
				keys[i] = hash(keys[i], seen[local])
				seen[local] = hash(below[i], uint64(position))
			}
		}
	}
	return keys
}

// hash combines two hashes, as wyhash does. Unlike hash/maphash it has no random seed, so every run gives the same diff.
func hash(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}
