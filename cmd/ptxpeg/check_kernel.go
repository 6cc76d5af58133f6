package main

import (
	"errors"
	"slices"
	"sort"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/parser"
)

// mostSyntaxErrors is how many syntax errors "check --kernel" reads past before it checks the whole module instead.
// It is above the default of --max-errors, which the errors of other kernels must not use up.
const mostSyntaxErrors = 1000

// checkKernels checks a module that holds only the kernels that --kernel fits, and what they reach.
// Filtering the errors of the whole module would not do: some rules apply only to a module with no other error, and
// the lowest version and target depend on all of its code.
func (c *checkCmd) checkKernels(job *batch.Job, text string, options []check.Option) error {
	limit := c.app.MaxErrors
	if limit > 0 {
		limit = max(limit, mostSyntaxErrors)
	}
	var warnings diag.List
	module, err := parser.ParseString(job.Name, text, append(job.ParserOptions(text), parser.SkipComments(),
		parser.MaxErrors(limit), parser.OnWarning(func(d *diag.Diagnostic) { warnings = append(warnings, d) }))...)
	syntax, _ := errors.AsType[diag.List](err)

	program := analysis.New(module)
	kernels, err := analysis.FindKernels(slices.Collect(program.Functions()), c.kernel)
	if err != nil && syntax != nil || limit > 0 && len(syntax) >= limit {
		// The kernel may be in the text that did not parse, or the parser may have left its errors out.
		return check.Text(job.Name, text, options...)
	}
	if err != nil {
		return notFound(job, err)
	}
	part, err := program.ExtractAll(kernels)
	if err != nil {
		return err
	}

	checked := make([]map[string]string, len(kernels))
	for i, kernel := range kernels {
		checked[i] = map[string]string{"name": kernel.Name.Name}
	}
	job.Describe("kernels", checked)
	for _, warning := range carryOver(warnings, module, part) {
		job.Report(warning)
	}
	return check.Stream(part.Stream(), append(options, check.SyntaxErrors(carryOver(syntax, module, part).Err()))...)
}

// carryOver returns those of the parser's diagnostics for a module that concern a part extracted from it. It points
// them to the part's own copies of the statements that did not parse, which is how the checker recognises them.
func carryOver(diagnostics diag.List, module, part *ast.Module) (kept diag.List) {
	if len(diagnostics) == 0 {
		return nil
	}
	extracted, copies := map[ast.Pos]bool{}, map[ast.Pos]*ast.Bad{}
	for node := range ast.Preorder(part) {
		switch node := node.(type) {
		case *ast.Function:
			extracted[node.Pos()] = true
		case *ast.Bad:
			copies[node.Pos()] = node
		}
	}
	for _, d := range diagnostics {
		if fn := functionAt(module, d.Span.From); fn != nil && !extracted[fn.Pos()] {
			continue
		}
		if bad, ok := d.Node.(*ast.Bad); ok && copies[bad.Pos()] != nil {
			d.Node = copies[bad.Pos()]
		}
		kept = append(kept, d)
	}
	return kept
}

// functionAt returns the function of module scope that holds a position, or nil.
func functionAt(module *ast.Module, at ast.Pos) *ast.Function {
	i := sort.Search(len(module.Stmts), func(i int) bool { return module.Stmts[i].End() > at })
	if i == len(module.Stmts) || module.Stmts[i].Pos() > at {
		return nil
	}
	fn, _ := module.Stmts[i].(*ast.Function)
	return fn
}
