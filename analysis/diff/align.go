package diff

import (
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// pair is a line of the old listing and one of the new that stand for each other.
type pair struct {
	old, new int32
	level    int8 // of the keys that they share
}

// aligner matches two sequences, each of whose elements has a key at every level. Equal keys at one level imply
// equal keys at those below. It is Bram Cohen's patience diff, which goes down a level where it finds no unique
// keys to anchor on. At level 0 it falls back on Myers's algorithm.
type aligner struct {
	old, new [][]uint64 // by level
	pairs    []pair
}

// gap is what lies between two pairs: old[a:b] and new[c:d].
type gap struct{ a, b, c, d int32 }

// gapAt returns the gap before pair i, or the one after the last pair, in sequences of the given lengths.
func gapAt(pairs []pair, i, old, new int) gap {
	g := gap{b: int32(old), d: int32(new)}
	if i > 0 {
		g.a, g.c = pairs[i-1].old+1, pairs[i-1].new+1
	}
	if i < len(pairs) {
		g.b, g.d = pairs[i].old, pairs[i].new
	}
	return g
}

// align returns pairs that rise on both sides.
func align(old, new [][]uint64) []pair {
	al := aligner{old: old, new: new, pairs: make([]pair, 0, min(len(old[0]), len(new[0])))}
	al.fill(gap{0, int32(len(old[0])), 0, int32(len(new[0]))}, len(old)-1, 0)
	return al.pairs
}

// deepest bounds how often a line is looked at on one level, which keeps the time near linear.
const deepest = 8

func (al *aligner) fill(g gap, level, depth int) {
	old, new := al.old[level], al.new[level]
	for ; g.a < g.b && g.c < g.d && old[g.a] == new[g.c]; g.a, g.c = g.a+1, g.c+1 {
		al.pairs = append(al.pairs, pair{g.a, g.c, int8(level)})
	}
	end := g.b
	for g.a < g.b && g.c < g.d && old[g.b-1] == new[g.d-1] {
		g.b, g.d = g.b-1, g.d-1
	}
	if g.a < g.b && g.c < g.d {
		al.fillMiddle(g, level, depth)
	}
	for ; g.b < end; g.b, g.d = g.b+1, g.d+1 {
		al.pairs = append(al.pairs, pair{g.b, g.d, int8(level)})
	}
}

// smallGap is the number of lines up to which Myers's algorithm, as its library bounds it, is exact.
const smallGap = 100

func (al *aligner) fillMiddle(g gap, level, depth int) {
	small := g.b-g.a+g.d-g.c <= smallGap
	var anchors []pair
	if depth < deepest && (level > 0 || !small) {
		anchors = al.anchors(g, level)
	}
	switch {
	case len(anchors) > 0:
		for _, anchor := range anchors {
			al.fill(gap{g.a, anchor.old, g.c, anchor.new}, level, depth+1)
			al.pairs = append(al.pairs, anchor)
			g.a, g.c = anchor.old+1, anchor.new+1
		}
		al.fill(g, level, depth+1)
	case level > 0:
		al.fill(g, level-1, 0)
	default:
		al.myers(g)
	}
}

// anchors returns the longest rising run of the keys that each side has once. At the last level, if there are
// none, it takes all keys that both sides have, and pairs their occurrences in order.
func (al *aligner) anchors(g gap, level int) []pair {
	// The places of a key in the new lines form a list, which starts at first and goes on through next.
	type occurrences struct{ old, new, first int32 }
	const end = -1
	old, new := al.old[level], al.new[level]
	keys, next := make(map[uint64]occurrences, g.d-g.c), make([]int32, g.d-g.c)
	for i := g.d - 1; i >= g.c; i-- {
		o, seen := keys[new[i]]
		if !seen {
			o.first = end
		}
		next[i-g.c], keys[new[i]] = o.first, occurrences{new: o.new + 1, first: i}
	}
	for _, key := range old[g.a:g.b] {
		if o, ok := keys[key]; ok {
			o.old++
			keys[key] = o
		}
	}

	var unique, all []pair
	for i := g.a; i < g.b; i++ {
		o, ok := keys[old[i]]
		if o.old == 1 && o.new == 1 {
			unique = append(unique, pair{i, o.first, int8(level)})
		} else if level == 0 && len(unique) == 0 && ok && o.first != end {
			all = append(all, pair{i, o.first, 0})
			o.first = next[o.first-g.c]
			keys[old[i]] = o
		}
	}
	if len(unique) == 0 {
		return longestRising(all)
	}
	return longestRising(unique)
}

// longestRising returns a longest subsequence in which the new lines rise, by patience sorting.
func longestRising(pairs []pair) []pair {
	var tops []int // the index of the last pair of the best run of each length
	before := make([]int, len(pairs))
	for i, p := range pairs {
		length, _ := slices.BinarySearchFunc(tops, p.new, func(top int, line int32) int { return int(pairs[top].new - line) })
		if length == len(tops) {
			tops = append(tops, i)
		}
		tops[length] = i
		if length > 0 {
			before[i] = tops[length-1]
		}
	}
	run := make([]pair, len(tops))
	if len(tops) > 0 {
		for n, i := len(run)-1, tops[len(tops)-1]; n >= 0; n, i = n-1, before[i] {
			run[n] = pairs[i]
		}
	}
	return run
}

func (al *aligner) myers(g gap) {
	numbers := map[uint64]rune{}
	number := func(keys []uint64) []rune {
		list := make([]rune, len(keys))
		for i, key := range keys {
			if numbers[key] == 0 {
				numbers[key] = rune(len(numbers) + 1)
			}
			list[i] = numbers[key]
		}
		return list
	}
	old, new := number(al.old[0][g.a:g.b]), number(al.new[0][g.c:g.d])
	i, j := 0, 0
	for _, edit := range append(lcs.DiffRunes(old, new), lcs.Diff{Start: len(old)}) {
		for ; i < edit.Start; i, j = i+1, j+1 {
			al.pairs = append(al.pairs, pair{g.a + int32(i), g.c + int32(j), 0})
		}
		i, j = edit.End, edit.ReplEnd
	}
}
