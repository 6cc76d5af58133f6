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

	// Shared flags may come before the command too.
	var chosen *command
	var run func(*app, []string) error
	err := flags.Parse(args)
	if err == nil && !*showVersion {
		if chosen, err = find(flags.Arg(0)); err == nil {
			run = chosen.define(flags)
			args, err = parseAll(flags, flags.Args()[1:])
		}
	}
	switch {
	case errors.Is(err, flag.ErrHelp) && chosen == nil:
		writeOverview(a.out, flags)
	case errors.Is(err, flag.ErrHelp):
		chosen.writeHelp(a.out, flags)
	case err != nil:
		return usageError(err.Error())
	case *showVersion:
		fmt.Fprintln(a.out, version())
	case len(args) == 0 && chosen.args[0] != '[':
		return usageError(chosen.name + " needs a file, or - for standard input")
	case len(args) > 1 && chosen.args == "FILE":
		return usageError(chosen.name + " takes one file")
	default:
		return run(a, args)
	}
	return nil
}

func find(name string) (*command, error) {
	var names []string
	for _, c := range commands {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	if name == "help" {
		return nil, flag.ErrHelp
	}
	if meant, ok := phrase.Closest(name, slices.Values(names)); ok {
		return nil, fmt.Errorf("unknown command %q; did you mean %s?", name, meant)
	}
	return nil, errors.New("the first argument must be a command: " + phrase.Or(names))
}

func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = info.Main.Version
	}
	return fmt.Sprintf("ptxpeg %s, for PTX ISA up to %s", name, isa.Newest())
}
