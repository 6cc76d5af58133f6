package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/term"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/internal/render"
	"github.com/ptxpeg/ptxpeg/parser"
)

// app is what all commands share: the global flags, the output and the exit status.
type app struct {
	lenient     bool
	maxErrors   uint
	diagnostics string
	engine      []parser.Option

	out    *bufio.Writer
	status int
}

// The exit statuses.
const (
	statusBadPTX  = 1
	statusTrouble = 2
)

// errQuietly makes the exit status 1, with no message.
var errQuietly = diag.List{}

func (a *app) define(flags *flag.FlagSet) {
	flags.BoolVar(&a.lenient, "lenient", false, "keep an instruction that fits no form, with a warning")
	flags.UintVar(&a.maxErrors, "max-errors", diag.DefaultMaxErrors,
		fmt.Sprintf("report at most `n` errors for a file; 0 for all (default %d)", diag.DefaultMaxErrors))
	choice(flags, &a.diagnostics, "diagnostics", "the `format` of errors", "text", "json")
}

// report writes the warnings and the error of one file, and raises the exit status to match.
func (a *app) report(name string, warnings diag.List, err error) {
	if warnings == nil && err == nil || errors.Is(err, syscall.EPIPE) {
		return
	}
	_ = a.out.Flush() // keeps the two streams in order; a failure shows at the last flush
	stderr := bufio.NewWriter(os.Stderr)
	defer stderr.Flush()
	write := render.Terminal{Out: stderr, Colour: colourful()}.Write
	if a.diagnostics == "json" {
		write = render.JSON{Out: stderr}.Write
	}

	all := warnings
	if list, ok := errors.AsType[diag.List](err); ok {
		all, a.status = append(all, list...), max(a.status, statusBadPTX)
	} else if one, ok := errors.AsType[*diag.Diagnostic](err); ok {
		all, a.status = append(all, one), max(a.status, statusBadPTX)
	} else if err != nil {
		a.status = statusTrouble
		defer a.reportTrouble(stderr, name, err)
	}
	all.Sort()
	for _, d := range all {
		write(d)
	}
}

func (a *app) reportTrouble(stderr io.Writer, name string, err error) {
	message := err.Error()
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Path == name {
		message = fmt.Sprintf("%s: %v", name, failed.Err)
	}
	if errors.Is(err, syscall.EISDIR) {
		message += "; name the files in it, as in " + name + "/*.ptx"
	}
	if a.diagnostics == "json" {
		render.JSON{Out: stderr}.Write(&diag.Diagnostic{Severity: diag.Error, Message: message})
	} else {
		fmt.Fprintf(stderr, "ptxpeg: %s\n", escape.Lines(message))
	}
}

func colourful() bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stderr.Fd()))
}
