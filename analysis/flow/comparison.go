package flow

import "github.com/ptxpeg/ptxpeg/analysis/internal/intop"

// compare evaluates a comparison of two integers.
func (s evaluator) compare() Value {
	relation := relations[s.op.Kind]
	left, right := s.source(0), s.source(1)
	if relation.swapped {
		left, right = right, left
	}
	var result Value
	if relation.less {
		result = nonLinear(opLess, s.op.Source, left, right)
	} else {
		result = compareEqual(left, right)
	}
	if relation.negated {
		return not(result)
	}
	return result
}

// relations expresses each comparison as "<" or "==", by swapping its operands or negating its result.
var relations = map[intop.Kind]struct{ less, swapped, negated bool }{
	intop.Equal:        {},
	intop.NotEqual:     {negated: true},
	intop.Less:         {less: true},
	intop.GreaterEqual: {less: true, negated: true},
	intop.Greater:      {less: true, swapped: true},
	intop.LessEqual:    {less: true, swapped: true, negated: true},
}
