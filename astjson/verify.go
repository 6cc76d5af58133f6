package astjson

import (
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/reparse"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// sourceName is the name of a decoded module's source.
const sourceName = "<decoded>"

// verify returns the tree that the text of m parses to. If that differs from m, the error names the statement at fault.
func verify(m *ast.Module, opts []parser.Option) (*ast.Module, error) {
	parsed, err := reparse.Module(sourceName, m, opts...)
	if err == nil {
		return parsed, nil
	}
	quiet := append(slices.Clip(opts), parser.OnWarning(func(*diag.Diagnostic) {}))
	atModuleScope := func(stmts ...ast.Stmt) ast.Stmt { return stmts[0] }
	if fault := firstFault(m.Stmts, atModuleScope, quiet); fault != nil {
		return nil, fault
	}
	return nil, refusal(err, "the module")
}

// firstFault tests each statement on its own, and returns the error of the first that does not parse back.
func firstFault(stmts []ast.Stmt, wrap reparse.Wrapper, opts []parser.Option) *Error {
	for i, stmt := range stmts {
		if fault := faultIn(stmt, wrap, opts); fault != nil {
			return fault.within(".statements[%d]", i)
		}
	}
	return nil
}

// faultIn tests stmt with an empty body, and then the statements of its body, so that nothing is parsed twice.
func faultIn(stmt ast.Stmt, wrap reparse.Wrapper, opts []parser.Option) *Error {
	head, body, wrapInBody := reparse.Split(stmt)
	block, isBlock := stmt.(*ast.Block)
	if isBlock {
		head = reparse.Emptied(block)
	}
	if err := reparse.Statements([]ast.Stmt{wrap(head)}, opts...); err != nil {
		ast.StripComments(head)
		return refusal(err, phrase.Code(phrase.Escape(strings.Join(strings.Fields(printer.String(head)), " "))))
	}
	if isBlock {
		return firstFault(block.Stmts, wrap, opts)
	}
	if body != nil {
		if fault := firstFault(body.Stmts, wrapInBody, opts); fault != nil {
			return fault.within(".body")
		}
	}
	return nil
}

// refusal turns an error of package reparse into an error about what was tested.
func refusal(err error, what string) *Error {
	if d, ok := errors.AsType[*diag.Diagnostic](err); ok {
		return errorf("%s is not valid PTX: %s", what, phrase.Escape(d.Message))
	}
	if errors.Is(err, reparse.ErrDifferent) {
		return errorf("%s does not parse back, because %v", what, err)
	}
	return &Error{Reason: err.Error()}
}
