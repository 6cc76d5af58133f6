package resolve

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// NamesOption changes what [Info.Index] records.
type NamesOption func(*index)

// SkipRegisters leaves the registers of functions and the special registers out of the maps. They are most
// of a module's names, and so most of the cost.
func SkipRegisters() NamesOption { return func(x *index) { x.skipRegisters = true } }

// Symbol returns what name declares or stands for according to the maps, or nil.
func (info *Info) Symbol(name *ast.Ident) *Symbol {
	if sym := info.Uses[name]; sym != nil {
		return sym
	}
	return info.Defs[name]
}

// Index returns an Info with the same scopes, units and symbols, and with new maps.
func (info *Info) Index(opts ...NamesOption) *Info {
	x := &index{anywhere: map[string]*Symbol{}, debugNames: map[*Unit][]*ast.Ident{}, intoBody: map[*ast.Function][]*ast.Ident{}}
	for _, opt := range opts {
		opt(x)
	}
	x.Info = &Info{
		Scope: info.Scope, resolution: info.resolution, index: x,
		Defs: map[*ast.Ident]*Symbol{}, Uses: map[*ast.Ident]*Symbol{}, Branches: map[*ast.BranchTargets][]*Symbol{},
	}
	for _, unit := range info.units {
		x.add(unit)
	}
	// Debug data comes last, as it may name anything in the module, wherever that is declared.
	for _, unit := range info.units {
		x.resolveDebugNames(x.debugNames[unit])
	}
	return x.Info
}

// index fills the maps of an [Info].
type index struct {
	*Info
	skipRegisters bool

	anywhere   map[string]*Symbol             // the first local symbol of each name
	debugNames map[*Unit][]*ast.Ident         // the names in the debug data of each unit
	intoBody   map[*ast.Function][]*ast.Ident // the debug names that stand for a local symbol of each function
}

func (x *index) skips(sym *Symbol) bool {
	return x.skipRegisters && (sym.Kind == KindSpecial || sym.Kind == KindRegister && sym.Owner != nil)
}

func (x *index) add(unit *Unit) {
	for _, s := range unit.Statements {
		for _, ref := range s.Refs {
			switch {
			case ref.Symbol == nil || x.skips(ref.Symbol):
			case ref.Declares:
				x.Defs[ref.Name] = ref.Symbol
			default:
				x.Uses[ref.Name] = ref.Resolved()
			}
		}
		switch stmt := s.Stmt.(type) {
		case *ast.BranchTargets:
			x.addBranches(stmt)
		case *ast.Loc, *ast.Section, *ast.Dwarf:
			astutil.EachName(stmt, func(name *ast.Ident) { x.debugNames[unit] = append(x.debugNames[unit], name) })
		}
	}
	for _, sym := range unit.Locals {
		if !sym.IsFamily() && !x.skips(sym) && x.anywhere[sym.Name] == nil {
			x.anywhere[sym.Name] = sym
		}
	}
}

func (x *index) addBranches(list *ast.BranchTargets) {
	sym := x.Defs[list.Label]
	if sym != nil && sym.targets != nil && sym.Stmt == ast.Stmt(list) {
		x.Branches[list] = sym.Targets()
	}
}

// resolveDebugNames looks each name up among the labels of sections, then at module scope, and then in every function.
func (x *index) resolveDebugNames(names []*ast.Ident) {
	for _, name := range names {
		sym := x.sections[name.Name]
		if sym == nil {
			sym = x.Scope.declared(name.Name, false)
		}
		if sym == nil {
			sym = x.anywhere[name.Name]
		}
		if sym == nil || x.Defs[name] != nil {
			continue
		}
		x.Uses[name] = sym
		if sym.Owner != nil {
			x.intoBody[sym.Owner] = append(x.intoBody[sym.Owner], name)
		}
	}
}

// replace takes out the entries of a function's stale unit, and adds those of its fresh one.
func (x *index) replace(stale, fresh *Unit) {
	for _, s := range stale.Statements {
		for _, ref := range s.Refs {
			delete(x.Defs, ref.Name)
			delete(x.Uses, ref.Name)
		}
		if list, ok := s.Stmt.(*ast.BranchTargets); ok {
			delete(x.Branches, list)
		}
	}
	for _, sym := range stale.Locals {
		if x.anywhere[sym.Name] == sym {
			delete(x.anywhere, sym.Name)
		}
	}
	fn := fresh.Stmt.(*ast.Function)
	inward := x.intoBody[fn]
	for _, name := range slices.Concat(inward, x.debugNames[fresh]) {
		delete(x.Uses, name)
	}
	delete(x.intoBody, fn)
	delete(x.debugNames, fresh)
	x.add(fresh)
	x.resolveDebugNames(slices.Concat(inward, x.debugNames[fresh]))
}
