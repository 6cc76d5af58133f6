package batch

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/input"
)

// largeBinary is the number of modules from which a binary's path is printed once, and not on every row.
const largeBinary = 10

// SplitName returns what the rows of a command's output call a module. For a module of a large binary that is just
// its number, as "#12", and the path is for [Job.Heading]. For any other it is the whole name, and the path is empty.
func (r *Runner) SplitName(m *input.Module) (path, name string) {
	number := "#" + strconv.Itoa(m.Number)
	if path, ok := strings.CutSuffix(m.Name, number); ok && r.large[path] {
		return path, number
	}
	return "", m.Name
}

// Heading sets the text that must stand above the job's output. It is written only if the job has output, and the
// output before that is not already under the same heading. Call it before writing to Out.
func (j *Job) Heading(text string) { j.shared.out.heading = text }

// writeHeading is called before the job's output is written, when the job's turn has come.
func (w *orderedWriter) writeHeading() {
	if w.heading != *w.lastHeading {
		*w.lastHeading = w.heading
		_, _ = w.out.Write([]byte(w.heading)) // the writer remembers a failure
	}
}
