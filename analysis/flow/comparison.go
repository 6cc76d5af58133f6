package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/internal/intop"
)

// Comparison is a test of two integers, put as "Left < Right" or "Left == Right".
type Comparison struct {
	Left, Right Value
	Less        bool
	Negated     bool // the instruction's first result is the opposite
}

// Comparison returns what in tests. It reports false unless in does nothing but compare two integers.
func (v *Values) Comparison(in *analysis.Instruction) (Comparison, bool) {
	return step{v, recipes.Get(in.Entry, recipeOf), in}.comparison()
}

func (s step) comparison() (Comparison, bool) {
	relation, compares := relations[s.op.Kind]
	if !compares {
		return Comparison{}, false
	}
	c := Comparison{s.source(0), s.source(1), relation.less, relation.negated}
	if relation.swapped {
		c.Left, c.Right = c.Right, c.Left
	}
	return c, true
}

func (s step) compare() (Value, bool) {
	c, ok := s.comparison()
	if !ok {
		return Value{}, false
	}
	var result Value
	if c.Less {
		result = nonLinear(opLess, s.types[s.sources[0]], c.Left, c.Right)
	} else {
		result = compareEqual(c.Left, c.Right)
	}
	if c.Negated {
		return not(result), true
	}
	return result, true
}

// relations puts each comparison as "<" or "==", with its operands perhaps swapped and its result perhaps negated.
var relations = map[intop.Kind]struct{ less, swapped, negated bool }{
	intop.Equal:        {},
	intop.NotEqual:     {negated: true},
	intop.Less:         {less: true},
	intop.GreaterEqual: {less: true, negated: true},
	intop.Greater:      {less: true, swapped: true},
	intop.LessEqual:    {less: true, swapped: true, negated: true},
}
