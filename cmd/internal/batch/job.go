package batch

import (
	"cmp"
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Job is the work on one module. Jobs run side by side, so one touches nothing that they share, except in [Job.InOrder].
//
// What the work returns sets the exit status. A [diag.List] or a [*diag.Diagnostic] is shown, and gives 1.
// [ErrQuietly] gives 1 with no message. For [Missing], see there. Any other error is trouble, and gives 2.
type Job struct {
	*input.Module           // has its Name for messages, its Path and its Text
	Out           io.Writer // for the job's output
	Index         int       // its place among the jobs of the run
	Alone         bool      // whether it is the only one

	runner  *Runner
	shared  *results
	lacking bool // the job ended with a [Missing] error
}

// results is what a job has to show when its turn comes.
type results struct {
	out         orderedWriter
	diagnostics diag.List
	inOrder     []func()
	details     []member // see [Job.Describe]
}

func (r *Runner) newJob(it item, turn <-chan struct{}) *Job {
	shared := &results{out: orderedWriter{out: r.Out, progress: r.progress, turn: turn, lastHeading: &r.heading}}
	return &Job{Module: it.module, Out: &shared.out, runner: r, shared: shared}
}

// Stream runs a pass over the module's statements, which may include [ast.Bad] ones and lack a header. If the module
// has syntax errors it returns those, and what the pass wrote to j.Out is dropped. Otherwise it returns what the
// pass does.
func (j *Job) Stream(pass func(ast.Stream) error) error {
	text, err := j.Text()
	if err != nil {
		return err
	}
	stream := parser.StreamString(j.Name, text, j.ParserOptions(text)...)
	out := &j.shared.out
	out.draft = &Buffer{}
	err = pass(stream)
	draft := out.draft
	out.draft = nil
	if syntax := stream.Err(); syntax != nil {
		return Explain(j.Module, syntax)
	}
	out.held.take(draft)
	return err
}

// StreamValid is [Job.Stream] for a pass whose output is too large to hold. It parses the module twice, and the pass
// runs only if there are no errors.
func (j *Job) StreamValid(pass func(ast.Stream) error) error {
	text, err := j.Text()
	if err != nil {
		return err
	}
	quick := newer.ParserOptions(text, parser.MaxErrors(1))
	if j.runner.Lenient {
		quick = append(quick, parser.Lenient())
	}
	stream := parser.StreamString(j.Name, text, j.ParserOptions(text)...)
	if parser.StreamString(j.Name, text, quick...).Err() == nil {
		err = pass(stream)
	}
	return cmp.Or(Explain(j.Module, stream.Err()), err)
}

// Explain puts one message in place of the syntax errors that a CUDA source has as PTX.
func Explain(m *input.Module, syntax error) error {
	if syntax == nil || m.Number != 0 || !inline.IsCUDA(m.Path) {
		return syntax
	}
	return &diag.Diagnostic{
		Severity: diag.Error, Code: code.NotPTX, Source: &ast.Source{Name: m.Name},
		Message: "this is CUDA source, not PTX; `nvcc -ptx` compiles it, and `ptxpeg check` checks its inline assembly",
	}
}

// ParserOptions returns what the flags, and the .version of a text, ask of the parser. Its warnings go to [Job.Report].
func (j *Job) ParserOptions(text string) []parser.Option {
	options := append([]parser.Option{parser.MaxErrors(j.runner.MaxErrors), parser.OnWarning(j.Report)}, j.runner.Engine...)
	if j.runner.Lenient {
		options = append(options, parser.Lenient())
	}
	return newer.ParserOptions(text, options...)
}

// Report shows a diagnostic, in source order among the job's others. A warning leaves the exit status as it is.
func (j *Job) Report(d *diag.Diagnostic) { j.shared.diagnostics = append(j.shared.diagnostics, d) }

// InOrder has step called after the job's output is written. The steps of all jobs run one at a time and in order,
// so they may add to a shared total, or write to [Runner.Out].
func (j *Job) InOrder(step func()) { j.shared.inOrder = append(j.shared.inOrder, step) }
