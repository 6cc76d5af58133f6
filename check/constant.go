package check

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// constant evaluates a constant expression. If that fails, it reports why and returns false.
func (c *checker) constant(e ast.Expr) (ast.Value, bool) {
	value, err := ast.Eval(e)
	if err == nil {
		return value, true
	}
	if c.hasPlaceholder(e) {
		return ast.Value{Kind: ast.Signed}, true
	}
	if fault, ok := errors.AsType[*ast.EvalError](err); ok {
		c.errorf(code.Constant, fault.Expr, "%s", fault.Reason)
	}
	return value, false
}

// hasPlaceholder reports whether e contains a literal whose real value is unknown; see [Excerpt].
func (c *checker) hasPlaceholder(e ast.Expr) bool {
	if c.isPlaceholder == nil {
		return false
	}
	for n := range ast.Preorder(e) {
		if literal, ok := n.(*ast.IntLit); ok && c.isPlaceholder(literal) {
			return true
		}
	}
	return false
}

// integer checks that e is an integer constant.
func (c *checker) integer(e ast.Expr, what string) {
	if value, ok := c.constant(e); ok && value.IsFloat() {
		c.errorf(code.Constant, e, "%s must be an integer", what)
	}
}

// uint32Value returns the value of a literal, and reports an error if that does not fit in 32 bits.
func (c *checker) uint32Value(literal *ast.IntLit) (n uint64, ok bool) {
	n = literal.Uint64()
	if n > math.MaxUint32 {
		c.errorf(code.Constant, literal, "the number does not fit in 32 bits")
	}
	return n, n <= math.MaxUint32
}

func isConstant(e ast.Expr) bool { return ast.ShapeOf(e) == isa.ShapeImm }

// inRanges reports whether one of the ranges contains n. An empty list allows every value.
func inRanges(ranges []isa.Range, n int64) bool {
	return len(ranges) == 0 || slices.ContainsFunc(ranges, func(r isa.Range) bool { return r.Contains(n) })
}

// describeRanges completes "it must be …" in a message.
func describeRanges(ranges []isa.Range) string {
	texts := make([]string, len(ranges))
	for i, r := range ranges {
		switch {
		case r.Min == r.Max:
			texts[i] = itoa(r.Min)
		case r.Step > 1:
			texts[i] = fmt.Sprintf("from %d to %d in steps of %d", r.Min, r.Max, r.Step)
		case r.Max == math.MaxInt64:
			texts[i] = "at least " + itoa(r.Min)
		default:
			texts[i] = fmt.Sprintf("from %d to %d", r.Min, r.Max)
		}
	}
	return phrase.Or(texts)
}
