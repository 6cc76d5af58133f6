package parser

import (
	"math"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/internal/pages"
)

// largestText is the size of the largest text that has had headroom in this process.
var largestText atomic.Int64

// headroomFor returns memory to be kept alive while a whole tree is built from a text of that size, or "".
//
// The collector runs each time the heap doubles. In a new process that means scanning the growing tree again
// and again and freeing nothing, which takes a third of the time. It counts this memory as part of the heap, so
// it runs once, at the start, when there is nothing to scan. The memory is never touched, so it is only address space.
// A heap that has held such a tree before has room of its own, and one under a memory limit has none to lend.
func headroomFor(size int64) string {
	const (
		smallest = 256 << 10 // the tree of a smaller text fits in the least heap that Go collects
		factor   = 12        // somewhat more than a tree takes for each byte of text
		most     = 512 << 20
	)
	if size < smallest || size > MaxSize || size < 2*largestText.Load() {
		return ""
	}
	const onlyAsk = -1
	if debug.SetMemoryLimit(onlyAsk) != math.MaxInt64 || !pages.UntouchedAreFree() {
		return ""
	}
	largestText.Store(size)
	var room strings.Builder
	room.Grow(int(min(factor*size, most))) // unlike make, it never clears memory
	room.WriteByte(0)
	return room.String()
}
