package batch

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// withHints returns d with the flags that would help, of which the library knows nothing.
func (r *Runner) withHints(d *diag.Diagnostic) *diag.Diagnostic {
	hinted := *d
	hinted.Notes = slices.Clone(d.Notes)
	if d.Code == code.TooNew && !r.Lenient {
		hinted.Notes = append(hinted.Notes, diag.Note{Message: "--lenient keeps what is newer than the grammar"})
	}
	for i, note := range hinted.Notes {
		if note.Message == phrase.MoreErrors(r.MaxErrors) {
			hinted.Notes[i].Message += "; --max-errors raises the limit"
		}
	}
	return &hinted
}
