package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/diag"
)

// app holds what all commands share: the common flags, the output, and the runner of their jobs.
type app struct {
	batch.Runner
	screen terminal.Screen // where Out goes

	output string         // the value of -o; empty for standard output
	file   *safefile.File // the file that Out writes to, if -o was given
}

func newApp() *app {
	a := &app{Runner: batch.Runner{Out: bufio.NewWriterSize(os.Stdout, 32<<10), Stdin: os.Stdin, Stderr: os.Stderr}}
	a.screen = terminal.Of(os.Stdout)
	stderr := terminal.Of(os.Stderr)
	a.Colour = stderr.Colour
	if stderr.Cursor {
		a.Terminal = os.Stderr
	}
	return a
}

func (a *app) defineOutputFlag(flags *flag.FlagSet) {
	flags.StringVar(&a.output, "o", "", "write the output to this `file`")
}

// defineInputFlags adds the flags of every command that reads PTX.
func (a *app) defineInputFlags(flags *flag.FlagSet) {
	flags.BoolVar(&a.Lenient, "lenient", false, "keep an instruction or a directive that is not known, with a warning")
	choice(flags, &a.Diagnostics, "diagnostics", "the `format` of errors", "text", "json")
	flags.Func("arch", "read only the modules whose `target` is this one, such as sm_90, or one of a list with commas", a.addArchs)

	a.MaxErrors = diag.DefaultMaxErrors
	usage := fmt.Sprintf("report at most `n` errors for a module; 0 for all (default %d)", a.MaxErrors)
	flags.Func("max-errors", usage, func(text string) error {
		n, err := strconv.ParseUint(text, 0, strconv.IntSize-1)
		if err != nil {
			return errors.New("it must be a number, 0 or more")
		}
		a.MaxErrors = int(n)
		return nil
	})
}

// addArchs parses the value of --arch. It accepts targets that the grammar does not know, since a binary may be newer.
func (a *app) addArchs(list string) error {
	for name := range strings.SplitSeq(list, ",") {
		target, ok := parseTarget(strings.TrimSpace(name))
		if !ok {
			return errors.New("it is not a target, such as sm_75 or sm_90a")
		}
		a.Archs = append(a.Archs, target)
	}
	return nil
}

// isFolder reports whether a folder exists at path.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
