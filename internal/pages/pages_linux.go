package pages

import (
	"math"
	"syscall"
	"unsafe"
)

func populate(start unsafe.Pointer, size uintptr) {
	const populateWrite = 23 // MADV_POPULATE_WRITE
	intoPage := uintptr(start) % uintptr(syscall.Getpagesize())
	// If this fails, as it does before Linux 5.14, the pages come by faults as usual.
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, uintptr(start)-intoPage, size+intoPage, populateWrite)
}

func untouchedAreFree() bool {
	for _, resource := range [...]int{syscall.RLIMIT_AS, syscall.RLIMIT_DATA} {
		var limit syscall.Rlimit
		err := syscall.Getrlimit(resource, &limit)
		if err != nil || limit.Cur != math.MaxUint64 {
			return false
		}
	}
	return true
}
