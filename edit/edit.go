// Package edit changes a module in ways that keep it whole: every name keeps its meaning, every call fits its
// callee, and every pragma stays with its instruction. An edit that cannot do so fails and changes nothing.
//
// For changes that need no such care, assign to the nodes or use [ast.Apply].
//
// The builders, such as [Instruction] and [Kernel], make nodes without parsing text. They copy the operands and
// parameters that they are given, so one node can be used many times, and a later change to it has no effect on
// what was built. Statements are never copied.
package edit

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// The codes of the [*diag.Diagnostic] errors of this package.
const (
	CodeRefused  diag.Code = "edit-refused"   // the edit would break the module
	CodeConflict diag.Code = "merge-conflict" // two modules cannot be one
)

// refusal returns an error at a node of m. Either may be nil.
func refusal(m *ast.Module, at ast.Node, format string, args ...any) *diag.Diagnostic {
	d := &diag.Diagnostic{Severity: diag.Error, Code: CodeRefused, Message: fmt.Sprintf(format, args...), Node: ast.Unwrap(at)}
	if m != nil {
		d.Source = m.Source
	}
	if d.Node != nil {
		d.Span = ast.SpanOf(d.Node)
	}
	return d
}

// undoLog records assignments to a tree, so that they can be taken back.
type undoLog struct{ swaps []func() }

// set assigns value to field.
func set[T any](j *undoLog, field *T, value T) {
	swap := func() { *field, value = value, *field }
	swap()
	j.swaps = append(j.swaps, swap)
}

func (j *undoLog) undo() {
	for _, swap := range slices.Backward(j.swaps) {
		swap()
	}
}

func (j *undoLog) redo() {
	for _, swap := range j.swaps {
		swap()
	}
}

// commit keeps the assignments to m if each name in want still refers to the same declaration, and m has no new
// error. Otherwise it undoes them.
func (j *undoLog) commit(m *ast.Module, want []reference) error {
	if changed := firstChanged(want, resolve(m).refs); changed != nil {
		j.undo()
		return refusal(m, changed, "the edit would change what this %s stands for", phrase.Code(changed.Name))
	}
	after := errorsOf(m)
	if len(after) == 0 {
		return nil
	}
	j.undo()
	if added := firstAdded(errorsOf(m), after); added != nil {
		added.Message, added.Fixes = "the edit would make the module invalid: "+added.Message, nil
		return added
	}
	j.redo()
	return nil
}

func errorsOf(m *ast.Module) diag.List {
	list, _ := errors.AsType[diag.List](check.Module(m, check.Lenient(), check.MaxErrors(0)))
	return list
}

// firstAdded returns an error of after that before lacks, or nil. Their messages may differ by a changed name.
func firstAdded(before, after diag.List) *diag.Diagnostic {
	type fault struct {
		code diag.Code
		at   ast.Pos
	}
	known := map[fault]int{}
	for _, d := range before {
		known[fault{d.Code, d.Span.From}]++
	}
	for _, d := range after {
		if known[fault{d.Code, d.Span.From}] == 0 {
			return d
		}
		known[fault{d.Code, d.Span.From}]--
	}
	return nil
}
