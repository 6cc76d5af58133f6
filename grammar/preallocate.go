package grammar

import (
	"strings"
	"sync"
)

// Preallocation makes garbage collection cheaper while a whole tree is built. Go's collector runs each time the heap
// doubles. In a new process each of those runs follows every pointer in the tree so far, and frees nothing. An array
// that is still empty is much cheaper to scan. So the scanner uses the start of the text as a sample of how many nodes
// of each kind are needed, and then allocates most of the arrays for the rest at once.
const (
	// The sample is at least 1/sampleShare of the text. That bounds the waste if the rest turns out to be a comment.
	sampleShare = 16

	// preallocatedShare is the part of the estimate that is allocated. It is below 1 so that the tree uses all of it.
	preallocatedShare = 0.8

	// The tree of a smaller text is complete before the collector first runs.
	minTextToPreallocate = 512 << 10
)

// hasSample reports whether enough text has been parsed to preallocate, and that has not been done yet.
func (s *Scanner) hasSample() bool {
	size := len(s.p.src)
	return !s.preallocated && !s.p.streaming && size >= minTextToPreallocate && s.offset >= size/sampleShare
}

// preallocate gives an equal share of the estimate to each of the scanners that will parse the rest of the text.
func (s *Scanner) preallocate() {
	s.preallocated = true
	scanners, sampleEnd := []*Scanner{s}, s.offset
	if s.ahead != nil && len(s.ahead.parts) > 0 {
		s.ahead.wait()
		scanners, sampleEnd = s.ahead.helpers(s.part), s.ahead.next
	}
	total := preallocatedShare * codeAfter(s.p.src, sampleEnd)
	var group sync.WaitGroup
	for _, scanner := range scanners {
		if parsed := scanner.outerText; parsed >= sampleEnd/(4*len(scanners)) { // a smaller sample says too little
			group.Go(func() {
				scanner.p.arena.each(func(r anySlab) { r.preallocate(total / float64(len(scanners)*parsed)) })
			})
		}
	}
	group.Wait()
}

// codeAfter estimates how many bytes of code follow offset, by comparing the numbers of semicolons before and after it.
// Tables, debug data and prose have few semicolons, so they count for little.
func codeAfter(text string, offset int) float64 {
	before, after := strings.Count(text[:offset], ";"), strings.Count(text[offset:], ";")
	return min(float64(offset)*float64(after)/float64(before+1), float64(len(text)-offset))
}
