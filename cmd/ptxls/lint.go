package main

import (
	"context"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
)

// lintWarnings returns what "ptxpeg lint" says of a file with those faults. It gives up when ctx ends.
func lintWarnings(ctx context.Context, f *file, faults diag.List) diag.List {
	if f.isSource {
		return nil
	}
	faults = slices.DeleteFunc(slices.Clone(faults), func(d *diag.Diagnostic) bool {
		return d.Severity == diag.Warning || d.Code == "encoding"
	})
	if len(faults) == 0 {
		warnings, _ := lint.Stream(cancellable{f.module.Stream(), ctx})
		return warnings
	}

	// The warnings of the other functions stay while one is half typed. A fault at module scope may concern any of them.
	faulty := map[*ast.Function]bool{}
	for _, d := range faults {
		faulty[d.Function] = true
	}
	if faulty[nil] || len(faults) >= diag.DefaultMaxErrors {
		return nil
	}
	var warnings diag.List
	program := analysis.New(f.module)
	for fn := range program.Functions() {
		if faulty[fn] || ctx.Err() != nil {
			continue
		}
		if graph, err := program.CFG(fn); err == nil {
			warnings = append(warnings, lint.Function(graph, f.module.Source)...)
		}
	}
	return warnings
}

// cancellable is a stream that ends early when its context does.
type cancellable struct {
	ast.Stream
	ctx context.Context
}

func (s cancellable) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for stmt := range s.Stream.Statements() {
			if s.ctx.Err() != nil || !yield(stmt) {
				return
			}
		}
	}
}
