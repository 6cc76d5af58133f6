package main

import (
	"encoding/json"
	"io"

	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// openOutput redirects Out to the file that -o names, if any. The file is not touched until the first write.
func (a *app) openOutput() {
	if a.output == "-" {
		a.output = ""
	}
	if a.output != "" {
		a.file, a.screen = safefile.New(a.output), terminal.Screen{}
		a.Out.Reset(a.file)
		a.Protect(a.output)
	}
}

// directVerdicts chooses where check and lint write their diagnostics, given their --format.
func (a *app) directVerdicts(format string) {
	switch {
	case format == "json":
		a.Verdicts = batch.JSONVerdicts
	case a.output != "":
		a.Verdicts = batch.CopiedVerdicts
	}
}

// dropOutput leaves the file that -o names alone, for a command that writes nothing to Out.
func (a *app) dropOutput() {
	a.file = nil
	a.Protect("")
}

// closeOutput flushes the output and commits the file of -o. If the run failed before it wrote anything, an existing
// file is left as it was.
func (a *app) closeOutput() error {
	err := a.Out.Flush()
	if a.file == nil {
		return err
	}
	failed := a.Status() == batch.StatusTrouble || a.Status() == batch.StatusNo && !a.Answers
	if failed && !a.file.Started() {
		return nil
	}
	return a.file.Commit()
}

// saveModules treats -o as a folder, and writes each module of the paths to a file there.
func (a *app) saveModules(paths []string) {
	a.dropOutput()
	a.Save(a.output, paths)
}

func writeJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // C++ names are full of < and >
	return encoder.Encode(value)
}

// rowName returns what the rows of a job's text output call its module. For a large binary that is only the module's
// number, and the path goes into a heading.
func (a *app) rowName(job *batch.Job) string {
	path, name := a.SplitName(job.Module)
	if path != "" {
		job.Heading(a.screen.Paint(terminal.Magenta, phrase.Escape(path)) + "\n")
	}
	return name
}
