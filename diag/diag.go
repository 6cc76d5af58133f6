// Package diag declares the errors and warnings that parser and check report, and applies their fixes.
package diag

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// DefaultMaxErrors is how many errors are reported for one file, unless an option says otherwise.
const DefaultMaxErrors = 50

// Severity tells errors from warnings.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is one error or warning.
//
// It has a line only if the module's source still spells its statement's instruction, or one of its names, at that
// position. So a statement that a pass has changed keeps its line, but gets no fixes. A statement that was built, or
// that comes from another module, has no line, and [Diagnostic.Place] names its function instead.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Source   *ast.Source // nil for a tree that was not parsed
	Span     ast.Span
	Message  string
	Notes    []Note
	Fixes    []Fix // the best first

	Node     ast.Node      // the node at fault, or the statement that holds the fault; nil if there is none
	Function *ast.Function // the function that holds Node; nil at module scope
}

// Code names a kind of fault, for programs. Unlike a message, it stays the same from release to release.
type Code string

// Note adds to a [Diagnostic]: a suggestion, a syntax line, or a related position.
type Note struct {
	Span    ast.Span // zero if the note has no position
	Message string
}

// Position returns where d starts.
func (d *Diagnostic) Position() ast.Position { return d.Source.Position(d.Span.From) }

// FunctionName returns the name of d.Function, or "".
func (d *Diagnostic) FunctionName() string {
	if d.Function == nil || d.Function.Name == nil {
		return ""
	}
	return d.Function.Name.Name
}

// Place returns "FILE:LINE:COL" or, for a node that does not come from the file, "FILE: in FUNCTION".
// It leaves out what is unknown, and may be empty.
func (d *Diagnostic) Place() string {
	at, function := d.Position(), d.FunctionName()
	switch {
	case at.Line > 0 || function == "":
		return at.String()
	case at.File == "":
		return "in " + function
	}
	return at.File + ": in " + function
}

// Error returns "FILE:LINE:COL: error: message".
func (d *Diagnostic) Error() string {
	if at := d.Place(); at != "" {
		return fmt.Sprintf("%s: %s: %s", at, d.Severity, d.Message)
	}
	return fmt.Sprintf("%s: %s", d.Severity, d.Message)
}

// List is the errors of one file, in source order. [errors.As] finds the List, or its first [*Diagnostic].
type List []*Diagnostic

// Error returns the first error, and how many follow.
func (l List) Error() string {
	switch len(l) {
	case 0:
		return "no errors"
	case 1:
		return l[0].Error()
	}
	return fmt.Sprintf("%s (and %d more)", l[0], len(l)-1)
}

// Unwrap returns each diagnostic as an error.
func (l List) Unwrap() []error {
	errs := make([]error, len(l))
	for i, d := range l {
		errs[i] = d
	}
	return errs
}

// Sort puts l in source order.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b *Diagnostic) int { return cmp.Compare(a.Span.From, b.Span.From) })
}

// Err sorts l and returns it, or nil if it is empty.
func (l List) Err() error {
	if len(l) == 0 {
		return nil
	}
	l.Sort()
	return l
}
