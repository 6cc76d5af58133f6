package batch

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
)

// Verdicts says where check and lint write their diagnostics, which are the output of those commands. With the zero
// value, diagnostics go only to standard error, as they do for the other commands.
type Verdicts int

const (
	// CopiedVerdicts writes the diagnostics to the output as well as to standard error.
	CopiedVerdicts Verdicts = iota + 1

	// JSONVerdicts writes a line of JSON for each module to the output: an object with its name and its diagnostics.
	// A module that could not be looked at has no line, and standard error says why.
	JSONVerdicts
)

// JSON reports whether the output is for [JSONVerdicts], so that no other text may be written to it.
func (r *Runner) JSON() bool { return r.Verdicts == JSONVerdicts }

// member is one name and value of a JSON object.
type member struct {
	name  string
	value any
}

// Describe adds a member to the module's object in [JSONVerdicts]. The value is anything that encoding/json takes.
func (j *Job) Describe(name string, value any) {
	j.shared.details = append(j.shared.details, member{name, value})
}

// writeVerdicts writes the object of a job's module. Diagnostics that belong to no module's job, such as those that
// need all inputs, get an object for each file that they are in. The diagnostics of a file must be adjacent.
func (r *Runner) writeVerdicts(job *Job, diagnostics diag.List) {
	if job != nil && job.Module != nil && !job.lacking {
		r.writeVerdict(job.Name, diagnostics, job.shared.details)
		return
	}
	start := 0
	for i, d := range diagnostics {
		if i == len(diagnostics)-1 || fileOf(diagnostics[i+1]) != fileOf(d) {
			r.writeVerdict(fileOf(d), diagnostics[start:i+1], nil)
			start = i + 1
		}
	}
}

func (r *Runner) writeVerdict(file string, diagnostics diag.List, details []member) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false) // C++ names are full of < and >
	separator := "{"
	for _, m := range append([]member{{"file", file}, {"diagnostics", diagutil.Objects(diagnostics)}}, details...) {
		fmt.Fprintf(&line, "%s%q:", separator, m.name)
		if err := encoder.Encode(m.value); err != nil {
			r.Report(err)
			return
		}
		line.Truncate(line.Len() - len("\n"))
		separator = ","
	}
	r.progress.hide()
	fmt.Fprintf(r.Out, "%s}\n", line.Bytes()) // a failure shows at the last flush
}
