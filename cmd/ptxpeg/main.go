// Ptxpeg parses, formats, checks and analyses NVIDIA PTX. Run "ptxpeg --help" for its commands.
package main

import (
	"fmt"
	"os"
	"runtime/debug"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
)

type cli struct {
	app

	Version kong.VersionFlag `help:"Print the version and exit."`

	Parse   parseCmd   `cmd:"" help:"Parse PTX and print its syntax tree."`
	Fmt     fmtCmd     `cmd:"" help:"Format PTX."`
	Check   checkCmd   `cmd:"" help:"Report what ptxas would refuse."`
	Info    infoCmd    `cmd:"" help:"Show kernels, their parameters and their resources."`
	Extract extractCmd `cmd:"" help:"Print a module with one kernel and only what it reaches."`
	Cfg     cfgCmd     `cmd:"" help:"Print control flow graphs."`
	Isa     isaCmd     `cmd:"" help:"List the instructions, or show the forms of some."`
}

const description = `Parse, format, check and analyse NVIDIA PTX.

Examples:

  ptxpeg parse --format tree kernel.ptx
  ptxpeg check --target sm_80 *.ptx
  ptxpeg isa ld

A FILE of - is standard input. The exit status is 0 if all is well, 1 for errors in the PTX, and 2 for bad usage or a failed read or write.`

// The exit statuses.
const (
	statusBadPTX  = 1
	statusTrouble = 2
)

func main() {
	var cli cli
	commands := kong.Must(&cli, kong.Name("ptxpeg"), kong.Description(description),
		kong.Vars{"version": version(), "maxErrors": strconv.Itoa(diag.DefaultMaxErrors)})
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	chosen, err := commands.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "ptxpeg: %v\nRun \"ptxpeg --help\" for usage.\n", err)
		os.Exit(statusTrouble)
	}
	os.Exit(cli.app.run(chosen))
}

func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = info.Main.Version
	}
	return fmt.Sprintf("ptxpeg %s, for PTX ISA up to %s", name, isa.Newest())
}
