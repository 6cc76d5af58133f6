package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/render"
	"github.com/ptxpeg/ptxpeg/printer"
)

type fmtCmd struct {
	Write         bool     `short:"w" xor:"write" help:"Replace each file instead of printing it."`
	List          bool     `short:"l" xor:"list" help:"List the files that would change."`
	Diff          bool     `short:"d" xor:"diff" help:"Print what would change, and exit with 1 if anything would."`
	StripDebug    bool     `help:"Drop .loc, .file, the debug sections and the debug target option."`
	StripComments bool     `help:"Drop comments."`
	FromJSON      bool     `name:"from-json" xor:"write,list,diff" help:"Read what 'parse --format json' writes, not PTX."`
	Files         []string `arg:"" optional:"" default:"-" name:"file" help:"PTX files; - or none for standard input."`
}

func (c *fmtCmd) Help() string {
	return `Examples:

	ptxpeg fmt kernel.ptx
	ptxpeg fmt -l -w *.ptx
	ptxpeg fmt --strip-debug --strip-comments kernel.ptx > small.ptx
	ptxpeg parse --format json kernel.ptx | ./my_pass.py | ptxpeg fmt --from-json`
}

func (c *fmtCmd) Run(app *app) error {
	if c.Write && slices.Contains(c.Files, "-") {
		return errors.New("-w needs files: it cannot replace standard input")
	}
	if c.Write || c.List || c.Diff {
		return app.each(c.Files, c.compare)
	}
	return app.each(c.Files, c.print)
}

func (c *fmtCmd) print(job *job) error {
	read := job.parse
	if c.FromJSON {
		read = job.decode
	}
	module, err := read()
	if err != nil {
		return err
	}
	return c.format(job.out, module)
}

func (c *fmtCmd) format(w io.Writer, module *ast.Module) error {
	if c.StripDebug {
		ast.StripDebug(module)
	}
	if c.StripComments {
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

	name := render.Text(job.name)
	if c.List {
		fmt.Fprintln(job.out, name)
	}
	if c.Write {
		if err := replaceFile(job.path, after.Bytes()); err != nil {
			return fmt.Errorf("%s is unchanged: %w", job.name, err)
		}
	}
	if c.Diff {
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
