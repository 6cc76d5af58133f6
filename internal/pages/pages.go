// Package pages makes the first use of new memory cheaper.
package pages

import "unsafe"

// Prepare has the system supply the pages of a new array in one go, which costs less than a fault for each.
// It is for an array that is about to be filled. Neither the contents nor any setting changes.
func Prepare[T any](array []T) {
	const least = 64 << 10 // the allocator starts an array of this size on a page
	var value T
	size := len(array) * int(unsafe.Sizeof(value))
	if size > least-int(unsafe.Sizeof(value)) {
		populate(unsafe.Pointer(unsafe.SliceData(array)), size)
	}
}
