package flow

import "math/bits"

// operator is a step of integer arithmetic.
type operator uint8

const (
	opNone operator = iota
	opAdd
	opMul
	opMulHigh
	opDiv
	opRem
	opMin
	opMax
	opAnd
	opOr
	opXor
	opShiftLeft
	opShiftRight
	opEqual
	opLess
	opSelect // the first if the third is true, and else the second
	opExtend

	// These stand only in a term.
	opSum   // of two terms, with no wrapping round
	opScale // of a term by a constant, likewise
	opThreadIndex
	opBlockSize
	opLane
	opBroadcast // the first, as the lane that the second names has it
)

// integer is the type that an operator reads.
type integer struct {
	bits   uint8
	signed bool
}

// fold applies an operator. Operands may have any bits above those of t, and so may the result,
// unless it is that of opExtend. It reports false where PTX leaves the result open.
func fold(op operator, t integer, a, b, c int64) (int64, bool) {
	x, y := t.extend(a), t.extend(b)
	switch op {
	case opAdd:
		return a + b, true
	case opMul:
		return a * b, true
	case opMulHigh:
		return t.mulHigh(x, y), true
	case opDiv, opRem:
		return t.divide(op, x, y)
	case opMin, opMax:
		if t.less(x, y) == (op == opMin) {
			return x, true
		}
		return y, true
	case opAnd:
		return a & b, true
	case opOr:
		return a | b, true
	case opXor:
		return a ^ b, true
	case opShiftLeft:
		return a << uint32(b), true
	case opShiftRight:
		if t.signed {
			return x >> uint32(b), true
		}
		return int64(uint64(x) >> uint32(b)), true
	case opEqual:
		return truth(x == y), true
	case opLess:
		return truth(t.less(x, y)), true
	case opSelect:
		if c&1 != 0 {
			return a, true
		}
		return b, true
	}
	return x, op == opExtend
}

func (t integer) extend(n int64) int64 {
	if t.signed {
		return signExtend(n, t.bits)
	}
	return int64(uint64(n) & lowMask(t.bits))
}

func (t integer) less(x, y int64) bool {
	if t.signed {
		return x < y
	}
	return uint64(x) < uint64(y)
}

func (t integer) mulHigh(x, y int64) int64 {
	if t.bits < 64 {
		return x * y >> t.bits
	}
	high, _ := bits.Mul64(uint64(x), uint64(y))
	if t.signed {
		return int64(high) - x>>63&y - y>>63&x
	}
	return int64(high)
}

func (t integer) divide(op operator, x, y int64) (int64, bool) {
	switch {
	case y == 0:
		return 0, false
	case t.signed && op == opDiv:
		return x / y, true
	case t.signed:
		return x % y, true
	case op == opDiv:
		return int64(uint64(x) / uint64(y)), true
	}
	return int64(uint64(x) % uint64(y)), true
}

func truth(holds bool) int64 {
	if holds {
		return -1
	}
	return 0
}

func signExtend(n int64, width uint8) int64 { return n << (64 - width) >> (64 - width) }

func lowMask(count uint8) uint64 { return 1<<count - 1 }

func lowZeros(n int64) uint8 { return uint8(bits.TrailingZeros64(uint64(n))) }
