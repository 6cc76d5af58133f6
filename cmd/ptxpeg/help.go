package main

import (
	"flag"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

func writeOverview(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprint(w, "Usage: ptxpeg COMMAND [flags] PATH...\n\nParse, format, check, compare and analyse NVIDIA PTX.\n\nCommands:\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-9s%s\n", c.name, c.summary)
	}
	writeFlags(w, flags)
	fmt.Fprint(w, `
Examples:
  ptxpeg parse --format tree kernel.ptx
  ptxpeg check --target sm_80 *.ptx
  ptxpeg check libkernels.so kernel.cu build/
  ptxpeg info 'libkernels.so#3'
  ptxpeg isa ld
  ptxpeg fmt --help

A PATH is a PTX file, a folder of them, a program, library, object file or fatbin,
a listing from cuobjdump -ptx, or - for standard input. The exit status is 0 if
all is well, 1 for errors in the PTX, and 2 for bad usage or a failed read or write.
For diff and grep, 0 and 1 are the answer, and 2 is any trouble.

Three flags name a GPU architecture, as sm_86 or 8.6:
  --arch    chooses modules: only those that were compiled for it are read
  --target  replaces a module's own .target, to ask whether its code would fit that one
  --gpu     keeps the module as it is, and asks whether that GPU can use it

For editors there is a language server, ptxls.
`)
}

func (c *command) writeHelp(w io.Writer, flags *flag.FlagSet) {
	fmt.Fprintf(w, "Usage: ptxpeg %s [flags] %s\n\n%s\n", c.name, c.args, c.summary)
	writeFlags(w, flags)
	fmt.Fprintf(w, "\nExamples:%s\n", strings.ReplaceAll(c.examples, "\n\t\t", "\n  "))
}

func writeFlags(w io.Writer, flags *flag.FlagSet) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\nFlags:")
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(table, "  %s %s\t%s\n", dashed(f.Name), strings.ToUpper(value), usage)
	})
	table.Flush()
}
