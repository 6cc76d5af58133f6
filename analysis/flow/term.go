package flow

import (
	"math"
	"math/bits"
	"slices"
)

// term is an expression tree over a thread's indices and its block's size. The nil term is 0. Only a [Sample] evaluates
// a term; everything else uses the summaries in its fields.
type term struct {
	op    operator
	t     integer
	depth uint8
	args  [3]argument // in a leaf, the first offset is the axis

	// id is a fingerprint of the term. Like the rest of a Value, it is linear, so the id of a sum is the sum of the ids.
	// varying is the fingerprint of just the summands that differ between threads.
	id, varying uint64

	interval interval
	zeros    uint8 // every value is a multiple of 1<<zeros
	spread   level
	affine   bool // the term is the sum of the thread's indices times strides
	strides  [3]int64
}

// argument is an operand of a term: another term plus a constant.
type argument struct {
	term   *term
	offset int64
}

// maxDepth keeps the work for a term small. Real index arithmetic is a fraction as deep.
const maxDepth = 64

// interval is the least and the greatest that a number can be.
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

func (t *term) identity() uint64 {
	if t == nil {
		return 0
	}
	return t.id
}

func (t *term) varyingIdentity() uint64 {
	if t == nil {
		return 0
	}
	return t.varying
}

func (t *term) lowZeros() uint8 {
	if t == nil {
		return 64
	}
	return t.zeros
}

func (t *term) level() level {
	if t == nil {
		return perCTA
	}
	return t.spread
}

// isTooDeep reports whether any of the values has a term that must not grow any deeper.
func isTooDeep(values ...Value) bool {
	return slices.ContainsFunc(values, func(v Value) bool { return v.thread != nil && v.thread.depth >= maxDepth })
}

// leaf returns the term for the lane, or for one axis of the thread's index or the block's size.
func leaf(op operator, axis int, values interval) *term {
	t := &term{op: op, id: mix(uint64(op), uint64(axis)) | 1, interval: values}
	t.args[0].offset = int64(axis)
	if op != opBlockSize {
		t.varying, t.spread = t.id, perThread
	}
	if op == opThreadIndex {
		t.affine, t.strides[axis] = true, 1
	}
	return t
}

func sum(a, b *term) *term {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case a.id+b.id == 0:
		return nil
	}
	t := &term{
		op: opSum, depth: max(a.depth, b.depth) + 1, args: [3]argument{{term: a}, {term: b}},
		id: a.id + b.id, varying: a.varying + b.varying,
		interval: a.interval.plus(b.interval), zeros: min(a.zeros, b.zeros), affine: a.affine && b.affine,
	}
	if t.varying != 0 {
		t.spread = max(a.spread, b.spread)
	}
	for axis := range t.strides {
		t.strides[axis] = a.strides[axis] + b.strides[axis]
	}
	return t
}

// scaled returns a term times a constant. The caller must have checked [keepsFingerprint].
func scaled(a *term, factor int64) *term {
	if a == nil {
		return nil
	}
	t := &term{
		op: opScale, depth: a.depth + 1, args: [3]argument{{term: a}, {offset: factor}},
		id: a.id * uint64(factor), varying: a.varying * uint64(factor),
		interval: a.interval.times(factor), zeros: min(a.zeros+lowZeros(factor), 64), spread: a.spread, affine: a.affine,
	}
	for axis := range t.strides {
		t.strides[axis] = a.strides[axis] * factor
	}
	return t
}

// keepsFingerprint reports whether a fingerprint stays distinctive when it is multiplied. An even factor shifts bits
// out at the top, and at least 40 must remain.
func keepsFingerprint(id uint64, factor int64) bool {
	return id == 0 || lowZeros(int64(id))+lowZeros(factor) <= 24
}

// symbolic applies an operator to pure values without evaluating it, by building a term of the given width.
func symbolic(op operator, t integer, width uint8, args ...Value) Value {
	result := &term{op: op, t: t, id: operatorID(op, t)}
	for i, arg := range args {
		result.args[i], result.id = argument{arg.thread, arg.offset}, mix(result.id, arg.fingerprint())
		if arg.thread != nil {
			result.depth, result.spread = max(result.depth, arg.thread.depth+1), max(result.spread, arg.thread.spread)
		}
	}
	result.id |= 1
	if result.spread != perCTA {
		result.varying = result.id
	}
	result.interval, result.zeros = resultInterval(op, t, args[0], args[min(1, len(args)-1)])
	return pure(result, 0, width)
}

// resultInterval returns the interval of an operator's result, and how many of its low bits are 0. The interval is that
// of the sign-extended result, as a [Sample] stores it, except for opExtend.
func resultInterval(op operator, t integer, a, b Value) (interval, uint8) {
	natural := func(v Value) (interval, bool) {
		s := v.knownInterval()
		return s, s.min >= 0 && s.fits(integer{Bits: t.Bits, Signed: true})
	}
	x, xFits := natural(a)
	y, yFits := natural(b)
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
