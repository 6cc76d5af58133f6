package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// Checked says that the caller has already checked the same text, and found these errors and warnings. The module is
// then not checked again, and the functions that have no error are linted even if others have one, which suits an
// editor. Nothing is linted if an error is outside all functions, or if there are [diag.DefaultMaxErrors] errors.
func Checked(found diag.List) Option {
	return func(l *linter) {
		l.isChecked = true
		l.errors = slices.DeleteFunc(slices.Clone(found), func(d *diag.Diagnostic) bool { return !isFatal(d) })
	}
}

// isFatal reports whether a diagnostic of the check makes the code unfit to lint. The encoding of the file does not.
func isFatal(d *diag.Diagnostic) bool { return d.Severity == diag.Error && d.Code != code.Encoding }

// readChecked visits the units that have no error. It reports whether its warnings can be trusted.
func (l *linter) readChecked(stream ast.Stream, visit func(*check.Unit)) bool {
	if len(l.errors) >= diag.DefaultMaxErrors {
		return false
	}
	pending := l.errors
	for unit := range check.Units(stream) {
		before := len(pending)
		if fn, ok := unit.Stmt.(*ast.Function); ok {
			pending = slices.DeleteFunc(pending, func(d *diag.Diagnostic) bool { return fn.Pos() <= d.Span.From && d.Span.From <= fn.End() })
		}
		if len(pending) == before {
			visit(unit)
		}
	}
	return len(pending) == 0
}
