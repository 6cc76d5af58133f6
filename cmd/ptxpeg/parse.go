package main

import (
	"errors"
	"flag"
	"os"

	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/parser"
)

var parseCommand = command{
	name: "parse", args: "FILE...", summary: "Parse PTX and print its syntax tree.",
	examples: `
		ptxpeg parse kernel.ptx
		ptxpeg parse --format tree kernel.ptx
		ptxpeg parse --format json -o kernel.json kernel.ptx
		cat kernel.ptx | ptxpeg parse -q -`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c parseCmd
		choice(flags, &c.format, "format", "the output's `format`", "repr", "tree", "json", "summary")
		choice(flags, &c.engine, "engine", "the `engine` that runs the grammar", "tuned", "pigeon")
		flags.BoolVar(&c.quiet, "q", false, "print only errors")
		flags.StringVar(&c.output, "o", "", "write to this `file`")
		flags.BoolVar(&c.memoize, "memoize", false, "run pigeon with its Memoize option")
		flags.BoolVar(&c.trace, "trace", false, "show on standard error which rules pigeon tries")
		return c.run
	},
}

type parseCmd struct {
	format, output, engine string
	quiet, memoize, trace  bool
}

func (c *parseCmd) run(app *app, files []string) error {
	if c.engine == "pigeon" {
		app.engine = append(app.engine, parser.WithEngine(parser.Pigeon))
	}
	if c.memoize {
		app.engine = append(app.engine, parser.Memoize())
	}
	if c.trace {
		app.engine = append(app.engine, parser.Trace(os.Stderr))
	}
	if c.output == "" || c.output == "-" {
		return app.each(files, c.parse)
	}
	file, err := newOutputFile(c.output, files)
	if err != nil {
		return err
	}
	app.out.Reset(file)
	return errors.Join(app.each(files, c.parse), app.out.Flush(), file.close())
}

func (c *parseCmd) parse(j *job) error {
	module, err := j.parse()
	if err != nil || c.quiet {
		return err
	}
	switch c.format {
	case "tree":
		return dump.Tree(j.out, module)
	case "json":
		return astjson.Encode(j.out, module)
	case "summary":
		return dump.Summary(j.out, module)
	}
	return dump.Repr(j.out, module)
}
