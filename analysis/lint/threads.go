package lint

import (
	"iter"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

const (
	warpSize      = flow.WarpSize
	warpgroupSize = 4 * warpSize
	maxThreads    = 1024
	allLanes      = 1<<warpSize - 1
)

// threadSet is some threads of a block, as a mask of lanes for each warp.
type threadSet [maxThreads / warpSize]uint32

// firstThreads returns so many threads, from the first on.
func firstThreads(count int) (s threadSet) {
	for warp := 0; warp*warpSize < count; warp++ {
		s[warp] = uint32(uint64(1)<<min(count-warp*warpSize, warpSize) - 1)
	}
	return s
}

// lanes returns the same lanes of every warp.
func lanes(mask uint32) (s threadSet) {
	for warp := range s {
		s[warp] = mask
	}
	return s
}

func (s threadSet) and(o threadSet) threadSet {
	for warp := range s {
		s[warp] &= o[warp]
	}
	return s
}

func (s threadSet) or(o threadSet) threadSet {
	for warp := range s {
		s[warp] |= o[warp]
	}
	return s
}

func (s threadSet) without(o threadSet) threadSet {
	for warp := range s {
		s[warp] &^= o[warp]
	}
	return s
}

func (s *threadSet) add(thread int)      { s[thread/warpSize] |= 1 << (thread % warpSize) }
func (s *threadSet) has(thread int) bool { return s[thread/warpSize]>>(thread%warpSize)&1 != 0 }
func (s threadSet) isEmpty() bool        { return s == threadSet{} }

func (s threadSet) count() (n int) {
	for _, mask := range s {
		n += bits.OnesCount32(mask)
	}
	return n
}

// first returns the lowest thread, or -1.
func (s threadSet) first() int {
	for thread := range s.all() {
		return thread
	}
	return -1
}

// last returns the highest thread, or -1.
func (s threadSet) last() int {
	for warp := len(s) - 1; warp >= 0; warp-- {
		if s[warp] != 0 {
			return warp*warpSize + bits.Len32(s[warp]) - 1
		}
	}
	return -1
}

func (s threadSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for warp, mask := range s {
			for ; mask != 0; mask &= mask - 1 {
				if !yield(warp*warpSize + bits.TrailingZeros32(mask)) {
					return
				}
			}
		}
	}
}
