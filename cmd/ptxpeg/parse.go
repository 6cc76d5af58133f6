package main

import (
	"flag"
	"io"
	"iter"
	"os"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/cmd/internal/resolved"
	"github.com/ptxpeg/ptxpeg/parser"
)

var parseCommand = command{
	name: "parse", args: "PATH...", summary: "Parse PTX and print its syntax tree.",
	examples: `
		ptxpeg parse kernel.ptx
		ptxpeg parse --format tree --kernel saxpy kernels.ptx
		ptxpeg parse --format summary libkernels.so
		ptxpeg parse --format json -o kernel.json kernel.ptx
		ptxpeg parse --json --resolve kernel.ptx
		cat kernel.ptx | ptxpeg parse -q -`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c parseCmd
		formatFlag(flags, &c.format, "repr", "tree", "json", "summary")
		jsonFlag(flags)
		flags.BoolVar(&c.resolve, "resolve", false, "add declarations, operands' roles and types, and instructions' effects to the JSON")
		flags.StringVar(&c.kernel, "kernel", "", "show only this kernel or function"+kernelNames)
		choice(flags, &c.engine, "engine", "the `engine` that runs the grammar", "tuned", "pigeon")
		flags.BoolVar(&c.quiet, "q", false, "print only errors")
		flags.BoolVar(&c.memoize, "memoize", false, "run pigeon with its Memoize option")
		flags.BoolVar(&c.trace, "trace", false, "show on standard error which rules pigeon tries")
		return c.run
	},
}

type parseCmd struct {
	format, engine, kernel         string
	resolve, quiet, memoize, trace bool

	app *app
}

func (c *parseCmd) run(app *app, files []string) error {
	if c.resolve && c.format != "json" {
		return usageError("--resolve needs --json")
	}
	if c.engine == "pigeon" {
		app.ParserOptions = append(app.ParserOptions, parser.WithEngine(parser.Pigeon))
	}
	if c.memoize {
		app.ParserOptions = append(app.ParserOptions, parser.Memoize())
	}
	if c.trace {
		app.ParserOptions = append(app.ParserOptions, parser.Trace(os.Stderr))
	}
	if c.quiet {
		app.dropOutput()
	}
	c.app = app
	app.Each(files, c.parse)
	return nil
}

func (c *parseCmd) parse(job *batch.Job) error {
	name := job.Name
	if c.format == "summary" && !c.quiet {
		name = c.app.rowName(job)
	}
	write := func(module ast.Stream) error { return c.write(job.Out, name, module, 0) }
	switch {
	case c.kernel != "":
		return job.StreamValid(func(module ast.Stream) error {
			chosen, err := findFunction(module.Source(), c.kernel)
			if err != nil {
				return notFound(job, err)
			}
			return c.write(job.Out, name, module, chosen.Pos())
		})
	case c.quiet || c.format == "summary":
		return job.Stream(write)
	}
	return job.StreamValid(write)
}

// write prints the module, which a summary calls by that name. If only is not zero, it prints just the header and the
// function that starts at that position.
func (c *parseCmd) write(w io.Writer, name string, module ast.Stream, only ast.Pos) error {
	var names *resolved.Stream
	if c.resolve {
		names = resolved.New(module) // resolve the whole module, since the function may use names that are not shown
		module = names
	}
	if only != 0 {
		module = oneFunction{module, only}
	}
	switch {
	case c.quiet:
		return nil
	case c.resolve:
		return astjson.EncodeResolved(w, module, names.Lookup)
	case c.format == "tree":
		return dump.Tree(w, module)
	case c.format == "json":
		return astjson.EncodeStream(w, module)
	case c.format == "summary":
		return dump.Summary(w, name, module)
	}
	return dump.Repr(w, module)
}

// findFunction returns the kernel or function that name picks out, without its body.
func findFunction(source *ast.Source, name string) (*ast.Function, error) {
	var headers ast.Module
	stream := parser.StreamString(source.Name, source.Saved, parser.Lenient())
	for fn := range stream.Functions() {
		headers.Stmts = append(headers.Stmts, fn)
		stream.Release()
	}
	return analysis.New(&headers).FindFunction(name)
}

// oneFunction filters a stream down to the module's header and the function that starts at one position.
type oneFunction struct {
	ast.Stream
	at ast.Pos
}

func (o oneFunction) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for stmt := range o.Stream.Statements() {
			if !inHeader(stmt) && stmt.Pos() != o.at {
				o.Release()
			} else if !yield(stmt) {
				return
			}
		}
	}
}

func (oneFunction) Tail() []ast.Comment { return nil }

func inHeader(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.Version, *ast.Target, *ast.AddressSize:
		return true
	}
	return false
}
