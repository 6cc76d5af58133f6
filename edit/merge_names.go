package edit

import (
	"cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
)

// separateNames renames what is private to one module, where another module has the same name.
func (m *merger) separateNames() *diag.Diagnostic {
	s := nameSeparator{merger: m, first: map[globalName]*part{}, labels: map[string]*part{}, locals: map[string]bool{}}
	for _, p := range m.parts {
		s.note(p)
	}
	plans := make([]renaming, len(m.parts))
	for i, p := range m.parts {
		plans[i] = s.plan(p)
	}
	for i, p := range m.parts {
		if err := p.rename(new(undoLog), plans[i]); err != nil {
			return err
		}
	}
	return nil
}

type nameSeparator struct {
	*merger
	first  map[globalName]*part // the first module with each name at module scope
	labels map[string]*part     // the same for the labels of sections
	locals map[string]bool      // the names within functions, of the modules whose DWARF is not kept
}

func (s *nameSeparator) note(p *part) {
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

func (s *nameSeparator) plan(p *part) renaming {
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

func (s *nameSeparator) clashes(ref reference, p *part) bool {
	sym := ref.symbol
	key := globalName{sym.Name, sym.IsFamily()}
	global := s.public[key] != nil || s.first[key] != nil && s.first[key] != p
	switch {
	case sym.Kind == check.KindSectionLabel:
		return s.labels[sym.Name] != p
	case sym.Owner == nil:
		return global
	case ref.debug: // DWARF finds a local name in any function
		return p == s.dwarf && (global || s.locals[sym.Name])
	}
	// Before its definition, a label is hidden by a name of module scope.
	return sym.Kind == check.KindLabel && global
}

func (s *nameSeparator) freshName(sym *check.Symbol) string {
	if sym.IsFamily() {
		return s.fresh(sym.Name) + "_" // a family's name cannot end in a digit
	}
	return s.fresh(sym.Name)
}

// fresh returns a name that no module has.
func (m *merger) fresh(stem string) string {
	if m.namer == nil {
		all := &ast.Module{}
		for _, p := range m.parts {
			all.Stmts = append(all.Stmts, p.original.Stmts...)
		}
		m.namer = ast.NewNamer(all)
	}
	return m.namer.Name(stem)
}
