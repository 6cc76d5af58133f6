package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/batch"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// modulePairing finds which module of one side stands for which of the other.
type modulePairing struct {
	old, new []*input.Module
	partner  map[*input.Module]*input.Module
}

// pairModules pairs files by their paths within the two roots. A binary's modules have only numbers, which
// shift when one is added, so they are paired by the functions that they define.
func pairModules(app *app, roots []string, old, new []*input.Module) *modulePairing {
	p := &modulePairing{old, new, map[*input.Module]*input.Module{}}
	inFolder := func(m *input.Module) bool { return m.Number == 0 && m.Path != "" && !slices.Contains(roots, m.Path) }
	switch {
	case len(old) == 0 || len(new) == 0:
	case len(old) == 1 && len(new) == 1 && !(inFolder(old[0]) && inFolder(new[0])):
		p.join(old[0], new[0])
	case old[0].Number == 0 && new[0].Number == 0:
		p.byKey(func(m *input.Module, side int) string {
			relative, _ := filepath.Rel(roots[side], m.Path)
			return relative
		})
		p.byKey(func(m *input.Module, _ int) string { return filepath.Base(m.Path) }) // a cache names folders by hashes
	default:
		outlines := outlineModules(app, slices.Concat(old, new))
		p.byFunctions(outlines)
		p.byKey(func(m *input.Module, _ int) string { return fmt.Sprint(outlines[m].target, m.Member) })
	}
	return p
}

func (p *modulePairing) join(old, new *input.Module) {
	if p.partner[old] == nil && p.partner[new] == nil {
		p.partner[old], p.partner[new] = new, old
	}
}

// byKey pairs the modules that are still single and have the same key, in their order.
func (p *modulePairing) byKey(key func(m *input.Module, side int) string) {
	waiting := map[string][]*input.Module{}
	for _, m := range p.old {
		if p.partner[m] == nil {
			k := key(m, 0)
			waiting[k] = append(waiting[k], m)
		}
	}
	for _, m := range p.new {
		if k := key(m, 1); p.partner[m] == nil && len(waiting[k]) > 0 {
			p.join(waiting[k][0], m)
			waiting[k] = waiting[k][1:]
		}
	}
}

// outline is what tells a module from the others of its binary.
type outline struct {
	target    isa.Target
	functions []string
}

// outlineModules leaves all errors to the comparison, which meets them again.
func outlineModules(app *app, modules []*input.Module) map[*input.Module]outline {
	outlines := map[*input.Module]outline{}
	app.Run(modules, func(job *batch.Job) error {
		var o outline
		text, _ := job.Text()
		stream := parser.StreamString(job.Name, text, parser.MaxErrors(1), parser.Lenient())
		for stmt := range stream.Statements() {
			if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
				o.functions = append(o.functions, strings.Clone(diff.Unhashed(fn.Name.Name))) // lets the text go
			} else if target, ok := stmt.(*ast.Target); ok {
				o.target = target.Arch()
			}
			stream.Release()
		}
		job.InOrder(func() { outlines[job.Module] = o })
		return nil
	})
	return outlines
}

// commonest is how many modules are remembered for one function. One that more define tells little.
const commonest = 64

// byFunctions pairs modules that share functions: first those of one target, and then those that share most.
func (p *modulePairing) byFunctions(outlines map[*input.Module]outline) {
	definers := map[string][]int{}
	for i, m := range p.old {
		for _, name := range outlines[m].functions {
			if len(definers[name]) < commonest {
				definers[name] = append(definers[name], i)
			}
		}
	}
	type candidate struct{ otherTarget, unshared, old, new int }
	var candidates []candidate
	for j, m := range p.new {
		shared := map[int]int{}
		for _, name := range outlines[m].functions {
			for _, i := range definers[name] {
				shared[i]++
			}
		}
		for i, n := range shared {
			a, b := outlines[p.old[i]], outlines[m]
			c := candidate{unshared: 1000 - 2000*n/(len(a.functions)+len(b.functions)), old: i, new: j} // in thousandths
			if a.target != b.target {
				c.otherTarget = 1
			}
			candidates = append(candidates, c)
		}
	}
	slices.SortFunc(candidates, func(a, b candidate) int {
		return cmp.Or(a.otherTarget-b.otherTarget, a.unshared-b.unshared, a.new-b.new, a.old-b.old)
	})
	for _, c := range candidates {
		p.join(p.old[c.old], p.new[c.new])
	}
}
