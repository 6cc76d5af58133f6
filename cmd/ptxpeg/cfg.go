package main

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

type cfgCmd struct {
	Kernel string `help:"Show only this kernel or function: its symbol, its C++ name, or a part of either." placeholder:"NAME"`
	Format string `help:"The output format: ${enum}." enum:"dot,json" default:"dot"`
	File   string `arg:"" help:"A PTX file, or - for standard input."`
}

func (c *cfgCmd) Help() string {
	return `Examples:

  ptxpeg cfg --kernel saxpy kernels.ptx | dot -Tsvg > saxpy.svg
  ptxpeg cfg --format json kernels.ptx | jq '.functions[] | {name, edges}'`
}

func (c *cfgCmd) Run(app *app) error {
	return app.analyse([]string{c.File}, func(job *job, program *analysis.Program) error {
		graphs, err := c.graphs(program)
		if err != nil {
			return err
		}
		if c.Format == "json" {
			return analysis.WriteJSON(job.out, graphs...)
		}
		return analysis.WriteDOT(job.out, graphs...)
	})
}

func (c *cfgCmd) graphs(program *analysis.Program) (graphs []*analysis.Graph, err error) {
	functions := slices.Collect(program.Functions())
	if c.Kernel != "" {
		fn, err := program.FindFunction(c.Kernel)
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
