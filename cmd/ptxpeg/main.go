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

	// args is how the help shows the arguments, such as "PATH", "OLD NEW", "PATTERN PATH..." or "[PATH...]". It also
	// decides how many arguments the command accepts.
	args string

	// answers is set for a command whose exit status follows diff and grep: 0 and 1 are its answer, and 2 is any error.
	answers bool

	// readsNoPTX is set for a command that does not take the flags which choose modules and format their errors.
	readsNoPTX bool

	// define adds the command's own flags to the set. It returns the function that runs the command on the arguments
	// that are not flags.
	define func(*flag.FlagSet) func(*app, []string) error
}

var commands = []*command{
	&parseCommand, &fmtCommand, &checkCommand, &lintCommand,
	&infoCommand, &extractCommand, &cfgCommand, &diffCommand, &grepCommand,
	&isaCommand,
}

// usageError is an error in the command line.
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
	// The shared flags may also come before the command's name. This first parse only finds that name, and runCommand
	// parses the flags again.
	overview := newFlagSet()
	new(app).defineInputFlags(overview)
	new(app).defineOutputFlag(overview)
	showVersion := overview.Bool("version", false, "print the version")
	var chosen *command
	err := overview.Parse(args)
	if err == nil && *showVersion {
		fmt.Fprintln(a.Out, "ptxpeg", reference.BuildVersion())
		return nil
	}
	if err == nil {
		chosen, err = find(overview.Args())
	}
	wantsHelp := errors.Is(err, flag.ErrHelp)
	switch {
	case chosen == nil && wantsHelp:
		writeOverview(a.Out, overview)
		return nil
	case chosen == nil:
		return usageError(explainFlagError(overview, err))
	case wantsHelp:
		return a.runCommand(chosen, []string{"--help"})
	}
	name := len(args) - overview.NArg()
	return a.runCommand(chosen, slices.Concat(args[:name], args[name+1:]))
}

// runCommand runs c on a command line from which its name has been taken out.
func (a *app) runCommand(c *command, args []string) error {
	flags := newFlagSet()
	if !c.readsNoPTX {
		a.defineInputFlags(flags)
	}
	a.defineOutputFlag(flags)
	run := c.define(flags)
	args, err := parseAll(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		c.writeHelp(a.Out, flags)
		return nil
	}
	if err != nil {
		return usageError(explainFlagError(flags, err))
	}
	if err := c.checkCount(args); err != nil {
		return err
	}
	a.Answers = c.answers
	a.openOutput()
	return run(a, args)
}

func newFlagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("ptxpeg", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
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
