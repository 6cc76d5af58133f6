// Package parser turns PTX text into a syntax tree.
//
// It refuses what is wrong by its text alone; package check judges names, types, versions and targets.
// Errors in the PTX come as a [diag.List], along with as much of the tree as could be built, in which
// [ast.Bad] nodes stand for the rest. Any other error is one of reading.
//
// The text may be UTF-8 or Latin-1, or UTF-16 with a byte order mark, with any kind of line end.
// All functions are safe to call from many goroutines.
package parser

import (
	"bytes"
	"io"
	"os"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/grammar"
)

// ParseFile parses the module in a file.
func ParseFile(path string, options ...Option) (*ast.Module, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ParseReader(path, file, options...)
}

// Parse parses the module in src. The name is for messages. The tree does not refer to src afterwards.
func Parse(name string, src []byte, options ...Option) (*ast.Module, error) {
	return ParseReader(name, bytes.NewReader(src), options...)
}

// ParseReader parses the module that r holds. The name is for messages.
func ParseReader(name string, r io.Reader, options ...Option) (*ast.Module, error) {
	return parse(name, r, grammar.Module, options)
}

func parse(name string, r io.Reader, entry grammar.Entry, options []Option) (*ast.Module, error) {
	s := settings{Config: grammar.Config{Entry: entry, MaxErrors: diag.DefaultMaxErrors}}
	for _, option := range options {
		option(&s)
	}
	source, refusal, err := read(name, r, entry == grammar.Module)
	if err != nil {
		return nil, err
	}
	if refusal != "" {
		at := ast.Span{From: 1, To: 1}
		return &ast.Module{Source: source}, diag.List{{Severity: diag.Error, Source: source, Span: at, Message: refusal}}
	}

	module, diagnostics := grammar.Parse(source, s.Config)
	var errs diag.List
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			errs = append(errs, d)
		} else if s.onWarning != nil {
			s.onWarning(d)
		}
	}
	return module, errs.Err()
}
