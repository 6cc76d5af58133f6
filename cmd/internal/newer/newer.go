// Package newer switches the commands and the language server to lenient parsing and checking when a module's .version
// is newer than the grammar, so that a new release of CUDA breaks nobody's build. The library leaves that to its caller.
package newer

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Version returns the .version that a module starts with if that is newer than the grammar, and otherwise 0.
// It parses only as much of the text as it takes to get past the first comments.
func Version(text string) isa.Version {
	for size := 1 << 10; ; size *= 8 {
		start := text[:min(size, len(text))]
		first, isWhole := firstStatement(start)
		if !isWhole && len(start) < len(text) {
			continue
		}
		if version, ok := first.(*ast.Version); ok && version.Number > isa.Newest() {
			return version.Number
		}
		return 0
	}
}

// firstStatement parses the first statement of text. It is known to be whole if another statement follows it.
func firstStatement(text string) (first ast.Stmt, isWhole bool) {
	for stmt := range parser.StreamString("", text, parser.SkipComments(), parser.MaxErrors(1)).Statements() {
		if first != nil {
			return first, true
		}
		first = stmt
	}
	return first, false
}

// ParserOptions returns the options, with [parser.Lenient] if the module is newer than the grammar.
func ParserOptions(text string, options ...parser.Option) []parser.Option {
	if Version(text) != 0 {
		return append(slices.Clip(options), parser.Lenient())
	}
	return options
}

// CheckOptions returns the options, with [check.Lenient] if the module is newer than the grammar.
func CheckOptions(text string, options ...check.Option) []check.Option {
	if Version(text) != 0 {
		return append(slices.Clip(options), check.Lenient())
	}
	return options
}
