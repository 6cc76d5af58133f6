package inline

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

// writesToInputs reports each input operand that an instruction writes, once. The compiler takes such a register
// to keep its value, and may use it again.
func (w *wrapping) writesToInputs(module *ast.Module) (found diag.List) {
	reported := map[int]bool{}
	report := func(n ast.Node) bool {
		name, ok := n.(*ast.Ident)
		if !ok {
			return true
		}
		from, to, _ := w.within(name.Span)
		i, ok := slices.BinarySearchFunc(w.uses, from, func(u use, offset int) int { return u.from - offset })
		if !ok || w.uses[i].to != to {
			return true
		}
		if index := w.uses[i].operand; index < len(w.operands) && !w.operands[index].writable && !reported[index] {
			reported[index] = true
			found = append(found, &diag.Diagnostic{
				Severity: diag.Error, Code: codeWritesInput, Span: name.Span,
				Message: fmt.Sprintf("`%%%d` is written, but it is only an input, so the compiler takes it to keep its value", index),
				Notes: []diag.Note{
					{Span: spanAt(w.declarations[index], w.declarations[index])}, // becomes a note on the constraint
					{Message: "move it to the outputs, with `=` before its letter, or `+` if it is read too"},
				},
			})
		}
		return true
	}
	for in := range module.Instructions() {
		if in.Form() == isa.Untyped {
			continue
		}
		for operand := range in.Writes() {
			ast.Inspect(operand, report)
		}
	}
	return found
}
