package grammar

// slab hands out values cut from ever larger arrays, which costs far less than allocating each.
type slab[T any] struct {
	chunk []T
	used  int
}

func (s *slab[T]) new() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

// make returns a slice that append will copy, so that it cannot run into its neighbour.
func (s *slab[T]) make(n int) []T {
	if s.used+n > len(s.chunk) {
		s.grow(n)
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// put returns a new copy of v.
func (s *slab[T]) put(v T) *T {
	node := s.new()
	*node = v
	return node
}

//go:noinline
func (s *slab[T]) grow(least int) {
	const smallest, largest = 8, 2048
	s.chunk, s.used = make([]T, max(least, min(largest, smallest+len(s.chunk)*3/2))), 0
}
