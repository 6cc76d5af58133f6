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
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// Fprint writes node to w, with its comments. A line end follows a module, and a comment that needs one.
//
// Besides the errors of w, it reports the first part of the tree that has no spelling in PTX, such as a
// missing child, an [ast.Bad] statement or a string that holds a quote. It writes "<bad>" for such a part,
// which no assembler takes, and goes on.
func Fprint(w io.Writer, node ast.Node) error {
	p := newPrinter(w)
	p.node(node)
	return p.result()
}

// FprintStream is [Fprint] for a module that is read as it is written. It releases each function.
// The errors of a parsed stream are known only at its end, so write to a buffer if they are to prevent output.
func FprintStream(w io.Writer, s ast.Stream) error {
	ast.Rewind(s)
	p := newPrinter(w)
	p.buf = make([]byte, 0, 2*flushSize) // spares a module the steps of growing it
	p.module(s)
	return p.result()
}

// String returns what [Fprint] writes.
func String(node ast.Node) string {
	var text strings.Builder
	_ = Fprint(&text, node) // faults show in the text
	return text.String()
}

// Line returns node on one line, with single spaces and no comments, as for a message or a listing.
// Only a line end within a string or other text of the node itself stays.
func Line(node ast.Node) string {
	p := linePrinters.Get().(*printer)
	defer linePrinters.Put(p)
	*p = printer{output: output{buf: p.buf[:0], oneLine: true}}
	p.node(node)
	p.trimSpace()
	return string(p.buf)
}

// Listings call [Line] for every instruction of a module, and a printer is ten times as large as a line.
var linePrinters = sync.Pool{New: func() any { return newPrinter(nil) }}

type printer struct {
	output
	level  int    // the indentation of the current statement
	inside inside // the comments and line breaks within the current statement
	depth  int    // of the recursion
	fault  error
}

func newPrinter(w io.Writer) *printer {
	return &printer{output: output{w: w, buf: make([]byte, 0, 128)}}
}

func (p *printer) result() error {
	p.finish()
	return errors.Join(p.fault, p.err)
}

// maxDepth is beyond any parsed tree, and keeps a tree with a cycle from overflowing the stack.
const maxDepth = 10 * ast.MaxDepth

func (p *printer) node(node ast.Node) {
	node = ast.Unwrap(node)
	if !p.present(node) {
		return
	}
	switch n := node.(type) {
	case *ast.Module:
		p.module(n.Stream())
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
func (p *printer) present(n ast.Node) bool { return p.printable(!absent.Is(n)) }

func (p *printer) printable(exists bool) bool {
	switch {
	case !exists:
		p.bad("a tree with a missing node")
	case p.depth > maxDepth:
		p.bad("a tree that is nested more than %d deep", maxDepth)
		p.depth = 4 * maxDepth // so that the rest of a cycle is skipped too
	default:
		return true
	}
	return false
}

// stmt returns the statement that s stands for, if it can be printed, and records a fault if not.
func (p *printer) stmt(s ast.Stmt) (ast.Stmt, bool) {
	plain := false // spares the commonest statements the unwrapping
	switch s := s.(type) {
	case *ast.Instruction:
		plain = s != nil
	case *ast.Block:
		plain = s != nil
	case *ast.Label:
		plain = s != nil
	}
	if !plain {
		s, _ = ast.Unwrap(s).(ast.Stmt)
	}
	return s, p.printable(s != nil)
}

// value does the same for an expression.
func (p *printer) value(e ast.Expr) (ast.Expr, bool) {
	plain := false
	switch e := e.(type) {
	case *ast.Address:
		plain = e != nil
	case *ast.Vector:
		plain = e != nil
	}
	if !plain {
		e, _ = ast.Unwrap(e).(ast.Expr)
	}
	return e, p.printable(e != nil)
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

// mark is token for one character, which it writes faster.
func (p *printer) mark(c byte) {
	if len(p.inside.comments) > 0 {
		p.commentsBefore(string(c))
	}
	p.buf = append(p.buf, c)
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
	p.mark(',')
	p.buf = append(p.buf, ' ')
}
