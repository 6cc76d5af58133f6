package flow

import (
	"math/bits"

	"github.com/ptxpeg/ptxpeg/internal/intop"
)

type (
	operator = intop.Kind
	integer  = intop.Type
)

const (
	opNone       = intop.None
	opAdd        = intop.Add
	opMul        = intop.Mul
	opDiv        = intop.Div
	opRem        = intop.Rem
	opMin        = intop.Min
	opMax        = intop.Max
	opAnd        = intop.And
	opOr         = intop.Or
	opXor        = intop.Xor
	opShiftLeft  = intop.ShiftLeft
	opShiftRight = intop.ShiftRight
	opEqual      = intop.Equal
	opLess       = intop.Less
	opSelect     = intop.Select
	opExtend     = intop.Convert
)

// These operators stand only in a term. They are numbered from the top, clear of those of package intop.
const (
	opSum   operator = 255 - iota // of two terms, with no wrapping round
	opScale                       // of a term by a constant, likewise
	opThreadIndex
	opBlockSize
	opLane
	opBroadcast // the first, as the lane that the second names has it
)

// fold applies an operator to constants. A true comparison is -1. It reports false where PTX leaves the result open.
func fold(op operator, t integer, a, b, c int64) (int64, bool) {
	result := t
	if op == opEqual || op == opLess {
		result = integer{Bits: 1, Signed: true}
	}
	n, ok := intop.Op{Kind: op, Source: t, Result: result}.Apply(uint64(a), uint64(b), uint64(c), 0)
	return int64(n), ok
}

func extend(t integer, n int64) int64 { return int64(t.Extend(uint64(n))) }

func truth(holds bool) int64 {
	if holds {
		return -1
	}
	return 0
}

func signExtend(n int64, width uint8) int64 { return n << (64 - width) >> (64 - width) }

func lowMask(count uint8) uint64 { return 1<<count - 1 }

func lowZeros(n int64) uint8 { return uint8(bits.TrailingZeros64(uint64(n))) }
