package batch

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/input"
)

// largeBinary is the number of modules at which a binary's path is printed once, as a heading, rather than on every
// row.
const largeBinary = 10

// SplitName returns the name of a module for the rows of a command's output. For a module of a large binary, the name
// is just its number, such as "#12", and path is to be shown with [Job.Heading]. For any other module, it returns an
// empty path and the full name.
func (r *Runner) SplitName(m *input.Module) (path, name string) {
	number := "#" + strconv.Itoa(m.Number)
	if path, ok := strings.CutSuffix(m.Name, number); ok && r.large[path] {
		return path, number
	}
	return "", m.Name
}

// Heading sets the text to print above the job's output. The heading is left out if the job has no output, or if the
// previous output had the same heading. Call it before writing to Out.
func (j *Job) Heading(text string) { j.shared.out.heading = text }

// writeHeading writes the job's heading, unless that was also the last one written. It is called in the job's turn.
func (w *orderedWriter) writeHeading() {
	if w.heading != *w.lastHeading {
		*w.lastHeading = w.heading
		_, _ = w.out.Write([]byte(w.heading)) // the writer remembers a failure
	}
}
