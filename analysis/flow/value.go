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
//	the address of a variable + a constant + a function of the thread's indices + an unknown rest
//
// The sum wraps around at the width of its register, and a true predicate is -1. Whatever a Value says holds in every
// run. Nothing is known of the zero Value, which is also that of code that control cannot reach.
type Value struct {
	variable *check.Symbol
	offset   int64 // sign-extended from bits
	thread   *term
	// rest is a fingerprint of the unknown part. Each unknown has a random number, and adding or scaling unknowns does
	// the same to their numbers. Equal rests therefore have equal fingerprints and cancel, as in Gulwani and Necula's
	// random interpretation (2003).
	rest uint64

	bits    uint8       // 0 if nothing has set the value
	zeros   uint8       // variable + rest is a multiple of 1<<zeros
	spread  spreadLevel // between which threads the rest may differ
	space   window      // the state space of the address that the value was computed from
	generic bool        // that address is a generic one
}

// spreadLevel says between which threads of a block a value may differ. It is an [isa.Spread] that can be ordered,
// from uniform to divergent.
type spreadLevel uint8

const (
	perCTA spreadLevel = iota
	perWarp
	perThread
)

func levelOf(spread isa.Spread) spreadLevel {
	switch spread {
	case isa.PerWarp:
		return perWarp
	case isa.PerThread, isa.PerRead:
		return perThread
	}
	return perCTA
}

func (l spreadLevel) spread() isa.Spread {
	return [...]isa.Spread{isa.PerCTA, isa.PerWarp, isa.PerThread}[l]
}

// window is a state space that is mapped into the generic address space.
type window uint8

const (
	noWindow window = iota
	inGlobal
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
	return noWindow
}

// Constant returns the value if it is the same in every thread and every run. It is sign-extended.
func (v Value) Constant() (int64, bool) { return v.offset, v.isKnown() && v.thread == nil }

// Variable returns the variable or parameter from whose address v was computed, or nil.
// The other parts of the sum may lead outside it.
func (v Value) Variable() *check.Symbol { return v.variable }

// Space returns the state space of the address that v was computed from, or [isa.Generic] if that is not known. It also
// reports whether v is a generic address, as opposed to an offset within that space.
func (v Value) Space() (space isa.Space, generic bool) { return windows[v.space], v.generic }

// Offset returns the constant part.
func (v Value) Offset() int64 { return v.offset }

// knownPart returns the constant and the thread's part of v, without the variable and the rest.
func (v Value) knownPart() Value { return knownValue(v.thread, v.offset, v.bits) }

// isFixedAddress reports whether v has the same offset from its variable in every thread and every run.
func (v Value) isFixedAddress() bool { return v.rest == 0 && v.thread == nil }

// Strides returns how much v grows with each of the thread's three indices. It reports false if v is not linear in
// them, in which case a [Sample] can still give its values.
func (v Value) Strides() (strides [3]int64, ok bool) {
	if v.thread == nil {
		return strides, v.isSet()
	}
	return v.thread.strides, v.thread.affine
}

// Range returns bounds on the known part, which is the constant plus the function of the thread. They hold for every
// thread of any block that the function allows. Range reports false if there are no bounds within 32 bits.
func (v Value) Range() (low, high int64, ok bool) {
	s := v.knownInterval()
	return s.min, s.max, v.isSet() && s.fits(integer{Bits: v.bits, Signed: true})
}

// Rest is the unknown part of a [Value].
type Rest struct {
	// ID is 0 if there is no rest. Two values with the same ID and the same variable have the same rest, in the bits
	// that both have. An unknown that is made within a loop stands for a new number in each iteration.
	ID uint64
	// Spread says between which threads of a block the rest may differ.
	Spread isa.Spread
	// Zeros is how many low bits of the rest and the variable's address together are 0.
	Zeros int
}

// Rest returns the unknown part.
func (v Value) Rest() Rest {
	if !v.isSet() {
		return Rest{ID: 1, Spread: isa.PerThread}
	}
	return Rest{v.rest, v.spread.spread(), int(v.zeros)}
}

// LowBits returns the lowest bits of v, as many as are the same in every thread and every run.
func (v Value) LowBits() (low uint64, count int) {
	count = int(min(v.zeros, v.thread.lowZeros(), v.bits))
	return uint64(v.offset) & lowMask(uint8(count)), count
}

// Spread says between which threads of a block v may differ. It is [isa.PerCTA] if all have the same value,
// [isa.PerWarp] if those of each warp do, and otherwise [isa.PerThread]. Within a loop, it compares only threads that
// are in the same iteration.
func (v Value) Spread() isa.Spread { return v.level().spread() }

// level is [Value.Spread] as a spreadLevel.
func (v Value) level() spreadLevel {
	if !v.isSet() {
		return perThread
	}
	return max(v.spread, v.thread.level())
}

// String returns the sum, as in "tile + 16 + 4*tid.x + 128*?".
func (v Value) String() string {
	if !v.isSet() {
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

// isSet is false for the zero Value, which is the value of a Def that has not been evaluated.
func (v Value) isSet() bool { return v.bits != 0 }

// isKnown reports whether v has only a known part, with no variable and no rest.
func (v Value) isKnown() bool { return v.isSet() && v.rest == 0 && v.variable == nil }

// withKnownPart returns v with its known part replaced by that of another value.
func (v Value) withKnownPart(known Value) Value {
	v.offset, v.thread = known.offset, known.thread
	return v
}

func (v Value) equal(w Value) bool {
	sameThread := v.thread.fingerprint() == w.thread.fingerprint()
	v.thread = w.thread
	return sameThread && v == w
}

// fingerprint returns a hash of all four parts of v.
func (v Value) fingerprint() uint64 {
	id := hash(hash(uint64(v.offset), v.rest), v.thread.fingerprint())
	if v.variable != nil {
		id = hash(hash(id, symbolID(v.variable)), uint64(predicateValue(v.generic)))
	}
	return id
}

// symbolID tells a function's symbols from those of the module, since both are numbered from 0.
func symbolID(sym *check.Symbol) uint64 {
	if sym.Owner != nil {
		return hash(uint64(sym.Number()), 1)
	}
	return hash(uint64(sym.Number()), 2)
}

func constant(n int64, width uint8) Value { return knownValue(nil, n, width) }

// knownValue returns a value that has only a known part. The term may be nil.
func knownValue(thread *term, offset int64, width uint8) Value {
	return Value{offset: signExtend(offset, width), thread: thread, bits: width, zeros: 64}
}

// withRestID returns the value with another id for its rest, if it has one.
func withRestID(value Value, id uint64) Value {
	if value.rest != 0 {
		value.rest = id | 1
	}
	return value
}

// unknown returns a value that has only a rest. The id is made odd, so that it survives multiplication.
func unknown(id uint64, width uint8, spread spreadLevel) Value {
	return Value{rest: id | 1, bits: width, spread: spread}
}

// hash combines two numbers, using the finaliser of SplitMix64.
func hash(a, b uint64) uint64 {
	x := (bits.RotateLeft64(a, 23)+0x9E3779B97F4A7C15)*0xD1342543DE82EF95 + b
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
