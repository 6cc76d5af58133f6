package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/parser"
)

var parseCommand = command{
	name: "parse", args: "PATH...", summary: "Parse PTX and print its syntax tree.",
	examples: `
		ptxpeg parse kernel.ptx
		ptxpeg parse --format tree --kernel saxpy kernels.ptx
		ptxpeg parse --format summary libkernels.so
		ptxpeg parse --format json -o kernel.json kernel.ptx
		cat kernel.ptx | ptxpeg parse -q -`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c parseCmd
		formatFlag(flags, &c.format, "repr", "tree", "json", "summary")
		jsonFlag(flags)
		flags.StringVar(&c.kernel, "kernel", "", "show only this kernel or function"+kernelNames)
		choice(flags, &c.engine, "engine", "the `engine` that runs the grammar", "tuned", "pigeon")
		flags.BoolVar(&c.quiet, "q", false, "print only errors")
		flags.BoolVar(&c.memoize, "memoize", false, "run pigeon with its Memoize option")
		flags.BoolVar(&c.trace, "trace", false, "show on standard error which rules pigeon tries")
		return c.run
	},
}

type parseCmd struct {
	format, engine, kernel string
	quiet, memoize, trace  bool
}

func (c *parseCmd) run(app *app, files []string) error {
	if c.engine == "pigeon" {
		app.Engine = append(app.Engine, parser.WithEngine(parser.Pigeon))
	}
	if c.memoize {
		app.Engine = append(app.Engine, parser.Memoize())
	}
	if c.trace {
		app.Engine = append(app.Engine, parser.Trace(os.Stderr))
	}
	if c.quiet {
		app.dropOutput()
	}
	app.Each(files, c.parse)
	return nil
}

func (c *parseCmd) parse(job *batch.Job) error {
	write := func(module ast.Stream) error { return c.write(job.Out, module) }
	switch {
	case c.kernel != "":
		module, err := oneFunction(job, c.kernel)
		if err != nil {
			return err
		}
		return write(module.Stream())
	case c.quiet || c.format == "summary":
		return job.Stream(write)
	}
	return job.StreamValid(write)
}

func (c *parseCmd) write(w io.Writer, module ast.Stream) error {
	switch {
	case c.quiet:
		return nil
	case c.format == "tree":
		return dump.Tree(w, module)
	case c.format == "json":
		return astjson.EncodeStream(w, module)
	case c.format == "summary":
		return dump.Summary(w, module)
	}
	return dump.Repr(w, module)
}

// oneFunction returns the job's module with only its header, and the kernel or function that name picks out.
func oneFunction(job *batch.Job, name string) (*ast.Module, error) {
	module, err := job.Parse()
	if err != nil {
		return nil, err
	}
	chosen, err := analysis.New(module).FindFunction(name)
	if err != nil {
		return nil, batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
	}
	module.Stmts = slices.DeleteFunc(module.Stmts, func(stmt ast.Stmt) bool {
		switch stmt.(type) {
		case *ast.Version, *ast.Target, *ast.AddressSize:
			return false
		}
		return stmt != chosen
	})
	module.Tail = nil
	return module, nil
}
