package machine

import (
	"math/bits"
)

// Guess says what the machine makes up for the integers that steer a kernel. All other data is noise.
type Guess struct {
	// Size is the value of each integer that the host sets. One of a single byte is a flag, and is false.
	// Except has a bit for each position modulo 8. An integer whose bit is set is Other instead, and a flag is true.
	Size, Other uint64
	Except      uint8

	HasZeroFloats bool // the floats that the host sets are 0, and not noise

	Offset uint64 // of each pointer from a well-aligned address

	// Element i of an array in global memory holds First + i*Step. IsShuffled permutes neighbouring elements.
	First, Step uint64
	IsShuffled  bool
}

// IsIdentity reports whether each element of an array holds its own index.
func (g Guess) IsIdentity() bool { return g.First == 0 && g.Step == 1 && !g.IsShuffled }

// mix adds a value to a hash.
func mix(hash, n uint64) uint64 {
	high, low := bits.Mul64(hash^0xa0761d6478bd642f, n^0xe7037ed1a0b428db)
	return high ^ low
}

// noise turns a hash into bits that are a number between 1 and 2, whether they are read as .f32 or as .f64.
func noise(hash uint64) uint64 { return 0x3FF00000_3F800000 | hash&0x000FFFFF_007FFFFF }

// freshHash returns a hash that differs from call to call.
func (r *run) freshHash() uint64 {
	r.ticks++
	return mix(r.ticks, 0)
}
