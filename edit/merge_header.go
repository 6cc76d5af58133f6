package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	version        isa.Version
	target         isa.Target
	options        []string
	hasAddressSize bool // some module has an .address_size directive
	addressBits    int
}

func (h *header) statements() []ast.Stmt {
	target := &ast.Target{Names: []*ast.Ident{Name(h.target.String())}}
	for _, option := range h.options {
		target.Names = append(target.Names, Name(option))
	}
	stmts := []ast.Stmt{&ast.Version{Number: h.version}, target}
	if h.hasAddressSize {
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
	for _, mod := range m.inputs {
		if mod.Version() == nil || mod.arch() == (isa.Target{}) {
			m.conflicts = append(m.conflicts, refusal(mod.Module, nil, "module %d lacks its `.version` or its `.target`", mod.number))
			return nil
		}
	}
	first := m.inputs[0]
	h := &header{target: m.commonTarget(), addressBits: first.AddressSize()}
	for _, mod := range m.inputs {
		h.version = max(h.version, mod.Version().Number)
		if _, ok := mod.addressSizeNode().node.(*ast.AddressSize); ok {
			h.hasAddressSize = true
		}
		if mod.AddressSize() != h.addressBits {
			m.conflict(mod.addressSizeNode(), first.addressSizeNode(), "addresses have %d bits here, and %d in another module", mod.AddressSize(), h.addressBits)
		}
	}
	for target, since := range isa.Targets() {
		if target == h.target {
			h.version = max(h.version, since)
		}
	}
	if slices.ContainsFunc(m.inputs, func(mod *input) bool { return mod.hasOption(independentTextures) }) {
		textured := slices.DeleteFunc(slices.Clone(m.inputs), func(mod *input) bool { return !mod.usesTextures() })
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
	isOtherError := func(d *diag.Diagnostic) bool { return d.Code != "removed" }
	for _, older := range slices.Backward(slices.Collect(isa.Versions())) {
		if len(errs) == 0 || slices.ContainsFunc(errs, isOtherError) {
			break
		}
		if older < version.Number {
			version.Number = older
			errs = errorsOf(merged)
		}
	}
	return len(errs) == 0
}

// commonTarget returns the oldest target that has the features of each module's.
func (m *merger) commonTarget() isa.Target {
	best := m.inputs[0].arch()
	for i, mod := range m.inputs {
		if superset, ok := commonSuperset(best, mod.arch()); ok {
			best = superset
			continue
		}
		// Blame the first earlier module that conflicts with this one on its own, or else the first module.
		conflicts := func(other *input) bool {
			_, ok := commonSuperset(other.arch(), mod.arch())
			return !ok
		}
		other := m.inputs[max(0, slices.IndexFunc(m.inputs[:i], conflicts))]
		why := fmt.Sprintf("no target has all that %s and %s have", mod.arch(), other.arch())
		if flushesSubnormals(mod.arch()) != flushesSubnormals(other.arch()) {
			why = fmt.Sprintf("%s and %s treat subnormal numbers differently", mod.arch(), other.arch())
		}
		m.conflict(mod.targetNode(), other.targetNode(), "%s", why)
	}
	return best
}

// commonSuperset returns the oldest target that has the features of both a and b.
func commonSuperset(a, b isa.Target) (best isa.Target, ok bool) {
	candidates := []isa.Target{a, b} // the grammar may not know them
	for t := range isa.Targets() {
		candidates = append(candidates, t)
	}
	candidates = slices.DeleteFunc(candidates, func(t isa.Target) bool { return !t.Includes(a) || !t.Includes(b) })
	if len(candidates) == 0 || flushesSubnormals(a) != flushesSubnormals(b) {
		return best, false
	}
	// Among targets of one number, sm_100 runs on more GPUs than sm_100f, and that on more than sm_100a.
	narrowness := func(t isa.Target) int { return strings.IndexByte("fa", t.Suffix) }
	return slices.MinFunc(candidates, func(x, y isa.Target) int {
		return cmp.Or(cmp.Compare(x.Number, y.Number), narrowness(x)-narrowness(y))
	}), true
}

// flushesSubnormals reports whether single-precision instructions flush subnormal numbers on t even without .ftz.
func flushesSubnormals(t isa.Target) bool { return !feature.Subnormals.Allows(isa.Newest(), t) }

// agreeOn reports whether any of the modules has an option. If only some of them do, it records a conflict.
func (m *merger) agreeOn(option string, inputs []*input) bool {
	with := slices.IndexFunc(inputs, func(mod *input) bool { return mod.hasOption(option) })
	without := slices.IndexFunc(inputs, func(mod *input) bool { return !mod.hasOption(option) })
	if with >= 0 && without >= 0 {
		m.conflict(inputs[with].targetNode(), inputs[without].targetNode(), "this module has %s, and another needs to be without it", phrase.Code(option))
	}
	return with >= 0
}

// targets returns all the .target directives of module scope as one.
func (mod *input) targets() *ast.Target {
	all := &ast.Target{}
	for _, stmt := range mod.Stmts {
		if target, ok := stmt.(*ast.Target); ok {
			all.Names = append(all.Names, target.Names...)
		}
	}
	return all
}

func (mod *input) arch() isa.Target { return mod.targets().Arch() }

func (mod *input) hasOption(option string) bool {
	return slices.ContainsFunc(mod.targets().Names, func(name *ast.Ident) bool { return name != nil && name.Name == option })
}

func (mod *input) targetNode() inputNode { return inputNode{mod, mod.Target()} }

// addressSizeNode returns the .address_size, or else the .target.
func (mod *input) addressSizeNode() inputNode {
	for _, stmt := range mod.Stmts {
		if size, ok := stmt.(*ast.AddressSize); ok {
			return inputNode{mod, size}
		}
	}
	return mod.targetNode()
}

// usesTextures reports whether the mode of textures may matter to mod.
func (mod *input) usesTextures() bool {
	for n := range ast.Preorder(mod.original) {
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
