// Package parser turns PTX text into a syntax tree.
//
// It reports syntax errors only. Package check reports errors in names, types, versions and targets.
// Errors in the PTX come as a [diag.List], together with as much of the tree as could be built. In that tree,
// an [ast.Bad] node stands for each statement that did not parse. Any other error means that reading failed.
//
// The text may be UTF-8 or Latin-1, or UTF-16 with a byte order mark, with any kind of line end: see [ast.NewSource].
// All functions are safe to call from many goroutines.
package parser

import (
	"io"
	"os"

	"github.com/ptxpeg/ptxpeg/ast"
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
	return ParseString(name, string(src), options...)
}

// ParseString is [Parse] for a text that is held as a string. The tree refers to src, which is not copied
// unless it has to be decoded.
func ParseString(name, src string, options ...Option) (*ast.Module, error) {
	return parse(decode(name, src), grammar.Module, options)
}

// ParseReader parses the module that r holds. The name is for messages.
func ParseReader(name string, r io.Reader, options ...Option) (*ast.Module, error) {
	in, err := read(name, r)
	if err != nil {
		return nil, err
	}
	return parse(in, grammar.Module, options)
}

func parse(in input, entry grammar.Entry, options []Option) (*ast.Module, error) {
	s := settingsOf(entry, options)
	if refusal := in.refusalAs(entry); refusal != nil {
		return &ast.Module{Source: in.source}, refusal
	}
	module, diagnostics := grammar.Parse(in.source, s.Config)
	return module, s.report(diagnostics)
}
