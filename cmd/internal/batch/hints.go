package batch

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/diag"
)

// withHints returns d with the flags that would help, of which the library knows nothing.
func (r *Runner) withHints(d *diag.Diagnostic) *diag.Diagnostic {
	hinted := *d
	hinted.Notes = slices.Clone(d.Notes)
	return &hinted
}
