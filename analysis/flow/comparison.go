package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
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
	if s.operation != isa.OperationCompare || s.relation.op == opNone {
		return Comparison{}, false
	}
	c := Comparison{s.source(0), s.source(1), s.relation.op == opLess, s.relation.negate}
	if s.relation.swapped {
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

// relation is a comparison, as an operator whose operands may be swapped and whose result may be negated.
type relation struct {
	op              operator
	swapped, negate bool
}

var relations = map[isa.Modifier]relation{
	".eq": {opEqual, false, false}, ".ne": {opEqual, false, true},
	".lt": {opLess, false, false}, ".lo": {opLess, false, false},
	".ge": {opLess, false, true}, ".hs": {opLess, false, true},
	".gt": {opLess, true, false}, ".hi": {opLess, true, false},
	".le": {opLess, true, true}, ".ls": {opLess, true, true},
}
