package edit

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The options of .target.
const (
	debugOption         = "debug"
	independentTextures = "texmode_independent"
	mapF64              = "map_f64_to_f32"
)

// header holds the .version, the .target and the .address_size of the merged module.
type header struct {
	version     isa.Version
	target      isa.Target
	options     []string
	addressSize bool // some module has an .address_size directive
	addressBits int
}

func (h *header) statements() []ast.Stmt {
	target := &ast.Target{Names: []*ast.Ident{Name(h.target.String())}}
	for _, option := range h.options {
		target.Names = append(target.Names, Name(option))
	}
	stmts := []ast.Stmt{&ast.Version{Number: h.version}, target}
	if h.addressSize {
		stmts = append(stmts, &ast.AddressSize{Bits: h.addressBits})
	}
	return stmts
}

func isHeader(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.Version, *ast.Target, *ast.AddressSize:
		return true
	}
	return false
}

// header returns a header that suits all the modules, and records a conflict if there is none.
func (m *merger) header() *header {
	for _, p := range m.inputs {
		if p.Version() == nil || p.arch() == (isa.Target{}) {
			m.conflicts = append(m.conflicts, refusal(p.Module, nil, "module %d lacks its `.version` or its `.target`", p.number))
			return nil
		}
	}
	first := m.inputs[0]
	h := &header{target: m.commonTarget(), addressBits: first.AddressSize()}
	for _, p := range m.inputs {
		h.version = max(h.version, p.Version().Number)
		h.addressSize = h.addressSize || p.addressSizeNode().node != p.targetNode().node
		if p.AddressSize() != h.addressBits {
			m.conflict(p.addressSizeNode(), first.addressSizeNode(), "addresses have %d bits here, and %d in another module", p.AddressSize(), h.addressBits)
		}
	}
	for target, since := range isa.Targets() {
		if target == h.target {
			h.version = max(h.version, since)
		}
	}
	if slices.ContainsFunc(m.inputs, func(p *input) bool { return p.hasOption(independentTextures) }) {
		textured := slices.DeleteFunc(slices.Clone(m.inputs), func(p *input) bool { return !p.usesTextures() })
		if m.agreeOn(independentTextures, textured) {
			h.options = append(h.options, independentTextures)
		}
	}
	if m.agreeOn(mapF64, m.inputs) {
		h.options = append(h.options, mapF64)
	}
	return h
}

// lowerVersion is for a merged module that uses something which its version has removed, such as a shfl without
// .sync. It gives the module the newest version under which all its code is valid, and reports whether there is one.
func lowerVersion(merged *ast.Module, errs diag.List) bool {
	version := merged.Version()
	if version.Number > isa.Newest() { // a module that is newer than the grammar may need its version
		return false
	}
	needsMore := func(d *diag.Diagnostic) bool { return d.Code != "removed" }
	for _, older := range slices.Backward(slices.Collect(isa.Versions())) {
		if older < version.Number && len(errs) > 0 && !slices.ContainsFunc(errs, needsMore) {
			version.Number = older
			errs = errorsOf(merged)
		}
	}
	return len(errs) == 0
}

// commonTarget returns the oldest target that has the features of each module's.
func (m *merger) commonTarget() isa.Target {
	best := m.inputs[0].arch()
	for i, p := range m.inputs {
		served, ok := commonSuperset(best, p.arch())
		if ok {
			best = served
			continue
		}
		other := m.inputs[max(0, slices.IndexFunc(m.inputs[:i], func(other *input) bool {
			_, ok := commonSuperset(other.arch(), p.arch())
			return !ok
		}))]
		why := fmt.Sprintf("no target has all that %s and %s have", p.arch(), other.arch())
		if flushesSubnormals(p.arch()) != flushesSubnormals(other.arch()) {
			why = fmt.Sprintf("%s and %s treat subnormal numbers differently", p.arch(), other.arch())
		}
		m.conflict(p.targetNode(), other.targetNode(), "%s", why)
	}
	return best
}

// commonSuperset returns the oldest target that has the features of both a and b.
func commonSuperset(a, b isa.Target) (best isa.Target, ok bool) {
	if flushesSubnormals(a) != flushesSubnormals(b) {
		return best, false
	}
	candidates := []isa.Target{a, b} // the grammar may not know them
	for t := range isa.Targets() {
		candidates = append(candidates, t)
	}
	for _, t := range candidates {
		wider := t.Number < best.Number || t.Number == best.Number && best.Suffix == 'a'
		if t.Includes(a) && t.Includes(b) && (!ok || wider) {
			best, ok = t, true
		}
	}
	return best, ok
}

// flushesSubnormals reports whether single-precision instructions flush subnormal numbers on t even without .ftz.
func flushesSubnormals(t isa.Target) bool { return !feature.Subnormals.Allows(isa.Newest(), t) }

// agreeOn reports whether any of the modules has an option. If only some of them do, it records a conflict.
func (m *merger) agreeOn(option string, inputs []*input) bool {
	with := slices.IndexFunc(inputs, func(p *input) bool { return p.hasOption(option) })
	without := slices.IndexFunc(inputs, func(p *input) bool { return !p.hasOption(option) })
	if with >= 0 && without >= 0 {
		m.conflict(inputs[with].targetNode(), inputs[without].targetNode(), "this module has %s, and another needs to be without it", phrase.Code(option))
	}
	return with >= 0
}

// targets returns all the .target directives of module scope as one.
func (p *input) targets() *ast.Target {
	all := &ast.Target{}
	for _, stmt := range p.Stmts {
		if target, ok := stmt.(*ast.Target); ok {
			all.Names = append(all.Names, target.Names...)
		}
	}
	return all
}

func (p *input) arch() isa.Target { return p.targets().Arch() }

func (p *input) hasOption(option string) bool {
	return slices.ContainsFunc(p.targets().Names, func(name *ast.Ident) bool { return name != nil && name.Name == option })
}

func (p *input) targetNode() inputNode { return inputNode{p, p.Target()} }

// addressSizeNode returns the .address_size, or else the .target.
func (p *input) addressSizeNode() inputNode {
	for _, stmt := range p.Stmts {
		if size, ok := stmt.(*ast.AddressSize); ok {
			return inputNode{p, size}
		}
	}
	return p.targetNode()
}

// usesTextures reports whether the mode of textures may matter to p.
func (p *input) usesTextures() bool {
	for n := range ast.Preorder(p.original) {
		switch n := n.(type) {
		case *ast.Instruction:
			if n.Class() == isa.ClassTexture {
				return true
			}
		case *ast.Declaration:
			if n.Type == isa.Texref || n.Type == isa.Samplerref {
				return true
			}
		}
	}
	return false
}
