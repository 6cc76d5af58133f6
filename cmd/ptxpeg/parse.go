package main

import (
	"flag"
	"os"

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
		ptxpeg parse --format tree kernel.ptx
		ptxpeg parse --format json -o kernel.json kernel.ptx
		cat kernel.ptx | ptxpeg parse -q -`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c parseCmd
		formatFlag(flags, &c.format, "repr", "tree", "json", "summary")
		choice(flags, &c.engine, "engine", "the `engine` that runs the grammar", "tuned", "pigeon")
		flags.BoolVar(&c.quiet, "q", false, "print only errors")
		flags.BoolVar(&c.memoize, "memoize", false, "run pigeon with its Memoize option")
		flags.BoolVar(&c.trace, "trace", false, "show on standard error which rules pigeon tries")
		return c.run
	},
}

type parseCmd struct {
	format, engine        string
	quiet, memoize, trace bool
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
	if c.quiet {
		return job.Stream(func(ast.Stream) error { return nil })
	}
	module, err := job.Parse()
	if err != nil {
		return err
	}
	switch c.format {
	case "tree":
		return dump.Tree(job.Out, module)
	case "json":
		return astjson.Encode(job.Out, module)
	case "summary":
		return dump.Summary(job.Out, module)
	}
	return dump.Repr(job.Out, module)
}
