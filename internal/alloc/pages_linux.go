package alloc

import (
	"syscall"
	"unsafe"
)

func populate(start unsafe.Pointer, size uintptr) {
	const populateWrite = 23 // MADV_POPULATE_WRITE
	intoPage := uintptr(start) % uintptr(syscall.Getpagesize())
	// If this fails, as it does before Linux 5.14, the pages come by faults as usual.
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, uintptr(start)-intoPage, size+intoPage, populateWrite)
}
