package grammar

import (
	"strings"
	"sync"
)

// Go's collector runs each time the heap doubles. While a new process builds a whole tree, each of those runs follows
// every pointer of the tree so far, and frees nothing. An array that is still empty is far cheaper to scan. So once
// the start of the text has shown how many nodes of each kind a statement needs, the scanner allocates most of
// the arrays for the rest at once.
const (
	// The sample is at least 1/sampleShare of the text. That bounds the waste if the rest turns out to be a comment.
	sampleShare = 16

	// preallocatedShare is the part of the estimate that is allocated. It is below 1 so that the tree uses all of it.
	preallocatedShare = 0.8

	// The tree of a smaller text fits in the least heap that Go collects.
	leastTextToPreallocate = 512 << 10
)

// hasSample reports whether the time has come to preallocate.
func (s *Scanner) hasSample() bool {
	size := len(s.p.src)
	return !s.preallocated && !s.p.streaming && size >= leastTextToPreallocate && s.offset >= size/sampleShare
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
				scanner.p.arena.each(func(r recycler) { r.preallocate(total / float64(len(scanners)*parsed)) })
			})
		}
	}
	group.Wait()
}

// codeAfter estimates how many bytes after offset are like those before it. Tables, debug data and prose have few
// semicolons, so they count for little.
func codeAfter(text string, offset int) float64 {
	before, after := strings.Count(text[:offset], ";"), strings.Count(text[offset:], ";")
	return min(float64(offset)*float64(after)/float64(before+1), float64(len(text)-offset))
}
