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

// modulePairing decides which old module is compared with which new one. It tries several heuristics in turn, and each
// sees only the modules that are still unpaired.
type modulePairing struct {
	app      *app
	roots    roots
	old, new []*input.Module
	partner  map[*input.Module]*input.Module
}

// roots are the two arguments of diff.
type roots struct {
	paths   [2]string
	folders bool // true if both arguments are folders
}

func newRoots(old, new string) roots {
	return roots{[2]string{old, new}, isFolder(old) && isFolder(new)}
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
	// A cache such as Triton's names its folders by hashes, and has many files with the same name.
	p.bySimilarity(p.groups(func(m *input.Module, _ int) (string, bool) { return filepath.Base(m.Path), m.Number == 0 }))

	rest := group{p.unpaired(old), p.unpaired(new)}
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

// unpaired returns the modules that have no partner yet.
func (p *modulePairing) unpaired(modules []*input.Module) []*input.Module {
	return slices.DeleteFunc(slices.Clone(modules), func(m *input.Module) bool { return p.partner[m] != nil })
}

// group is a set of old and new modules that may be partners.
type group struct{ old, new []*input.Module }

// groups groups the unpaired modules by a key, skipping those for which key returns false. It returns only the groups
// that have both old and new modules.
func (p *modulePairing) groups(key func(m *input.Module, side int) (string, bool)) (groups []*group) {
	byKey := map[string]*group{}
	for _, m := range p.unpaired(p.old) {
		if k, ok := key(m, 0); ok {
			byKey[k] = cmp.Or(byKey[k], &group{})
			byKey[k].old = append(byKey[k].old, m)
		}
	}
	for _, m := range p.unpaired(p.new) {
		if k, ok := key(m, 1); ok && byKey[k] != nil {
			if byKey[k].new == nil {
				groups = append(groups, byKey[k])
			}
			byKey[k].new = append(byKey[k].new, m)
		}
	}
	return groups
}

// inOrder pairs the first unpaired old module of each group with the first new one, and so on.
func (p *modulePairing) inOrder(groups []*group) {
	for _, g := range groups {
		old, new := p.unpaired(g.old), p.unpaired(g.new)
		for i := range min(len(old), len(new)) {
			p.join(old[i], new[i])
		}
	}
}

// candidatePair is a possible pair, given as indexes into a group. Costs are compared in order, and lower is better.
type candidatePair struct {
	costs    [3]int
	old, new int
}

// greedily joins the candidates in the order of their costs, skipping those with a module that is already paired.
func (p *modulePairing) greedily(g group, candidates []candidatePair) {
	slices.SortFunc(candidates, func(a, b candidatePair) int {
		return cmp.Or(slices.Compare(a.costs[:], b.costs[:]), a.new-b.new, a.old-b.old)
	})
	for _, m := range candidates {
		p.join(g.old[m.old], g.new[m.new])
	}
}

// maxCandidates limits how many pairs of one group are compared for similarity, since that takes quadratic time. A
// larger group is paired in order.
const maxCandidates = 100_000

// bySimilarity first pairs the modules of each group that are the same program, and then those that differ least.
func (p *modulePairing) bySimilarity(groups []*group) {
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
		rest := group{p.unpaired(g.old), p.unpaired(g.new)}
		if len(rest.old)*len(rest.new) > maxCandidates {
			continue
		}
		var candidates []candidatePair
		for i, old := range rest.old {
			for j, new := range rest.new {
				if sketches[old] != nil && sketches[new] != nil {
					candidates = append(candidates, candidatePair{[3]int{sketches[old].Distance(sketches[new])}, i, j})
				}
			}
		}
		p.greedily(rest, candidates)
	}
	p.inOrder(groups)
}

// sketchModules returns a sketch of each module that parses. It ignores errors, which the comparison reports later.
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

// outline is what distinguishes a module from the others in its binary.
type outline struct {
	target    isa.Target
	functions []string
}

// outlineModules returns the outline of each module. It ignores errors, which the comparison reports later.
func outlineModules(app *app, modules []*input.Module) map[*input.Module]outline {
	outlines := map[*input.Module]outline{}
	app.Run(modules, func(job *batch.Job) error {
		var o outline
		text, _ := job.Text()
		stream := parser.StreamString(job.Name, text, parser.MaxErrors(1), parser.Lenient(), parser.SkipComments())
		for stmt := range stream.Statements() {
			if fn, ok := stmt.(*ast.Function); ok && fn.Body != nil {
				o.functions = append(o.functions, strings.Clone(diff.Unhashed(fn.Name.Name))) // a substring would keep the text alive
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

// maxDefiners limits how many modules are recorded for one function. A function that more modules define is of little
// use for pairing, and would take quadratic time.
const maxDefiners = 64

// byFunctions pairs modules that define the same functions. It prefers modules with the same target, then those in
// files with the same path, and then those that share the most functions. It never pairs two text files, which are
// matched by name only.
func (p *modulePairing) byFunctions(g group, outlines map[*input.Module]outline) {
	definers := map[string][]int{}
	for i, m := range g.old {
		for _, name := range outlines[m].functions {
			if len(definers[name]) < maxDefiners {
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
	var candidates []candidatePair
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
			candidates = append(candidates, candidatePair{[3]int{cost(a.target != b.target), cost(otherFile), unshared}, i, j})
		}
	}
	p.greedily(g, candidates)
}
