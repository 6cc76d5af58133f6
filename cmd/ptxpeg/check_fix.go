package main

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/input/inline"
)

// applyFixes mends the job's file, and says what it has done.
func (c *checkCmd) applyFixes(job *batch.Job) error {
	text, err := job.Text()
	if err != nil {
		return err
	}
	fixed, mended := diag.FixAll(text, func(text string) error {
		if c.asm.takes(job) {
			return inline.Check(job.Name, text, append(slices.Clip(c.asm.options), inline.MaxErrors(0))...).Diagnostics
		}
		return check.Text(job.Name, text, append(c.optionsFor(job), check.MaxErrors(0))...)
	})
	if mended == nil {
		return nil
	}
	if err := safefile.Replace(job.Path, text, strings.NewReader(fixed)); err != nil {
		return err
	}
	c.reportFixed(job, mended)
	return nil
}
