// Package pages makes the first use of new memory cheaper.
package pages

import (
	"math/bits"
	"unsafe"
)

// Prepare has the system supply the pages of part of a new array in one go, which costs less than a fault for each.
// It is for memory that is about to be filled. Neither the contents nor any setting changes.
func Prepare[T any](part []T) {
	const worthACall = 16 << 10
	var value T
	if size := uintptr(len(part)) * unsafe.Sizeof(value); size >= worthACall {
		populate(unsafe.Pointer(unsafe.SliceData(part)), size)
	}
}

// UntouchedAreFree reports whether memory that is allocated and never touched costs the process nothing.
func UntouchedAreFree() bool { return bits.UintSize == 64 && untouchedAreFree() }
