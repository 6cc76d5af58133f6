package edit

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The options of .target.
const (
	debugOption         = "debug"
	independentTextures = "texmode_independent"
	mapF64              = "map_f64_to_f32"
)

// header is that of the merged module.
type header struct {
	version     isa.Version
	target      isa.Target
	options     []string
	addressSize bool // it has the directive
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

// header returns the header that serves all the modules, unless there is a conflict.
func (m *merger) header() *header {
	for _, p := range m.parts {
		if p.Version() == nil || p.arch() == (isa.Target{}) {
			m.conflicts = append(m.conflicts, refusal(p.Module, nil, "module %d lacks its `.version` or its `.target`", p.number))
			return nil
		}
	}
	first := m.parts[0]
	h := &header{target: m.commonTarget(), addressBits: first.AddressSize()}
	for _, p := range m.parts {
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
	if slices.ContainsFunc(m.parts, func(p *part) bool { return p.hasOption(independentTextures) }) {
		textured := slices.DeleteFunc(slices.Clone(m.parts), func(p *part) bool { return !p.usesTextures() })
		if m.agreeOn(independentTextures, textured) {
			h.options = append(h.options, independentTextures)
		}
	}
	if m.agreeOn(mapF64, m.parts) {
		h.options = append(h.options, mapF64)
	}
	return h
}

// lowerVersion is for a merged module that uses something which its version has removed, such as a shfl without
// .sync. It gives the module the newest version under which all its code is valid, and reports whether there is one.
func lowerVersion(merged *ast.Module, faults diag.List) bool {
	version := merged.Version()
	if version.Number > isa.Newest() { // what the grammar does not know may need that version
		return false
	}
	needsMore := func(d *diag.Diagnostic) bool { return d.Code != "removed" }
	for _, older := range slices.Backward(slices.Collect(isa.Versions())) {
		if older < version.Number && len(faults) > 0 && !slices.ContainsFunc(faults, needsMore) {
			version.Number = older
			faults = errorsOf(merged)
		}
	}
	return len(faults) == 0
}

// commonTarget returns the oldest target that has the features of each module's.
func (m *merger) commonTarget() isa.Target {
	best := m.parts[0].arch()
	for i, p := range m.parts {
		served, ok := commonSuperset(best, p.arch())
		if ok {
			best = served
			continue
		}
		other := m.parts[max(0, slices.IndexFunc(m.parts[:i], func(other *part) bool {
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

// flushesSubnormals reports whether single-precision instructions do so on t without being asked.
func flushesSubnormals(t isa.Target) bool { return !feature.Subnormals.Allows(isa.Newest(), t) }

// agreeOn reports whether the modules have an option. If only some do, that is a conflict.
func (m *merger) agreeOn(option string, parts []*part) bool {
	with := slices.IndexFunc(parts, func(p *part) bool { return p.hasOption(option) })
	without := slices.IndexFunc(parts, func(p *part) bool { return !p.hasOption(option) })
	if with >= 0 && without >= 0 {
		m.conflict(parts[with].targetNode(), parts[without].targetNode(), "this module has %s, and another needs to be without it", phrase.Code(option))
	}
	return with >= 0
}

// targets returns all the .target directives of module scope as one.
func (p *part) targets() *ast.Target {
	all := &ast.Target{}
	for _, stmt := range p.Stmts {
		if target, ok := stmt.(*ast.Target); ok {
			all.Names = append(all.Names, target.Names...)
		}
	}
	return all
}

func (p *part) arch() isa.Target { return p.targets().Arch() }

func (p *part) hasOption(option string) bool {
	return slices.ContainsFunc(p.targets().Names, func(name *ast.Ident) bool { return name != nil && name.Name == option })
}

func (p *part) targetNode() moduleNode { return moduleNode{p, p.Target()} }

// addressSizeNode returns the .address_size, or else the .target.
func (p *part) addressSizeNode() moduleNode {
	for _, stmt := range p.Stmts {
		if size, ok := stmt.(*ast.AddressSize); ok {
			return moduleNode{p, size}
		}
	}
	return p.targetNode()
}

// usesTextures reports whether the mode of textures may matter to p.
func (p *part) usesTextures() bool {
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
