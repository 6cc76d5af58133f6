package main

import (
	"math"
	"runtime"
	"syscall"
)

// useHugePages has the next size bytes of the heap backed by huge pages, where the system gives them on request.
// The size is a guess, and costs only address space, so it does nothing where that is limited.
func useHugePages(size int) {
	var space syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &space) != nil || space.Cur != math.MaxUint64 {
		return
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // more threads would only spin
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE)
	runtime.GC() // hands the untouched range back to the allocator
}
