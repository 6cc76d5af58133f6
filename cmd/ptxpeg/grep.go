package main

import (
	"errors"
	"flag"
	"os"
	"strings"

	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/search"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/parser"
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
		listFlag(flags, &c.request.Not, "not", "leave out the instructions that match one of these `patterns`")
		listFlag(flags, &c.request.Class, "class", "take only these `classes`, such as load, atomic or tensor")
		listFlag(flags, &c.request.Space, "space", "take only instructions that may access these state `spaces`, or make a pointer into them")
		listFlag(flags, &c.request.Bits, "bits", "take only accesses to memory of these `widths`, such as 128")
		flags.StringVar(&c.kernel, "kernel", "", "search only the kernels that fit this `name`, and what they call")
		flags.BoolVar(&c.count, "c", false, "print a count for each kernel, including the functions that it calls")
		flags.BoolVar(&c.quiet, "q", false, "print nothing, and only set the exit status")
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		return c.run
	},
}

// listFlag defines a flag that takes a comma-separated list. Repeating the flag appends to the list.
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
	imported map[*input.Module][]string // the symbols of each module that the kernels of other modules need
	matched  bool
	declared search.Declared

	unsearched *diag.Diagnostic // see grep_unsearched.go
}

func (c *grepCmd) run(app *app, args []string) (err error) {
	paths := args
	if c.hasPattern(args) {
		c.request.Pattern, paths = args[0], args[1:]
	}
	if len(paths) == 0 {
		return usageError("grep needs a pattern and a path, or - for standard input")
	}
	c.app = app
	c.declared = search.Declared{}
	c.request.Lenient = app.Lenient
	app.ParserOptions = append(app.ParserOptions, parser.SkipComments())
	if c.query, err = search.Compile(c.request); err != nil {
		return err
	}
	var unread diag.List
	app.OnFile = func(file *input.File) {
		if warning := app.Unread(file, "searched"); warning != nil {
			unread = append(unread, warning)
		}
	}
	if c.kernel == "" {
		app.Each(paths, c.search)
	} else {
		modules, _ := app.Modules(paths...)
		c.imported = reachAcrossModules(app, modules, c.kernel)
		app.Run(modules, c.search)
	}
	for _, d := range unread {
		if !c.matched {
			d.Severity = diag.Error // "no match" would let a gate pass on code that was never searched
		}
		app.Show(d)
	}
	if !c.matched {
		app.Show(c.unsearched)
	}
	if app.Status() == batch.StatusTrouble {
		return nil
	}
	if err := c.query.CheckRegisters(c.declared); err != nil || c.matched {
		return err
	}
	return batch.ErrQuietly
}

// hasPattern reports whether the first argument is a pattern. The pattern is optional if a flag selects instructions.
// In that case the argument is a path only if it names a file and is not a valid pattern.
func (c *grepCmd) hasPattern(args []string) bool {
	if c.request.Class == "" && c.request.Space == "" && c.request.Bits == "" {
		return true
	}
	if len(args) == 1 || args[0] == "-" {
		return false
	}
	_, patternErr := search.Compile(search.Request{Pattern: args[0]})
	file, _, _ := strings.Cut(args[0], "#")
	_, pathErr := os.Stat(file)
	return patternErr == nil || pathErr != nil
}
