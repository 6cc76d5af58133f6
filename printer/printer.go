// Package printer writes a syntax tree as PTX, in one canonical style.
//
// It never looks at the source text, so it also prints trees that were changed or built by hand. It adds parentheses
// where precedence needs them, and writes names and literals as they are.
package printer

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// Fprint writes node to w, with its comments. The output ends in a newline only if the node is a module or ends in a
// comment that needs one.
//
// Besides the errors of w, Fprint reports the first part of the tree that cannot be written as PTX, such as a missing
// child, an [ast.Bad] statement or a string that contains a quote. It writes "<bad>" for such a part, which no
// assembler accepts, and continues.
func Fprint(w io.Writer, node ast.Node) error {
	p := newPrinter(w)
	p.node(node)
	return p.result()
}

// FprintStream is like [Fprint] for a stream. It releases each function once it has written it. A stream's syntax
// errors are known only at its end, so write to a buffer if an error should prevent all output.
func FprintStream(w io.Writer, s ast.Stream) error {
	ast.Rewind(s)
	p := newPrinter(w)
	p.buf = make([]byte, 0, 2*flushSize) // a module would soon grow it to this size anyway
	p.module(s)
	return p.result()
}

// String returns what [Fprint] writes.
func String(node ast.Node) string {
	var text strings.Builder
	_ = Fprint(&text, node) // an error shows as "<bad>" in the text
	return text.String()
}

// Line returns node on one line, with single spaces and no comments, for use in a message or a listing. A newline
// remains only if it is part of a string or of other literal text in the node.
func Line(node ast.Node) string {
	p := linePrinters.Get().(*printer)
	defer linePrinters.Put(p)
	*p = printer{output: output{buf: p.buf[:0], oneLine: true}}
	p.node(node)
	p.trimSpace()
	return string(p.buf)
}

// linePrinters avoids allocating a printer for each call of [Line], which listings make for every instruction.
var linePrinters = sync.Pool{New: func() any { return newPrinter(nil) }}

// printer walks a tree and writes its tokens to an [output].
type printer struct {
	output
	level   int    // the indentation of the current statement
	inside  inside // the comments and line breaks within the current statement
	depth   int    // how deeply the current node is nested
	treeErr error  // the first part of the tree that could not be printed
}

func newPrinter(w io.Writer) *printer {
	return &printer{output: output{w: w, buf: make([]byte, 0, 128)}}
}

func (p *printer) result() error {
	p.finish()
	return errors.Join(p.treeErr, p.err)
}

// maxDepth keeps a tree with a cycle from overflowing the stack. No parsed tree is this deep.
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

// present reports whether n can be printed, and records an error if not.
func (p *printer) present(n ast.Node) bool { return p.printable(!syntax.IsAbsent(n)) }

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

// unwrapStmt returns the plain node of s, which may be a struct of package view. It reports whether that node can be
// printed, and records an error if not.
func (p *printer) unwrapStmt(s ast.Stmt) (ast.Stmt, bool) {
	plain := false // fast path: the commonest statements need no unwrapping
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

// unwrapExpr is like [printer.unwrapStmt] for an expression.
func (p *printer) unwrapExpr(e ast.Expr) (ast.Expr, bool) {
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

// bad writes a placeholder for something that cannot be printed, and records the first such error.
func (p *printer) bad(format string, args ...any) {
	if p.treeErr == nil {
		p.treeErr = fmt.Errorf("cannot print "+format, args...)
	}
	p.write("<bad>")
}

// token writes text that no comment may split. It first writes the comments that are anchored before it.
func (p *printer) token(text string) {
	if len(p.inside.comments) > 0 {
		p.commentsBefore(text)
	}
	p.write(text)
}

// punct is a faster [printer.token] for one punctuation character.
func (p *printer) punct(c byte) {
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
	p.punct(',')
	p.buf = append(p.buf, ' ')
}
