package main

import (
	"errors"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
)

// checkedKernel is the result of "check --kernel" for one kernel.
type checkedKernel struct {
	Name   string  `json:"name"`
	Lowest *lowest `json:"lowest,omitempty"`
}

// checkKernels checks each kernel that --kernel fits as a module of its own, which holds only what the kernel reaches.
// Filtering the errors of the whole module would not do: some rules apply only to a module with no other error, and
// the lowest version and target depend on all of its code.
func (c *checkCmd) checkKernels(job *batch.Job, text string) error {
	// The parser has no limit on errors here, since those of other kernels must not use it up.
	var parsed diag.List
	module, syntax := parser.ParseString(job.Name, text, append(job.ParserOptions(text),
		parser.SkipComments(), parser.MaxErrors(0), parser.OnWarning(func(d *diag.Diagnostic) { parsed = append(parsed, d) }))...)
	program := analysis.New(module)
	kernels, err := analysis.FindKernels(slices.Collect(program.Functions()), c.kernel)
	if err != nil && syntax != nil {
		// The kernel may be in the text that did not parse.
		return check.Text(job.Name, text, c.optionsFor(job, text)...)
	}
	if err != nil {
		return notFound(job, err)
	}

	var found diag.List
	results := make([]checkedKernel, len(kernels))
	reached := map[ast.Pos]bool{}
	for i, kernel := range kernels {
		part, err := program.Extract(kernel)
		if err != nil {
			return err
		}
		for _, stmt := range part.Stmts {
			reached[stmt.Pos()] = true
		}
		options, needs := c.withLowest(job, text, check.OnWarning(func(d *diag.Diagnostic) { found = append(found, d) }))
		if c.app.MaxErrors > 0 {
			options = append(options, check.MaxErrors(c.app.MaxErrors+1)) // one more shows that there are more
		}
		errs := diagnosticsOf(check.Module(part, options...))
		found, results[i].Name = append(found, errs...), kernel.Name.Name
		if errs == nil && needs != nil {
			results[i].Lowest = needs
			c.printf(job, "%s: %s: %s\n", escape.Text(job.Name), escape.Text(analysis.ShortName(kernel.Name.Name)), needs)
		}
	}

	// The checker has explained the statements that did not parse, but the parser finds a few other faults.
	for _, d := range append(parsed, diagnosticsOf(syntax)...) {
		_, explained := d.Node.(*ast.Bad)
		if fn := functionAt(module, d.Span.From); !explained && (fn == nil || reached[fn.Pos()]) {
			found = append(found, d)
		}
	}
	job.Describe("kernels", results)
	return reportUpTo(job, distinct(found), c.app.MaxErrors)
}

func diagnosticsOf(err error) diag.List {
	list, _ := errors.AsType[diag.List](err)
	return list
}

// functionAt returns the function of module scope that holds a position, or nil.
func functionAt(module *ast.Module, at ast.Pos) *ast.Function {
	i, _ := slices.BinarySearchFunc(module.Stmts, at, func(stmt ast.Stmt, at ast.Pos) int { return int(stmt.End()) - int(at) - 1 })
	if i == len(module.Stmts) || module.Stmts[i].Pos() > at {
		return nil
	}
	fn, _ := module.Stmts[i].(*ast.Function)
	return fn
}

// distinct sorts the diagnostics and drops the repeats, which come from code that several kernels reach.
func distinct(diagnostics diag.List) diag.List {
	type key struct {
		span    ast.Span
		message string
	}
	seen := map[key]bool{}
	diagnostics.Sort()
	return slices.DeleteFunc(diagnostics, func(d *diag.Diagnostic) bool {
		repeated := seen[key{d.Span, d.Message}]
		seen[key{d.Span, d.Message}] = true
		return repeated
	})
}

// reportUpTo reports at most limit errors and as many warnings. Zero is no limit.
func reportUpTo(job *batch.Job, diagnostics diag.List, limit int) error {
	var errs, warnings diag.List
	for _, d := range diagnostics {
		if d.Severity == diag.Error {
			errs = append(errs, d)
		} else {
			warnings = append(warnings, d)
		}
	}
	if limit > 0 && len(errs) > limit {
		errs = errs[:limit]
		errs[limit-1].Notes = append(errs[limit-1].Notes, diag.Note{Message: phrase.MoreErrors(limit)})
	}
	if limit > 0 {
		warnings = warnings[:min(len(warnings), limit)]
	}
	for _, warning := range warnings {
		job.Report(warning)
	}
	return errs.Err()
}
