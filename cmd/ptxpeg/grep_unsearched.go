package main

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/search"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// Builds use "no match" as a gate, so grep must not give that answer if some code could not be searched. That happens
// when a lenient parse keeps what the grammar does not know. If nothing matches, the first such code gets an error.

// unsearchedCode is a statement that [search.Query.FirstUnsearchable] has found.
type unsearchedCode struct {
	function string // the symbol of the function that has it, or "" at module scope
	source   *ast.Source
	span     ast.Span
}

// noteUnsearched records the first unsearchable code in a statement of module scope.
func (r *searchResult) noteUnsearched(query *search.Query, unit *check.Unit, source *ast.Source) {
	stmt := query.FirstUnsearchable(unit)
	if stmt == nil {
		return
	}
	found := unsearchedCode{source: source, span: ast.SpanOf(stmt)}
	if fn, ok := unit.Stmt.(*ast.Function); ok && fn.Name != nil {
		found.function = fn.Name.Name
	}
	r.unsearched = append(r.unsearched, found)
}

// recordUnsearched makes an error of the module's first unsearched code, and keeps it unless an earlier module has one.
// If reached is not nil, only the functions in it count. Code at module scope always counts, since it may be a function
// of any name.
func (c *grepCmd) recordUnsearched(job *batch.Job, r *searchResult, reached map[string]bool) {
	for _, u := range r.unsearched {
		if reached == nil || u.function == "" || reached[u.function] {
			d := &diag.Diagnostic{
				Severity: diag.Error, Code: code.TooNew, Source: u.source, Span: u.span,
				Message: "nothing matched, but this code was not searched, because its syntax is not known",
			}
			job.InOrder(func() { c.unsearched = cmp.Or(c.unsearched, d) })
			return
		}
	}
}
