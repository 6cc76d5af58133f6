package resolve

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Scope holds the names that a module, a function or a nested block declares.
type Scope struct {
	Parent   *Scope   // nil for a module's, and for a function's that came from a stream
	Children []*Scope // in source order
	Node     ast.Node // the *ast.Module, *ast.Function or *ast.Block
	Symbols  []*Symbol

	indexed sync.Once
	byName  map[scopeKey]*Symbol
}

// scopeKey tells "a" from "a<9>", because one scope may declare both.
type scopeKey struct {
	name   string
	family bool
}

// Lookup returns the symbol that s itself declares with that name, or nil. [Place.Lookup] also searches the enclosing
// scopes.
func (s *Scope) Lookup(name string) *Symbol {
	if sym := s.declared(name, false); sym != nil {
		return sym
	}
	return member(s.covering(name), name)
}

// member returns the member with that name if sym is a family, and otherwise sym.
func member(sym *Symbol, name string) *Symbol {
	if sym == nil || !sym.IsFamily() {
		return sym
	}
	_, number, _ := SplitNumber(name)
	return sym.Member(number)
}

// declared finds a symbol of s by its exact name, or a family by its prefix. It builds the index on first use.
func (s *Scope) declared(name string, family bool) *Symbol {
	s.indexed.Do(func() {
		s.byName = make(map[scopeKey]*Symbol, len(s.Symbols))
		for _, sym := range s.Symbols {
			s.byName[scopeKey{sym.Name, sym.IsFamily()}] = sym
		}
	})
	return s.byName[scopeKey{name, family}]
}

// covering returns the family of s that has a member with that name, or nil.
func (s *Scope) covering(name string) *Symbol {
	prefix, number, numbered := SplitNumber(name)
	if family := s.declared(prefix, true); numbered && family != nil && number < family.asFamily.count {
		return family
	}
	return nil
}

// node returns s.Node, or nil if s is nil.
func (s *Scope) node() ast.Node {
	if s == nil {
		return nil
	}
	return s.Node
}

func (s *Scope) add(sym *Symbol) {
	if s.declared(sym.Name, sym.IsFamily()) == nil {
		s.Symbols = append(s.Symbols, sym)
		s.byName[scopeKey{sym.Name, sym.IsFamily()}] = sym
	}
}

// walkPoint says how far a walk has come: the index of the unit, and the number of the statement in it, from 1. Unlike
// a position in the text, it also exists in a tree that a program has built.
type walkPoint struct{ unit, statement int32 }

func (p walkPoint) after(other walkPoint) bool {
	return p.unit > other.unit || p.unit == other.unit && p.statement > other.statement
}

// Place is a point in a module. It sees the names that a statement there would see.
type Place struct {
	Scope *Scope // the innermost

	info *Info
	at   walkPoint
}

// At returns the place of a position in the text that the module was parsed from.
func (info *Info) At(pos ast.Pos) Place {
	reached := func(stmt ast.Stmt) bool { return stmt.End() > pos }
	i := slices.IndexFunc(info.units, func(u *Unit) bool { return reached(u.Stmt) })
	if i < 0 {
		return Place{info.Scope, info, walkPoint{unit: int32(len(info.units))}}
	}
	unit := info.units[i]
	place := Place{info.Scope, info, walkPoint{unit.index, 1}}
	if unit.Scope == nil || pos <= unit.Stmt.Pos() {
		return place
	}
	for inner := unit.Scope; inner != nil; inner = inner.childAt(pos) {
		place.Scope = inner
	}
	place.at.statement = int32(len(unit.Statements) + 1)
	if next := slices.IndexFunc(unit.Statements, func(s Statement) bool { return s.scope != nil && reached(s.Stmt) }); next >= 0 {
		place.at.statement = int32(next + 1)
	}
	return place
}

func (s *Scope) childAt(pos ast.Pos) *Scope {
	for _, child := range s.Children {
		if child.Node.Pos() < pos && pos < child.Node.End() {
			return child
		}
	}
	return nil
}

// Before returns the place just before a statement, which needs no position. It reports false for a nested block,
// and for a statement that the module did not have. It searches the module, unless within names the function.
func (info *Info) Before(stmt ast.Stmt, within *ast.Function) (Place, bool) {
	units := info.units
	if unit := info.Unit(within); unit != nil {
		units = []*Unit{unit}
	}
	for _, unit := range units {
		i := slices.IndexFunc(unit.Statements, func(s Statement) bool { return s.Stmt == stmt })
		if i < 0 {
			continue
		}
		place := Place{unit.Statements[i].scope, info, walkPoint{unit.index, int32(i + 1)}}
		if place.Scope == nil {
			place.Scope = info.Scope
		}
		return place, true
	}
	return Place{}, false
}

// Lookup returns what name stands for at p, or nil.
func (p Place) Lookup(name string) *Symbol { return member(p.find(name), name) }

// find is like Lookup, but returns the family for one of its members.
func (p Place) find(name string) *Symbol {
	single, family := p.candidates(name)
	sym := choose(single, single != nil && !p.at.after(single.from), family)
	if sym == nil && p.info != nil {
		return p.info.specials[name]
	}
	return sym
}

// candidates returns the two symbols that name may stand for at p; see [choose].
func (p Place) candidates(name string) (single, family *Symbol) {
	for scope := p.Scope; scope != nil; scope = scope.Parent {
		if sym := scope.declared(name, false); single == nil && sym != nil && (sym.hoisted || p.at.after(sym.from)) {
			single = sym
		}
		if sym := scope.covering(name); family == nil && sym != nil && p.at.after(sym.from) {
			family = sym
		}
	}
	return single, family
}

// Symbols yields what can be named at p: the symbols of each scope from the innermost outwards, and then
// the special registers. A family stands for its members.
func (p Place) Symbols() iter.Seq[*Symbol] {
	return func(yield func(*Symbol) bool) {
		if p.info == nil {
			return
		}
		var candidates []*Symbol
		for scope := p.Scope; scope != nil; scope = scope.Parent {
			candidates = append(candidates, scope.Symbols...)
		}
		for _, name := range slices.Sorted(maps.Keys(p.info.specials)) {
			candidates = append(candidates, p.info.specials[name])
		}
		largest := map[string]uint64{} // of the families with each prefix so far
		for _, sym := range candidates {
			visible := !sym.IsFamily() && p.find(sym.Name) == sym
			if sym.IsFamily() && p.at.after(sym.from) && sym.asFamily.count > largest[sym.Name] {
				visible, largest[sym.Name] = true, sym.asFamily.count
			}
			if visible && !yield(sym) {
				return
			}
		}
	}
}
