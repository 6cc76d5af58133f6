// Package grammar is what ptx.peg compiles to, and the helpers that its actions call.
// Programs use it through package parser. What it exports is for the packages of this module, and may change.
package grammar

import (
	"io"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// Entry says what kind of text is parsed, and so which rule of the grammar the parse starts at.
type Entry int

// The entries.
const (
	Module     Entry = iota // a whole file
	Directives              // statements of module scope, with no header needed
	Statements              // statements of a function's body
)

// Config has the settings of a parse. The options of package parser describe them.
type Config struct {
	Entry     Entry
	Pigeon    bool      // run pigeon's interpreter, not the specialised code
	Memoize   bool      // turn on pigeon's Memoize option
	Trace     io.Writer // if not nil, pigeon writes here which rules it tries
	Lenient   bool
	NoTrivia  bool // leave out comments and layout
	MaxErrors int  // 0 for no limit

	trial bool // the text is a candidate for a fix, so its errors need no explaining

	guess func(text string, from int) int // lets tests choose where the [lookahead] splits the text
}

// Parse returns the tree of source, which is partial if there are errors, and the errors and warnings.
func Parse(source *ast.Source, config Config) (*ast.Module, diag.List) {
	s := newScanner(source, config)
	module := &ast.Module{Span: ast.Span{From: 1, To: pos(len(source.Text))}, Source: source}
	module.Stmts = slices.Collect(s.Statements())
	module.Tail = s.Tail()
	return module, s.Diagnostics()
}
