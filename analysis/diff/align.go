package diff

import (
	"slices"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// linePair matches a line of the old listing with a line of the new one.
type linePair struct {
	old, new int32
	level    int8 // the level at which their keys were found equal
}

// aligner matches two sequences with Bram Cohen's patience diff: it anchors on keys that occur once on each side, and
// then aligns the gaps between the anchors recursively.
//
// Each element has one key per level. Higher levels are more specific, so equal keys at one level imply equal keys at
// all lower ones. Where a gap has no unique keys, the aligner tries the next lower level. At level 0 it falls back on
// Myers's algorithm.
type aligner struct {
	old, new [][]uint64 // by level
	pairs    []linePair
}

// gap is the range of old lines and the range of new lines between two pairs.
type gap struct{ oldFrom, oldTo, newFrom, newTo int32 }

func (g gap) isEmpty() bool { return g.oldFrom == g.oldTo && g.newFrom == g.newTo }

// hasBothSides reports whether the gap has both old and new lines, so that some of them may still be paired.
func (g gap) hasBothSides() bool { return g.oldFrom < g.oldTo && g.newFrom < g.newTo }

// gapAt returns the gap before pair i, or the one after the last pair, in sequences of the given lengths.
func gapAt(pairs []linePair, i, old, new int) gap {
	g := gap{oldTo: int32(old), newTo: int32(new)}
	if i > 0 {
		g.oldFrom, g.newFrom = pairs[i-1].old+1, pairs[i-1].new+1
	}
	if i < len(pairs) {
		g.oldTo, g.newTo = pairs[i].old, pairs[i].new
	}
	return g
}

// align returns the matching elements of two sequences, in increasing order on both sides.
func align(old, new [][]uint64) []linePair {
	al := aligner{old: old, new: new, pairs: make([]linePair, 0, min(len(old[0]), len(new[0])))}
	al.fill(gap{0, int32(len(old[0])), 0, int32(len(new[0]))}, len(old)-1, 0)
	return al.pairs
}

// maxAnchorDepth limits the recursion on one level, which keeps the time close to linear.
const maxAnchorDepth = 8

// fill aligns a gap. It pairs the common prefix and suffix, and leaves the rest to fillMiddle.
func (al *aligner) fill(g gap, level, depth int) {
	old, new := al.old[level], al.new[level]
	for ; g.hasBothSides() && old[g.oldFrom] == new[g.newFrom]; g.oldFrom, g.newFrom = g.oldFrom+1, g.newFrom+1 {
		al.pairs = append(al.pairs, linePair{g.oldFrom, g.newFrom, int8(level)})
	}
	end := g.oldTo
	for g.hasBothSides() && old[g.oldTo-1] == new[g.newTo-1] {
		g.oldTo, g.newTo = g.oldTo-1, g.newTo-1
	}
	if g.hasBothSides() {
		al.fillMiddle(g, level, depth)
	}
	for ; g.oldTo < end; g.oldTo, g.newTo = g.oldTo+1, g.newTo+1 {
		al.pairs = append(al.pairs, linePair{g.oldTo, g.newTo, int8(level)})
	}
}

// smallGap is the largest number of lines for which package lcs finds a shortest diff. Above it, lcs approximates.
const smallGap = 100

func (al *aligner) fillMiddle(g gap, level, depth int) {
	small := g.oldTo-g.oldFrom+g.newTo-g.newFrom <= smallGap
	var anchors []linePair
	if depth < maxAnchorDepth && (level > 0 || !small) {
		anchors = al.anchors(g, level)
	}
	switch {
	case len(anchors) > 0:
		for _, anchor := range anchors {
			al.fill(gap{g.oldFrom, anchor.old, g.newFrom, anchor.new}, level, depth+1)
			al.pairs = append(al.pairs, anchor)
			g.oldFrom, g.newFrom = anchor.old+1, anchor.new+1
		}
		al.fill(g, level, depth+1)
	case level > 0:
		al.fill(g, level-1, 0)
	default:
		al.myers(g)
	}
}

// anchors pairs the keys that occur exactly once on each side of a gap, and returns the longest increasing subsequence
// of those pairs. At level 0, if no key is unique, it pairs the occurrences of each shared key in order instead.
func (al *aligner) anchors(g gap, level int) []linePair {
	// The positions of a key in the new lines form a linked list, which starts at first and continues through next.
	type occurrences struct {
		old, new int32 // how often the key occurs on each side
		first    int32
	}
	const end = -1
	old, new := al.old[level], al.new[level]
	keys := make(map[uint64]occurrences, g.newTo-g.newFrom)
	next := make([]int32, g.newTo-g.newFrom)
	for i := g.newTo - 1; i >= g.newFrom; i-- {
		o, seen := keys[new[i]]
		if !seen {
			o.first = end
		}
		next[i-g.newFrom] = o.first
		keys[new[i]] = occurrences{new: o.new + 1, first: i}
	}
	for _, key := range old[g.oldFrom:g.oldTo] {
		if o, ok := keys[key]; ok {
			o.old++
			keys[key] = o
		}
	}

	var unique, all []linePair
	for i := g.oldFrom; i < g.oldTo; i++ {
		o, ok := keys[old[i]]
		if o.old == 1 && o.new == 1 {
			unique = append(unique, linePair{i, o.first, int8(level)})
		} else if level == 0 && len(unique) == 0 && ok && o.first != end {
			all = append(all, linePair{i, o.first, 0})
			o.first = next[o.first-g.newFrom]
			keys[old[i]] = o
		}
	}
	if len(unique) == 0 {
		return longestIncreasing(all)
	}
	return longestIncreasing(unique)
}

// longestIncreasing returns a longest subsequence of pairs whose new lines increase. It uses patience sorting.
func longestIncreasing(pairs []linePair) []linePair {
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
	run := make([]linePair, len(tops))
	if len(tops) > 0 {
		for n, i := len(run)-1, tops[len(tops)-1]; n >= 0; n, i = n-1, before[i] {
			run[n] = pairs[i]
		}
	}
	return run
}

// myers aligns a gap with Myers's algorithm. Package lcs compares runes, so each distinct key is numbered as one.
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
	old, new := number(al.old[0][g.oldFrom:g.oldTo]), number(al.new[0][g.newFrom:g.newTo])
	i, j := 0, 0
	for _, edit := range append(lcs.DiffRunes(old, new), lcs.Diff{Start: len(old)}) {
		for ; i < edit.Start; i, j = i+1, j+1 {
			al.pairs = append(al.pairs, linePair{g.oldFrom + int32(i), g.newFrom + int32(j), 0})
		}
		i, j = edit.End, edit.ReplEnd
	}
}
