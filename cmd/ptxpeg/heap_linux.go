package main

import (
	"syscall"
	"unsafe"
)

// useHugePages asks for huge pages for the next few megabytes of the heap, which is about what a stream uses and
// then reuses. On a file of a megabyte or two that saves a tenth of the time. More of them would gain little, and
// on a virtual machine each can take milliseconds to get.
func useHugePages() {
	// Go maps its heap in steps. An array just over one step makes it map two, and is never touched itself.
	const step, hugePage = 4 << 20, 2 << 20
	filler := make([]byte, step+1)
	end := uintptr(unsafe.Pointer(&filler[0])) + step
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, end, 2*step, syscall.MADV_HUGEPAGE) // failure does no harm
	fillers = append(fillers, filler, make([]byte, -end%hugePage))                     // up to the first whole one
}

// fillers are kept, so that the small pages under them are never used.
var fillers [][]byte
