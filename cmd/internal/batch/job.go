package batch

import (
	"cmp"
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Job is the work on one module. Jobs run concurrently, so a job may change shared state only through [Job.InOrder].
//
// The error that a job returns sets the exit status. A [diag.List] or a [*diag.Diagnostic] is printed, and gives status
// 1. [ErrQuietly] gives status 1 with no message. An error from [Missing] counts only if every job has one. Any other
// error gives status 2.
type Job struct {
	*input.Module           // has its Name for messages, its Path and its Text
	Out           io.Writer // for the job's output
	Index         int       // its index among the jobs of the run
	Alone         bool      // whether it is the only one

	runner  *Runner
	shared  *results
	lacking bool // the job ended with a [Missing] error
}

// results holds a job's output and messages until it is the job's turn to write.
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

// Stream runs a pass over the module's statements while they are parsed. The pass may therefore see [ast.Bad]
// statements, or no header. If the module has syntax errors, Stream returns them and discards what the pass wrote to
// j.Out. Otherwise it returns the error of the pass.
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

// Explain replaces the syntax errors of a module with one clear message if the module is CUDA source and not PTX.
func Explain(m *input.Module, syntax error) error {
	if syntax == nil || m.Number != 0 || !inline.IsCUDA(m.Path) {
		return syntax
	}
	return &diag.Diagnostic{
		Severity: diag.Error, Code: code.NotPTX, Source: &ast.Source{Name: m.Name},
		Message: "this is CUDA source, not PTX; `nvcc -ptx` compiles it, and `ptxpeg check` checks its inline assembly",
	}
}

// ParserOptions returns the parser options that follow from the flags and from the .version of a text. The parser's
// warnings go to [Job.Report].
func (j *Job) ParserOptions(text string) []parser.Option {
	options := append([]parser.Option{parser.MaxErrors(j.runner.MaxErrors), parser.OnWarning(j.Report)}, j.runner.ParserOptions...)
	if j.runner.Lenient {
		options = append(options, parser.Lenient())
	}
	return newer.ParserOptions(text, options...)
}

// Report shows a diagnostic, in source order among the job's others. A warning leaves the exit status as it is.
func (j *Job) Report(d *diag.Diagnostic) { j.shared.diagnostics = append(j.shared.diagnostics, d) }

// InOrder schedules step to run after the job's output is written. The steps of all jobs run one at a time and in
// order, so they may add to a shared total, or write to [Runner.Out].
func (j *Job) InOrder(step func()) { j.shared.inOrder = append(j.shared.inOrder, step) }
