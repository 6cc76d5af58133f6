package main

import (
	"flag"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

var cfgCommand = command{
	name: "cfg", args: "FILE", summary: "Print control flow graphs.",
	examples: `
		ptxpeg cfg --kernel saxpy kernels.ptx | dot -Tsvg > saxpy.svg
		ptxpeg cfg --format json kernels.ptx | jq '.functions[] | {name, edges}'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c cfgCmd
		flags.StringVar(&c.kernel, "kernel", "", "show only this kernel or function"+kernelNames)
		choice(flags, &c.format, "format", "the output's `format`", "dot", "json")
		return c.run
	},
}

type cfgCmd struct {
	kernel, format string
}

func (c *cfgCmd) run(app *app, files []string) error {
	return app.analyse(files, func(job *job, program *analysis.Program) error {
		graphs, err := c.graphs(program)
		if err != nil {
			return err
		}
		if c.format == "json" {
			return analysis.WriteJSON(job.out, graphs...)
		}
		return analysis.WriteDOT(job.out, graphs...)
	})
}

func (c *cfgCmd) graphs(program *analysis.Program) (graphs []*analysis.Graph, err error) {
	functions := slices.Collect(program.Functions())
	if c.kernel != "" {
		fn, err := program.FindFunction(c.kernel)
		if err != nil {
			return nil, err
		}
		functions = []*ast.Function{fn}
	}
	graphs = make([]*analysis.Graph, len(functions))
	for i, fn := range functions {
		if graphs[i], err = program.CFG(fn); err != nil {
			return nil, err
		}
	}
	return graphs, nil
}
