package astjson

import (
	"bytes"
	"errors"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// sourceName is the name of a decoded module's source.
const sourceName = "<decoded>"

// verify prints m and parses the text. That leaves it to the grammar to say what a name, a literal
// or an operand is.
func verify(m *ast.Module, opts []parser.Option) (*ast.Module, error) {
	var text bytes.Buffer
	var parsed *ast.Module
	err := printer.Fprint(&text, m)
	if err == nil {
		parsed, err = parser.Parse(sourceName, text.Bytes(), opts...)
	}
	if err == nil && ast.Equal(m, parsed) {
		return parsed, nil
	}
	quiet := append(opts[:len(opts):len(opts)], parser.OnWarning(func(*diag.Diagnostic) {}))
	if fault := (culprit{quiet}).among(m.Stmts, moduleScope); fault != nil {
		return nil, fault
	}
	return nil, refusal(err, "the module")
}

func refusal(err error, what string) *Error {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return errorf("%s is not valid PTX: %s", what, escape.Text(d.Message))
	}
	if err != nil {
		return &Error{Reason: err.Error()}
	}
	return errorf("%s would be read as another tree: a name, a literal or a comment holds more than one token, or a node is of the wrong kind", what)
}

// culprit finds the statement that keeps a module from being read back, by trying each on its own.
type culprit struct{ opts []parser.Option }

// scope makes a statement of module scope that holds stmt.
type scope func(stmt ast.Stmt) ast.Stmt

func moduleScope(stmt ast.Stmt) ast.Stmt { return stmt }

func (c culprit) among(stmts []ast.Stmt, in scope) *Error {
	for i, stmt := range stmts {
		if fault := c.within(stmt, in); fault != nil {
			return fault.within(".statements[%d]", i)
		}
	}
	return nil
}

// within tries stmt with an empty body, and then what its body holds, so that nothing is parsed twice.
func (c culprit) within(stmt ast.Stmt, in scope) *Error {
	var body **ast.Block
	var inner scope
	holding := func(stmt ast.Stmt) *ast.Block { return &ast.Block{Stmts: []ast.Stmt{stmt}} }
	switch s := stmt.(type) {
	case *ast.Block:
		empty := *s
		empty.Stmts = nil
		if fault := c.alone(&empty, in); fault != nil {
			return fault
		}
		return c.among(s.Stmts, in)
	case *ast.Function:
		body = &s.Body
		inner = func(s ast.Stmt) ast.Stmt { return &ast.Function{Name: &ast.Ident{Name: "f"}, Body: holding(s)} }
	case *ast.Section:
		body = &s.Body
		inner = func(s ast.Stmt) ast.Stmt { return &ast.Section{Name: &ast.Ident{Name: ".s"}, Body: holding(s)} }
	}
	if body == nil || *body == nil {
		return c.alone(stmt, in)
	}
	stmts := (*body).Stmts
	(*body).Stmts = nil // the tree is refused anyway
	if fault := c.alone(stmt, in); fault != nil {
		return fault
	}
	if fault := c.among(stmts, inner); fault != nil {
		return fault.within(".body")
	}
	return nil
}

func (c culprit) alone(stmt ast.Stmt, in scope) *Error {
	whole := &ast.Module{Stmts: []ast.Stmt{in(stmt)}}
	var text strings.Builder
	var parsed []ast.Stmt
	err := printer.Fprint(&text, whole)
	if err == nil {
		parsed, err = parser.ParseDirectives(text.String(), c.opts...)
	}
	if err == nil && ast.Equal(whole, &ast.Module{Stmts: parsed}) {
		return nil
	}
	ast.StripComments(stmt)
	return refusal(err, phrase.Code(escape.Text(strings.Join(strings.Fields(printer.String(stmt)), " "))))
}
