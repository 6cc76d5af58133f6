// Package reparse tests whether a tree that a program has built stands for a PTX text. It prints the tree, parses the
// text and compares the two trees, so that only the grammar says what a name, a literal or an operand is.
package reparse

import (
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// ErrDifferent says that the text of a tree parses, but to another tree.
var ErrDifferent = errors.New("it would be read as another tree: a name, a literal or a comment holds more than one token, or a node is of the wrong kind")

// Module prints m and returns the tree of that text, whose source gets the name.
// The error is the printer's, the parser's or [ErrDifferent].
func Module(name string, m *ast.Module, opts ...parser.Option) (*ast.Module, error) {
	return roundTrip(m, func(text string) (*ast.Module, error) { return parser.ParseString(name, text, opts...) })
}

// Statements is like [Module], for statements of module scope that need not have a header before them.
func Statements(stmts []ast.Stmt, opts ...parser.Option) error {
	_, err := roundTrip(&ast.Module{Stmts: stmts}, func(text string) (*ast.Module, error) {
		parsed, err := parser.ParseDirectives(text, opts...)
		return &ast.Module{Stmts: parsed}, err
	})
	return err
}

func roundTrip(built *ast.Module, parse func(text string) (*ast.Module, error)) (*ast.Module, error) {
	var text strings.Builder
	if err := printer.Fprint(&text, built); err != nil {
		return nil, err
	}
	parsed, err := parse(text.String())
	if err != nil {
		return nil, err
	}
	if !ast.Equal(built, parsed) {
		return nil, ErrDifferent
	}
	return parsed, nil
}

// Wrapper puts statements of a body into a dummy function or section, so that they can be tested on their own.
type Wrapper func(stmts ...ast.Stmt) ast.Stmt

// Split takes a function or a section apart, so that a fault can be traced to one statement. It returns a copy with an
// empty body, the body, and the Wrapper for its statements. A statement without a body is returned as it is.
func Split(stmt ast.Stmt) (head ast.Stmt, body *ast.Block, wrap Wrapper) {
	if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
		empty := *fn
		empty.Body = Emptied(fn.Body)
		return &empty, fn.Body, func(stmts ...ast.Stmt) ast.Stmt {
			return &ast.Function{Name: &ast.Ident{Name: "f"}, Body: &ast.Block{Stmts: stmts}}
		}
	}
	if section, ok := stmt.(*ast.Section); ok && section.Body != nil {
		empty := *section
		empty.Body = Emptied(section.Body)
		return &empty, section.Body, func(stmts ...ast.Stmt) ast.Stmt {
			return &ast.Section{Name: &ast.Ident{Name: ".s"}, Body: &ast.Block{Stmts: stmts}}
		}
	}
	return stmt, nil, nil
}

// Emptied returns a copy of a block that has its comments, but none of its statements.
func Emptied(block *ast.Block) *ast.Block {
	empty := *block
	empty.Stmts = nil
	return &empty
}
