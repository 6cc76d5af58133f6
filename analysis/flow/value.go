package flow

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Value is what is known of an integer, an address or a predicate. It is a sum of four parts, any of which may be absent:
//
//	the address of a variable + a constant + a function of the thread's place in its block + an unknown rest
//
// The sum wraps round at the width of its register, and a true predicate is -1. Whatever a Value says holds in every
// run. Nothing is known of the zero Value, which is also that of code that control cannot reach.
type Value struct {
	variable *check.Symbol
	offset   int64 // sign-extended from bits
	thread   *term
	// rest is a fingerprint: each unknown has a random number, and sums and multiples of unknowns have those of
	// their numbers. So equal rests are equal and cancel, as in Gulwani and Necula's random interpretation (2003).
	rest uint64

	bits    uint8 // 0 if nothing has set the value
	zeros   uint8 // variable + rest is a multiple of 1<<zeros
	spread  level // of the rest
	space   window
	generic bool
}

// level is an [isa.Spread] within one block of threads.
type level uint8

const (
	perCTA level = iota
	perWarp
	perThread
)

func levelOf(spread isa.Spread) level {
	switch spread {
	case isa.PerWarp:
		return perWarp
	case isa.PerThread, isa.PerRead:
		return perThread
	}
	return perCTA
}

func (l level) spread() isa.Spread { return [...]isa.Spread{isa.PerCTA, isa.PerWarp, isa.PerThread}[l] }

// window is a state space that has a place among the generic addresses, or 0.
type window uint8

const (
	inGlobal window = iota + 1
	inShared
	inLocal
	inConst
	inParam
)

var windows = [...]isa.Space{inGlobal: isa.Global, inShared: isa.Shared, inLocal: isa.Local, inConst: isa.Const, inParam: isa.Param}

func windowOf(space isa.Space) window {
	space = space.Base()
	for i, known := range windows {
		if known == space {
			return window(i)
		}
	}
	return 0
}

// Constant returns the value if it is the same in every thread and every run. It is sign-extended.
func (v Value) Constant() (int64, bool) { return v.offset, v.isPure() && v.thread == nil }

// Variable returns the variable or parameter from whose address v was computed, or nil.
// The other parts of the sum may lead outside it.
func (v Value) Variable() *check.Symbol { return v.variable }

// Space returns the state space of the address that v was computed from, and whether it is a generic address or one of that space's own.
// The space is [isa.Generic] if it is not known.
func (v Value) Space() (space isa.Space, generic bool) { return windows[v.space], v.generic }

// Offset returns the constant part.
func (v Value) Offset() int64 { return v.offset }

// known returns the constant and the thread's part of v, without the variable and the rest.
func (v Value) known() Value { return pure(v.thread, v.offset, v.bits) }

// isFixedAddress reports whether v is the same place in its variable for every thread and every run.
func (v Value) isFixedAddress() bool { return v.rest == 0 && v.thread == nil }

// Strides returns by how much v grows with each of the thread's three indices. It reports false
// if the part that depends on them is no such sum; a [Sample] has its values then.
func (v Value) Strides() (strides [3]int64, ok bool) {
	if v.thread == nil {
		return strides, v.bits != 0
	}
	return v.thread.strides, v.thread.affine
}

// Range returns bounds on the known part, which is the constant plus the function of the thread, over
// all threads of any block that the function allows.
// It reports false if they are far apart, or not known.
func (v Value) Range() (low, high int64, ok bool) {
	s := v.knownInterval()
	return s.min, s.max, v.bits != 0 && s.fits(integer{Bits: v.bits, Signed: true})
}

// Rest is the unknown part of a [Value].
type Rest struct {
	// ID is 0 if there is no rest. Two values with the same ID and the same variable have the same rest, in the bits
	// that both have. An unknown that a loop makes is a new one on each trip.
	ID uint64
	// Spread says between which threads of a block the rest may differ.
	Spread isa.Spread
	// Zeros is how many low bits of the rest and the variable's address together are 0.
	Zeros int
}

// Rest returns the unknown part.
func (v Value) Rest() Rest {
	if v.bits == 0 {
		return Rest{ID: 1, Spread: isa.PerThread}
	}
	return Rest{v.rest, v.spread.spread(), int(v.zeros)}
}

// LowBits returns the lowest bits of v, as many as are the same in every thread and every run.
func (v Value) LowBits() (low uint64, count int) {
	count = int(min(v.zeros, v.thread.lowZeros(), v.bits))
	return uint64(v.offset) & lowMask(uint8(count)), count
}

// Spread says between which threads of a block v may differ, among those that are on the same trip of the
// loops round it: [isa.PerCTA] if between none, or [isa.PerWarp], or [isa.PerThread].
func (v Value) Spread() isa.Spread { return v.level().spread() }

func (v Value) level() level {
	if v.bits == 0 {
		return perThread
	}
	return max(v.spread, v.thread.level())
}

// String returns the sum, as in "tile + 16 + 4*tid.x + 128*?".
func (v Value) String() string {
	if v.bits == 0 {
		return "?"
	}
	var parts []string
	if v.variable != nil {
		parts = append(parts, v.variable.Name)
	}
	if _, constant := v.Constant(); constant || v.offset != 0 {
		parts = append(parts, fmt.Sprint(v.offset))
	}
	strides, affine := v.Strides()
	for axis, stride := range strides {
		if affine && stride != 0 {
			parts = append(parts, times(stride, "tid."+"xyz"[axis:axis+1]))
		}
	}
	if !affine {
		parts = append(parts, "f(tid)")
	}
	if v.rest != 0 {
		parts = append(parts, times(1<<min(v.zeros, 62), "?"))
	}
	return strings.Join(parts, " + ")
}

func times(factor int64, what string) string {
	if factor == 1 {
		return what
	}
	return fmt.Sprintf("%d*%s", factor, what)
}

// isPure reports whether v is a function of the thread's indices and the block's size alone.
func (v Value) isPure() bool { return v.bits != 0 && v.rest == 0 && v.variable == nil }

// withKnown returns v with those parts from a pure value.
func (v Value) withKnown(known Value) Value {
	v.offset, v.thread = known.offset, known.thread
	return v
}

func (v Value) equal(w Value) bool {
	sameThread := v.thread.identity() == w.thread.identity()
	v.thread = w.thread
	return sameThread && v == w
}

func (v Value) fingerprint() uint64 {
	id := mix(mix(uint64(v.offset), v.rest), v.thread.identity())
	if v.variable != nil {
		id = mix(mix(id, symbolID(v.variable)), uint64(truth(v.generic)))
	}
	return id
}

func symbolID(sym *check.Symbol) uint64 {
	if sym.Owner != nil {
		return mix(uint64(sym.Number()), 1)
	}
	return mix(uint64(sym.Number()), 2)
}

func constant(n int64, width uint8) Value { return pure(nil, n, width) }

func pure(thread *term, offset int64, width uint8) Value {
	return Value{offset: signExtend(offset, width), thread: thread, bits: width, zeros: 64}
}

// unknown returns a value that is all rest.
func unknown(id uint64, width uint8, spread level) Value {
	return Value{rest: id | 1, bits: width, spread: spread}
}

// mix is a hash of two numbers, on the finaliser of SplitMix64.
func mix(a, b uint64) uint64 {
	x := (bits.RotateLeft64(a, 23)+0x9E3779B97F4A7C15)*0xD1342543DE82EF95 + b
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
