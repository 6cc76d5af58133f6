package edit

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// stringSection holds the names of inlined functions, so line information needs it even without other DWARF.
const stringSection = ".debug_str"

func isStrings(stmt ast.Stmt) bool {
	section, _ := stmt.(*ast.Section)
	return section != nil && section.Name != nil && section.Name.Name == stringSection && section.Body != nil
}

// isDwarf reports whether stmt describes variables, types or scopes. That data holds offsets and the numbers of
// files as plain bytes, so it cannot be joined to another module's.
func isDwarf(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.Section, *ast.Dwarf:
		return ast.IsDebug(stmt) && !isStrings(stmt)
	}
	return false
}

// chooseDwarf keeps the DWARF of the first module that has some and loses no definition. In a debug build, it must
// be a module that was compiled for debugging.
func (m *merger) chooseDwarf(h *header) {
	debug := m.isDebugBuild()
	for _, mod := range m.inputs {
		if !hasDwarf(mod.Module) || slices.ContainsFunc(mod.globals, m.isOverridden) {
			continue
		}
		if debug && mod.hasOption(debugOption) {
			m.dwarf = mod
			h.options = append(h.options, debugOption)
			return
		}
		m.dwarf = cmp.Or(m.dwarf, mod)
	}
}

// isDebugBuild reports whether the merged module may have the debug option. That option turns off optimisation in
// the whole module, so every module with a kernel must have it. If there is no kernel, every module with code must.
func (m *merger) isDebugBuild() bool {
	isKernel := func(g *global) bool { return g.defined && g.IsKernel() }
	isCode := func(g *global) bool { return g.defined && g.Variable == nil }
	needsOption := isCode
	if slices.ContainsFunc(m.inputs, func(mod *input) bool { return slices.ContainsFunc(mod.globals, isKernel) }) {
		needsOption = isKernel
	}
	return !slices.ContainsFunc(m.inputs, func(mod *input) bool {
		return !mod.hasOption(debugOption) && slices.ContainsFunc(mod.globals, needsOption)
	})
}

// isOverridden reports whether g is a definition that loses to one in another module.
func (m *merger) isOverridden(g *global) bool {
	return g.defined && g.isPublic() && m.public[g.key()] != g
}

// dwarfFirst returns the modules, starting with the one whose DWARF is kept. Its numbers and offsets must not change.
func (m *merger) dwarfFirst() []*input {
	if m.dwarf == nil {
		return m.inputs
	}
	others := slices.DeleteFunc(slices.Clone(m.inputs), func(mod *input) bool { return mod == m.dwarf })
	return slices.Insert(others, 0, m.dwarf)
}

// numbering renumbers files or metadata nodes, so that no two modules use the same number.
type numbering struct {
	taken map[uint32]bool   // the numbers that any module has been given
	own   map[uint32]uint32 // the new number for each old one in the current module
	next  uint32
}

// change replaces a number by its new one, which is the same unless another module has taken it.
func (n *numbering) change(number *uint32) {
	if _, known := n.own[*number]; !known {
		chosen := *number
		for n.taken[chosen] {
			n.next++
			chosen = n.next
		}
		n.own[*number] = chosen
		n.taken[chosen] = true
	}
	*number = n.own[*number]
}

// renumber gives the files and the metadata nodes of all modules distinct numbers.
func (m *merger) renumber() {
	files, metadata := numbering{taken: map[uint32]bool{}}, numbering{taken: map[uint32]bool{}}
	for _, mod := range m.dwarfFirst() {
		files.own, metadata.own = map[uint32]uint32{}, map[uint32]uint32{}
		for _, stmt := range mod.Stmts {
			if file, ok := stmt.(*ast.File); ok {
				files.change(&file.Index) // the declarations are numbered before the uses, so that they stay in order
			}
		}
		ast.Inspect(mod.Module, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.Loc:
				files.change(&n.File)
			case *ast.Inlined:
				files.change(&n.At.File)
			case *ast.CodeBlock:
				files.change(&n.File)
			case *ast.Metadata:
				metadata.change(&n.Index)
			case *ast.MetadataIndex:
				metadata.change(&n.Index)
			case *ast.Instruction, *ast.Declaration, *ast.Section:
				return false
			}
			return true
		})
	}
}

// joinStrings returns one section with the strings of all modules, or nil if there are none.
func (m *merger) joinStrings() *ast.Section {
	var joined *ast.Section
	for _, mod := range m.dwarfFirst() {
		first := slices.IndexFunc(mod.Stmts, isStrings)
		if first < 0 {
			continue
		}
		if joined == nil {
			joined = &ast.Section{Name: Name(stringSection), Body: &ast.Block{}}
		} else if start := m.rebaseStrings(mod); start != "" {
			joined.Body.Stmts = append(joined.Body.Stmts, Label(start))
		}
		for _, stmt := range mod.Stmts[first:] {
			if isStrings(stmt) {
				joined.Body.Stmts = append(joined.Body.Stmts, stmt.(*ast.Section).Body.Stmts...)
			}
		}
	}
	return joined
}

// rebaseStrings prepares for the strings of mod to move within the joined section. It changes each ".debug_str+8" in the
// line information of mod to count from a new label. It returns that label, or "" if none is needed.
func (m *merger) rebaseStrings(mod *input) (label string) {
	for unit := range mod.info.Units() {
		for _, s := range unit.Statements {
			if _, ok := s.Stmt.(*ast.Loc); !ok {
				continue
			}
			astutil.EachName(s.Stmt, func(name *ast.Ident) {
				if name.Name != stringSection {
					return
				}
				if label == "" {
					label = m.fresh("$L__strings")
				}
				name.Name = label
			})
		}
	}
	return label
}

// joinMetadata moves the nodes of other to the end of first, since ptxas takes only one section.
// A .metadata_domain must come before all nodes, and only once.
func joinMetadata(first, other *ast.MetadataSection) {
	if first.Body == nil || other.Body == nil {
		first.Body = cmp.Or(first.Body, other.Body)
		return
	}
	isDomain := func(stmt ast.Stmt) bool {
		_, ok := stmt.(*ast.Directive)
		return ok
	}
	for _, stmt := range other.Body.Stmts {
		switch {
		case !isDomain(stmt):
			first.Body.Stmts = append(first.Body.Stmts, stmt)
		case !slices.ContainsFunc(first.Body.Stmts, isDomain):
			first.Body.Stmts = slices.Insert(first.Body.Stmts, 0, stmt)
		}
	}
}
