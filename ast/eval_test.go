package ast_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

func constant(tb testing.TB, text string) ast.Expr {
	tb.Helper()
	in, err := parser.ParseInstruction("mov.b64 d, " + text + ";")
	if err != nil {
		tb.Fatal(err)
	}
	return in.Operands[1]
}

// The bits are those that ptxas 13.2 puts in a cubin for each initialiser. A comparison with 0 shows the sign.
func TestEval(t *testing.T) {
	const minusOne = math.MaxUint64
	for text, want := range map[string]uint64{
		"017": 15, "0b101": 5, "0XfF": 255, "42U": 42, "0": 0, "2*WARP_SZ-1": 63, "1+2*3": 7, "1-2-3": minusOne - 3,
		"-7 % 4": 1, "7 % -4": 7, "(7 % 4)-4 < 0": 0, "-7/2": minusOne - 2, "-7/2U": 0x7ffffffffffffffc,
		"1<<64": 1, "1<<65": 2, "1<<-1": 1 << 63, "-8>>65": minusOne - 3, "-8>>1U": minusOne - 3, "(1<<1U)-3 < 0": 1,
		"~0 < 0": 0, "~0>>1": math.MaxInt64, "(-1&-1) < 0": 1, "(-1|1) < 0": 1, "(-1^1) < 0": 1, "(-1&-1U) < 0": 0,
		"(1 ? -1 : 1U) < 0": 1, "(0 ? 1U : -1) < 0": 1, "-1U < 0": 0, "-1 < 0U": 0, "+1U-2 < 0": 0,
		"(!1U)-1 < 0": 1, "(1U<2U)-2 < 0": 1, "(1U&&1U)-2 < 0": 1, "0||2": 1, "2<=2": 1, "2>=3": 0,
		"-9223372036854775808 < 0": 0, "0x8000000000000000 > 0": 1, "(.s64)0xFFFFFFFFFFFFFFFF < 0": 1, "(.u64)-1 < 0": 0,
		"18446744073709551615": minusOne, "18446744073709551617": 1, "0x123456789abcdef012": 0x3456789abcdef012,
		"1.0 == 1.0": 1, "0dFFF8000000000000 == 0dFFF8000000000000": 0, "0dFFF8000000000000 != 1.0": 1,
		"0f3F800000": 0x3f800000, "-1.5+.5*5.-1e0/4.0": math.Float64bits(0.75), "1e308*10.0": 0x7ff0000000000000,
		"2.3e-308": 0x1089ed476ecab0, "0e-999": 0,
	} {
		if got, err := ast.Eval(constant(t, text)); err != nil || got.Bits != want {
			t.Errorf("%s = %#x, %v; want %#x", text, got.Bits, err, want)
		}
	}
}

// ptxas refuses each of these.
func TestEvalErrors(t *testing.T) {
	for text, want := range map[string]string{
		"1/0": "division by zero", "1 % 0": "division by zero", "1.0/-0.0": "division by zero",
		"0 && 1/0": "division by zero", "1 ? 1 : 1/0": "division by zero",
		"1.0 < 2": "cannot be mixed", "!1.0": "integer is needed", "1.0 ? 1 : 2": "integer is needed",
		"1 ? 1.0 : 2.0": "integer is needed", "(.s64)1.0": "integer is needed",
		"1.0 % 2.0": "not an operator", "1.0 && 1.0": "not an operator",
		"92233720368547758080": "does not fit", "0x8000000000000000f": "does not fit",
		"1e400": "out of range", "1e-400": "out of range", "2.2e-308": "out of range",
	} {
		_, err := ast.Eval(constant(t, text))
		if fault, ok := errors.AsType[*ast.EvalError](err); !ok || !strings.Contains(fault.Reason, want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestEvalBuiltByHand(t *testing.T) {
	one := ast.Int(1)
	for _, e := range []ast.Expr{
		nil, (*ast.IntLit)(nil), &ast.IntLit{}, &ast.IntLit{Text: "0x"}, &ast.IntLit{Text: "09"}, &ast.IntLit{Text: "1_0"},
		&ast.FloatLit{}, &ast.Paren{}, &ast.Ident{Name: "a"}, &ast.Cast{Type: ".u32", X: one},
		&ast.Unary{Op: ast.Mul, X: one}, &ast.Binary{X: one, Op: "=", Y: one}, &ast.Conditional{Cond: one},
	} {
		if value, err := ast.Eval(e); err == nil {
			t.Errorf("%#v has the value %v", e, value)
		}
	}
}

func TestLiteralsKeepTheirValue(t *testing.T) {
	for _, n := range []int64{0, 1, -1, math.MaxInt64, math.MinInt64} {
		if got, err := ast.Eval(ast.Int(n)); err != nil || got.Int64() != n {
			t.Errorf("Int(%d) = %v, %v", n, got, err)
		}
	}
	for _, literal := range []*ast.FloatLit{ast.Float32(-0.375), ast.Float64(-0.375)} {
		if got, err := ast.Eval(literal); err != nil || got.Float64() != -0.375 {
			t.Errorf("%s = %v, %v", literal.Text, got, err)
		}
	}
}
