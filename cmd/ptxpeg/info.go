package main

import (
	"encoding/json"
	"flag"
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

var infoCommand = command{
	name: "info", args: "FILE...", summary: "Show kernels, their parameters and their resources.",
	examples: `
		ptxpeg info kernels.ptx
		ptxpeg info --kernel saxpy kernels.ptx
		ptxpeg info --json kernels.ptx | jq '.kernels[] | {name, sharedBytes}'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c infoCmd
		flags.BoolVar(&c.json, "json", false, "print JSON, one object for each file")
		flags.StringVar(&c.kernel, "kernel", "", "describe only this kernel and what it reaches"+kernelNames)
		targetFlag(flags, &c.gpu, "gpu", "lay out parameters for this `target`; only alignments above 16 bytes depend on it")
		return c.run
	},
}

type infoCmd struct {
	json   bool
	kernel string
	gpu    isa.Target
}

func (c *infoCmd) run(app *app, files []string) error {
	return app.analyse(files, func(job *job, program *analysis.Program) (err error) {
		options := analysis.InfoOptions{GPU: c.gpu}
		if c.kernel != "" {
			if options.Kernel, err = program.FindKernel(c.kernel); err != nil {
				return err
			}
		}
		info := program.Info(options)
		if c.json {
			encoder := json.NewEncoder(job.out)
			encoder.SetEscapeHTML(false) // C++ names are full of < and >
			return encoder.Encode(struct {
				File string `json:"file"`
				*analysis.Info
			}{job.name, info})
		}
		infoTable{job.out}.module(job.name, info)
		if len(files) > 1 {
			fmt.Fprintln(job.out)
		}
		return nil
	})
}
