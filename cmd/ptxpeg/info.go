package main

import (
	"encoding/json"
	"flag"
	"io"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/parser"
)

var infoCommand = command{
	name: "info", args: "PATH...", summary: "Show kernels, their parameters, their resources and their loops.",
	examples: `
		ptxpeg info --brief libkernels.so
		ptxpeg info --kernel saxpy kernels.ptx
		ptxpeg info --json kernels.ptx | jq '.kernels[] | {name, sharedBytes}'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c infoCmd
		flags.BoolVar(&c.brief, "brief", false, "print one table, with a row for each kernel")
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		flags.StringVar(&c.options.Name, "kernel", "", "describe only the kernels that match, and what they reach"+kernelNames)
		targetFlag(flags, &c.options.GPU, "gpu", "lay out parameters for this `target`; only alignments above 16 bytes depend on it")
		return c.run
	},
}

type infoCmd struct {
	brief   bool
	format  string
	options analysis.InfoOptions
}

func (c *infoCmd) run(app *app, paths []string) error {
	c.options.ShortNames = c.format == "text"
	app.ParserOptions = append(app.ParserOptions, parser.SkipComments())
	c.describeBinaries(app)
	modules, _ := app.Modules(paths...)
	table := newBriefTable(app, modules)
	app.Run(modules, func(job *batch.Job) error {
		info, err := c.describe(job)
		switch {
		case err != nil:
			return err
		case c.format == "json" && c.brief:
			return writeBriefJSON(job.Out, job.Name, info)
		case c.format == "json":
			return jsonEncoder(job.Out).Encode(struct {
				File        string   `json:"file"`
				MachineCode []string `json:"machineCode,omitempty"`
				*analysis.Info
			}{job.Name, machineTargets(job.Fatbin), info})
		case c.brief:
			path, name := app.SplitName(job.Module)
			rows := table.rows(name, info)
			job.InOrder(func() { table.write(path, rows) })
			return nil
		}
		return writeInfo(job.Out, job.Name, info, !job.Alone)
	})
	return nil
}

func (c *infoCmd) describe(job *batch.Job) (info *analysis.Info, err error) {
	err = job.Stream(func(stream ast.Stream) error {
		info, err = analysis.InfoOf(stream, c.options)
		if err != nil {
			return notFound(job, err)
		}
		return nil
	})
	return info, err
}

func jsonEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // C++ names are full of < and >
	return encoder
}
