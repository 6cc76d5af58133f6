package ast

import (
	"cmp"
	"math"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Value is the value of a constant expression.
type Value struct {
	Kind ValueKind
	Bits uint64 // two's complement, or IEEE 754
}

// ValueKind is the type of a [Value].
type ValueKind uint8

// The types of constants. Only a "0f" literal is Single.
const (
	Signed ValueKind = iota
	Unsigned
	Single
	Double
)

// IsFloat reports whether v is Single or Double.
func (v Value) IsFloat() bool { return v.Kind >= Single }

// Int64 returns an integer's bits as a signed number, and a float rounded towards zero.
func (v Value) Int64() int64 {
	if v.IsFloat() {
		return int64(v.Float64())
	}
	return int64(v.Bits)
}

// Float64 returns the float64 nearest to v.
func (v Value) Float64() float64 {
	switch v.Kind {
	case Signed:
		return float64(int64(v.Bits))
	case Unsigned:
		return float64(v.Bits)
	case Single:
		return float64(math.Float32frombits(uint32(v.Bits)))
	}
	return math.Float64frombits(v.Bits)
}

// BitsAs returns the bits that ptxas gives v in an operand or a variable of type t, up to 64 of them.
// A predicate is 0 or 1, and a double is rounded to fit 32 bits. ptxas makes no other conversion: it keeps the low
// bits as they are, even for a "0f" literal in an ".f64". A type without a size keeps all 64.
func (v Value) BitsAs(t isa.Type) uint64 {
	switch size := t.Bits(); {
	case t == isa.Pred:
		return truth(v.Bits != 0).Bits
	case v.Kind == Double && size == 32:
		return uint64(math.Float32bits(float32(v.Float64())))
	case 0 < size && size < 64:
		return v.Bits & (1<<size - 1)
	}
	return v.Bits
}

// EvalError says why an expression has no value.
type EvalError struct {
	Expr   Expr // the part at fault
	Reason string
}

func (e *EvalError) Error() string { return e.Reason }

// Eval returns the value of a literal or a constant expression, by the rules of PTX.
// An error is an [*EvalError].
func Eval(e Expr) (Value, error) {
	if syntax.IsAbsent(e) {
		return Value{}, &EvalError{nil, "a constant is missing"}
	}
	switch e := e.(type) {
	case *IntLit:
		return e.value()
	case *FloatLit:
		return e.value()
	case *Paren:
		return Eval(e.X)
	case *Cast:
		return evalCast(e)
	case *Unary:
		return evalUnary(e)
	case *Binary:
		return evalBinary(e)
	case *Conditional:
		return evalConditional(e)
	}
	return Value{}, &EvalError{e, "this is not a constant"}
}

func evalInteger(e Expr) (Value, error) {
	x, err := Eval(e)
	if err == nil && x.IsFloat() {
		err = &EvalError{e, "an integer is needed here"}
	}
	return x, err
}

func evalCast(e *Cast) (Value, error) {
	x, err := evalInteger(e.X)
	switch e.Type {
	case isa.U64:
		return Value{Unsigned, x.Bits}, err
	case isa.S64:
		return Value{Signed, x.Bits}, err
	}
	return Value{}, &EvalError{e, "a constant can only be cast to `.s64` or `.u64`"}
}

func evalUnary(e *Unary) (Value, error) {
	switch e.Op {
	case Not:
		x, err := evalInteger(e.X)
		return truth(x.Bits == 0), err
	case Complement:
		x, err := evalInteger(e.X)
		return Value{Unsigned, ^x.Bits}, err
	}
	x, err := Eval(e.X)
	switch {
	case e.Op == Plus:
		return x, err
	case e.Op != Minus:
		return Value{}, &EvalError{e, "`" + string(e.Op) + "` is not a unary operator"}
	case x.IsFloat():
		return double(-x.Float64()), err
	}
	return Value{x.Kind, -x.Bits}, err
}

// evalConditional follows ptxas: all three parts are integers, and the chosen one keeps its own type.
func evalConditional(e *Conditional) (Value, error) {
	cond, condErr := evalInteger(e.Cond)
	chosen, thenErr := evalInteger(e.Then)
	other, elseErr := evalInteger(e.Else)
	if cond.Bits == 0 {
		chosen = other
	}
	return chosen, cmp.Or(condErr, thenErr, elseErr)
}

func evalBinary(e *Binary) (Value, error) {
	x, err := Eval(e.X)
	if err != nil {
		return Value{}, err
	}
	y, err := Eval(e.Y)
	switch {
	case err != nil:
		return Value{}, err
	case x.IsFloat() != y.IsFloat():
		return Value{}, &EvalError{e, "integers and floats cannot be mixed in a constant expression"}
	case (e.Op == Div || e.Op == Rem) && y.Float64() == 0:
		return Value{}, &EvalError{e, "division by zero"}
	case x.IsFloat():
		return floatOperation(e, x.Float64(), y.Float64())
	}
	return integerOperation(e, x, y)
}

func floatOperation(e *Binary, x, y float64) (Value, error) {
	switch e.Op {
	case Plus:
		return double(x + y), nil
	case Minus:
		return double(x - y), nil
	case Mul:
		return double(x * y), nil
	case Div:
		return double(x / y), nil
	}
	return compare(e, x, y)
}

func integerOperation(e *Binary, x, y Value) (Value, error) {
	a, b, kind := x.Bits, y.Bits, max(x.Kind, y.Kind) // unsigned if either is
	switch e.Op {
	case Plus:
		return Value{kind, a + b}, nil
	case Minus:
		return Value{kind, a - b}, nil
	case Mul:
		return Value{kind, a * b}, nil
	case Div:
		if kind == Signed {
			return Value{kind, uint64(int64(a) / int64(b))}, nil
		}
		return Value{kind, a / b}, nil
	case Rem:
		return Value{Unsigned, a % b}, nil
	case Shl:
		return Value{x.Kind, a << (b % 64)}, nil
	case Shr:
		if x.Kind == Signed {
			return Value{Signed, uint64(int64(a) >> (b % 64))}, nil
		}
		return Value{Unsigned, a >> (b % 64)}, nil
	case And:
		return Value{kind, a & b}, nil
	case Xor:
		return Value{kind, a ^ b}, nil
	case Or:
		return Value{kind, a | b}, nil
	case LogicalAnd:
		return truth(a != 0 && b != 0), nil
	case LogicalOr:
		return truth(a != 0 || b != 0), nil
	}
	if kind == Signed {
		return compare(e, int64(a), int64(b))
	}
	return compare(e, a, b)
}

func compare[T cmp.Ordered](e *Binary, x, y T) (Value, error) {
	switch e.Op {
	case Less:
		return truth(x < y), nil
	case Greater:
		return truth(x > y), nil
	case LessEq:
		return truth(x <= y), nil
	case GreaterEq:
		return truth(x >= y), nil
	case Eq:
		return truth(x == y), nil
	case NotEq:
		return truth(x != y), nil
	}
	return Value{}, &EvalError{e, "`" + string(e.Op) + "` is not an operator for these values"}
}

func truth(b bool) Value {
	if b {
		return Value{Signed, 1}
	}
	return Value{Signed, 0}
}

func double(f float64) Value { return Value{Double, math.Float64bits(f)} }
