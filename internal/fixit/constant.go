package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// FloatConstants returns the candidate that turns integers into floats, if d points at an integer. The candidate changes
// every integer that has an error, because the statement would fail its trial if any of them were left.
func (t *Trial) FloatConstants(d *diag.Diagnostic, errors diag.List) []Candidate {
	own, ok := asFloat(d.Node)
	if !ok {
		return nil
	}
	all := Candidate{Title: "write " + phrase.Code(t.text(d.Span.From, own.Span.From)+own.Text)}
	for _, other := range errors {
		if edit, ok := asFloat(other.Node); ok && (all.Edits == nil || edit.Span.From >= all.Edits[len(all.Edits)-1].Span.To) {
			all.Edits = append(all.Edits, edit)
		}
	}
	return []Candidate{all}
}

// asFloat returns the edit that turns "1" into "1.0", and "0x3F800000" into "0f3F800000".
func asFloat(node ast.Node) (_ diag.Edit, ok bool) {
	if signed, ok := node.(*ast.Unary); ok && signed.Op == ast.Minus {
		node = signed.X
	}
	literal, ok := node.(*ast.IntLit)
	if !ok {
		return diag.Edit{}, false
	}
	edit := diag.Edit{Span: literal.Span, Text: literal.Text + ".0"}
	switch hex, isHex := strings.CutPrefix(strings.ToLower(literal.Text), "0x"); {
	case isHex && len(hex) == 8:
		edit.Text = "0f" + literal.Text[2:]
	case isHex && len(hex) == 16:
		edit.Text = "0d" + literal.Text[2:]
	case Digits(literal.Text) != literal.Text || len(literal.Text) > 1 && literal.Text[0] == '0':
		return diag.Edit{}, false // it is not a plain decimal number
	}
	return edit, true
}
