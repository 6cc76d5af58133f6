package main

import (
	"errors"
	"os"

	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/internal/dump"
	"github.com/ptxpeg/ptxpeg/parser"
)

type parseCmd struct {
	Format  string   `enum:"repr,tree,json,summary" default:"repr" placeholder:"FORMAT" help:"What to print: repr (the default), tree, json or summary."`
	Quiet   bool     `short:"q" help:"Print only errors."`
	Output  string   `short:"o" placeholder:"FILE" help:"Write to FILE, not to standard output."`
	Engine  string   `enum:"tuned,pigeon" default:"tuned" placeholder:"tuned|pigeon" help:"Run the specialised grammar, or pigeon's own interpreter."`
	Memoize bool     `help:"Run pigeon's interpreter with its Memoize option."`
	Trace   bool     `help:"Show on standard error which rules pigeon tries on each statement."`
	Files   []string `arg:"" name:"file" help:"PTX files, or - for standard input."`
}

func (c *parseCmd) Help() string {
	return `Examples:

  ptxpeg parse kernel.ptx
  ptxpeg parse --format tree kernel.ptx
  ptxpeg parse --format json -o kernel.json kernel.ptx
  nvcc -ptx -o /dev/stdout kernel.cu | ptxpeg parse -q -`
}

func (c *parseCmd) Run(app *app) error {
	if c.Engine == "pigeon" {
		app.engine = append(app.engine, parser.WithEngine(parser.Pigeon))
	}
	if c.Memoize {
		app.engine = append(app.engine, parser.Memoize())
	}
	if c.Trace {
		app.engine = append(app.engine, parser.Trace(os.Stderr))
	}
	if c.Output == "" || c.Output == "-" {
		return app.each(c.Files, c.parse)
	}
	file, err := newOutputFile(c.Output, c.Files)
	if err != nil {
		return err
	}
	app.out.Reset(file)
	return errors.Join(app.each(c.Files, c.parse), app.out.Flush(), file.close())
}

func (c *parseCmd) parse(j *job) error {
	module, err := j.parse()
	if err != nil || c.Quiet {
		return err
	}
	switch c.Format {
	case "tree":
		return dump.Tree(j.out, module)
	case "json":
		return astjson.Encode(j.out, module)
	case "summary":
		return dump.Summary(j.out, module)
	}
	return dump.Repr(j.out, module)
}
