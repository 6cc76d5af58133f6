package main

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/search"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

var grepCommand = command{
	name: "grep", args: "[PATTERN] PATH...", answers: true,
	summary: "Find instructions by name, by modifiers in any order, or by a register.",
	examples: `
		ptxpeg grep ld.global --not .nc,.v4 k.ptx
		ptxpeg grep -c .f64 libk.so
		ptxpeg grep --kernel gemm --class load --bits 128 k.ptx
		ptxpeg grep %r5 k.ptx`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c grepCmd
		listFlag(flags, &c.request.Not, "not", "leave out what matches one of these `patterns`")
		listFlag(flags, &c.request.Class, "class", "take only these `classes`, such as load, atomic or tensor")
		listFlag(flags, &c.request.Space, "space", "take only what accesses these state `spaces`, or makes a pointer into them")
		listFlag(flags, &c.request.Bits, "bits", "take only accesses to memory of these `widths`, such as 128")
		flags.StringVar(&c.kernel, "kernel", "", "search only the kernels that fit this `name`, and what they call")
		flags.BoolVar(&c.count, "c", false, "print a count for each kernel, with what it calls")
		flags.BoolVar(&c.quiet, "q", false, "print no matches")
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		return c.run
	},
}

// listFlag is a flag that has a list with commas, and adds to it each time that it is given.
func listFlag(flags *flag.FlagSet, list *string, name, usage string) {
	flags.Func(name, usage, func(text string) error {
		if text == "" {
			return errors.New("it is empty")
		}
		*list = strings.TrimPrefix(*list+","+text, ",")
		return nil
	})
}

type grepCmd struct {
	request      search.Request
	kernel       string
	count, quiet bool
	format       string

	app      *app
	query    *search.Query
	matched  bool
	declared search.Declared
}

func (c *grepCmd) run(app *app, args []string) (err error) {
	paths := args
	if c.hasPattern(args) {
		c.request.Pattern, paths = args[0], args[1:]
	}
	if len(paths) == 0 {
		return usageError("grep needs a pattern and a path, or - for standard input")
	}
	c.app, c.declared, c.request.Lenient = app, search.Declared{}, app.Lenient
	app.Engine = append(app.Engine, parser.SkipComments())
	if c.query, err = search.Compile(c.request); err != nil {
		return err
	}
	var unread diag.List
	app.OnFile = func(file *input.File) {
		if warning := app.Unread(file, "searched"); warning != nil {
			unread = append(unread, warning)
		}
	}
	app.Each(paths, c.search)
	for _, d := range unread {
		if !c.matched {
			d.Severity = diag.Error // "no match" would let a gate pass on code that was never searched
		}
		app.Show(d)
	}
	if app.Status() == batch.StatusTrouble {
		return nil
	}
	if err := c.query.CheckRegisters(c.declared); err != nil || c.matched {
		return err
	}
	return batch.ErrQuietly
}

// hasPattern reports whether the first argument is one. It may be left out where a flag selects instructions.
func (c *grepCmd) hasPattern(args []string) bool {
	if c.request.Class == "" && c.request.Space == "" && c.request.Bits == "" {
		return true
	}
	if len(args) == 1 || args[0] == "-" {
		return false
	}
	_, invalid := search.Compile(search.Request{Pattern: args[0]})
	file, _, _ := strings.Cut(args[0], "#")
	_, missing := os.Stat(file)
	return invalid == nil || missing != nil
}

// findings is what a search has found in one module.
type findings struct {
	module    string
	functions []*ast.Function // that have a body, which is released
	hits      map[string][]hit
	files     lineinfo.Files
	links     analysis.Links
	kernels   []*ast.Function // that were asked for
}

func (f *findings) kernelSymbols() (symbols []string) {
	for _, kernel := range f.kernels {
		symbols = append(symbols, kernel.Name.Name)
	}
	return symbols
}

// hit is a match that holds no node.
type hit struct {
	line  int
	text  string
	place *lineinfo.Place
	role  isa.Role
}

func (c *grepCmd) search(job *batch.Job) error {
	f := &findings{module: job.Name, hits: map[string][]hit{}}
	matcher := c.query.NewMatcher()
	err := job.Stream(func(stream ast.Stream) error {
		for unit := range check.Units(stream) {
			c.searchUnit(f, matcher, unit, stream.Source())
			unit.Release()
		}
		return nil
	})
	if err != nil {
		return err
	}
	if f.kernels, err = analysis.FindKernels(f.functions, c.kernel); err != nil && c.kernel != "" {
		return batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
	}
	if c.kernel != "" {
		reached := f.links.Reach(f.kernelSymbols()...)
		maps.DeleteFunc(f.hits, func(symbol string, _ []hit) bool { return !reached[symbol] })
	}

	matched, declared := len(f.hits) > 0, matcher.Declared
	job.InOrder(func() {
		c.matched = c.matched || matched
		maps.Copy(c.declared, declared)
	})
	switch {
	case c.quiet:
		return nil
	case c.count:
		return c.writeCounts(job.Out, f)
	}
	return c.writeHits(job.Out, f)
}

func (c *grepCmd) searchUnit(f *findings, matcher *search.Matcher, unit *check.Unit, source *ast.Source) {
	f.files.Read(unit.Stmt)
	if c.kernel != "" || c.count {
		f.links.Add(unit)
	}
	var hits []hit
	for match := range matcher.Matches(unit) {
		var h hit
		if !c.count && !c.quiet {
			h = hit{source.Position(match.Instruction.From).Line, printer.Line(match.Instruction), match.Place, match.Role}
		}
		hits = append(hits, h)
	}
	if fn, ok := unit.Stmt.(*ast.Function); ok && fn.Body != nil {
		f.functions = append(f.functions, fn)
		if len(hits) > 0 {
			f.hits[fn.Name.Name] = append(f.hits[fn.Name.Name], hits...)
		}
	}
}
