package inline

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// A constraint that does not match the PTX still compiles, so nothing stops that mistake from being pasted or generated
// into every variant of an instruction. It is reported once, with the lines of the copies.

// copies records the first diagnostic of each such mistake, and the lines on which the mistake is repeated.
type copies struct {
	first map[mistake]*diag.Diagnostic
	lines map[*diag.Diagnostic][]string
}

// mistake is what copies have in common: the message, and the whole line of the source.
type mistake struct{ message, line string }

// maxLine is the length of the longest line that is compared, so that a file of one line takes linear time.
const maxLine = 1000

// isCopy reports whether d repeats an earlier diagnostic, and records it.
func (c *copies) isCopy(d *diag.Diagnostic) bool {
	if !slices.Contains([]diag.Code{codeWritesInput, codeReadsOutput, codeUnsetOutput}, d.Code) {
		return false
	}
	if c.first == nil {
		c.first, c.lines = map[mistake]*diag.Diagnostic{}, map[*diag.Diagnostic][]string{}
	}
	line := d.Position().Line
	key := mistake{d.Message, d.Source.Line(line)}
	if len(key.line) > maxLine {
		return false
	}
	first := c.first[key]
	if first == nil {
		c.first[key] = d
		return false
	}
	if first.Position().Line == line {
		return false // it is another statement of that line
	}
	c.lines[first] = append(c.lines[first], strconv.Itoa(line))
	return true
}

// addNotes adds to each first diagnostic a note that lists the lines of its copies.
func (c *copies) addNotes() {
	for d, lines := range c.lines {
		addNote(d, fmt.Sprintf("this line is repeated, with the same fault, in %s: at line %s", phrase.Count(len(lines), "more statement"), phrase.And(lines)))
	}
}
