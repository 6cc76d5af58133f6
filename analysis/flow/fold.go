package flow

import (
	"math/bits"

	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
)

type (
	operator = intop.Kind
	integer  = intop.Type
)

const (
	opAdd        = intop.Add
	opSub        = intop.Sub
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

// These operators occur only in terms. They count down from 255, so that they differ from those of package intop.
const (
	// opSum adds two terms, and opScale multiplies a term by a constant. Neither wraps around.
	opSum operator = 255 - iota
	opScale
	opThreadIndex
	opBlockSize
	opLane
)

// fold applies an operator to constants. A true comparison is -1, and a divisor must not be 0.
func fold(op operator, t integer, a, b, c int64) int64 {
	result := t
	if op == opEqual || op == opLess {
		result = integer{Bits: 1, Signed: true}
	}
	n, _ := intop.Op{Kind: op, Source: t, Result: result}.Apply(uint64(a), uint64(b), uint64(c), 0)
	return int64(n)
}

// operatorID returns a number that differs for each operator and type.
func operatorID(op operator, t integer) uint64 {
	return uint64(op)<<16 | uint64(t.Bits)<<8 | uint64(predicateValue(t.Signed)&1)
}

func extend(t integer, n int64) int64 { return int64(t.Extend(uint64(n))) }

func predicateValue(holds bool) int64 {
	if holds {
		return -1
	}
	return 0
}

func signExtend(n int64, width uint8) int64 { return n << (64 - width) >> (64 - width) }

func lowMask(count uint8) uint64 { return 1<<count - 1 }

func lowZeros(n int64) uint8 { return uint8(bits.TrailingZeros64(uint64(n))) }
