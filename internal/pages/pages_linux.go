package pages

import (
	"syscall"
	"unsafe"
)

func populate(start unsafe.Pointer, size int) {
	const populateWrite = 23 // MADV_POPULATE_WRITE
	// If this fails, as it does before Linux 5.14, the pages come by faults as usual.
	_ = syscall.Madvise(unsafe.Slice((*byte)(start), size), populateWrite)
}
