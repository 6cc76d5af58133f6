package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// describeBinaries makes info print a table of each binary's fatbins before the modules. Output formats without that
// table print a warning instead if a fatbin has no PTX.
func (c *infoCmd) describeBinaries(app *app) {
	if c.format != "text" || c.brief || c.options.Name != "" {
		app.OnFile = app.WarnOfUnread("described")
		return
	}
	app.TakesMachineCode = true
	app.OnFile = func(file *input.File) {
		if len(file.Fatbins()) > 0 {
			writeFatbins(app.Out, file)
		}
	}
}

// writeFatbins writes one row for all fatbins with the same contents. A write error is reported when the output is
// flushed.
func writeFatbins(w io.Writer, file *input.File) {
	fmt.Fprintln(w, "binary", phrase.Escape(file.Name))
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  fatbins\tPTX\tmachine code")
	for _, alike := range groupByContents(file.Fatbins()) {
		fatbin := alike[0]
		machine := cmp.Or(strings.Join(machineTargets(fatbin), ", "), "none")
		others := slices.DeleteFunc(slices.Clone(fatbin.Images), func(i *input.Image) bool { return i.Kind == input.MachineCode })
		if len(others) > 0 {
			machine += " (also " + input.Describe(others) + ")"
		}
		fmt.Fprintf(table, "  %d\t%s\t%s\n", len(alike), cmp.Or(strings.Join(ptxTargets(fatbin), ", "), "none"), machine)
	}
	_ = table.Flush()
	fmt.Fprintln(w)
}

// machineTargets returns the names of the targets that a fatbin, which may be nil, has machine code for.
func machineTargets(fatbin *input.Fatbin) []string {
	if fatbin == nil {
		return nil
	}
	var targets []isa.Target
	for _, image := range fatbin.Images {
		if image.Kind == input.MachineCode {
			targets = append(targets, image.Target)
		}
	}
	return isa.TargetNames(targets)
}
