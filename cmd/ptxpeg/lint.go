package main

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/newer"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

var lintCommand = command{
	name: "lint", args: "PATH...", summary: "Check, then warn of bugs that ptxas assembles: races, missing waits, bad addresses.",
	examples: `
		ptxpeg lint kernel.ptx
		ptxpeg lint --disable extern,race libkernels.so`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c lintCmd
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		flags.Func("disable", "turn off the rules with these `codes`: "+strings.Join(ruleCodes(), ", "), c.disable)
		return c.run
	},
}

type lintCmd struct {
	format   string
	disabled []diag.Code
	linker   lint.Linker
	asm      asmChecker

	incomplete atomic.Bool // some module has errors, and may be the one that defines a symbol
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

func (c *lintCmd) run(app *app, paths []string) error {
	app.directVerdicts(c.format)
	c.asm.prepare(app, isa.Target{})
	app.OnFile = app.WarnOfUnread("checked")
	app.Each(paths, func(job *batch.Job) error {
		if c.asm.takes(job) {
			return c.asm.check(job)
		}
		return c.lint(app, job)
	})
	c.asm.summarise(app)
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
	module := parser.StreamString(job.Name, text, job.ParserOptions(text)...)
	warnings, err := lint.Stream(module, lint.Check(newer.CheckOptions(text, checkOptions...)...), lint.Disable(c.disabled...), lint.Link(&c.linker))
	if err != nil {
		c.incomplete.Store(true)
		return err
	}
	for _, warning := range warnings {
		job.Report(warning)
	}
	if len(warnings) > 0 {
		return batch.ErrQuietly
	}
	return nil
}
