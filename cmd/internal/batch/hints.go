package batch

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// withHints returns a copy of d whose notes name the flags that would help. The library cannot do that, since it knows
// no flags.
func (r *Runner) withHints(d *diag.Diagnostic) *diag.Diagnostic {
	hinted := *d
	hinted.Notes = slices.Clone(d.Notes)
	for i, note := range hinted.Notes {
		if note.Message == phrase.MoreErrors(r.MaxErrors) {
			hinted.Notes[i].Message += "; --max-errors raises the limit"
		}
	}
	return &hinted
}

// originOf returns a note that names the archive member and the source file of a module in a binary, or "" if neither
// is known.
func originOf(module *input.Module) string {
	var parts []string
	if module != nil && module.Member != "" {
		parts = append(parts, "is in "+module.Member)
	}
	if module != nil && module.Source != "" {
		parts = append(parts, "was compiled from "+module.Source)
	}
	if parts == nil {
		return ""
	}
	return "the module " + phrase.And(parts)
}
