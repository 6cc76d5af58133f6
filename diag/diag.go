// Package diag declares the errors and warnings that parser and check report.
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
type Diagnostic struct {
	Severity Severity
	Code     Code
	Source   *ast.Source // nil for a tree that was not parsed
	Span     ast.Span
	Message  string
	Notes    []Note
	Fixes    []Fix // the best first

	Node     ast.Node      // the one at fault, or the statement that holds the fault; nil if there is none
	Function *ast.Function // that holds Node; nil at module scope
}

// Code names a kind of fault, for programs. Unlike a message, it stays the same from release to release.
type Code string

// Fix is one way to mend what a [Diagnostic] reports.
type Fix struct {
	Title string
	Edits []Edit // in source order; they do not overlap
}

// Edit replaces a span of the source, which may be empty.
type Edit struct {
	Span ast.Span
	Text string
}

// Note adds to a [Diagnostic]: a suggestion, a syntax line, or a related place.
type Note struct {
	Span    ast.Span // zero if the note is about no place
	Message string
}

// Position returns where d starts.
func (d *Diagnostic) Position() ast.Position { return d.Source.Position(d.Span.From) }

// Error returns "FILE:LINE:COL: error: message".
func (d *Diagnostic) Error() string {
	if at := d.Position().String(); at != "" {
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
