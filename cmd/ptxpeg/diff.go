package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
)

var diffCommand = command{
	name: "diff", args: "OLD NEW", answers: true,
	summary: "Show what has changed between two modules, binaries or folders, ignoring renamed registers and layout.",
	examples: `
		ptxpeg diff before.ptx after.ptx
		ptxpeg diff --kernel softmax old/libk.so new/libk.so
		ptxpeg diff --stat old/ new/`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c diffCmd
		flags.StringVar(&c.kernel, "kernel", "", "compare only the kernels that fit this `name`, and what they reach")
		flags.BoolVar(&c.stat, "stat", false, "show a row for each kernel that changed, with its mix, registers and memory")
		flags.UintVar(&c.context, "U", 1, "show `n` unchanged lines around a change (default 1)")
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

	app       *app
	hasKernel bool // the kernel of --kernel was found in machine code

	// opposite maps the path of a binary to any module of the binary that it is compared with.
	opposite map[string]*input.Module

	// imported has the symbols of each module that the kernels of other modules need, if --kernel is given.
	imported [2]map[*input.Module][]string
}

func (c *diffCmd) run(app *app, paths []string) error {
	if paths[0] == "-" && paths[1] == "-" {
		return usageError("only one side can be standard input")
	}
	c.app = app
	app.TakesMachineCode = true
	var modules [2][]*input.Module
	var binaries [2][]*input.File
	usable := true
	for side, path := range paths {
		app.OnFile = func(file *input.File) {
			if len(file.Fatbins()) > 0 {
				binaries[side] = append(binaries[side], file)
			}
		}
		var ok bool
		modules[side], ok = app.Modules(path)
		usable = usable && (ok || len(modules[side]) > 0)
	}
	if !usable {
		return nil // what went wrong has been reported
	}

	roots := newRoots(paths[0], paths[1])
	machineCode, err := c.compareMachineCode(roots, binaries)
	app.Report(err)
	c.hasKernel = machineCode.HasKernel
	if c.kernel != "" && !c.hasKernel && len(modules[0])+len(modules[1]) == 0 {
		return fmt.Errorf("no kernel matches %s", phrase.Code(c.kernel))
	}
	c.compareModules(roots, modules[0], modules[1])
	c.writeMachineCode(app.Out, machineCode.Differences)
	if len(machineCode.Differences) > 0 {
		return batch.ErrQuietly
	}
	return nil
}

// compareModules runs a job for each new module, and for each old one that has no partner.
func (c *diffCmd) compareModules(roots roots, old, new []*input.Module) {
	partner := pairModules(c.app, roots, old, new)
	c.imported[0], c.imported[1] = reachAcrossModules(c.app, old, c.kernel), reachAcrossModules(c.app, new, c.kernel)
	c.opposite = map[string]*input.Module{}
	for _, m := range slices.Concat(old, new) {
		c.opposite[m.Path] = cmp.Or(c.opposite[m.Path], partner[m])
	}
	removed := slices.DeleteFunc(slices.Clone(old), func(m *input.Module) bool { return partner[m] != nil })
	c.app.Run(slices.Concat(new, removed), func(job *batch.Job) error {
		if job.Index >= len(new) {
			return c.compare(job, job.Module, nil)
		}
		return c.compare(job, partner[job.Module], job.Module)
	})
}

// sides holds the names of an old and a new module. One is empty if a module was added or removed.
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
	var texts [2]string
	for side, m := range modules {
		if m == nil {
			continue
		}
		if texts[side], err = m.Text(); err != nil {
			return err
		}
	}
	if old != nil && new != nil && texts[0] == texts[1] && c.kernel == "" { // most modules of a rebuilt library are unchanged
		return parser.StreamString(job.Name, texts[1], job.ParserOptions(texts[1])...).Err()
	}

	var indexed [2]*diff.Text
	for side, m := range modules {
		if m == nil {
			continue
		}
		if indexed[side], err = diff.Read(m.Name, texts[side], job.ParserOptions(texts[side])...); err != nil {
			return batch.Explain(m, err)
		}
	}
	comparison := diff.Texts(indexed[0], indexed[1])
	if c.kernel != "" {
		imported := slices.Concat(c.imported[0][old], c.imported[1][new])
		comparison, err = comparison.KernelsWith(c.kernel, imported)
		if err != nil && c.hasKernel {
			return nil // the kernel is in machine code, which has been compared
		}
		if err != nil {
			return batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
		}
	}
	if c.stat {
		return c.writeStats(job.Out, c.nameSides(job, modules), comparison.Stats())
	}
	return c.writeChanges(job.Out, c.nameSides(job, modules), comparison)
}

// nameSides returns the names of two modules for the output. In text output, it also moves the paths of large binaries
// into the job's heading.
func (c *diffCmd) nameSides(job *batch.Job, modules [2]*input.Module) sides {
	var names [2]string
	var heading string
	for side, m := range modules {
		if m != nil {
			names[side] = m.Name
		} else if m = c.opposite[job.Path]; m == nil { // an added or removed module gets its neighbours' heading
			continue
		}
		if path, number := c.app.SplitName(m); path != "" && c.format == "text" {
			names[side] = when(names[side] != "", number)
			heading += fmt.Sprintf("%s binary: %s\n", [...]string{"Old", "New"}[side], phrase.Escape(path))
		}
	}
	job.Heading(heading)
	return sides{names[0], names[1]}
}

// writeChanges prints the changes, and returns [batch.ErrQuietly] if there are any.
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
			_, err = fmt.Fprintf(w, "Only in the new: %s\n", phrase.Escape(names.New))
			return cmp.Or(err, batch.ErrQuietly)
		case names.New == "":
			_, err = fmt.Fprintf(w, "Only in the old: %s\n", phrase.Escape(names.Old))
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

// writeStats prints the rows of --stat, and returns [batch.ErrQuietly] if there are any.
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
