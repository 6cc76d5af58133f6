// Package edit changes a module without breaking it: every name keeps its meaning, every call matches its callee, and
// every pragma stays with its instruction. An edit that cannot ensure this fails and changes nothing.
//
// For changes that need no such care, assign to the nodes or use [ast.Apply].
//
// The builders, such as [Instruction] and [Kernel], make nodes without parsing text. They copy the operands and
// parameters that they are given, so one node can be used many times, and a later change to it has no effect on what
// was built. Statements are never copied.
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

// undoLog records assignments to a tree, so that a failed edit can be rolled back. Each entry swaps the old and the new
// value of one field, so it serves both to undo and to redo.
type undoLog struct{ swaps []func() }

// set assigns value to field, and records that in the log.
func set[T any](undo *undoLog, field *T, value T) {
	swap := func() { *field, value = value, *field }
	swap()
	undo.swaps = append(undo.swaps, swap)
}

func (undo *undoLog) rollBack() {
	for _, swap := range slices.Backward(undo.swaps) {
		swap()
	}
}

func (undo *undoLog) redo() {
	for _, swap := range undo.swaps {
		swap()
	}
}

// commit keeps the logged changes if each of refs still refers to the same declaration, and m has no new error.
// Otherwise it rolls them back.
func (undo *undoLog) commit(m *ast.Module, refs []reference) error {
	if changed := firstChanged(refs, resolve(m).refs); changed != nil {
		undo.rollBack()
		return refusal(m, changed, "the edit would change what this %s stands for", phrase.Code(changed.Name))
	}
	after := errorsOf(m)
	if len(after) == 0 {
		return nil
	}
	// The module may have had these errors before. Checking it first would slow down every valid edit.
	undo.rollBack()
	if added := firstAdded(errorsOf(m), after); added != nil {
		added.Message = "the edit would make the module invalid: " + added.Message
		added.Fixes = nil
		return added
	}
	undo.redo()
	return nil
}

// errorsOf returns all the errors that package check finds in m.
func errorsOf(m *ast.Module) diag.List {
	list, _ := errors.AsType[diag.List](check.Module(m, check.Lenient(), check.MaxErrors(0)))
	return list
}

// firstAdded returns the first error of after that before lacks, or nil. It compares codes and positions, because
// renaming changes the messages.
func firstAdded(before, after diag.List) *diag.Diagnostic {
	type errorKey struct {
		code diag.Code
		at   ast.Pos
	}
	known := map[errorKey]int{}
	for _, d := range before {
		known[errorKey{d.Code, d.Span.From}]++
	}
	for _, d := range after {
		if known[errorKey{d.Code, d.Span.From}] == 0 {
			return d
		}
		known[errorKey{d.Code, d.Span.From}]--
	}
	return nil
}
