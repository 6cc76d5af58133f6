package alloc

import (
	"runtime"
	"sync"
	"unsafe"
)

// Prepare has the system supply the pages of part of a new array in one go, which costs less than a fault for each.
// It is for memory that is about to be filled. Neither the contents nor any setting changes.
//
// The system has to clear each page, so the work on a large array is shared among the cores.
func Prepare[T any](part []T) {
	const worthACall, worthAGoroutine = 16 << 10, 2 << 20
	var value T
	start, size := unsafe.Pointer(unsafe.SliceData(part)), uintptr(len(part))*unsafe.Sizeof(value)
	if size < worthACall {
		return
	}
	if size < 2*worthAGoroutine {
		populate(start, size)
		return
	}
	var group sync.WaitGroup
	share := max(size/uintptr(runtime.GOMAXPROCS(0))+1, worthAGoroutine)
	for offset := uintptr(0); offset < size; offset += share {
		group.Go(func() { populate(unsafe.Add(start, offset), min(share, size-offset)) })
	}
	group.Wait()
}
