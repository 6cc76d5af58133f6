package parser

import (
	"io"
	"iter"
	"os"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/grammar"
)

// Stream parses a module one statement at a time, and gives the same statements, errors and warnings as [ParseFile]. A
// caller that drops each function after use needs memory only for the text and a few functions. Calling
// [Stream.Release] makes that faster too. A Stream implements [ast.Stream], and is not safe for concurrent use.
type Stream struct {
	input    input
	settings settings
	scanner  *grammar.Scanner // nil once the whole text has been read
	started  bool             // a statement has been asked for
	tail     []ast.Comment
	err      error
}

// StreamFile reads a file, and returns a stream of its statements. It fails only if the file cannot be read;
// [Stream.Err] returns the errors in the PTX.
func StreamFile(path string, options ...Option) (*Stream, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return StreamReader(path, file, options...)
}

// StreamReader is like [StreamFile], but reads the module from r. The name is for messages.
func StreamReader(name string, r io.Reader, options ...Option) (*Stream, error) {
	in, err := read(name, r)
	if err != nil {
		return nil, err
	}
	return newStream(in, options), nil
}

// StreamString returns a stream of the statements in src, which is not copied unless it has to be decoded.
// The name is for messages.
func StreamString(name, src string, options ...Option) *Stream {
	return newStream(decode(name, src), options)
}

func newStream(in input, options []Option) *Stream {
	s := &Stream{input: in, settings: settingsOf(grammar.Module, options)}
	s.start()
	return s
}

func (s *Stream) start() {
	s.started, s.tail, s.err = false, nil, s.input.refusalAs(grammar.Module)
	if s.err == nil {
		s.scanner = grammar.NewScanner(s.input.source, s.settings.Config)
	}
}

// Rewind takes the stream back to its first statement. The statements are then parsed again, into new nodes.
// A warning that has been passed to [OnWarning] is not passed again.
func (s *Stream) Rewind() {
	if s.started {
		s.start()
	}
}

// Source returns the text that positions refer to.
func (s *Stream) Source() *ast.Source { return s.input.source }

// Statements yields the statements of module scope that have not been read yet, each complete with its comments.
// An [ast.Bad] stands for each that has an error.
//
// While the loop runs, other goroutines parse the functions of a large text ahead of it. They end with the loop.
func (s *Stream) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		scanner := s.scanner
		if scanner == nil {
			return
		}
		s.started = true
		for stmt := range scanner.Statements() {
			if !yield(stmt) {
				return
			}
		}
		if s.scanner == scanner { // otherwise the loop has called Err or Rewind
			s.finish()
		}
	}
}

// Functions is [Stream.Statements] for just the kernels and functions, prototypes included.
func (s *Stream) Functions() iter.Seq[*ast.Function] {
	return func(yield func(*ast.Function) bool) {
		for stmt := range s.Statements() {
			fn, ok := stmt.(*ast.Function)
			if !ok {
				s.Release()
			} else if !yield(fn) {
				return
			}
		}
	}
}

func (s *Stream) finish() {
	scanner := s.scanner
	s.scanner, s.started, s.tail = nil, true, scanner.Tail()
	s.err = s.settings.report(scanner.Diagnostics())
	s.settings.onWarning = nil
}

// Release tells the stream that the caller no longer uses any node inside the body of the last function or section. The
// stream may then empty that body, and reuse its memory for the next. The rest of the statement stays valid, and so do
// all strings. A caller that never calls Release may keep every node.
func (s *Stream) Release() {
	if s.scanner != nil {
		s.scanner.Release()
	}
}

// Tail returns the comments after the last statement, once that has been read.
func (s *Stream) Tail() []ast.Comment { return s.tail }

// Err reads the rest of the stream, and returns the errors of the whole text as a [diag.List], or nil. Calling it on a
// new stream is the quickest way to learn whether a module parses.
func (s *Stream) Err() error {
	if s.scanner != nil {
		s.scanner.Skim()
		s.finish()
	}
	return s.err
}
