// Package batch runs a command on each module of its inputs. The modules are processed in parallel within a memory
// budget, but their output and messages are written in the order of the inputs.
package batch

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Runner holds the settings and the output that the jobs of one command share. It is not safe for concurrent use.
type Runner struct {
	Out    *bufio.Writer // standard output, or the file that -o names
	Stdin  io.Reader
	Stderr io.Writer

	// What the flags ask for.
	Lenient     bool
	MaxErrors   int
	Diagnostics string       // "text" or "json"
	Archs       []isa.Target // the targets of the modules to process; nil for all
	Extensions  []string     // the extensions of the files to read in a folder; nil for all that can hold PTX

	ParserOptions []parser.Option // are added to those that follow from the flags

	Colour   bool      // whether messages are coloured
	Terminal io.Writer // where to show progress; nil for nowhere

	// Rewrites is set if the jobs replace their files, so binaries and listings are refused. If ReadsBinaries is set
	// too, the binaries in a folder are still processed, and the jobs must not change them.
	Rewrites, ReadsBinaries bool

	// OnFile, if it is not nil, is called with each file as it is found, before any job starts.
	OnFile func(*input.File)

	// TakesMachineCode is set if OnFile handles machine code, so that a binary without PTX is not an error.
	TakesMachineCode bool

	// Answers is set if exit status 1 is an answer, as it is for diff and grep. Errors in the PTX then give status 2.
	Answers bool

	// Verdicts says where the diagnostics go, for a command whose output consists of diagnostics.
	Verdicts Verdicts

	output   fs.FileInfo // the file of -o, which must not be an input
	status   int
	progress *progress
	missing  missing
	large    map[string]bool // the names of the binaries with many modules
	heading  string          // the last heading that a job has written
}

// textBudget returns the limit on the total size of the modules in flight, which are those being processed or waiting
// for their turn to report. A module that exceeds the limit by itself is processed alone.
func textBudget() int64 {
	const perCore = 16 << 20
	return perCore * int64(max(runtime.GOMAXPROCS(0), 2))
}

// minWeight is the minimum that a module counts against the budget, since a job needs memory besides the text.
const minWeight = 256 << 10

// Each does the work for each module of the paths, and reports what goes wrong. A module that fails does not stop
// the others.
func (r *Runner) Each(paths []string, do func(*Job) error) { r.run(r.find(paths), do) }

// EachFile is [Runner.Each] for files that are not PTX. The jobs have a name and a path, but no text.
func (r *Runner) EachFile(paths []string, do func(*Job, io.Reader) error) {
	var files []*input.Module
	for _, path := range paths {
		file := &input.Module{Name: path, Path: path}
		if path == "-" {
			file = &input.Module{Name: stdinName}
		}
		if info, err := r.stat(path); err == nil {
			file.Size = info.Size()
		}
		if err := r.guardOutput(path); err != nil {
			r.Report(err)
			return
		}
		files = append(files, file)
	}
	r.Run(files, func(job *Job) error {
		if job.Path == "" {
			return do(job, r.Stdin)
		}
		file, err := os.Open(job.Path)
		if err != nil {
			return err
		}
		defer file.Close()
		return do(job, file)
	})
}

// Modules returns the modules of the paths without reading them, for [Runner.Run]. It prints any errors, and ok is
// false if there were some.
func (r *Runner) Modules(paths ...string) (modules []*input.Module, ok bool) {
	ok = true
	for _, item := range r.find(paths) {
		if item.err != nil {
			r.Report(item.err)
			ok = false
		} else {
			modules = append(modules, item.module)
		}
	}
	return modules, ok
}

// Run is [Runner.Each] for modules that have been found.
func (r *Runner) Run(modules []*input.Module, do func(*Job) error) {
	items := make([]item, len(modules))
	for i, module := range modules {
		items[i].module = module
	}
	r.run(items, do)
}

func (r *Runner) run(items []item, do func(*Job) error) {
	budget := textBudget()
	memory := semaphore.NewWeighted(budget)
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	r.progress = startProgress(r.Terminal, r.Out, items)
	r.missing = missing{}

	// The jobs form a chain: each may write once its channel turn is closed, and closes the next job's when it is done.
	// Jobs start in order, so the job whose turn it is has always started, and there is no deadlock.
	turn := make(chan struct{})
	close(turn)
	for i, item := range items {
		job := r.newJob(item, turn)
		job.Index, job.Alone = i, len(items) == 1
		weight := min(max(item.size(), minWeight), budget)
		next := make(chan struct{})
		work := func() {
			err := item.err
			if err == nil {
				err = do(job)
			}
			<-cores
			r.finish(job, err)
			r.progress.advance(item.size())
			memory.Release(weight)
			close(next)
		}
		_ = memory.Acquire(context.Background(), weight) // fails only when a context ends
		cores <- struct{}{}
		if i < len(items)-1 {
			go work()
		} else {
			work()
		}
		turn = next
	}
	r.progress.hide()
	r.progress = nil
	r.Report(r.missing.err())
}

// finish waits for the job's turn, and then writes its output and its messages.
func (r *Runner) finish(job *Job, err error) {
	if failed := job.shared.out.await(); failed != nil {
		err = nil // the last flush reports it, once
	}
	for _, step := range job.shared.inOrder {
		r.progress.hide()
		step()
	}
	_, job.lacking = errors.AsType[missingError](err)
	r.report(job, r.missing.filter(err))
}
