package main

import (
	"fmt"
	"io"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/isa"
)

type hitJSON struct {
	File        string       `json:"file"`
	Line        int          `json:"line"`
	Instruction string       `json:"instruction"`
	Function    string       `json:"function"`
	Register    string       `json:"register,omitempty"`
	Source      []sourceJSON `json:"source,omitempty"` // from the inside out, where code is inlined
}

type sourceJSON struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (c *grepCmd) writeHits(w io.Writer, f *findings) error {
	screen := c.app.screen
	module := screen.Paint(terminal.Magenta, escape.Text(f.module))
	for _, fn := range f.functions {
		symbol, hits := fn.Name.Name, f.hits[fn.Name.Name]
		if len(hits) == 0 {
			continue
		}
		delete(f.hits, symbol) // in case it is defined twice
		name := escape.Text(analysis.ShortName(symbol))
		for _, h := range hits {
			var err error
			if c.format == "json" {
				err = writeJSONLine(w, f.hitJSON(symbol, h))
			} else {
				_, err = fmt.Fprintf(w, "%s:%d: %s  %s\n", module, h.line, escape.Text(h.text), screen.Paint(terminal.Faint, f.remark(name, h)))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// remark returns a comment such as "// written in saxpy, at k.cu:6".
func (f *findings) remark(function string, h hit) string {
	text := "// in " + function
	if h.role != 0 {
		text = "// " + describeRole(h.role) + " in " + function
	}
	if h.place != nil {
		text += ", at " + escape.Text(f.files.Brief(h.place))
	}
	return text
}

func describeRole(role isa.Role) string {
	switch role {
	case isa.RoleRead:
		return "read"
	case isa.RoleWritten:
		return "written"
	case isa.RoleUpdated:
		return "read and written"
	}
	return ""
}

func (f *findings) hitJSON(symbol string, h hit) hitJSON {
	object := hitJSON{File: f.module, Line: h.line, Instruction: h.text, Function: symbol, Register: describeRole(h.role)}
	for place := range h.place.Chain() {
		at := f.files.Position(place)
		object.Source = append(object.Source, sourceJSON{at.File, at.Line})
	}
	return object
}

// writeCounts gives each kernel a row. So does a function that has matches and that no kernel calls, so that
// none goes unseen.
func (c *grepCmd) writeCounts(w io.Writer, f *findings) error {
	own := map[string]int{}
	for symbol, hits := range f.hits {
		own[symbol] = len(hits)
	}
	counts, reached := f.links.WithCallees(own), f.links.Reach(symbolsOf(f.kernels)...)
	rows := f.kernels
	for _, fn := range f.functions {
		if symbol := fn.Name.Name; own[symbol] > 0 && !reached[symbol] {
			rows, counts[symbol] = append(rows, fn), own[symbol]
		}
	}
	for _, fn := range rows {
		if err := c.writeCount(w, f.module, fn, counts[fn.Name.Name]); err != nil {
			return err
		}
	}
	return nil
}

func (c *grepCmd) writeCount(w io.Writer, module string, fn *ast.Function, count int) error {
	if c.format == "json" {
		return writeJSONLine(w, struct {
			File     string `json:"file"`
			Function string `json:"function"`
			Kernel   bool   `json:"kernel"`
			Count    int    `json:"count"`
		}{module, fn.Name.Name, fn.Kernel, count})
	}
	_, err := fmt.Fprintf(w, "%s: %s: %d\n", c.app.screen.Paint(terminal.Magenta, escape.Text(module)),
		escape.Text(analysis.ShortName(fn.Name.Name)), count)
	return err
}
