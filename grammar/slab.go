package grammar

import (
	"unsafe"

	"github.com/ptxpeg/ptxpeg/internal/pages"
)

// slab hands out zero values cut from ever larger arrays, which costs far less than allocating each.
type slab[T any] struct {
	chunk []T // the part of the current array that is open for use; the rest is its capacity
	used  int // of chunk

	filled    [][]T // the earlier chunks that rewind would take back
	spare     [][]T // those that it took back, the next to be used last
	allocated int   // bytes, in all arrays so far
}

func (s *slab[T]) new() *T {
	if s.lacks(1) {
		s.grow(1)
	}
	return s.next()
}

// make returns a slice that append will copy, so that it cannot run into its neighbour.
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

// The compiler inlines the next four, but not those above. So the busiest actions spell those out.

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

// window is how many bytes of a large array are opened at a time.
const window = 32 << 10

// grow makes room in the chunk for least more values.
//
//go:noinline
func (s *slab[T]) grow(least int) {
	var value T
	size := int(unsafe.Sizeof(value))
	if s.used+least > cap(s.chunk) {
		s.nextArray(least, size)
	}
	open := len(s.chunk)
	if s.used+least <= open {
		return
	}
	s.chunk = s.chunk[:min(cap(s.chunk), max(s.used+least, open+window/size))]
	if s.allocated > 12*window {
		pages.Prepare(s.chunk[open:]) // a slab that has filled so much will likely fill this too
	}
}

// nextArray moves on to an array that can hold least values of that size.
func (s *slab[T]) nextArray(least, size int) {
	if s.used > 0 {
		s.filled = append(s.filled, s.chunk)
	}
	s.used = 0
	for len(s.spare) > 0 {
		last := len(s.spare) - 1
		s.chunk, s.spare[last], s.spare = s.spare[last], nil, s.spare[:last]
		if cap(s.chunk) >= least {
			return
		}
	}
	// Arrays grow quickly up to a window, and then by whole windows, of which the allocator wastes nothing.
	const smallest, largest = 512, 32 * window
	bytes := min(max(smallest, 3*s.allocated), window)
	bytes = min(max(bytes, s.allocated/4/window*window), largest)
	s.chunk = make([]T, 0, max(least, bytes/size))
	s.allocated += cap(s.chunk) * size
}

// keep gives away for good all values handed out so far.
func (s *slab[T]) keep() {
	clear(s.filled)
	s.chunk, s.used, s.filled = s.chunk[s.used:], 0, s.filled[:0]
}

// rewind takes back the values handed out since the last keep, to hand them out again.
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
