package diff

import (
	"fmt"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// Unified returns the hunks as a unified diff, without the two lines that name the files. It is for reading:
// its lines are not those of the files, so patch cannot apply it.
func (c *Change) Unified(context int) string {
	var b strings.Builder
	name := phrase.Escape(c.Name())
	for _, hunk := range c.Hunks(context) {
		var oldCount, newCount int
		for _, line := range hunk.Lines {
			if line.Op != Added {
				oldCount++
			}
			if line.Op != Removed {
				newCount++
			}
		}
		fmt.Fprintf(&b, "@@ -%d,%d +%d,%d @@ %s\n", hunk.OldLine, oldCount, hunk.NewLine, newCount, name)

		var above Line
		for _, line := range hunk.Lines {
			b.WriteString(string(line.Op))
			b.WriteString(strings.ReplaceAll(line.Text, "\n", `\n`)) // a string may hold one
			if line.Source != "" && (line.Source != above.Source || line.Op != above.Op) {
				b.WriteString("  // " + phrase.Escape(line.Source))
			}
			b.WriteByte('\n')
			above = line
		}
	}
	return b.String()
}
