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
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/printer"
)

var fmtCommand = command{
	name: "fmt", args: "[FILE...]", summary: "Format PTX. With no FILE, it reads standard input.",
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
}

func (c *fmtCmd) run(app *app, files []string) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	switch compares := c.write || c.list || c.diff; {
	case c.write && slices.Contains(files, "-"):
		return usageError("-w needs files: it cannot replace standard input")
	case compares && c.fromJSON:
		return usageError("--from-json can't be used together with -w, -l or -d")
	case compares:
		return app.each(files, c.compare)
	}
	return app.each(files, c.print)
}

func (c *fmtCmd) print(job *job) error {
	read := job.parse
	if c.fromJSON {
		read = job.decode
	}
	module, err := read()
	if err != nil {
		return err
	}
	return c.format(job.out, module)
}

func (c *fmtCmd) format(w io.Writer, module *ast.Module) error {
	if c.stripDebug {
		ast.StripDebug(module)
	}
	if c.stripComments {
		ast.StripComments(module)
	}
	return printer.Fprint(w, module)
}

// compare does what -l, -w and -d ask for, if formatting changes the file.
func (c *fmtCmd) compare(job *job) error {
	var before, after bytes.Buffer
	file, err := job.open()
	if err != nil {
		return err
	}
	module, err := job.parseFrom(io.TeeReader(file, &before))
	file.Close()
	if err != nil {
		return err
	}
	after.Grow(before.Len())
	if err := c.format(&after, module); err != nil || bytes.Equal(before.Bytes(), after.Bytes()) {
		return err
	}

	name := escape.Text(job.name)
	if c.list {
		fmt.Fprintln(job.out, name)
	}
	if c.write {
		if err := replaceFile(job.path, after.Bytes()); err != nil {
			return fmt.Errorf("%s is unchanged: %w", job.name, err)
		}
	}
	if c.diff {
		fmt.Fprint(job.out, udiff.Unified(name+".orig", name, before.String(), after.String()))
		return errQuietly
	}
	return nil
}

// decode reads the job's file as a syntax tree in JSON.
func (j *job) decode() (*ast.Module, error) {
	file, err := j.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	module, err := astjson.Decode(file, j.options()...)
	if refusal, ok := errors.AsType[*astjson.Error](err); ok {
		err = &diag.Diagnostic{Severity: diag.Error, Source: &ast.Source{Name: j.name}, Message: refusal.Error()}
	}
	return module, err
}
