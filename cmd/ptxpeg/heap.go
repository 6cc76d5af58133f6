package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneHeap prepares the process for trees of the given files. A tree is built once and lives to the end of its
// job, so for a file of a few megabytes most of the cost is not parsing: it is page faults, and
// collections that find nothing to free.
func tuneHeap(paths []string) {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstCollection, worthHugePages, treeSize = 64 << 20, 400 << 10, 8
	var largest int64
	for _, path := range paths[:min(len(paths), runtime.GOMAXPROCS(0))] {
		if info, err := os.Stat(path); err == nil {
			largest = max(largest, info.Size())
		}
	}
	debug.SetGCPercent(100 * firstCollection / (4 << 20))
	if largest > worthHugePages {
		useHugePages(int(min(treeSize*largest, firstCollection/2)))
	}
	runtime.AddCleanup(new([16]byte), func(struct{}) { debug.SetGCPercent(100) }, struct{}{})
}
