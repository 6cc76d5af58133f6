package main

import (
	"fmt"
	"io"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

type hitJSON struct {
	File        string       `json:"file"`
	Line        int          `json:"line"`
	Instruction string       `json:"instruction"`
	Function    string       `json:"function"`
	Register    string       `json:"register,omitempty"`
	Source      []sourceJSON `json:"source,omitempty"` // for inlined code, the innermost function comes first
}

type sourceJSON struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (c *grepCmd) writeHits(w io.Writer, r *searchResult) error {
	screen := c.app.screen
	module := screen.Paint(terminal.Magenta, phrase.Escape(r.module))
	for _, fn := range r.functions {
		symbol, hits := fn.Name.Name, r.hits[fn.Name.Name]
		if len(hits) == 0 {
			continue
		}
		delete(r.hits, symbol) // in case it is defined twice
		name := phrase.Escape(analysis.ShortName(symbol))
		for _, h := range hits {
			var err error
			if c.format == "json" {
				err = writeJSONLine(w, r.hitJSON(symbol, h))
			} else {
				_, err = fmt.Fprintf(w, "%s:%d: %s  %s\n", module, h.line, phrase.Escape(h.text), screen.Paint(terminal.Faint, r.remark(name, h)))
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// remark returns a comment such as "// written in saxpy, at k.cu:6".
func (r *searchResult) remark(function string, h hit) string {
	text := "// in " + function
	if h.role != 0 {
		text = "// " + describeRole(h.role) + " in " + function
	}
	if h.location != nil {
		text += ", at " + phrase.Escape(r.files.Brief(h.location))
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

func (r *searchResult) hitJSON(symbol string, h hit) hitJSON {
	object := hitJSON{File: r.module, Line: h.line, Instruction: h.text, Function: symbol, Register: describeRole(h.role)}
	for location := range h.location.Chain() {
		at := r.files.Position(location)
		object.Source = append(object.Source, sourceJSON{at.File, at.Line})
	}
	return object
}

// writeCounts writes a row for each kernel. A function with matches that no kernel of the module calls also gets a row,
// so that every match is counted somewhere.
func (c *grepCmd) writeCounts(w io.Writer, r *searchResult) error {
	own := map[string]int{}
	for symbol, hits := range r.hits {
		own[symbol] = len(hits)
	}
	counts := r.links.WithCallees(own)
	counted := r.links.Called(symbolsOf(r.kernels)...)
	rows := r.kernels
	for _, fn := range r.functions {
		if symbol := fn.Name.Name; own[symbol] > 0 && !counted[symbol] {
			rows = append(rows, fn)
			counts[symbol] = own[symbol]
		}
	}
	for i, name := range analysis.DistinctNames(symbolsOf(rows)) {
		fn := rows[i]
		if err := c.writeCount(w, r.module, name, fn, counts[fn.Name.Name]); err != nil {
			return err
		}
	}
	return nil
}

func (c *grepCmd) writeCount(w io.Writer, module, name string, fn *ast.Function, count int) error {
	if c.format == "json" {
		return writeJSONLine(w, struct {
			File     string `json:"file"`
			Function string `json:"function"`
			Kernel   bool   `json:"kernel"`
			Count    int    `json:"count"`
		}{module, fn.Name.Name, fn.Kernel, count})
	}
	_, err := fmt.Fprintf(w, "%s: %s: %d\n", c.app.screen.Paint(terminal.Magenta, phrase.Escape(module)),
		phrase.Escape(name), count)
	return err
}
