package main

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

var lintCommand = command{
	name: "lint", args: "PATH...", summary: "Check, then warn of bugs that ptxas assembles: races, deadlocks, bad addresses.",
	examples: `
		ptxpeg lint kernel.ptx
		ptxpeg lint --kernel transpose --block 32,8 --arg 2=1024 kernels.ptx
		ptxpeg lint --disable extern,warp-race libkernels.so`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c lintCmd
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		flags.StringVar(&c.kernel, "kernel", "", "lint only the kernels that fit, and what they call"+kernelNames)
		c.launchFlag(flags, "block", "run a block of this `shape`: X, X,Y or X,Y,Z")
		c.launchFlag(flags, "grid", "run one block of a grid of this `shape`")
		c.launchFlag(flags, "shared", "give the block this many `bytes` of dynamic shared memory")
		c.launchFlag(flags, "arg", "give parameter N, counted from 0, a value, as `N=VALUE`; may be repeated")
		flags.Func("disable", "turn off the rules with these `codes`: "+strings.Join(ruleCodes(), ", "), c.disable)
		return c.run
	},
}

type lintCmd struct {
	format   string
	kernel   string
	launch   []lint.Option
	summary  lintSummary
	disabled []diag.Code
	linker   lint.Linker
	asm      asmChecker

	incomplete atomic.Bool // some code has errors or is not PTX, and may be what defines a symbol
}

func ruleCodes() (codes []string) {
	for _, rule := range lint.Rules() {
		codes = append(codes, string(rule.Code))
	}
	return codes
}

func (c *lintCmd) disable(list string) error {
	for code := range strings.SplitSeq(list, ",") {
		code = strings.TrimSpace(code)
		if !slices.Contains(ruleCodes(), code) {
			return errors.New("a rule must be " + phrase.Or(ruleCodes()))
		}
		c.disabled = append(c.disabled, diag.Code(code))
	}
	return nil
}

func (c *lintCmd) launchFlag(flags *flag.FlagSet, name, usage string) {
	flags.Func(name, usage, func(value string) error {
		option, err := lint.ParseLaunch("--" + name + "=" + strings.ReplaceAll(value, ", ", ","))
		c.launch = append(c.launch, option)
		return err
	})
}

func (c *lintCmd) run(app *app, paths []string) error {
	app.directVerdicts(c.format)
	c.asm.prepare(app, isa.Target{})
	app.OnFile = func(file *input.File) {
		if unread := app.Unread(file, "checked"); unread != nil {
			app.Show(unread)
			c.incomplete.Store(true)
		}
	}
	app.Each(paths, func(job *batch.Job) error {
		if c.asm.takes(job) {
			return c.asm.check(job)
		}
		return c.lint(app, job)
	})
	c.asm.summarise(app)
	if !app.JSON() {
		c.summary.write(app.Out, app.MaxErrors)
	}
	if c.summary.run == 0 && c.summary.notRun > 0 {
		return errors.New("the launch fits no kernel")
	}
	if missing := c.linker.Warnings(); len(missing) > 0 && !c.incomplete.Load() {
		return missing
	}
	return nil
}

func (c *lintCmd) lint(app *app, job *batch.Job) error {
	checkOptions := []check.Option{check.MaxErrors(app.MaxErrors), check.OnWarning(func(d *diag.Diagnostic) {
		if d.Code == code.TooNew { // what check skips, lint skips too
			job.Report(d)
		}
	})}
	if app.Lenient {
		checkOptions = append(checkOptions, check.Lenient())
	}
	text, err := job.Text()
	if err != nil {
		c.incomplete.Store(true)
		return err
	}
	source := parser.StreamString(job.Name, text, job.ParserOptions(text)...)
	runs := []kernelRun{}
	options := append(slices.Clip(c.launch), lint.Check(newer.CheckOptions(text, checkOptions...)...), lint.Disable(c.disabled...), lint.Link(&c.linker),
		lint.OnRun(func(run lint.Run) { runs = append(runs, newKernelRun(source.Source(), run)) }))
	var missing error
	if c.kernel != "" {
		var symbols []string
		symbols, missing = kernelSymbols(job.Name, text, c.kernel)
		options = append(options, lint.Kernels(symbols...))
	}
	warnings, err := lint.Stream(source, options...)
	if err != nil {
		c.incomplete.Store(true)
		return err
	}
	if missing != nil {
		return notFound(job, missing)
	}
	job.Describe("kernels", runs)
	job.InOrder(func() { c.summary.add(runs) })
	for _, warning := range warnings {
		job.Report(warning)
	}
	if len(warnings) > 0 {
		return batch.ErrQuietly
	}
	return nil
}

// kernelSymbols returns the symbols of the kernels that a name fits.
func kernelSymbols(file, text, name string) (symbols []string, err error) {
	var heads []*ast.Function
	stream := parser.StreamString(file, text, parser.Lenient(), parser.SkipComments())
	for stmt := range stream.Statements() {
		if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
			heads = append(heads, fn)
		}
		stream.Release()
	}
	kernels, err := analysis.FindKernels(heads, name)
	for _, kernel := range kernels {
		symbols = append(symbols, kernel.Name.Name)
	}
	return symbols, err
}
