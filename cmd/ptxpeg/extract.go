package main

import (
	"flag"
	"os"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/skeleton"
	"github.com/ptxpeg/ptxpeg/printer"
)

var extractCommand = command{
	name: "extract", args: "PATH...", summary: "Print one kernel with only what it reaches, or save a binary's modules.",
	examples: `
		ptxpeg extract --kernel saxpy kernels.ptx > saxpy.ptx
		ptxpeg extract --kernel 'reduce<float>' --arch sm_90 libkernels.so | ptxpeg info -
		ptxpeg extract -o ptx/ libkernels.so`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c extractCmd
		flags.StringVar(&c.kernel, "kernel", "", "the kernel to keep, if there are several"+kernelNames)
		flags.Lookup("o").Usage = "write each module to a file in this `folder`; with --kernel, it may also be a file"
		return c.run
	},
}

type extractCmd struct {
	kernel string
}

func (c *extractCmd) run(app *app, paths []string) error {
	switch {
	case app.output != "" && c.kernel == "":
		app.saveModules(paths)
	case isFolder(app.output) || endsInSeparator(app.output):
		app.dropOutput()
		app.SaveAs(app.output, paths, c.text)
	default:
		return app.withFunction(paths, (*analysis.Program).FindKernel, c.kernel, app.printExtract)
	}
	return nil
}

func endsInSeparator(path string) bool { return path != "" && os.IsPathSeparator(path[len(path)-1]) }

func (a *app) printExtract(job *batch.Job, module *skeleton.Module, kernel *ast.Function) error {
	extract, err := module.Extract(kernel)
	if err != nil {
		return err
	}
	return printer.Fprint(a.screen.CodeWriter(job.Out), extract)
}

func (c *extractCmd) text(job *batch.Job) (string, error) {
	module, kernel, err := finder((*analysis.Program).FindKernel).readAndFind(job, c.kernel)
	if err != nil {
		return "", err
	}
	extract, err := module.Extract(kernel)
	if err != nil {
		return "", err
	}
	return printer.String(extract), nil
}
