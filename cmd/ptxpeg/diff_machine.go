package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/cmd/internal/machinediff"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// compareMachineCode compares each binary with the one at the same path on the other side. Binaries without such a
// partner, such as libraries with a version in their name, are pooled and compared together.
func (c *diffCmd) compareMachineCode(roots roots, files [2][]*input.File) (machinediff.Result, error) {
	paths := [2]map[string]bool{{}, {}}
	for side := range files {
		for _, file := range files[side] {
			paths[side][roots.relative(file.Path, side)] = true
		}
	}
	var binaries [2][]machinediff.Binary
	for side := range files {
		for _, file := range files[side] {
			path := roots.relative(file.Path, side)
			binaries[side] = append(binaries[side], machinediff.Binary{File: file, Scope: when(paths[1-side][path], path)})
		}
	}
	return machinediff.Compare(binaries[0], binaries[1], machinediff.Options{Wants: c.app.WantsTarget, Kernel: c.kernel})
}

// writeMachineCode writes a line for each difference. A write error is reported when the output is flushed.
func (c *diffCmd) writeMachineCode(w io.Writer, differences []machinediff.Difference) {
	var heading string
	for _, d := range differences {
		names, targets := sides{d.Old, d.New}, isa.TargetNames(d.Targets)
		if c.format == "json" {
			subject := diff.Subject{Kind: diff.Kind(d.Kind), Old: when(d.Old != "", d.Symbol), New: when(d.New != "", d.Symbol)}
			_ = writeJSONLine(w, struct {
				sides
				diff.Subject
				Targets []string    `json:"targets"`
				Hunks   []diff.Hunk `json:"hunks"`
			}{names, subject, targets, []diff.Hunk{}})
			continue
		}

		if names.heading() != heading {
			heading = names.heading()
			_ = c.app.screen.WriteDiff(w, heading)
		}
		what := fmt.Sprintf("%s for %s", d.Kind, phrase.And(targets))
		if d.Kind == input.MachineCode {
			what += ": " + cmp.Or(phrase.Escape(analysis.ShortName(d.Symbol)), "(variables)")
		}
		switch {
		case d.Old == "":
			fmt.Fprintln(w, "Added", what)
		case d.New == "":
			fmt.Fprintln(w, "Removed", what)
		default:
			fmt.Fprintln(w, "Changed", what)
		}
	}
}
