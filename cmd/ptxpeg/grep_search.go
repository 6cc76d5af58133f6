package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/cmd/internal/search"
	"github.com/ptxpeg/ptxpeg/cmd/internal/terminal"
	"github.com/ptxpeg/ptxpeg/internal/escape"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

// findings is what a search has found in one module.
type findings struct {
	module    string
	functions []*ast.Function // that have a body, which is released
	hits      map[string][]hit
	files     lineinfo.Files
	links     analysis.Links
	kernels   []*ast.Function // that were asked for
	pointers  []string        // the symbols that make a generic pointer into a space that was asked for
}

// settleTentative drops the tentative hits of the functions that no generic pointer into the spaces can come to.
// One can come to all that is reached from a function that reaches where it is made.
func (f *findings) settleTentative(reached map[string]bool) {
	users := f.links.Users(f.pointers...)
	if reached != nil {
		maps.DeleteFunc(users, func(symbol string, _ bool) bool { return !reached[symbol] })
	}
	exposed := f.links.Reach(slices.Collect(maps.Keys(users))...)
	for symbol, hits := range f.hits {
		if exposed[symbol] {
			continue
		}
		if f.hits[symbol] = slices.DeleteFunc(hits, func(h hit) bool { return h.tentative }); len(f.hits[symbol]) == 0 {
			delete(f.hits, symbol)
		}
	}
}

// hit is a match that holds no node.
type hit struct {
	line  int
	text  string
	place *lineinfo.Place
	role  isa.Role

	tentative bool // see [search.Match]
}

func (c *grepCmd) search(job *batch.Job) error {
	f := &findings{module: job.Name, hits: map[string][]hit{}}
	matcher := c.query.NewMatcher()
	err := job.Stream(func(stream ast.Stream) error {
		for unit := range check.Units(stream) {
			c.searchUnit(f, matcher, unit, stream.Source())
			unit.Release()
		}
		return nil
	})
	if err != nil {
		return err
	}
	if f.kernels, err = analysis.FindKernels(f.functions, c.kernel); err != nil && c.kernel != "" && c.imported[job.Module] == nil {
		return batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
	}
	var reached map[string]bool // nil without --kernel
	if c.kernel != "" {
		reached = f.links.Reach(append(symbolsOf(f.kernels), c.imported[job.Module]...)...)
		maps.DeleteFunc(f.hits, func(symbol string, _ []hit) bool { return !reached[symbol] })
	}
	f.settleTentative(reached)

	matched, declared := len(f.hits) > 0, matcher.Declared
	job.InOrder(func() {
		c.matched = c.matched || matched
		maps.Copy(c.declared, declared)
	})
	if path, name := c.app.SplitName(job.Module); path != "" && c.format == "text" {
		f.module = name
		job.Heading(c.app.screen.Paint(terminal.Magenta, escape.Text(path)) + "\n")
	}
	switch {
	case c.quiet:
		return nil
	case c.count:
		return c.writeCounts(job.Out, f)
	}
	return c.writeHits(job.Out, f)
}

func (c *grepCmd) searchUnit(f *findings, matcher *search.Matcher, unit *check.Unit, source *ast.Source) {
	f.files.Read(unit.Stmt)
	if c.kernel != "" || c.count || c.query.HasTentativeMatches() {
		f.links.Add(unit)
	}
	if c.query.HasTentativeMatches() && c.query.MakesPointer(unit) {
		for _, ref := range unit.Statements[0].Refs {
			if ref.Declares && ref.Symbol != nil && ref.Symbol.Owner == nil {
				f.pointers = append(f.pointers, ref.Name.Name)
			}
		}
	}
	var hits []hit
	for match := range matcher.Matches(unit) {
		h := hit{role: match.Role, tentative: match.Tentative}
		if !c.count && !c.quiet {
			h.line, h.text, h.place = source.Position(match.Instruction.From).Line, printer.Line(match.Instruction), match.Place
		}
		hits = append(hits, h)
	}
	if fn, ok := unit.Stmt.(*ast.Function); ok && fn.Body != nil {
		f.functions = append(f.functions, fn)
		if len(hits) > 0 {
			f.hits[fn.Name.Name] = append(f.hits[fn.Name.Name], hits...)
		}
	}
}
