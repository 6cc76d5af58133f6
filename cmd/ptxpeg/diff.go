package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/parser"
)

var diffCommand = command{
	name: "diff", args: "OLD NEW", answers: true,
	summary: "Show what has changed between two modules, binaries or folders, but for renumbering and layout.",
	examples: `
		ptxpeg diff before.ptx after.ptx
		ptxpeg diff --kernel softmax old/libk.so new/libk.so
		ptxpeg diff --stat old/ new/`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c diffCmd
		flags.StringVar(&c.kernel, "kernel", "", "compare only the kernels that fit this `name`, and what they reach")
		flags.BoolVar(&c.stat, "stat", false, "show a row for each kernel that changed, with its mix, registers and memory")
		flags.UintVar(&c.context, "U", 1, "show `n` unchanged lines round a change (default 1)")
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		return c.run
	},
}

type diffCmd struct {
	kernel  string
	stat    bool
	context uint
	format  string

	app     *app
	pairing *modulePairing
}

func (c *diffCmd) run(app *app, paths []string) error {
	if paths[0] == "-" && paths[1] == "-" {
		return usageError("only one side can be standard input")
	}
	old, oldOK := app.Modules(paths[0])
	new, newOK := app.Modules(paths[1])
	if !oldOK && len(old) == 0 || !newOK && len(new) == 0 {
		return nil // what went wrong has been reported
	}
	c.app, c.pairing = app, pairModules(app, paths, old, new)

	// A job has a new module, or an old one that has no partner.
	removed := slices.DeleteFunc(slices.Clone(old), func(m *input.Module) bool { return c.pairing.partner[m] != nil })
	app.Run(slices.Concat(new, removed), func(job *batch.Job) error {
		if job.Index >= len(new) {
			return c.compare(job, job.Module, nil)
		}
		return c.compare(job, c.pairing.partner[job.Module], job.Module)
	})
	return nil
}

// sides is the names of two modules. One is empty where a module has no partner.
type sides struct {
	Old string `json:"oldModule,omitempty"`
	New string `json:"newModule,omitempty"`
}

func (s sides) heading() string {
	return fmt.Sprintf("--- %s\n+++ %s\n", terminal.PatchName(cmp.Or(s.Old, "/dev/null")), terminal.PatchName(cmp.Or(s.New, "/dev/null")))
}

// compare shows the changes between two modules, one of which may be nil.
func (c *diffCmd) compare(job *batch.Job, old, new *input.Module) (err error) {
	modules := [2]*input.Module{old, new}
	var names, texts [2]string
	for side, m := range modules {
		if m == nil {
			continue
		}
		if texts[side], err = m.Text(); err != nil {
			return err
		}
		names[side] = m.Name
	}
	if old != nil && new != nil && texts[0] == texts[1] && c.kernel == "" { // as for most modules of a library
		return parser.StreamString(job.Name, texts[1], job.ParserOptions()...).Err()
	}

	var trees [2]*ast.Module
	for side, m := range modules {
		if m == nil {
			continue
		}
		if trees[side], err = job.ParseText(m, texts[side]); err != nil {
			return err
		}
	}
	comparison := diff.Modules(trees[0], trees[1])
	if c.kernel != "" {
		if comparison, err = comparison.Kernels(c.kernel); err != nil {
			return batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
		}
	}
	if c.stat {
		return c.writeStats(job.Out, sides{names[0], names[1]}, comparison.Stats())
	}
	return c.writeChanges(job.Out, sides{names[0], names[1]}, comparison)
}

// writeChanges returns [batch.ErrQuietly] if there are any.
func (c *diffCmd) writeChanges(w io.Writer, names sides, comparison *diff.Comparison) (answer error) {
	heading := names.heading()
	for change := range comparison.Changes() {
		var err error
		switch {
		case c.format == "json":
			err = writeJSONLine(w, struct {
				sides
				diff.Subject
				Hunks []diff.Hunk `json:"hunks"`
			}{names, change.Subject, change.Hunks(int(c.context))})
		case names.Old == "":
			_, err = fmt.Fprintf(w, "Only in the new: %s\n", escape.Text(names.New))
			return cmp.Or(err, batch.ErrQuietly)
		case names.New == "":
			_, err = fmt.Fprintf(w, "Only in the old: %s\n", escape.Text(names.Old))
			return cmp.Or(err, batch.ErrQuietly)
		default:
			err = c.app.screen.WriteDiff(w, heading+change.Unified(int(c.context)))
		}
		if err != nil {
			return err
		}
		heading, answer = "", batch.ErrQuietly
	}
	return answer
}

// writeStats returns [batch.ErrQuietly] if there are any.
func (c *diffCmd) writeStats(w io.Writer, names sides, stats []diff.Stat) error {
	if len(stats) == 0 {
		return nil
	}
	if c.format == "text" {
		return cmp.Or(c.app.screen.WriteDiff(w, names.heading()), writeStatTable(w, stats), batch.ErrQuietly)
	}
	for _, stat := range stats {
		err := writeJSONLine(w, struct {
			sides
			diff.Stat
		}{names, stat})
		if err != nil {
			return err
		}
	}
	return batch.ErrQuietly
}

func writeJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // C++ names are full of < and >
	return encoder.Encode(value)
}
