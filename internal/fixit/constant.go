package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// FloatConstants returns the candidate for an integer that stands where a float is needed, as in "add.f32 d, a, 1;".
// It returns none unless d points at an integer.
//
// The list has all the errors of the statement, including d. In "fma.rn.f32 d, a, 2, 1;" each integer has an error of
// its own, and a candidate passes its trial only if no error is left. So the one candidate rewrites all of them.
func (t *Trial) FloatConstants(d *diag.Diagnostic, errors diag.List) []Candidate {
	own, ok := editToFloat(d.Node)
	if !ok {
		return nil
	}
	sign := t.text(d.Span.From, own.Span.From) // a "-" before the integer, if there is one
	c := Candidate{Title: "write " + phrase.Code(sign+own.Text)}
	var done ast.Pos // the end of the last edit; one integer may have several errors, and edits must not overlap
	for _, other := range errors {
		if edit, ok := editToFloat(other.Node); ok && edit.Span.From >= done {
			c.Edits = append(c.Edits, edit)
			done = edit.Span.To
		}
	}
	return []Candidate{c}
}

// editToFloat returns the edit that turns an integer, which may be negated, into a float.
func editToFloat(node ast.Node) (_ diag.Edit, ok bool) {
	if negated, ok := node.(*ast.Unary); ok && negated.Op == ast.Minus {
		node = negated.X
	}
	integer, ok := node.(*ast.IntLit)
	if !ok {
		return diag.Edit{}, false
	}
	text, ok := floatSpelling(integer.Text)
	return diag.Edit{Span: integer.Span, Text: text}, ok
}

// floatSpelling returns the float that an integer literal was probably meant to be. A decimal number keeps its value, so
// "1" becomes "1.0". A hexadecimal number of 32 or 64 bits is taken for the bits of a float, which PTX writes after "0f"
// or "0d", so "0x3F800000" becomes "0f3F800000". For any other literal it reports false.
func floatSpelling(integer string) (_ string, ok bool) {
	hex, isHex := strings.CutPrefix(strings.ToLower(integer), "0x")
	isOctal := len(integer) > 1 && integer[0] == '0'
	switch {
	case isHex && len(hex) == 8:
		return "0f" + integer[len("0x"):], true
	case isHex && len(hex) == 16:
		return "0d" + integer[len("0x"):], true
	case Digits(integer) == integer && !isOctal:
		return integer + ".0", true
	}
	return "", false
}
