// Ptxpeg parses, formats, checks and analyses NVIDIA PTX. Run "ptxpeg --help" for its commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/cmd/internal/reference"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// command is one of ptxpeg's commands.
type command struct {
	name, summary, examples string

	// args shows the arguments in the help, and says how many there may be: "PATH", "OLD NEW", "PATTERN PATH...",
	// "[PATH...]".
	args string

	// answers says that the exit status is that of diff and grep: 0 and 1 for the answer, 2 for any trouble.
	answers bool

	// define adds the command's flags, and returns what runs it on the other arguments.
	define func(*flag.FlagSet) func(*app, []string) error
}

var commands = []*command{
	&parseCommand, &fmtCommand, &checkCommand, &lintCommand,
	&infoCommand, &extractCommand, &cfgCommand, &diffCommand, &grepCommand,
	&isaCommand,
}

// usageError is a command line that makes no sense.
type usageError string

func (e usageError) Error() string { return string(e) + "\nRun \"ptxpeg --help\" for usage." }

func main() {
	raiseHeapFloor()
	a := newApp()
	a.Report(a.run(os.Args[1:]))
	a.Report(a.closeOutput())
	os.Exit(a.Status())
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
		chosen, err = find(flags.Args())
	}
	if chosen != nil {
		run = chosen.define(flags)
	}
	if chosen != nil && err == nil {
		args, err = parseAll(flags, flags.Args()[1:])
	}

	switch {
	case errors.Is(err, flag.ErrHelp) && chosen == nil:
		writeOverview(a.Out, flags)
	case errors.Is(err, flag.ErrHelp):
		chosen.writeHelp(a.Out, flags)
	case err != nil:
		return usageError(explainFlagError(flags, err))
	case *showVersion:
		fmt.Fprintln(a.Out, "ptxpeg", reference.BuildVersion())
	default:
		if err := chosen.checkCount(args); err != nil {
			return err
		}
		a.Answers = chosen.answers
		a.openOutput()
		return run(a, args)
	}
	return nil
}

// find returns the command that args start with. For "help", the error is [flag.ErrHelp].
func find(args []string) (*command, error) {
	name := ""
	if len(args) > 0 {
		name = args[0]
	}
	if name == "help" {
		about, _ := find(args[1:])
		return about, flag.ErrHelp
	}
	var names []string
	for _, c := range commands {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	if meant, ok := meantName(name, names); ok {
		return nil, fmt.Errorf("unknown command %q; did you mean %s?", name, meant)
	}
	return nil, errors.New("the first argument must be a command: " + phrase.Or(names))
}

// checkCount refuses more or fewer arguments than c.args shows.
func (c *command) checkCount(args []string) error {
	words := strings.Fields(c.args)
	least := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word[0] == '[' }))
	switch {
	case len(args) == 0 && least == 1:
		return usageError(c.name + " needs a file, or - for standard input")
	case len(args) < least:
		return usageError(fmt.Sprintf("%s needs %s", c.name, c.args))
	case len(args) > len(words) && !strings.Contains(c.args, "..."):
		return usageError(fmt.Sprintf("%s takes %s, and got %d", c.name, phrase.Count(len(words), "argument"), len(args)))
	}
	return nil
}
