package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
)

// applyFixes applies the certain fixes to the job's file, and says what it has done.
func (c *checkCmd) applyFixes(job *batch.Job) error {
	text, err := job.Text()
	if err != nil {
		return err
	}
	var left diag.List
	fixed, applied := diag.FixAll(text, func(text string) error {
		left = c.allErrors(job, text)
		return left
	})
	if applied == nil {
		return nil
	}
	if err := safefile.Replace(job.Path, text, strings.NewReader(fixed)); err != nil {
		return err
	}
	c.reportFixed(job, applied)
	if _, pending := left.Fix(); pending != nil {
		job.Report(&diag.Diagnostic{
			Severity: diag.Warning, Code: code.TooLarge, Source: pending[0].Source, Span: pending[0].Span,
			Message: "--fix stopped here, because each fix revealed another error; run it again to continue",
		})
	}
	return nil
}

// allErrors checks a text as the job's file would be checked, but with no limit on the number of errors.
func (c *checkCmd) allErrors(job *batch.Job, text string) diag.List {
	if c.asm.takes(job) {
		return inline.Check(job.Name, text, append(slices.Clip(c.asm.options), inline.MaxErrors(0))...).Diagnostics
	}
	list, _ := errors.AsType[diag.List](check.Text(job.Name, text, append(c.optionsFor(job, text), check.MaxErrors(0))...))
	return list
}
