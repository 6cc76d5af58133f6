package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/escape"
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
		flags.UintVar(&c.context, "U", 1, "show `n` unchanged lines round a change (default 1)")
		formatFlag(flags, &c.format, "text", "json")
		jsonFlag(flags)
		return c.run
	},
}

type diffCmd struct {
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

// compare shows the changes between two modules, one of which may be nil.
func (c *diffCmd) compare(job *batch.Job, old, new *input.Module) error {
	var trees [2]*ast.Module
	var names [2]string
	for side, m := range [...]*input.Module{old, new} {
		if m == nil {
			continue
		}
		tree, err := job.With(m).Parse()
		if err != nil {
			return err
		}
		trees[side], names[side] = tree, m.Name
	}
	comparison := diff.Modules(trees[0], trees[1])

	var answer error
	for change := range comparison.Changes() {
		first := answer == nil
		answer = batch.ErrQuietly
		var err error
		switch {
		case c.format == "json":
			err = json.NewEncoder(job.Out).Encode(changeJSON{names[0], names[1], change, change.Hunks(int(c.context))})
		case old == nil || new == nil:
			fmt.Fprintf(job.Out, "Only on one side: %s\n", escape.Text(job.Name))
			return answer
		default:
			text := change.Unified(int(c.context))
			if first {
				text = fmt.Sprintf("--- %s\n+++ %s\n%s", terminal.PatchName(old.Name), terminal.PatchName(new.Name), text)
			}
			err = c.app.screen.WriteDiff(job.Out, text)
		}
		if err != nil {
			return err
		}
	}
	return answer
}

type changeJSON struct {
	OldModule string `json:"oldModule,omitempty"`
	NewModule string `json:"newModule,omitempty"`
	*diff.Change
	Hunks []diff.Hunk `json:"hunks"`
}
