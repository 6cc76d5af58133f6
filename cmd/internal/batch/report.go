package batch

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"syscall"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// The exit statuses.
const (
	StatusNo      = 1 // the PTX has errors, diff found a difference, or grep found no match
	StatusTrouble = 2 // bad usage, or a failed read or write
)

// ErrQuietly makes the exit status 1, with no message.
var ErrQuietly = errors.New("exit status 1")

// Status returns the exit status for everything that has been reported so far.
func (r *Runner) Status() int { return r.status }

// Report prints an error, which may be nil, and raises the exit status as if a [Job] had returned it. Call it outside
// of jobs, or in a step of [Job.InOrder].
func (r *Runner) Report(err error) { r.report(nil, err) }

// Show shows a diagnostic, which may be nil, outside of jobs. A warning leaves the exit status as it is.
func (r *Runner) Show(d *diag.Diagnostic) {
	if d != nil {
		r.report(&Job{shared: &results{diagnostics: diag.List{d}}}, nil)
	}
}

// report prints the diagnostics and the error that a job ended with. The job is nil for an error that belongs to no
// job.
func (r *Runner) report(job *Job, err error) {
	diagnostics, status, failure := classify(err)
	r.status = max(r.status, status)
	var origin string
	if job != nil {
		diagnostics = append(job.shared.diagnostics, diagnostics...)
		origin = originOf(job.Module)
	}

	sortByPosition(diagnostics)
	shown := make(diag.List, len(diagnostics))
	for i, d := range diagnostics {
		if d.Severity == diag.Error {
			r.status = max(r.status, r.statusOfErrors())
		}
		shown[i] = r.withHints(d)
		if i == 0 && origin != "" {
			shown[i].Notes = append(shown[i].Notes, diag.Note{Message: origin})
		}
	}

	switch {
	case r.Verdicts == JSONVerdicts && failure == nil:
		r.writeVerdicts(job, shown)
		return
	case r.Verdicts == CopiedVerdicts:
		r.writeDiagnostics(r.Out, shown, false)
	}
	r.writeToStderr(shown, failure)
}

// classify sorts the result of a job by the rules of [Job]. A failure is an error that is not about the PTX.
func classify(err error) (diagnostics diag.List, status int, failure error) {
	if list, ok := errors.AsType[diag.List](err); ok {
		return slices.Clone(list), StatusNo, nil
	}
	if one, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return diag.List{one}, StatusNo, nil
	}
	switch {
	case errors.Is(err, ErrQuietly):
		return nil, StatusNo, nil
	case err == nil, errors.Is(err, syscall.EPIPE): // a reader such as head may close the pipe early
		return nil, 0, nil
	}
	return nil, StatusTrouble, err
}

func (r *Runner) writeToStderr(diagnostics diag.List, failure error) {
	if len(diagnostics) == 0 && failure == nil {
		return
	}
	r.progress.hide()
	_ = r.Out.Flush() // keeps the two streams in order; a failure shows at the last flush
	stderr := bufio.NewWriter(r.Stderr)
	defer stderr.Flush()
	r.writeDiagnostics(stderr, diagnostics, r.Colour)
	switch {
	case failure == nil:
	case r.Diagnostics == "json":
		diagutil.JSON{Out: stderr}.Write(asDiagnostic(failure))
	default:
		fmt.Fprintf(stderr, "ptxpeg: %s\n", phrase.EscapeLines(describe(failure)))
	}
}

// writeDiagnostics writes them in the format that --diagnostics names.
func (r *Runner) writeDiagnostics(w io.Writer, diagnostics diag.List, colour bool) {
	write := diagutil.Terminal{Out: w, Colour: colour}.Write
	if r.Diagnostics == "json" {
		write = diagutil.JSON{Out: w}.Write
	}
	for _, d := range diagnostics {
		write(d)
	}
}

func (r *Runner) statusOfErrors() int {
	if r.Answers {
		return StatusTrouble
	}
	return StatusNo
}

// sortByPosition groups diagnostics by file, and sorts each group in source order. The files keep the order in which
// they first appear.
func sortByPosition(diagnostics diag.List) {
	rank := map[string]int{}
	for _, d := range diagnostics {
		if _, seen := rank[fileOf(d)]; !seen {
			rank[fileOf(d)] = len(rank)
		}
	}
	slices.SortStableFunc(diagnostics, func(a, b *diag.Diagnostic) int {
		return cmp.Or(cmp.Compare(rank[fileOf(a)], rank[fileOf(b)]), cmp.Compare(a.Span.From, b.Span.From))
	})
}

func fileOf(d *diag.Diagnostic) string {
	if d.Source == nil {
		return ""
	}
	return d.Source.Name
}

// asDiagnostic makes a note of each line of the error after its first, since a diagnostic's message is one line.
func asDiagnostic(failure error) *diag.Diagnostic {
	lines := strings.Split(describe(failure), "\n")
	d := &diag.Diagnostic{Severity: diag.Error, Message: lines[0]}
	for _, line := range lines[1:] {
		d.Notes = append(d.Notes, diag.Note{Message: strings.TrimSpace(line)})
	}
	return d
}

// describe leaves out the name of a system call that failed, which means nothing to users.
func describe(failure error) string {
	if failed, ok := failure.(*fs.PathError); ok {
		return fmt.Sprintf("%s: %v", failed.Path, failed.Err)
	}
	return failure.Error()
}
