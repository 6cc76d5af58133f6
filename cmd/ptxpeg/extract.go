package main

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/printer"
)

type extractCmd struct {
	Kernel string `help:"The kernel to keep: its symbol, its C++ name, or a part of either. A file with one kernel needs none." placeholder:"NAME"`
	File   string `arg:"" help:"A PTX file, or - for standard input."`
}

func (c *extractCmd) Help() string {
	return `Examples:

  ptxpeg extract --kernel saxpy kernels.ptx > saxpy.ptx
  ptxpeg extract --kernel 'reduce<float>' kernels.ptx | ptxpeg info -`
}

func (c *extractCmd) Run(app *app) error {
	return app.analyse([]string{c.File}, func(job *job, program *analysis.Program) error {
		kernel, err := program.FindKernel(c.Kernel)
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
