package grammar

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Whatever is kept or rewound in between, a slab hands out only zeros, and never what it has given away.
func TestSlab(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var s slab[int64]
	var kept, recent [][]int64
	for range 3000 {
		switch random.IntN(20) {
		case 0:
			s.keep()
			kept, recent = append(kept, recent...), nil
		case 1:
			s.rewind()
			recent = nil
		default:
			list := s.make(1 + random.IntN(1<<random.IntN(15)))
			if slices.Max(list) != 0 || cap(list) != len(list) {
				t.Fatalf("a new list of %d is in use, or has room to run into the next", len(list))
			}
			for i := range list {
				list[i] = int64(len(list))
			}
			recent = append(recent, list)
		}
	}
	for _, list := range append(kept, recent...) {
		if slices.Min(list) != int64(len(list)) || slices.Max(list) != int64(len(list)) {
			t.Fatalf("a list of %d has changed", len(list))
		}
	}
}
