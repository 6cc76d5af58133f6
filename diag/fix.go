package diag

import (
	"github.com/ptxpeg/ptxpeg/ast"
)

// Fix is one way to mend what a [Diagnostic] reports.
type Fix struct {
	Title string
	Edits []Edit // in source order; they do not overlap

	// Certain says that the fix may be applied unasked. It is the only candidate that package check found
	// valid where it stands, and it mends spelling or punctuation: it makes no choice of meaning.
	Certain bool
}

// Edit replaces a span of the source, which may be empty.
type Edit struct {
	Span ast.Span
	Text string // with "\n" as the line end
}
