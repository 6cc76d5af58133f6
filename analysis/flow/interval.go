package flow

import (
	"math"
	"math/bits"
)

// interval holds inclusive bounds on a number.
type interval struct{ min, max int64 }

// unbounded is the interval of a number of which nothing is known. Every other interval fits in 32 bits, so arithmetic
// on its bounds cannot overflow.
var unbounded = interval{math.MinInt64, math.MaxInt64}

func intervalOf(a, b int64) interval {
	if min(a, b) < math.MinInt32 || max(a, b) > math.MaxInt32 {
		return unbounded
	}
	return interval{min(a, b), max(a, b)}
}

func (s interval) plus(o interval) interval {
	if s == unbounded || o == unbounded {
		return unbounded
	}
	return intervalOf(s.min+o.min, s.max+o.max)
}

func (s interval) times(n int64) interval {
	if s == unbounded || intervalOf(n, n) == unbounded {
		return unbounded
	}
	return intervalOf(s.min*n, s.max*n)
}

// fits reports whether the type t can represent every number in s.
func (s interval) fits(t integer) bool {
	return s != unbounded && extend(t, s.min) == s.min && extend(t, s.max) == s.max && (t.Signed || s.min >= 0)
}

// knownInterval returns the interval of the known part of v, before it wraps around.
func (v Value) knownInterval() interval {
	if v.thread == nil {
		return intervalOf(v.offset, v.offset)
	}
	return v.thread.interval.plus(intervalOf(v.offset, v.offset))
}

// resultInterval returns the interval of an operator's result, and how many of its low bits are 0. The interval is that
// of the sign-extended result, as a [Sample] stores it, except for opExtend.
func resultInterval(op operator, t integer, a, b Value) (interval, uint8) {
	// The bounds below hold only for operands that are never negative, whether t is signed or not.
	nonNegative := func(v Value) (interval, bool) {
		s := v.knownInterval()
		return s, s.min >= 0 && s.fits(integer{Bits: t.Bits, Signed: true})
	}
	x, xFits := nonNegative(a)
	y, yFits := nonNegative(b)
	xZeros, yZeros := min(lowZeros(a.offset), a.thread.lowZeros()), min(lowZeros(b.offset), b.thread.lowZeros())
	result, zeros := unbounded, uint8(0)
	switch op {
	case opEqual, opLess:
		result = interval{-1, 0}
	case opAnd:
		zeros = max(xZeros, yZeros)
		if xFits {
			result = interval{0, x.max}
		}
		if yFits {
			result = interval{0, min(result.max, y.max)}
		}
	case opOr, opXor:
		zeros = min(xZeros, yZeros)
		if xFits && yFits {
			result = interval{0, 1<<bits.Len64(uint64(x.max|y.max)) - 1}
		}
	case opMin, opMax, opSelect:
		zeros = min(xZeros, yZeros)
		if xFits && yFits {
			result = interval{min(x.min, y.min), max(x.max, y.max)}
		}
	case opShiftRight:
		if xFits && yFits {
			result = interval{0, x.max >> y.min}
		}
	case opDiv, opRem:
		if xFits && yFits {
			result = interval{0, x.max}
		}
	case opExtend:
		zeros = xZeros
		if !t.Signed && t.Bits < 32 {
			result = interval{0, int64(lowMask(t.Bits))}
		}
	}
	return result, zeros
}
