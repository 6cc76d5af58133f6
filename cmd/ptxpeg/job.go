package main

import (
	"io"
	"os"
	"runtime"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// job is the work on one file.
type job struct {
	app  *app
	path string
	name string    // for messages
	out  io.Writer // standard output

	warnings diag.List
}

func (j *job) open() (io.ReadCloser, error) {
	if j.path == "-" {
		return io.NopCloser(os.Stdin), nil
	}
	return os.Open(j.path)
}

func (j *job) parse() (*ast.Module, error) {
	file, err := j.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return j.parseFrom(file)
}

func (j *job) parseFrom(r io.Reader) (*ast.Module, error) {
	return parser.ParseReader(j.name, r, j.options()...)
}

// options returns what the flags ask of the parser.
func (j *job) options() []parser.Option {
	warn := func(d *diag.Diagnostic) { j.warnings = append(j.warnings, d) }
	options := append([]parser.Option{parser.MaxErrors(int(j.app.maxErrors)), parser.OnWarning(warn)}, j.app.engine...)
	if j.app.lenient {
		options = append(options, parser.Lenient())
	}
	return options
}

// each does the work for each file, on all cores, and reports in order. A file that fails does not stop the
// others. Only as many files are in memory as there are cores.
func (a *app) each(paths []string, do func(*job) error) error {
	tuneHeap(paths)
	seats := make(chan struct{}, runtime.GOMAXPROCS(0))
	turn := make(chan struct{})
	close(turn)
	for i, path := range paths {
		out, next := &orderedWriter{out: a.out, turn: turn}, make(chan struct{})
		work := func() {
			j := &job{app: a, path: path, name: path, out: out}
			if path == "-" {
				j.name = "<stdin>"
			}
			err := do(j)
			if failed := out.await(); failed != nil {
				err = nil // the last flush reports it, once
			}
			a.report(j.name, j.warnings, err)
			close(next)
			<-seats
		}
		seats <- struct{}{}
		if i < len(paths)-1 {
			go work()
		} else {
			work()
		}
		turn = next
	}
	return nil
}

// orderedWriter holds a job's output back until the jobs before it are done.
type orderedWriter struct {
	out  io.Writer
	turn <-chan struct{}
	held []byte
}

func (w *orderedWriter) Write(p []byte) (int, error) {
	const mostHeld = 4 << 20
	select {
	case <-w.turn:
	default:
		if len(w.held) < mostHeld {
			w.held = append(w.held, p...)
			return len(p), nil
		}
	}
	if len(w.held) > 0 {
		if err := w.await(); err != nil {
			return 0, err
		}
	}
	return w.out.Write(p)
}

// await waits for the job's turn, and writes what was held back.
func (w *orderedWriter) await() error {
	<-w.turn
	_, err := w.out.Write(w.held)
	w.held = nil
	return err
}
