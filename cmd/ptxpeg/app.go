package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/render"
	"github.com/ptxpeg/ptxpeg/parser"
)

// app is what all commands share: the global flags, the output and the exit status.
type app struct {
	Lenient     bool   `help:"Keep an instruction that fits no form, with a warning."`
	MaxErrors   int    `default:"${maxErrors}" placeholder:"N" help:"Report at most N errors for a file; 0 for all."`
	Diagnostics string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to write errors to standard error."`

	out    *bufio.Writer
	status int
	engine []parser.Option
}

// errQuietly makes the exit status 1, with no message.
var errQuietly = diag.List{}

func (a *app) run(command *kong.Context) (status int) {
	a.out = bufio.NewWriter(os.Stdout)
	err := command.Run(a)
	if err == nil {
		err = a.out.Flush()
	}
	a.report("", nil, err)
	return a.status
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
	if a.Diagnostics == "json" {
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
	_ = all.Err() // sorts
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
	if a.Diagnostics == "json" {
		render.JSON{Out: stderr}.Write(&diag.Diagnostic{Severity: diag.Error, Message: message})
	} else {
		fmt.Fprintf(stderr, "ptxpeg: %s\n", render.Lines(message))
	}
}

func colourful() bool {
	return os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && term.IsTerminal(int(os.Stderr.Fd()))
}
