package ast

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Int returns n as a decimal literal, inside a [Unary] if it is negative.
func Int(n int64) Expr { return intAt(Span{}, n) }

func intAt(span Span, n int64) Expr {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	literal := &IntLit{span, digits}
	if negative {
		return &Unary{span, Minus, literal}
	}
	return literal
}

// Float32 returns a literal with exactly the bits of f.
func Float32(f float32) *FloatLit { return &FloatLit{Text: fmt.Sprintf("0f%08X", math.Float32bits(f))} }

// Float64 returns a literal with exactly the bits of f.
func Float64(f float64) *FloatLit {
	return &FloatLit{Text: fmt.Sprintf("0d%016X", math.Float64bits(f))}
}

// Uint64 returns the literal's value. It is 0 if l is nil or malformed, and the largest uint64 if l is
// too large; [Eval] reports those as errors.
func (l *IntLit) Uint64() uint64 {
	if l == nil {
		return 0
	}
	value, _ := l.value()
	return value.Bits
}

func (l *IntLit) value() (Value, error) {
	if l.Text == "WARP_SZ" {
		return Value{Signed, 32}, nil
	}
	digits, unsigned := strings.CutSuffix(l.Text, "U")
	digits, base := cutBase(digits)
	var n uint64
	for i := range len(digits) {
		digit := digitValue(digits[i])
		if digit >= base {
			return Value{}, &EvalError{l, "this is not an integer"}
		}
		// This is the only overflow that ptxas sees. It lets others wrap around.
		if n > math.MaxInt64 {
			return Value{Unsigned, math.MaxUint64}, &EvalError{l, "the integer does not fit in 64 bits"}
		}
		n = n*base + digit
	}
	switch {
	case digits == "":
		return Value{}, &EvalError{l, "this is not an integer"}
	case unsigned || n > math.MaxInt64:
		return Value{Unsigned, n}, nil
	}
	return Value{Signed, n}, nil
}

func cutBase(text string) (digits string, base uint64) {
	switch {
	case len(text) < 2 || text[0] != '0':
		return text, 10
	case text[1] == 'x' || text[1] == 'X':
		return text[2:], 16
	case text[1] == 'b' || text[1] == 'B':
		return text[2:], 2
	}
	return text, 8
}

// digitValue returns the value of a hexadecimal digit, or a number above 15 for any other character.
func digitValue(c byte) uint64 {
	if c-'0' <= 9 {
		return uint64(c - '0')
	}
	return uint64((c|0x20)-'a') + 10
}

// smallestNormal is the smallest magnitude, other than zero, that ptxas accepts in a decimal float.
const smallestNormal = 0x1p-1022

func (l *FloatLit) value() (value Value, err error) {
	switch l.Text[:min(2, len(l.Text))] {
	case "0f", "0F":
		value.Kind = Single
		value.Bits, err = strconv.ParseUint(l.Text[2:], 16, 32)
	case "0d", "0D":
		value.Kind = Double
		value.Bits, err = strconv.ParseUint(l.Text[2:], 16, 64)
	default:
		var f float64
		f, err = strconv.ParseFloat(l.Text, 64)
		value = double(f)
		if mantissa, _, _ := strings.Cut(strings.ToLower(l.Text), "e"); f < smallestNormal &&
			strings.ContainsAny(mantissa, "123456789") {
			err = strconv.ErrRange
		}
	}
	if err != nil {
		return value, &EvalError{l, "the number is out of range for a 64-bit float"}
	}
	return value, nil
}
