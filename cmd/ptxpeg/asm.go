package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// asmChecker is the part of "check" that reads the inline assembly of C++ sources.
type asmChecker struct {
	all     bool // --asm: every text file but a .ptx is a source
	options []inline.Option

	files   int
	total   inline.Counts
	skipped []string // the files that have inline PTX but are not sources
}

func (a *asmChecker) prepare(app *app, target isa.Target) {
	a.options = []inline.Option{inline.Target(target), inline.MaxErrors(app.MaxErrors)}
	if app.Lenient {
		a.options = append(a.options, inline.Lenient())
	}
}

// takes reports whether a job's file is a C++ source, as opposed to a PTX module.
func (a *asmChecker) takes(job *batch.Job) bool {
	extension := strings.ToLower(filepath.Ext(job.Path))
	return job.Number == 0 && (inline.IsCUDA(job.Path) || a.all && extension != ".ptx")
}

func (a *asmChecker) check(job *batch.Job) error {
	text, err := job.Text()
	if err != nil {
		return err
	}
	report := inline.Check(job.Name, text, a.options...)
	job.Describe("asm", map[string]int{"checked": report.Checked, "generated": report.Generated, "foreign": report.Foreign})
	job.InOrder(func() {
		a.files++
		a.total.Checked += report.Checked
		a.total.Generated += report.Generated
		a.total.Foreign += report.Foreign
	})
	var errs diag.List
	for _, d := range report.Diagnostics {
		if d.Severity == diag.Error {
			errs = append(errs, d)
		} else {
			job.Report(d)
		}
	}
	return errs.Err()
}

// summarise says how many statements were checked and skipped, if any source was read.
func (a *asmChecker) summarise(app *app) {
	if app.JSON() {
		for _, path := range a.skipped {
			app.Show(&diag.Diagnostic{Severity: diag.Warning, Code: code.NotPTX, Source: &ast.Source{Name: path}, Message: "this file was " + skipReason})
		}
		return
	}
	for _, path := range a.skipped {
		fmt.Fprintf(app.Out, "%s: %s\n", phrase.Escape(path), skipReason)
	}
	if a.files == 0 {
		return
	}
	var reasons []string
	if a.total.Generated > 0 {
		reasons = append(reasons, fmt.Sprintf("%d built by macros or the compiler", a.total.Generated))
	}
	if a.total.Foreign > 0 {
		reasons = append(reasons, fmt.Sprintf("%d not PTX", a.total.Foreign))
	}
	fmt.Fprintf(app.Out, "asm statements in %s: %d checked, %d skipped", phrase.Count(a.files, "file"),
		a.total.Checked, a.total.Generated+a.total.Foreign)
	if len(reasons) > 0 {
		fmt.Fprintf(app.Out, " (%s)", strings.Join(reasons, ", "))
	}
	fmt.Fprintln(app.Out)
}
