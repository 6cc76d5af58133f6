package main

import (
	"flag"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
)

var cfgCommand = command{
	name: "cfg", args: "PATH", summary: "Print control flow graphs.",
	examples: `
		ptxpeg cfg --kernel saxpy kernels.ptx | dot -Tsvg > saxpy.svg
		ptxpeg cfg --brief --kernel '#3' gemms.ptx | dot -Tsvg > loops.svg
		ptxpeg cfg --json kernels.ptx | jq '.functions[] | {name, edges}'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c cfgCmd
		flags.StringVar(&c.kernel, "kernel", "", "show only this kernel or function"+kernelNames)
		flags.BoolVar(&c.brief, "brief", false, "draw each block as one line, inside its loops")
		formatFlag(flags, &c.format, "dot", "json")
		jsonFlag(flags)
		return c.run
	},
}

type cfgCmd struct {
	kernel, format string
	brief          bool
}

func (c *cfgCmd) run(app *app, paths []string) error {
	if c.brief && c.format == "json" {
		return usageError("--brief is for drawings; info --json has the loops")
	}
	if c.kernel != "" {
		return app.withFunction(paths, (*analysis.Program).FindFunction, c.kernel,
			func(job *batch.Job, program *analysis.Program, fn *ast.Function) error {
				return c.write(job, program, fn)
			})
	}
	app.Each(paths, func(job *batch.Job) error {
		m, err := job.Parse()
		if err != nil {
			return err
		}
		program := analysis.New(m)
		return c.write(job, program, slices.Collect(program.Functions())...)
	})
	return nil
}

func (c *cfgCmd) write(job *batch.Job, program *analysis.Program, functions ...*ast.Function) (err error) {
	graphs := make([]*analysis.Graph, len(functions))
	for i, fn := range functions {
		graphs[i], err = program.CFG(fn)
		if err != nil {
			return err
		}
	}
	switch {
	case c.format == "json":
		return analysis.WriteJSON(job.Out, graphs...)
	case c.brief:
		return analysis.WriteBriefDOT(job.Out, graphs...)
	}
	return analysis.WriteDOT(job.Out, graphs...)
}
