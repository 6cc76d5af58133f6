// Package grammar is what ptx.peg compiles to, and the helpers that its actions call.
// Programs use it through package parser.
package grammar

import (
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// Entry is what a text is parsed as.
type Entry int

// The entries.
const (
	Module     Entry = iota // a whole file
	Directives              // statements of module scope, with no header needed
	Statements              // statements of a function's body
)

// Config is how to parse.
type Config struct {
	Entry     Entry
	Pigeon    bool      // run pigeon's interpreter, not the specialised code
	Memoize   bool      // turn on pigeon's Memoize option
	Trace     io.Writer // if not nil, pigeon writes here which rules it tries
	Lenient   bool
	MaxErrors int // 0 for no limit
}

// Parse returns the tree of source, which is partial if there are errors, and the errors and warnings.
func Parse(source *ast.Source, config Config) (module *ast.Module, diagnostics diag.List) {
	start := state{src: source.Text, source: source, config: config, rules: pigeonRules}
	defer func() {
		if cause := recover(); cause != nil {
			fatal, ok := cause.(*diag.Diagnostic)
			if !ok {
				panic(cause)
			}
			all := ast.Span{From: 1, To: pos(len(source.Text))}
			module = &ast.Module{Span: all, Source: source, Stmts: []ast.Stmt{&ast.Bad{StmtBase: ast.StmtBase{Span: all}}}}
			diagnostics = diag.List{fatal}
		}
	}()

	var value any
	p := &current{state: start}
	switch {
	case config.Pigeon && config.Entry == Statements:
		p, value = interpret(start, "BodyFragment")
	case config.Pigeon:
		p, value = interpret(start, "Module")
	case config.Entry == Statements:
		value, _ = p.parseBodyFragment(0)
	default:
		value, _ = p.parseModule(0)
	}
	module = value.(*ast.Module)
	attachComments(module, p.comments)
	if config.Entry == Module {
		p.checkHeader(module)
	}
	return module, p.finishDiagnostics()
}
