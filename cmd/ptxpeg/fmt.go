package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/safefile"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

var fmtCommand = command{
	name: "fmt", args: "[PATH...]", summary: "Format PTX. With no PATH, it reads standard input.",
	examples: `
		ptxpeg fmt kernel.ptx
		ptxpeg fmt -l -w *.ptx
		ptxpeg fmt --strip-debug --strip-comments kernel.ptx > small.ptx
		ptxpeg parse --format json kernel.ptx | ./my_pass.py | ptxpeg fmt --from-json`,
	define: func(flags *flag.FlagSet) func(*app, []string) error {
		var c fmtCmd
		flags.BoolVar(&c.write, "w", false, "replace each file instead of printing it")
		flags.BoolVar(&c.list, "l", false, "list the files that would change")
		flags.BoolVar(&c.diff, "d", false, "print what would change, and exit with 1 if anything would")
		flags.BoolVar(&c.stripDebug, "strip-debug", false, "drop .loc, .file, the debug sections and the debug target option")
		flags.BoolVar(&c.stripComments, "strip-comments", false, "drop comments")
		flags.BoolVar(&c.fromJSON, "from-json", false, "read what 'parse --format json' writes, not PTX")
		return c.run
	},
}

type fmtCmd struct {
	write, list, diff                   bool
	stripDebug, stripComments, fromJSON bool

	screen terminal.Screen
}

func (c *fmtCmd) run(app *app, paths []string) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	c.screen = app.screen
	switch compares := c.write || c.list || c.diff; {
	case c.write && slices.Contains(paths, "-"):
		return usageError("-w needs files: it cannot replace standard input")
	case compares && c.fromJSON:
		return usageError("--from-json can't be used together with -w, -l or -d")
	case compares:
		app.Rewrites = c.write
		app.Extensions = []string{".ptx"} // nobody formats the PTX within a binary
		app.Each(paths, c.compare)
	case c.fromJSON:
		app.EachFile(paths, c.printJSON)
	default:
		app.Each(paths, c.print)
	}
	return nil
}

func (c *fmtCmd) print(job *batch.Job) error {
	return job.Stream(func(module ast.Stream) error { return c.format(c.screen.CodeWriter(job.Out), module) })
}

func (c *fmtCmd) format(w io.Writer, module ast.Stream) error {
	if c.stripDebug {
		module = ast.WithoutDebug(module)
	}
	if c.stripComments {
		module = ast.WithoutComments(module)
	}
	return printer.FprintStream(w, module)
}

// compare formats a file. If that changes the file, it lists it, replaces it or prints a diff, as -l, -w and -d ask.
func (c *fmtCmd) compare(job *batch.Job) error {
	var before string
	var after batch.Buffer
	err := job.Stream(func(module ast.Stream) error {
		before = module.Source().Saved
		return c.format(&after, module)
	})
	if err != nil || after.Equal(before) {
		return err
	}

	if c.list {
		fmt.Fprintln(job.Out, phrase.Escape(job.Name))
	}
	if c.write {
		if err := safefile.Replace(job.Path, before, &after); err != nil {
			return err
		}
	}
	if !c.diff {
		return nil
	}
	diff := udiff.Unified(terminal.PatchName(job.Name+".orig"), terminal.PatchName(job.Name), before, after.String())
	if err := c.screen.WriteDiff(job.Out, diff); err != nil {
		return err
	}
	return batch.ErrQuietly
}

// printJSON prints a syntax tree that is stored as JSON.
func (c *fmtCmd) printJSON(job *batch.Job, file io.Reader) error {
	module, err := decodeTree(job, file)
	if refusal, ok := errors.AsType[*astjson.Error](err); ok {
		err = &diag.Diagnostic{Severity: diag.Error, Source: &ast.Source{Name: job.Name}, Message: refusal.Error()}
	}
	if err != nil {
		return err
	}
	return c.format(c.screen.CodeWriter(job.Out), module.Stream())
}

// decodeTree reads a JSON tree. A tree whose .version is newer than the grammar must be read leniently, but the version
// is known only after decoding. So it decodes leniently first, and if that gives any error or warning, it decodes again
// with the options that fit the version.
func decodeTree(job *batch.Job, file io.Reader) (*ast.Module, error) {
	data, err := io.ReadAll(file)
	if err != nil {
		return nil, err
	}
	warned := false
	module, err := astjson.Decode(bytes.NewReader(data), parser.Lenient(), parser.OnWarning(func(*diag.Diagnostic) { warned = true }))
	header := ""
	switch {
	case err == nil && !warned:
		return module, nil
	case err == nil && module.Version() != nil:
		header = ".version " + module.Version().Number.String()
	}
	return astjson.Decode(bytes.NewReader(data), job.ParserOptions(header)...)
}
