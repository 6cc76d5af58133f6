package program

import (
	"math"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The operations here are computed in float64, which rounds float32 results correctly too, except for rare cases of a
// fused multiply-add. Subnormal numbers are never flushed, and an approximate instruction gives the exact result.

func isPlainFloat(t isa.Type) bool { return t == isa.F32 || t == isa.F64 }

// FloatBits returns x as a .f64 if the width is 64, and otherwise as a .f32.
func FloatBits(width int, x float64) uint64 { return floatType(width == 64).bits(x) }

// floatType is true for .f64 and false for .f32.
type floatType bool

func (isDouble floatType) value(n uint64) float64 {
	if isDouble {
		return math.Float64frombits(n)
	}
	return float64(math.Float32frombits(uint32(n)))
}

func (isDouble floatType) bits(x float64) uint64 {
	if isDouble {
		return math.Float64bits(x)
	}
	return uint64(math.Float32bits(float32(x)))
}

var floatOps = map[isa.Operation]func(x, y, z float64) float64{
	isa.OperationConvert:    func(x, _, _ float64) float64 { return x },
	isa.OperationAdd:        func(x, y, _ float64) float64 { return x + y },
	isa.OperationSub:        func(x, y, _ float64) float64 { return x - y },
	isa.OperationMul:        func(x, y, _ float64) float64 { return x * y },
	isa.OperationDiv:        func(x, y, _ float64) float64 { return x / y },
	isa.OperationMulAdd:     math.FMA,
	isa.OperationNeg:        func(x, _, _ float64) float64 { return -x },
	isa.OperationAbs:        func(x, _, _ float64) float64 { return math.Abs(x) },
	isa.OperationReciprocal: func(x, _, _ float64) float64 { return 1 / x },
	isa.OperationSquareRoot: func(x, _, _ float64) float64 { return math.Sqrt(x) },
	isa.OperationMin:        func(x, y, _ float64) float64 { return min(orElse(x, y), orElse(y, x)) },
	isa.OperationMax:        func(x, y, _ float64) float64 { return max(orElse(x, y), orElse(y, x)) },
}

// orElse returns x unless that is NaN.
func orElse(x, other float64) float64 {
	if math.IsNaN(x) {
		return other
	}
	return x
}

var integerRoundings = map[isa.Modifier]func(float64) float64{
	".rni": math.RoundToEven, ".rzi": math.Trunc, ".rmi": math.Floor, ".rpi": math.Ceil,
}

// floatFunc returns an operation whose result or source is a .f32 or a .f64. It returns nil for other types, and for
// results that are rounded in one direction.
func floatFunc(operation isa.Operation, result, source isa.Type, rounding isa.Modifier) Func {
	to, from := floatType(result == isa.F64), floatType(source == isa.F64)
	op, round := floatOps[operation], integerRoundings[rounding]
	switch {
	case op == nil, round == nil && rounding != "" && rounding != ".rn":
		return nil
	case isPlainFloat(source) && isPlainFloat(result) && round != nil:
		return func(a, _, _, _ uint64) uint64 { return to.bits(round(from.value(a))) }
	case isPlainFloat(source) && isPlainFloat(result):
		return func(a, b, c, _ uint64) uint64 { return to.bits(op(from.value(a), from.value(b), from.value(c))) }
	case isPlainFloat(source) && !result.IsFloat() && round != nil:
		t := intop.TypeOf(result)
		return func(a, _, _, _ uint64) uint64 { return saturate(t, round(from.value(a))) }
	case isPlainFloat(result) && !source.IsFloat():
		t := intop.TypeOf(source)
		return func(a, _, _, _ uint64) uint64 {
			if t.Signed {
				return to.bits(float64(int64(t.Extend(a))))
			}
			return to.bits(float64(t.Extend(a)))
		}
	}
	return nil
}

// saturate converts a whole number to the nearest value of an integer type.
func saturate(t intop.Type, x float64) uint64 {
	width := int(t.Bits) - int(bit(t.Signed))
	limit := math.Ldexp(1, width)
	switch {
	case x >= limit:
		return 1<<width - 1
	case x > 0:
		return uint64(x)
	case x < 0 && t.Signed:
		return uint64(int64(max(x, -limit)))
	}
	return 0
}

// floatComparison returns nil unless t is .f32 or .f64.
func floatComparison(t isa.Type, relation isa.Modifier) Func {
	// A relation that ends in "u" also holds if its operands are unordered, which means that one is NaN.
	ordered, ifUnordered := strings.CutSuffix(string(relation), "u")
	holds := floatRelations[ordered]
	if !isPlainFloat(t) || holds == nil {
		return nil
	}
	from := floatType(t == isa.F64)
	return func(a, b, _, _ uint64) uint64 {
		x, y := from.value(a), from.value(b)
		if math.IsNaN(x) || math.IsNaN(y) {
			return bit(ifUnordered || relation == ".nan")
		}
		return bit(holds(x, y))
	}
}

var floatRelations = map[string]func(x, y float64) bool{
	".eq": func(x, y float64) bool { return x == y }, ".ne": func(x, y float64) bool { return x != y },
	".lt": func(x, y float64) bool { return x < y }, ".le": func(x, y float64) bool { return x <= y },
	".gt": func(x, y float64) bool { return x > y }, ".ge": func(x, y float64) bool { return x >= y },
	".num": func(_, _ float64) bool { return true }, ".nan": func(_, _ float64) bool { return false },
}
