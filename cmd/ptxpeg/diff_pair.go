package main

import (
	"cmp"
	"fmt"
	"os"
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
	app      *app
	roots    roots
	old, new []*input.Module
	partner  map[*input.Module]*input.Module
}

// roots are the two arguments of diff.
type roots struct {
	paths   [2]string
	folders bool // both are
}

func newRoots(old, new string) roots {
	isDir := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	return roots{[2]string{old, new}, isDir(old) && isDir(new)}
}

// relative returns the path of a file within the folder of its side, or "" unless two folders are compared.
func (r roots) relative(path string, side int) string {
	if !r.folders {
		return ""
	}
	relative, _ := filepath.Rel(r.paths[side], path)
	return relative
}

// pairModules pairs text files by their paths within the two roots, or else by their names. A binary's modules have
// only numbers, which shift when one is added, so they are paired by the functions that they define.
func pairModules(app *app, roots roots, old, new []*input.Module) map[*input.Module]*input.Module {
	p := &modulePairing{app, roots, old, new, map[*input.Module]*input.Module{}}
	if len(old) == 1 && len(new) == 1 && !roots.folders {
		p.join(old[0], new[0])
	}
	if roots.folders {
		p.inOrder(p.groups(func(m *input.Module, side int) (string, bool) { return roots.relative(m.Path, side), m.Number == 0 }))
	}
	// A cache names its folders by hashes, and has many files of one name.
	p.byLikeness(p.groups(func(m *input.Module, _ int) (string, bool) { return filepath.Base(m.Path), m.Number == 0 }))

	rest := group{p.single(old), p.single(new)}
	all := slices.Concat(rest.old, rest.new)
	if len(rest.old) > 0 && len(rest.new) > 0 && slices.ContainsFunc(all, func(m *input.Module) bool { return m.Number != 0 }) {
		outlines := outlineModules(app, all)
		p.byFunctions(rest, outlines)
		p.inOrder(p.groups(func(m *input.Module, side int) (string, bool) {
			return fmt.Sprint(outlines[m].target, m.Member, roots.relative(m.Path, side)), true
		}))
	}
	return p.partner
}

func (p *modulePairing) join(old, new *input.Module) {
	if p.partner[old] == nil && p.partner[new] == nil {
		p.partner[old], p.partner[new] = new, old
	}
}

// single returns those of the modules that have no partner yet.
func (p *modulePairing) single(modules []*input.Module) []*input.Module {
	return slices.DeleteFunc(slices.Clone(modules), func(m *input.Module) bool { return p.partner[m] != nil })
}

// group is modules of both sides that may be partners.
type group struct{ old, new []*input.Module }

// groups puts together the single modules that have the same key. It returns the groups that have some of each side.
func (p *modulePairing) groups(key func(m *input.Module, side int) (string, bool)) (groups []*group) {
	byKey := map[string]*group{}
	for _, m := range p.single(p.old) {
		if k, ok := key(m, 0); ok {
			byKey[k] = cmp.Or(byKey[k], &group{})
			byKey[k].old = append(byKey[k].old, m)
		}
	}
	for _, m := range p.single(p.new) {
		if k, ok := key(m, 1); ok && byKey[k] != nil {
			if byKey[k].new == nil {
				groups = append(groups, byKey[k])
			}
			byKey[k].new = append(byKey[k].new, m)
		}
	}
	return groups
}

// inOrder pairs the single modules of each group in their order.
func (p *modulePairing) inOrder(groups []*group) {
	for _, g := range groups {
		old, new := p.single(g.old), p.single(g.new)
		for i := range min(len(old), len(new)) {
			p.join(old[i], new[i])
		}
	}
}

// match is a possible pair, by the indexes of its modules in a group. One with lower costs is better.
type match struct {
	costs    [3]int
	old, new int
}

// greedily takes the best matches first.
func (p *modulePairing) greedily(g group, matches []match) {
	slices.SortFunc(matches, func(a, b match) int {
		return cmp.Or(slices.Compare(a.costs[:], b.costs[:]), a.new-b.new, a.old-b.old)
	})
	for _, m := range matches {
		p.join(g.old[m.old], g.new[m.new])
	}
}

// mostMatches bounds the pairs of one group whose likeness is measured. A larger group is paired in its order.
const mostMatches = 100_000

// byLikeness pairs the modules of each group that are the same program, and then those that differ least.
func (p *modulePairing) byLikeness(groups []*group) {
	var ambiguous []*input.Module
	for _, g := range groups {
		if len(g.old)+len(g.new) > 2 {
			ambiguous = append(append(ambiguous, g.old...), g.new...)
		}
	}
	sketches := sketchModules(p.app, ambiguous)
	p.inOrder(p.groups(func(m *input.Module, _ int) (string, bool) {
		if sketches[m] == nil {
			return "", false
		}
		return fmt.Sprint(sketches[m].Digest, filepath.Base(m.Path)), true
	}))

	for _, g := range groups {
		rest := group{p.single(g.old), p.single(g.new)}
		if len(rest.old)*len(rest.new) > mostMatches {
			continue
		}
		var matches []match
		for i, old := range rest.old {
			for j, new := range rest.new {
				if sketches[old] != nil && sketches[new] != nil {
					matches = append(matches, match{[3]int{sketches[old].Distance(sketches[new])}, i, j})
				}
			}
		}
		p.greedily(rest, matches)
	}
	p.inOrder(groups)
}

// sketchModules leaves all errors to the comparison, which meets them again. A module with one has no sketch.
func sketchModules(app *app, modules []*input.Module) map[*input.Module]*diff.Sketch {
	sketches := map[*input.Module]*diff.Sketch{}
	app.Run(modules, func(job *batch.Job) error {
		text, _ := job.Text()
		if indexed, err := diff.Read(job.Name, text, parser.MaxErrors(1), parser.Lenient()); err == nil {
			sketch := indexed.Sketch()
			job.InOrder(func() { sketches[job.Module] = sketch })
		}
		return nil
	})
	return sketches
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
		stream := parser.StreamString(job.Name, text, parser.MaxErrors(1), parser.Lenient(), parser.SkipComments())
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

// commonest is how many modules are remembered for one function. A function that more modules define tells little.
const commonest = 64

// byFunctions pairs modules that share functions. It prefers those of one target, then those in files of the same
// path, and then those that share most. Two text files are never paired so, since their names differ.
func (p *modulePairing) byFunctions(g group, outlines map[*input.Module]outline) {
	definers := map[string][]int{}
	for i, m := range g.old {
		for _, name := range outlines[m].functions {
			if len(definers[name]) < commonest {
				definers[name] = append(definers[name], i)
			}
		}
	}
	cost := func(differs bool) int {
		if differs {
			return 1
		}
		return 0
	}
	var matches []match
	for j, new := range g.new {
		shared := map[int]int{}
		for _, name := range outlines[new].functions {
			for _, i := range definers[name] {
				shared[i]++
			}
		}
		for i, n := range shared {
			old := g.old[i]
			if old.Number == 0 && new.Number == 0 {
				continue
			}
			a, b := outlines[old], outlines[new]
			otherFile := p.roots.relative(old.Path, 0) != p.roots.relative(new.Path, 1)
			unshared := 1000 - 2000*n/(len(a.functions)+len(b.functions)) // in thousandths
			matches = append(matches, match{[3]int{cost(a.target != b.target), cost(otherFile), unshared}, i, j})
		}
	}
	p.greedily(g, matches)
}
