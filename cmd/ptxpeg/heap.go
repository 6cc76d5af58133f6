package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/ptxpeg/ptxpeg/parser"
)

// treeSize is about the most memory that a parse takes, as a multiple of its input.
const treeSize = 10

// tuneHeap prepares the process for the trees of the first files. A tree lives to the end of its job, so
// otherwise half the time goes to page faults, and to collections that find nothing to free.
func tuneHeap(paths []string) {
	if os.Getenv("GOGC") != "" {
		return
	}
	var expected int64
	for _, path := range paths[:min(len(paths), runtime.GOMAXPROCS(0))] {
		if info, err := os.Stat(path); err == nil && info.Size() <= parser.MaxSize {
			expected += treeSize * info.Size()
		}
	}

	// The first collection comes when the heap is 4 MB times the percentage. Later ones keep the usual pace.
	const unit, least = 4 << 20, 32 << 20
	debug.SetGCPercent(int(100 * max(expected*5/4, least) / unit))
	if expected > unit {
		useHugePages(int(min(expected, 1<<30)))
	}
	runtime.AddCleanup(new([16]byte), func(percent int) { debug.SetGCPercent(percent) }, 100)
}
