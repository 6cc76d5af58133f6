package diff

import (
	"hash/fnv"
	"io"
)

// Sketch is a summary of a module. Use it to find which of many modules is most similar to another.
type Sketch struct {
	// Digest is equal for two modules that differ only in what a comparison ignores. It is a hash, so only a
	// comparison proves that they are the same program.
	Digest uint64

	lines map[uint64]int // how often each line occurs, keyed by a hash that ignores local names
}

// Sketch returns the sketch of the module.
func (t *Text) Sketch() *Sketch {
	m := newModule(t)
	for _, e := range m.entities {
		e.name = Unhashed(e.symbol)
		if stem, ok := e.literalStem(); ok {
			e.name = stem
		}
	}
	s := &Sketch{lines: map[uint64]int{}}
	s.add(m.header)
	for _, e := range m.entities {
		s.add(e)
	}
	return s
}

func (s *Sketch) add(e *entity) {
	l := newListing(e, newShapes())
	hashes := make([]uint64, len(l.numbers))
	for text, shape := range l.numbers {
		h := fnv.New64a()
		io.WriteString(h, text)
		hashes[shape] = h.Sum64()
	}

	var digest uint64
	numbers := map[int32]uint64{} // numbers the locals in the order in which they first appear
	for _, line := range l.linesToCompare(nil) {
		s.lines[hashes[line.shape]]++
		digest = hash(digest, hashes[line.shape])
		for _, local := range line.locals {
			if numbers[local] == 0 {
				numbers[local] = uint64(len(numbers) + 1)
			}
			digest = hash(digest, numbers[local])
		}
	}
	s.Digest += digest // a sum, since the order of the entities is ignored
}

// Distance returns the number of lines that only one of the two modules has, ignoring their order and their local
// names.
func (s *Sketch) Distance(other *Sketch) (lines int) {
	for line, count := range s.lines {
		lines += max(count-other.lines[line], 0)
	}
	for line, count := range other.lines {
		lines += max(count-s.lines[line], 0)
	}
	return lines
}
