package edit

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// renameClashes renames each private name that another module has too.
func (m *merger) renameClashes() *diag.Diagnostic {
	c := clashFinder{merger: m, first: map[globalName]*input{}, labels: map[string]*input{}, locals: map[string]bool{}}
	for _, mod := range m.inputs {
		c.addDeclared(mod)
	}
	if m.dwarf != nil {
		for _, body := range m.bodies {
			c.addLocals(body)
		}
	}
	plans := make([]renaming, len(m.inputs))
	for i, mod := range m.inputs {
		plans[i] = c.plan(mod)
	}
	for i, mod := range m.inputs {
		if err := mod.rename(new(undoLog), plans[i]); err != nil {
			return err
		}
	}
	return nil
}

// clashFinder knows which module declares each name first. That module keeps the name.
type clashFinder struct {
	*merger
	first  map[globalName]*input // the first module with each name at module scope
	labels map[string]*input     // the same for the labels of sections
	locals map[string]bool       // the names within functions, of the modules whose DWARF is not kept
}

// addDeclared records the names that mod declares.
func (c *clashFinder) addDeclared(mod *input) {
	for _, ref := range mod.refs {
		if !ref.declares {
			continue
		}
		sym := ref.symbol
		key := globalName{sym.Name, sym.IsFamily()}
		switch {
		case sym.Kind == check.KindSectionLabel:
			c.labels[sym.Name] = cmp.Or(c.labels[sym.Name], mod)
		case sym.Owner == nil:
			c.first[key] = cmp.Or(c.first[key], mod)
		case c.dwarf != nil && c.dwarf != mod:
			c.locals[sym.Name] = true
		}
	}
}

// addLocals records the names that a body declares, for one that was left out of its module's copy.
func (c *clashFinder) addLocals(body *ast.Block) {
	for stmt := range statements(body) {
		switch stmt.(type) {
		case *ast.Instruction, *ast.Block:
		default:
			astutil.EachName(stmt, func(name *ast.Ident) { c.locals[name.Name] = true })
		}
	}
}

// plan returns a new name for each private symbol of mod that clashes.
func (c *clashFinder) plan(mod *input) renaming {
	public := map[*check.Symbol]bool{}
	for _, g := range mod.globals {
		public[g.Symbol] = g.isPublic()
	}
	plan := renaming{}
	for _, ref := range mod.refs {
		sym := ref.symbol
		if sym == nil || public[sym] || plan[sym] != "" {
			continue
		}
		if (ref.declares || ref.debug) && c.clashes(ref, mod) {
			plan[sym] = c.freshName(sym)
		}
	}
	return plan
}

// clashes reports whether the private symbol that ref declares, or names in debug data, must be renamed.
func (c *clashFinder) clashes(ref reference, mod *input) bool {
	sym := ref.symbol
	key := globalName{sym.Name, sym.IsFamily()}
	takenAtModuleScope := c.public[key] != nil || c.first[key] != nil && c.first[key] != mod
	switch {
	case sym.Kind == check.KindSectionLabel:
		return c.labels[sym.Name] != mod
	case sym.Owner == nil:
		return takenAtModuleScope
	case ref.debug: // ptxas looks up a local name in DWARF in all functions, so it must be unique
		return mod == c.dwarf && (takenAtModuleScope || c.locals[sym.Name])
	}
	// A forward branch to a label would find a name of module scope first.
	return sym.Kind == check.KindLabel && takenAtModuleScope
}

func (c *clashFinder) freshName(sym *check.Symbol) string {
	if sym.IsFamily() {
		return c.fresh(sym.Name) + "_" // a family's name cannot end in a digit
	}
	return c.fresh(sym.Name)
}

// fresh returns a name that no module has.
func (m *merger) fresh(stem string) string {
	if m.namer == nil {
		all := &ast.Module{}
		for _, mod := range m.inputs {
			all.Stmts = append(all.Stmts, mod.original.Stmts...)
		}
		m.namer = ast.NewNamer(all)
	}
	return m.namer.Name(stem)
}
