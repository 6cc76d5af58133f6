package main

import (
	"flag"
	"fmt"
	"io"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/skeleton"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
)

var cfgCommand = command{
	name: "cfg", args: "PATH", summary: "Print control flow graphs.",
	examples: `
		ptxpeg cfg --kernel saxpy kernels.ptx | dot -Tsvg > saxpy.svg
		ptxpeg cfg --brief --kernel '#3' gemms.ptx | dot -Tsvg > loops.svg
		ptxpeg cfg --json kernels.ptx | jq '.functions[] | {name, edges}'`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c cfgCmd
		flags.StringVar(&c.kernel, "kernel", "", "show only this kernel or function"+kernelNames)
		flags.BoolVar(&c.brief, "brief", false, "draw each block as one line, inside its loops")
		formatFlag(flags, &c.format, "dot", "json")
		jsonFlag(flags)
		return c.run
	},
}

type cfgCmd struct {
	kernel, format string
	brief          bool
}

func (c *cfgCmd) run(app *app, paths []string) error {
	if c.brief && c.format == "json" {
		return usageError("--brief is for drawings; info --json has the loops")
	}
	app.ParserOptions = append(app.ParserOptions, parser.SkipComments())
	if c.kernel != "" {
		return app.withFunction(paths, (*analysis.Program).FindFunction, c.kernel, c.writeFunction)
	}
	modules, _ := app.Modules(paths...)
	if app.screen.Terminal {
		if err := refuseToFloodTerminal(modules); err != nil {
			return err
		}
	}
	app.Run(modules, c.writeModule)
	return nil
}

// refuseToFloodTerminal returns an error if the modules are so large that nobody could read their graphs in a terminal.
func refuseToFloodTerminal(modules []*input.Module) error {
	const most = 1 << 20
	var size int64
	for _, module := range modules {
		size += module.Size
	}
	if size <= most {
		return nil
	}
	return fmt.Errorf("the graphs of %.1f MB of PTX would flood the terminal; choose a function with --kernel, or send them to a file or a pipe", float64(size)/1e6)
}

func (c *cfgCmd) writeFunction(job *batch.Job, module *skeleton.Module, fn *ast.Function) error {
	module.Restore(fn)
	graph, err := module.Program().CFG(fn)
	if err != nil {
		return err
	}
	return c.writeAlone(job.Out, graph)
}

// writeAlone writes the only graph of the output, which needs no frame.
func (c *cfgCmd) writeAlone(w io.Writer, graph *analysis.Graph) error {
	switch {
	case c.format == "json":
		return analysis.WriteJSON(w, graph)
	case c.brief:
		return analysis.WriteBriefDOT(w, graph)
	}
	return analysis.WriteDOT(w, graph)
}

// writeModule parses the module twice, so that it holds only one function at a time. The first pass finds any error
// before there is output, and collects the .file directives, which compilers put last. The second pass writes the
// graphs.
func (c *cfgCmd) writeModule(job *batch.Job) error {
	var module ast.Stream
	var files lineinfo.Files
	var count int
	err := job.Stream(func(stream ast.Stream) error {
		module = stream
		builder := analysis.GraphBuilder{Source: stream.Source()}
		for unit := range check.Units(stream) {
			unit.Release()
			files.Read(unit.Stmt)
			graph, err := builder.Graph(unit)
			if err != nil {
				return err
			}
			if graph != nil {
				count++
			}
		}
		return nil
	})
	if err != nil {
		return err
	}

	graphs := func(yield func(*analysis.Graph) bool) {
		builder := analysis.GraphBuilder{Source: module.Source(), Files: &files}
		for unit := range check.Units(module) {
			unit.Release()
			if graph, _ := builder.Graph(unit); graph != nil && !yield(graph) {
				return
			}
		}
	}
	if count == 1 {
		for graph := range graphs {
			return c.writeAlone(job.Out, graph)
		}
	}
	return analysis.WriteGraphs(job.Out, c.graphFormat(), graphs)
}

func (c *cfgCmd) graphFormat() analysis.GraphFormat {
	switch {
	case c.format == "json":
		return analysis.GraphJSON
	case c.brief:
		return analysis.GraphBriefDOT
	}
	return analysis.GraphDOT
}
