package intop

import "math/bits"

// Apply computes the operation. Bits of an operand beyond those of its type are ignored, and so are operands that
// the operation does not have. A predicate is its lowest bit.
//
// The result is extended to 64 bits as its type says, which is how it fills a wider register. Apply reports false
// for a division by zero, whose result PTX leaves open.
func (op Op) Apply(a, b, c, d uint64) (uint64, bool) {
	t := op.Source
	x, y := t.Extend(a), t.Extend(b)
	var result uint64
	switch op.Kind {
	case Convert:
		result = x
	case Add:
		result = x + y
	case Sub:
		result = x - y
	case Mul:
		result = x * y
	case MulHigh:
		result = t.mulHigh(x, y)
	case MulAdd:
		result = x*y + c
	case Div, Rem:
		if y == 0 {
			return 0, false
		}
		quotient := t.divide(x, y)
		result = choose(op.Kind == Div, quotient, x-quotient*y)
	case Neg:
		result = -x
	case Abs:
		result = choose(t.less(x, 0), -x, x)
	case Min:
		result = choose(t.less(x, y), x, y)
	case Max:
		result = choose(t.less(x, y), y, x)
	case And:
		result = x & y
	case Or:
		result = x | y
	case Xor:
		result = x ^ y
	case Not:
		result = ^x
	case ShiftLeft: // The amount is always a .u32. In Go, as in PTX, a large one shifts out all the bits.
		result = x << uint32(b)
	case ShiftRight:
		result = t.shiftRight(x, uint32(b))
	case Extract: // Only the low 8 bits of a field's start and width count.
		field := Type{min(uint8(c), t.Bits), t.Signed}
		result = field.Extend(t.shiftRight(x, uint32(uint8(b))))
	case Insert:
		mask := (uint64(1)<<uint8(d) - 1) << uint8(c)
		result = y&^mask | x<<uint8(c)&mask
	case Select:
		result = choose(c&1 != 0, x, y)
	case Equal:
		result = choose(x == y, 1, 0)
	case NotEqual:
		result = choose(x == y, 0, 1)
	case Less:
		result = choose(t.less(x, y), 1, 0)
	case LessEqual:
		result = choose(t.less(y, x), 0, 1)
	case Greater:
		result = choose(t.less(y, x), 1, 0)
	case GreaterEqual:
		result = choose(t.less(x, y), 0, 1)
	default:
		return 0, false
	}
	return op.Result.Extend(result), true
}

func choose(condition bool, ifTrue, ifFalse uint64) uint64 {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// The methods below take values that are already extended to 64 bits.

func (t Type) less(x, y uint64) bool {
	if t.Signed {
		return int64(x) < int64(y)
	}
	return x < y
}

func (t Type) shiftRight(x uint64, amount uint32) uint64 {
	if t.Signed {
		return uint64(int64(x) >> amount)
	}
	return x >> amount
}

func (t Type) divide(x, y uint64) uint64 {
	if t.Signed {
		return uint64(int64(x) / int64(y))
	}
	return x / y
}

func (t Type) mulHigh(x, y uint64) uint64 {
	if t.Bits < 64 {
		return x * y >> t.Bits
	}
	// A negative factor read as unsigned is too large by 2⁶⁴, which adds the other factor to the upper half.
	high, _ := bits.Mul64(x, y)
	return high - choose(t.less(x, 0), y, 0) - choose(t.less(y, 0), x, 0)
}
