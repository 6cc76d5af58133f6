package main

import (
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
)

// openOutput sends Out to the file that -o names, if any. That is touched only by the first write.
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

// directVerdicts says where the diagnostics of check and lint go, given their --format.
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

// closeOutput ends the output. A run that fails before it has written anything leaves an older file as it was.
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

// saveModules takes -o for a folder, and writes each module of the paths to a file there.
func (a *app) saveModules(paths []string) {
	a.dropOutput()
	a.Save(a.output, paths)
}
