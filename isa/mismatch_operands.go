package isa

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// explainOperands is for an instruction whose modifiers fit f.
func (f *fit) explainOperands(x *Explanation, shapes []Shape, nearest []*fit) {
	least, most := operandCounts(f.expectedOperands())
	if have := countOperands(shapes); least <= have && have <= most {
		f.explainShape(x, shapes)
	} else {
		f.explainCount(x, shapes, nearest)
	}
}

// explainShape is for the right number of operands, one of which has the wrong shape.
func (f *fit) explainShape(x *Explanation, shapes []Shape) {
	name := phrase.Code(f.name)
	operands := f.expectedOperands()
	x.Code, x.Operand = code.OperandShape, wrongShape(operands, shapes)
	x.Message = f.describeShape(operands, shapes, x.Operand)

	needsPair := len(operands) > 1 && Shape(operands[1].Shapes) == ShapePaired && !operands[1].Optional
	if x.Operand == 1 && needsPair && !slices.Contains(shapes, ShapePaired) {
		pair := lowerFirst(operands[0].Name) + "|" + lowerFirst(operands[1].Name)
		x.Operand = 0
		x.Message = fmt.Sprintf("the result of %s is a pair, written %s", name, phrase.Code(pair))
	}

	isAddress := 0 <= x.Operand && x.Operand < len(shapes) && shapes[x.Operand] == ShapeAddress
	takesAddress := func(o spec.Operand) bool { return Shape(o.Shapes)&(ShapeAddress|ShapeCoords) != 0 }
	if isAddress && !slices.ContainsFunc(operands, takesAddress) {
		x.Notes = append(x.Notes, name+" does not reach memory: `ld` loads a register, and `st` stores one")
	}
}

// explainCount is for too many or too few operands. It lists the counts that any of the nearest forms accepts.
func (f *fit) explainCount(x *Explanation, shapes []Shape, nearest []*fit) {
	name := phrase.Code(f.name)
	have := countOperands(shapes)
	least, most := operandCounts(f.expectedOperands())
	var counts []string
	for n := range spec.MaxOperands + 1 {
		if slices.ContainsFunc(nearest, func(near *fit) bool {
			least, most := operandCounts(near.expectedOperands())
			return least <= n && n <= most
		}) {
			counts = append(counts, strconv.Itoa(n))
		}
	}
	takes := phrase.Or(counts) + " operands"
	if len(counts) == 1 {
		takes = phrase.Count(least, "operand")
	}
	x.Code, x.Message = code.OperandCount, fmt.Sprintf("%s takes %s, but has %d", name, takes, have)
	if have > most {
		x.Operand = len(shapes) - (have - most)
	}
	for _, operand := range f.form.data().Operands {
		if operand.With != nil && f.variant.holds(operand.With) == (have < least) {
			x.Notes = append(x.Notes, fmt.Sprintf("the operand %s goes with %s",
				phrase.Code(lowerFirst(operand.Name)), f.variant.describeWanted(operand.With[0][0])))
		}
	}
}

// expectedOperands returns the operands of the form. One that is tied to a modifier is made required if the instruction
// has that modifier, and is left out otherwise.
func (f *fit) expectedOperands() (operands []spec.Operand) {
	for _, operand := range f.form.data().Operands {
		if operand.With != nil && f.variant != nil {
			operand.Optional = false
			if !f.variant.holds(operand.With) {
				continue
			}
		}
		operands = append(operands, operand)
	}
	return operands
}

func (f *fit) describeShape(operands []spec.Operand, shapes []Shape, wrong int) string {
	name := phrase.Code(f.name)
	if wrong < 0 || wrong >= len(shapes) {
		return "the operands fit no form of " + name
	}
	if shapes[wrong] == ShapePaired {
		return name + " has no second result here"
	}
	var wanted Shape
	for _, next := range nextOperands(operands, shapes[:wrong]) {
		if next < len(operands) {
			wanted |= Shape(operands[next].Shapes)
		}
	}
	number := countOperands(shapes[:wrong+1])
	wanted &^= ShapePaired
	if wanted == 0 {
		return fmt.Sprintf("%s takes no operand %d after these", name, number)
	}
	return fmt.Sprintf("operand %d of %s must be %s, not %s", number, name, wanted.describe(), shapes[wrong].describe())
}

// countOperands counts operands as a reader would, so "d|p" counts as one.
func countOperands(shapes []Shape) (n int) {
	for _, shape := range shapes {
		if shape != ShapePaired {
			n++
		}
	}
	return n
}

func operandCounts(operands []spec.Operand) (least, most int) {
	for _, operand := range operands {
		if Shape(operand.Shapes) != ShapePaired {
			most++
			if !operand.Optional {
				least++
			}
		}
	}
	return least, most
}

// wrongShape returns the index of the first shape that no operand accepts. It returns len(shapes) if a required
// operand is missing at the end, and -1 if the shapes match.
func wrongShape(operands []spec.Operand, shapes []Shape) int {
	for i := range shapes {
		if nextOperands(operands, shapes[:i+1]) == nil {
			return i
		}
	}
	if !slices.Contains(nextOperands(operands, shapes), len(operands)) {
		return len(shapes)
	}
	return -1
}

// nextOperands returns the indexes of the operands that can follow the given shapes. It simulates an NFA whose states
// are those indexes, and in which an optional operand may be skipped. The index len(operands) is the accepting state.
func nextOperands(operands []spec.Operand, shapes []Shape) (next []int) {
	add := func(i int) {
		for ; !slices.Contains(next, i); i++ {
			next = append(next, i)
			if i == len(operands) || !operands[i].Optional {
				return
			}
		}
	}
	add(0)
	for _, shape := range shapes {
		current := next
		next = nil
		for _, i := range current {
			if i < len(operands) && Shape(operands[i].Shapes)&shape != 0 {
				add(i + 1)
			}
		}
	}
	return next
}
