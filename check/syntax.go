package check

import (
	"errors"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
)

// This file lets the checker go on after a syntax error, and merges the parser's errors with its own.

// brokenHeader returns the header of a function if that did not parse, and else nil.
func brokenHeader(stmt ast.Stmt) *ast.Bad {
	if fn, _ := stmt.(*ast.Function); fn != nil && len(fn.Directives) == 1 {
		bad, _ := fn.Directives[0].(*ast.Bad)
		return bad
	}
	return nil
}

// bad reports a statement that did not parse. If that is the header of a function, fn is the function.
func (c *checker) bad(bad *ast.Bad, fn *ast.Function) {
	c.stmt = bad
	if fn != nil {
		c.advisor.Doubt(fn)
	}
	d := c.errorf(code.Malformed, bad, "this could not be parsed").Diagnostic
	if c.limitReached {
		c.incomplete = true
		return
	}
	text := diagutil.TextAt(c.source, bad)
	for _, name := range fixit.Names(text[:min(len(text), fixit.MaxLength)]) {
		c.noteCallResult(name) // the statement may be a call that writes this name, so a later load of it is not an error
	}
	if mayDefine := c.advisor.Explain(d, bad, fn); mayDefine {
		c.incomplete = true
	}
}

// finishErrors completes the list of errors after all the rules have run.
func (c *checker) finishErrors(stream ast.Stream) {
	// The advisor may drop errors. A check that stopped at the limit must keep some, or the unchecked rest would pass.
	if kept := c.advisor.Finish(slices.Clone(c.errors)); len(kept) > 0 || !c.limitReached {
		c.errors = kept
	}
	if parsed, ok := stream.(interface{ Err() error }); ok {
		c.syntaxErrors = parsed.Err()
	}
	if syntax, _ := errors.AsType[diag.List](c.syntaxErrors); syntax != nil {
		c.mergeSyntaxErrors(syntax)
	}
	c.clearForeignPositions()
	c.advisor.WithdrawCertainty(c.errors)
	c.limitReached = c.limitReached && len(c.errors) > 0 // the note about the limit needs an error to hang on
}

// mergeSyntaxErrors adds the parser's errors to the checker's, and applies the limit to them together.
func (c *checker) mergeSyntaxErrors(syntax diag.List) {
	if c.order.Empty() {
		c.errors = nil // nothing parsed, so the checker can add nothing to what the parser says
	}
	all, truncated := c.advisor.Merge(c.errors, syntax)
	if c.limit > 0 && len(all) > c.limit {
		all, truncated = all[:c.limit], true
	}
	c.errors, c.limitReached = all, c.limitReached || truncated
}
