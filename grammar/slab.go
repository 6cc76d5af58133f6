package grammar

import (
	"unsafe"

	"github.com/ptxpeg/ptxpeg/internal/pages"
)

// slab hands out zero values cut from ever larger arrays, which costs far less than allocating each.
type slab[T any] struct {
	chunk []T
	used  int // of chunk

	filled [][]T // the earlier chunks that rewind would take back
	spare  [][]T // those that it took back, the next to be used last
	size   int   // in bytes, of the last chunk that was allocated
	gaps   bool  // a long list has left much of some chunk unused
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

// The compiler inlines the next three, but not those above. So the busiest actions spell those out.

func (s *slab[T]) lacks(n int) bool { return s.used+n > len(s.chunk) }

func (s *slab[T]) next() *T {
	s.used++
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

// grow moves on to a chunk that has room for least values.
//
//go:noinline
func (s *slab[T]) grow(least int) {
	if s.used > 0 {
		s.filled = append(s.filled, s.chunk)
	}
	s.gaps = s.gaps || len(s.chunk)-s.used > len(s.chunk)/16+16
	s.used = 0
	for len(s.spare) > 0 {
		last := len(s.spare) - 1
		s.chunk, s.spare[last], s.spare = s.spare[last], nil, s.spare[:last]
		if len(s.chunk) >= least {
			return
		}
	}
	// The allocator gives large arrays whole pages of 8 KiB, so their sizes are multiples of that.
	const first, factor, largest = 512, 4, 64 << 10
	s.size = min(largest, max(first, s.size*factor))
	var value T
	s.chunk = make([]T, max(least, s.size/int(unsafe.Sizeof(value))))

	// A slab that has filled many chunks will likely fill this one too.
	const many = 6
	if len(s.filled) >= many && !s.gaps || len(s.chunk) == least {
		pages.Prepare(s.chunk)
	}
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
