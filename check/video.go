package check

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

func mayHaveLanes(o isa.Operand) bool { return o.Shapes&isa.ShapeLanes != 0 }

// lanes checks the selectors of a video instruction, such as the .b0 of "a.b0". The instruction works on count lanes at
// once.
func (in *instruction) lanes(count int) {
	for i, e := range in.node.Operands {
		if negated, ok := e.(*ast.Unary); ok {
			e = negated.X
		}
		selector, ok := e.(*ast.Selector)
		if !ok {
			continue
		}
		spec := &in.plan.specs[i]
		valid, choices := validLanes(selector.Sel, count, spec.Role == isa.RoleWritten)
		if !valid {
			in.errorf(code.Selector, selector, "%s cannot select %s", in.operandName(spec), phrase.Code(selector.Sel)).
				note(nil, "it takes %s", choices)
		}
	}
}

// validLanes reports whether an operand may have that selector, and describes those that it may have.
func validLanes(selector string, lanes int, written bool) (valid bool, choices string) {
	unit := strings.TrimRight(selector, "0123456789")
	isHalves, isBytes, digits := unit == ".h", unit == ".b", selector[len(unit):]
	switch {
	case lanes == 2 && written:
		return isHalves && isLaneMask(digits, '1'), "`.h0`, `.h1` or `.h10`"
	case lanes == 2:
		return isHalves && picksLanes(digits, 2, '3'), "`.h` and two digits from 0 to 3, as in `.h10`"
	case lanes == 4 && written:
		return isBytes && isLaneMask(digits, '3'), "`.b` and falling digits from 3 to 0, as in `.b310`"
	case lanes == 4:
		return isBytes && picksLanes(digits, 4, '7'), "`.b` and four digits from 0 to 7, as in `.b3210`"
	}
	return isHalves && picksLanes(digits, 1, '1') || isBytes && picksLanes(digits, 1, '3'),
		"`.b0` to `.b3`, `.h0` or `.h1`"
}

// picksLanes reports whether there are exactly count digits, and none is above highest.
func picksLanes(digits string, count int, highest rune) bool {
	return len(digits) == count && !strings.ContainsFunc(digits, func(d rune) bool { return d > highest })
}

// isLaneMask reports whether digits is not empty, falls strictly, and has no digit above highest.
func isLaneMask(digits string, highest rune) bool {
	for _, d := range digits {
		if d > highest {
			return false
		}
		highest = d - 1
	}
	return digits != ""
}
