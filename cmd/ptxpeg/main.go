// Ptxpeg parses, formats, checks and analyses NVIDIA PTX. Run "ptxpeg --help" for its commands.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// command is one of ptxpeg's commands.
type command struct {
	name, args, summary, examples string
	// define adds the command's flags, and returns what runs it on the other arguments.
	define func(*flag.FlagSet) func(*app, []string) error
}

var commands = []*command{&parseCommand, &fmtCommand, &checkCommand, &infoCommand, &extractCommand, &cfgCommand, &isaCommand}

// usageError is a command line that makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) + "\nRun \"ptxpeg --help\" for usage." }

func main() {
	a := &app{out: bufio.NewWriter(os.Stdout)}
	err := a.run(os.Args[1:])
	if err == nil {
		err = a.out.Flush()
	}
	a.report("", nil, err)
	os.Exit(a.status)
}

func (a *app) run(args []string) error {
	flags := flag.NewFlagSet("ptxpeg", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	a.define(flags)
	showVersion := flags.Bool("version", false, "print the version")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp), err == nil && flags.Arg(0) == "help":
		writeOverview(a.out, flags)
		return nil
	case err != nil:
		return usageError(err.Error())
	case *showVersion:
		fmt.Fprintln(a.out, version())
		return nil
	}

	chosen, err := find(flags.Arg(0))
	if err != nil {
		return err
	}
	run := chosen.define(flags)
	args, err = parseAll(flags, flags.Args()[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		chosen.writeHelp(a.out, flags)
		return nil
	case err != nil:
		return usageError(err.Error())
	case *showVersion:
		fmt.Fprintln(a.out, version())
		return nil
	case len(args) == 0 && chosen.args[0] != '[':
		return usageError(chosen.name + " needs a file, or - for standard input")
	case len(args) > 1 && chosen.args == "FILE":
		return usageError(chosen.name + " takes one file")
	}
	return run(a, args)
}

func find(name string) (*command, error) {
	var names []string
	for _, c := range commands {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	if meant, ok := phrase.Closest(name, slices.Values(names)); ok {
		return nil, usageError(fmt.Sprintf("unknown command %q; did you mean %s?", name, meant))
	}
	return nil, usageError("the first argument must be a command: " + phrase.Or(names))
}

func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = info.Main.Version
	}
	return fmt.Sprintf("ptxpeg %s, for PTX ISA up to %s", name, isa.Newest())
}
