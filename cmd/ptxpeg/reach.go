package main

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/parser"
)

// reachAcrossModules follows the kernels that fit a name into other modules, as the device linker does for code from
// nvcc -rdc. For each module, it returns the exported symbols that those kernels reach through .extern declarations.
//
// It is a worklist algorithm. A module is parsed again whenever more of its symbols turn out to be needed, so that no
// module has to stay in memory.
func reachAcrossModules(app *app, modules []*input.Module, kernel string) map[*input.Module][]string {
	// A fatbin that is not relocatable is never linked with another.
	pending := slices.DeleteFunc(slices.Clone(modules), func(m *input.Module) bool { return m.Fatbin != nil && !m.Fatbin.Relocatable })
	if kernel == "" || len(pending) < 2 {
		return nil
	}

	needed := map[*input.Module][]string{}
	exporters := map[string][]*input.Module{} // of the symbols that nothing has imported so far
	for firstRound := true; len(pending) > 0; firstRound = false {
		var imported []string
		app.Run(pending, func(job *batch.Job) error {
			imports, exports := importsAndExports(job.Module, kernel, needed[job.Module])
			job.InOrder(func() {
				imported = append(imported, imports...)
				if firstRound {
					for _, symbol := range exports {
						exporters[symbol] = append(exporters[symbol], job.Module)
					}
				}
			})
			return nil
		})

		pending = nil
		isPending := map[*input.Module]bool{}
		for _, symbol := range imported {
			for _, m := range exporters[symbol] {
				needed[m] = append(needed[m], symbol)
				if !isPending[m] {
					isPending[m] = true
					pending = append(pending, m)
				}
			}
			delete(exporters, symbol)
		}
	}
	return needed
}

// importsAndExports returns the .extern symbols of a module that the roots and the kernels that fit the name reach,
// and all symbols that it defines for other modules. It ignores errors, which the command meets again and reports.
func importsAndExports(module *input.Module, kernel string, roots []string) (imports, exports []string) {
	var links analysis.Links
	var functions []*ast.Function
	var externs []string
	note := func(linkage ast.Linkage, name *ast.Ident) {
		if name == nil { // after a syntax error
			return
		}
		symbol := strings.Clone(name.Name) // a substring would keep the module's text in memory
		if linkage == ast.Extern {
			externs = append(externs, symbol)
		} else if linkage != "" {
			exports = append(exports, symbol)
		}
	}

	text, _ := module.Text()
	for unit := range check.Units(parser.StreamString(module.Name, text, parser.MaxErrors(1), parser.Lenient(), parser.SkipComments())) {
		links.Add(unit)
		switch stmt := unit.Stmt.(type) {
		case *ast.Function:
			functions = append(functions, stmt)
			note(stmt.Linkage, stmt.Name)
		case *ast.Declaration:
			for _, v := range stmt.Variables {
				note(stmt.Linkage, v.Name)
			}
		}
		unit.Release()
	}

	kernels, _ := analysis.FindKernels(functions, kernel)
	reached := links.Reach(slices.Concat(roots, symbolsOf(kernels))...)
	return slices.DeleteFunc(externs, func(symbol string) bool { return !reached[symbol] }), exports
}

func symbolsOf(functions []*ast.Function) (symbols []string) {
	for _, fn := range functions {
		symbols = append(symbols, fn.Name.Name)
	}
	return symbols
}
