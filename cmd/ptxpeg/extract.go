package main

import (
	"flag"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/printer"
)

var extractCommand = command{
	name: "extract", args: "FILE", summary: "Print a module with one kernel and only what it reaches.",
	examples: `
		ptxpeg extract --kernel saxpy kernels.ptx > saxpy.ptx
		ptxpeg extract --kernel 'reduce<float>' kernels.ptx | ptxpeg info -`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c extractCmd
		flags.StringVar(&c.kernel, "kernel", "", "the kernel to keep, if there are several"+kernelNames)
		return c.run
	},
}

type extractCmd struct {
	kernel string
}

func (c *extractCmd) run(app *app, files []string) error {
	return app.analyse(files, func(job *job, program *analysis.Program) error {
		kernel, err := program.FindKernel(c.kernel)
		if err != nil {
			return err
		}
		extract, err := program.Extract(kernel)
		if err != nil {
			return err
		}
		return printer.Fprint(job.out, extract)
	})
}
