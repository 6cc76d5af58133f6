// Package check says whether ptxas would accept a parsed PTX module, and resolves the module's names.
//
// [Module], [Stream] and [Text] report the errors of a module, and [Lowest] finds the oldest version and target that it
// needs. [Resolve] and [Names] bind each name to its declaration, and [Units] does so for a stream. None of these
// functions changes the tree.
package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Module returns nil if m is valid for its own version and target, and otherwise a [diag.List]. A tree that a program
// has built or changed is valid only if its printed text would be.
func Module(m *ast.Module, opts ...Option) error {
	if m == nil {
		m = &ast.Module{}
	}
	return checkStream(m.Stream(), m, opts)
}

// Stream is like [Module], but reads one statement at a time, and releases each function that has no error. It assumes
// that the statements are as the parser made them.
func Stream(stream ast.Stream, opts ...Option) error { return checkStream(stream, nil, opts) }

// Text parses and checks a module. It returns nil, or a [diag.List] with the errors of both steps. The name appears in
// messages. The options apply to the parser too, and [OnWarning] gets the parser's warnings first. Comments are
// skipped, so the nodes in diagnostics and units have none.
func Text(name, src string, opts ...Option) error {
	o := options{maxErrors: diag.DefaultMaxErrors}
	for _, opt := range opts {
		opt(&o)
	}
	parsing := []parser.Option{parser.MaxErrors(o.maxErrors), parser.OnWarning(o.onWarning), parser.SkipComments()}
	if o.lenient {
		parsing = append(parsing, parser.Lenient())
	}
	return Stream(parser.StreamString(name, src, parsing...), opts...)
}

// checkStream checks the statements of stream. If the stream comes from a whole tree, tree is that tree, and otherwise
// it is nil.
func checkStream(stream ast.Stream, tree *ast.Module, opts []Option) error {
	c := checker{options: options{maxErrors: diag.DefaultMaxErrors}}
	for _, opt := range opts {
		opt(&c.options)
	}
	c.run(stream)
	if tree != nil && c.errorCount == 0 && c.declaredOutside == nil {
		c.reparse(tree)
	}
	c.warnings.Sort()
	for _, warning := range c.warnings {
		c.onWarning(warning)
	}
	if c.onLowest != nil {
		if version, target, ok := c.lowest(); ok {
			c.onLowest(version, target)
		}
	}
	return c.result()
}
