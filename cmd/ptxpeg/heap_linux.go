package main

import (
	"runtime"
	"syscall"
)

// useHugePages has the next size bytes of the heap backed by huge pages, where the system gives them on request.
func useHugePages(size int) {
	if syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) == nil {
		// A collection hands the untouched range back to the allocator. More threads would only spin.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		runtime.GC()
	}
}
