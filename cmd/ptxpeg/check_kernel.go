package main

import (
	"errors"
	"slices"
	"sort"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/skeleton"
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
	module := readForExtraction(job, text, limit)
	syntax := module.errors
	kernels, err := analysis.FindKernels(module.functions, c.kernel)
	kernelMayBeUnparsed := err != nil && syntax != nil
	errorsMayBeLeftOut := limit > 0 && len(syntax) >= limit
	if kernelMayBeUnparsed || errorsMayBeLeftOut {
		return check.Text(job.Name, text, options...)
	}
	if err != nil {
		return notFound(job, err)
	}
	part, err := module.extract(kernels...)
	if err != nil {
		return err
	}

	checked := make([]map[string]string, len(kernels))
	for i, kernel := range kernels {
		checked[i] = map[string]string{"name": kernel.Name.Name}
	}
	job.Describe("kernels", checked)
	for _, warning := range carryOver(module.warnings, module.functions, part) {
		job.Report(warning)
	}
	return check.Stream(part.Stream(), append(options, check.SyntaxErrors(carryOver(syntax, module.functions, part).Err()))...)
}

// extractable is a module from which kernels can be extracted, with the parser's diagnostics for it.
type extractable struct {
	functions        []*ast.Function // in the order of the text
	extract          func(kernels ...*ast.Function) (*ast.Module, error)
	errors, warnings diag.List
}

// readForExtraction keeps only the skeleton of a module. If the text has syntax errors, it keeps the whole tree,
// because a skeleton leaves out the statements that did not parse.
func readForExtraction(job *batch.Job, text string, maxErrors int) (m extractable) {
	options := append(job.ParserOptions(text), parser.SkipComments(), parser.MaxErrors(maxErrors),
		parser.OnWarning(func(d *diag.Diagnostic) { m.warnings = append(m.warnings, d) }))
	stream := parser.StreamString(job.Name, text, options...)
	if outline := skeleton.Read(stream); stream.Err() == nil {
		m.functions = slices.Collect(outline.Program().Functions())
		m.extract = outline.Extract
		return m
	}

	m.warnings = nil
	tree, err := parser.ParseString(job.Name, text, options...)
	m.errors, _ = errors.AsType[diag.List](err)
	program := analysis.New(tree)
	m.functions = slices.Collect(program.Functions())
	m.extract = func(kernels ...*ast.Function) (*ast.Module, error) { return program.ExtractAll(kernels) }
	return m
}

// carryOver returns those of the parser's diagnostics for a module that concern a part extracted from it. It points
// them to the part's own copies of the statements that did not parse, which is how the checker recognises them.
func carryOver(diagnostics diag.List, functions []*ast.Function, part *ast.Module) (kept diag.List) {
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
		if fn := functionAt(functions, d.Span.From); fn != nil && !extracted[fn.Pos()] {
			continue
		}
		if bad, ok := d.Node.(*ast.Bad); ok && copies[bad.Pos()] != nil {
			d.Node = copies[bad.Pos()]
		}
		kept = append(kept, d)
	}
	return kept
}

// functionAt returns the function that holds a position, or nil.
func functionAt(functions []*ast.Function, at ast.Pos) *ast.Function {
	i := sort.Search(len(functions), func(i int) bool { return functions[i].End() > at })
	if i == len(functions) || functions[i].Pos() > at {
		return nil
	}
	return functions[i]
}
