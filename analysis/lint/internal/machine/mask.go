package machine

import "math/bits"

// A mask is a uint32 with one bit for each lane of a warp.

// lanes yields the numbers of the bits that are set in a mask.
func lanes(mask uint32) func(yield func(int) bool) {
	return func(yield func(int) bool) {
		for ; mask != 0; mask &= mask - 1 {
			if !yield(first(mask)) {
				return
			}
		}
	}
}

// first returns the lowest lane of a mask that is not empty.
func first(mask uint32) int { return bits.TrailingZeros32(mask) % warpSize }

// last returns the highest lane of a mask that is not empty.
func last(mask uint32) int { return (bits.Len32(mask) - 1) & (warpSize - 1) }

func count(mask uint32) int { return bits.OnesCount32(mask) }

// has reports whether a lane is in a mask.
func has(mask uint32, lane int) bool { return mask>>lane&1 != 0 }

func bit32(holds bool) uint32 {
	if holds {
		return 1
	}
	return 0
}

// allIf returns all lanes if a condition holds, and otherwise none.
func allIf(holds bool) uint32 { return -bit32(holds) }
