// Package printer writes a syntax tree as PTX, in one canonical style.
//
// It works from the tree's values alone, so a tree that was changed or built by hand prints as well as
// a parsed one, with parentheses where precedence needs them. Names and literals are written as they are.
package printer

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// Fprint writes node to w, with its comments. A line end follows a module, and a comment that needs one.
//
// Besides the errors of w, it reports the first part of the tree that has no spelling in PTX, such as a
// missing child, an [ast.Bad] statement or a string that holds a quote. It writes "<bad>" for such a part,
// which no assembler takes, and goes on.
func Fprint(w io.Writer, node ast.Node) error {
	p := printer{output: output{w: w, buf: make([]byte, 0, 128)}}
	p.node(node)
	p.finish()
	return errors.Join(p.fault, p.err)
}

// String returns what [Fprint] writes.
func String(node ast.Node) string {
	var text strings.Builder
	_ = Fprint(&text, node) // faults show in the text
	return text.String()
}

type printer struct {
	output
	level  int    // the indentation of the current statement
	inside inside // the comments within the current statement
	depth  int    // of the recursion
	fault  error
}

// maxDepth is beyond any parsed tree, and keeps a tree with a cycle from overflowing the stack.
const maxDepth = 10 * ast.MaxDepth

func (p *printer) node(node ast.Node) {
	if !p.present(node) {
		return
	}
	switch n := node.(type) {
	case *ast.Module:
		p.statements(n.Stmts, 0)
		p.ownLines(n.Tail)
		p.startLine(0)
	case ast.Stmt:
		p.statement(n)
	case ast.Expr:
		p.expr(n)
	case *ast.Guard:
		p.guard(n)
	case *ast.Variable:
		p.variable(n)
	case *ast.Dim:
		p.dim(n)
	case *ast.Attribute:
		p.attribute(n)
	case *ast.Flag:
		p.flag(n)
	case *ast.Pointee:
		p.pointee(n)
	case *ast.ParamList:
		p.params(n, false)
	case *ast.Inlined:
		p.inlined(n)
	case *ast.Comment:
		p.comment(n)
	default:
		p.bad("a %T", n)
	}
}

// present reports whether n can be printed, and records a fault if not.
func (p *printer) present(n ast.Node) bool {
	switch {
	case absent.Is(n):
		p.bad("a tree with a missing node")
	case p.depth > maxDepth:
		p.bad("a tree that is nested more than %d deep", maxDepth)
		p.depth = 4 * maxDepth // so that the rest of a cycle is skipped too
	default:
		return true
	}
	return false
}

func (p *printer) bad(format string, args ...any) {
	if p.fault == nil {
		p.fault = fmt.Errorf("cannot print "+format, args...)
	}
	p.write("<bad>")
}

// token writes text that no comment may split.
func (p *printer) token(text string) {
	if len(p.inside.comments) > 0 {
		p.commentsBefore(text)
	}
	p.write(text)
}

// word writes a space and a token, unless the token is empty.
func (p *printer) word(text string) {
	if text != "" {
		p.space()
		p.token(text)
	}
}

// commaList writes items with commas between them.
func commaList[T any](p *printer, items []T, item func(T)) {
	for i, it := range items {
		if i > 0 {
			p.comma()
		}
		item(it)
	}
}

func (p *printer) comma() {
	if len(p.inside.comments) > 0 {
		p.commentsBefore(",")
	}
	p.write(", ")
}
