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
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/printer"
)

// searchResult is what a search has found in one module.
type searchResult struct {
	module    string
	functions []*ast.Function  // the defined functions; their bodies have been released
	hits      map[string][]hit // by the function's symbol
	files     lineinfo.Files
	links     analysis.Links
	kernels   []*ast.Function // the kernels that --kernel selects, or all of them
	pointers  []string        // the symbols that make a generic pointer into a space of --space

	unsearched []unsearchedCode // at most one for each statement of module scope
}

// resolveTentative drops the tentative hits that cannot be real. A generic pointer can get from the function that makes
// it to that function's callers, and from there to everything that they call. Hits outside those functions are dropped.
// If reached is not nil, only the callers in it count.
func (r *searchResult) resolveTentative(reached map[string]bool) {
	users := r.links.Users(r.pointers...)
	if reached != nil {
		maps.DeleteFunc(users, func(symbol string, _ bool) bool { return !reached[symbol] })
	}
	exposed := r.links.Reach(slices.Collect(maps.Keys(users))...)
	for symbol, hits := range r.hits {
		if exposed[symbol] {
			continue
		}
		r.hits[symbol] = slices.DeleteFunc(hits, func(h hit) bool { return h.tentative })
		if len(r.hits[symbol]) == 0 {
			delete(r.hits, symbol)
		}
	}
}

// hit is a [search.Match] without pointers into the tree, so that the function's body can be released.
type hit struct {
	line     int
	text     string
	location *lineinfo.Place
	role     isa.Role

	tentative bool // see [search.Match]
}

// search finds and prints the matches of one module.
func (c *grepCmd) search(job *batch.Job) error {
	r := &searchResult{module: job.Name, hits: map[string][]hit{}}
	matcher := c.query.NewMatcher()
	err := job.Stream(func(stream ast.Stream) error {
		for unit := range check.Units(stream) {
			c.searchUnit(r, matcher, unit, stream.Source())
			unit.Release()
		}
		return nil
	})
	if err != nil {
		return err
	}
	r.kernels, err = analysis.FindKernels(r.functions, c.kernel)
	if err != nil && c.kernel != "" && c.imported[job.Module] == nil {
		// The kernel may be a function that the parser kept as text.
		c.recordUnsearched(job, r, map[string]bool{})
		return batch.Missing(fmt.Errorf("%s: %w", job.Name, err))
	}
	var reached map[string]bool // nil without --kernel
	if c.kernel != "" {
		reached = r.links.Reach(append(symbolsOf(r.kernels), c.imported[job.Module]...)...)
		maps.DeleteFunc(r.hits, func(symbol string, _ []hit) bool { return !reached[symbol] })
	}
	r.resolveTentative(reached)
	c.recordUnsearched(job, r, reached)

	matched, declared := len(r.hits) > 0, matcher.Declared // the step must not keep r or the matcher alive
	job.InOrder(func() {
		c.matched = c.matched || matched
		maps.Copy(c.declared, declared)
	})
	if c.format == "text" {
		r.module = c.app.rowName(job)
	}
	switch {
	case c.quiet:
		return nil
	case c.count:
		return c.writeCounts(job.Out, r)
	}
	return c.writeHits(job.Out, r)
}

// searchUnit adds the matches of one statement of module scope to r.
func (c *grepCmd) searchUnit(r *searchResult, matcher *search.Matcher, unit *check.Unit, source *ast.Source) {
	r.files.Read(unit.Stmt)
	r.noteUnsearched(c.query, unit, source)
	if c.kernel != "" || c.count || c.query.HasTentativeMatches() {
		r.links.Add(unit)
	}
	if c.query.HasTentativeMatches() && c.query.MakesPointer(unit) {
		for _, ref := range unit.Statements[0].Refs {
			if ref.Declares && ref.Symbol != nil && ref.Symbol.Owner == nil {
				r.pointers = append(r.pointers, ref.Name.Name)
			}
		}
	}
	var hits []hit
	for match := range matcher.Matches(unit) {
		h := hit{role: match.Role, tentative: match.Tentative}
		if !c.count && !c.quiet {
			h.line = source.Position(match.Instruction.From).Line
			h.text = printer.Line(match.Instruction)
			h.location = match.Place
		}
		hits = append(hits, h)
	}
	if fn, ok := unit.Stmt.(*ast.Function); ok && fn.Body != nil {
		r.functions = append(r.functions, fn)
		if len(hits) > 0 {
			r.hits[fn.Name.Name] = append(r.hits[fn.Name.Name], hits...)
		}
	}
}
