package grammar

import (
	"unsafe"

	"github.com/ptxpeg/ptxpeg/internal/alloc"
)

// slab is a bump allocator for values of one type. It cuts them from arrays of growing size, which costs far less than
// allocating each value.
type slab[T any] struct {
	chunk []T // the current array
	used  int // how many values of chunk have been handed out

	filled    [][]T // the full arrays that rewind would reuse
	spare     [][]T // a stack of empty arrays
	allocated int   // the total size of all arrays so far, in bytes
}

func (s *slab[T]) new() *T {
	if s.lacks(1) {
		s.grow(1)
	}
	return s.next()
}

// make returns a slice of n values. Its capacity is n, so that an append cannot overwrite the values after it.
func (s *slab[T]) make(n int) []T {
	if s.lacks(n) {
		s.grow(n)
	}
	return s.cut(n)
}

func (s *slab[T]) reserve(n int) {
	if s.lacks(n) {
		s.grow(n)
	}
}

// The compiler inlines the next four methods but not those above, so the hottest actions call these directly.

func (s *slab[T]) lacks(n int) bool { return s.used+n > len(s.chunk) }

func (s *slab[T]) next() *T {
	s.used++
	return &s.chunk[s.used-1]
}

func (s *slab[T]) last() *T {
	if s.used == 0 {
		return nil
	}
	return &s.chunk[s.used-1]
}

func (s *slab[T]) cut(n int) []T {
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// put returns a new copy of v.
func (s *slab[T]) put(v T) *T {
	node := s.new()
	*node = v
	return node
}

// Arrays grow quickly up to arrayUnit bytes, and then by multiples of it, which Go's allocator serves without waste.
// They stay small because the garbage collector also scans the unused end of an array.
const (
	smallestArray = 512
	arrayUnit     = 32 << 10
	largestArray  = 4 * arrayUnit
)

// grow switches to an array with room for at least minLength values.
//
//go:noinline
func (s *slab[T]) grow(minLength int) {
	if s.used > 0 {
		s.filled = append(s.filled, s.chunk)
	}
	s.used = 0
	for len(s.spare) > 0 {
		last := len(s.spare) - 1
		s.chunk, s.spare[last], s.spare = s.spare[last], nil, s.spare[:last]
		if len(s.chunk) >= minLength {
			return
		}
	}
	bytes := min(max(smallestArray, 3*s.allocated), arrayUnit)
	bytes = min(max(bytes, s.allocated/4/arrayUnit*arrayUnit), largestArray)
	s.chunk = s.newArray(max(minLength, bytes/s.valueSize()))
}

func (s *slab[T]) newArray(length int) []T {
	array := make([]T, length)
	s.allocated += length * s.valueSize()
	if s.allocated > arrayUnit {
		alloc.Prepare(array) // a slab that has filled so much will likely fill this too
	}
	return array
}

func (s *slab[T]) valueSize() int {
	var value T
	return int(unsafe.Sizeof(value))
}

// preallocate sets aside arrays for factor times as many values as the slab has handed out.
func (s *slab[T]) preallocate(factor float64) {
	unused := (len(s.chunk) - s.used) * s.valueSize()
	for range (int(factor*float64(s.allocated-unused)) - unused) / largestArray {
		s.spare = append(s.spare, s.newArray(largestArray/s.valueSize()))
	}
}

// keep makes all the values handed out so far permanent, so that rewind never reuses them.
func (s *slab[T]) keep() {
	clear(s.filled)
	s.chunk, s.used, s.filled = s.chunk[s.used:], 0, s.filled[:0]
}

// rewind zeroes the values handed out since the last keep, and hands them out again from the start.
func (s *slab[T]) rewind() {
	clear(s.chunk[:s.used])
	s.used = 0
	for last := len(s.filled) - 1; last >= 0; last-- {
		s.spare = append(s.spare, s.chunk)
		s.chunk = s.filled[last]
		clear(s.chunk)
	}
	s.keep()
}
