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
	s := clashFinder{merger: m, first: map[globalName]*input{}, labels: map[string]*input{}, locals: map[string]bool{}}
	for _, p := range m.inputs {
		s.note(p)
	}
	if m.dwarf != nil {
		for _, body := range m.bodies {
			s.noteLocals(body)
		}
	}
	plans := make([]renaming, len(m.inputs))
	for i, p := range m.inputs {
		plans[i] = s.plan(p)
	}
	for i, p := range m.inputs {
		if err := p.rename(new(undoLog), plans[i]); err != nil {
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

// note records the names that p declares.
func (s *clashFinder) note(p *input) {
	for _, ref := range p.refs {
		if !ref.declares {
			continue
		}
		sym := ref.symbol
		key := globalName{sym.Name, sym.IsFamily()}
		switch {
		case sym.Kind == check.KindSectionLabel:
			s.labels[sym.Name] = cmp.Or(s.labels[sym.Name], p)
		case sym.Owner == nil:
			s.first[key] = cmp.Or(s.first[key], p)
		case s.dwarf != nil && s.dwarf != p:
			s.locals[sym.Name] = true
		}
	}
}

// noteLocals records the names that a body declares, for one that was left out of its module's copy.
func (s *clashFinder) noteLocals(body *ast.Block) {
	for stmt := range statements(body) {
		switch stmt.(type) {
		case *ast.Instruction, *ast.Block:
		default:
			astutil.EachName(stmt, func(name *ast.Ident) { s.locals[name.Name] = true })
		}
	}
}

// plan returns a new name for each private symbol of p that clashes.
func (s *clashFinder) plan(p *input) renaming {
	public := map[*check.Symbol]bool{}
	for _, g := range p.globals {
		public[g.Symbol] = g.isPublic()
	}
	plan := renaming{}
	for _, ref := range p.refs {
		sym := ref.symbol
		if sym == nil || !ref.declares && !ref.debug || public[sym] || plan[sym] != "" {
			continue
		}
		if s.clashes(ref, p) {
			plan[sym] = s.freshName(sym)
		}
	}
	return plan
}

func (s *clashFinder) clashes(ref reference, p *input) bool {
	sym := ref.symbol
	key := globalName{sym.Name, sym.IsFamily()}
	global := s.public[key] != nil || s.first[key] != nil && s.first[key] != p
	switch {
	case sym.Kind == check.KindSectionLabel:
		return s.labels[sym.Name] != p
	case sym.Owner == nil:
		return global
	case ref.debug: // ptxas looks up a local name in DWARF in all functions, so it must be unique
		return p == s.dwarf && (global || s.locals[sym.Name])
	}
	// A forward branch to a label would find a name of module scope first.
	return sym.Kind == check.KindLabel && global
}

func (s *clashFinder) freshName(sym *check.Symbol) string {
	if sym.IsFamily() {
		return s.fresh(sym.Name) + "_" // a family's name cannot end in a digit
	}
	return s.fresh(sym.Name)
}

// fresh returns a name that no module has.
func (m *merger) fresh(stem string) string {
	if m.namer == nil {
		all := &ast.Module{}
		for _, p := range m.inputs {
			all.Stmts = append(all.Stmts, p.original.Stmts...)
		}
		m.namer = ast.NewNamer(all)
	}
	return m.namer.Name(stem)
}
