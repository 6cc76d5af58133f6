package resolve

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Info leads from the names of a module to what they stand for. It may be read from many goroutines.
type Info struct {
	// Scope is the module's. Its children are the scopes of the functions that have a body.
	Scope *Scope

	// The maps are made by [Names] and [Info.Index]. They are nil in what [Resolve] returns.

	// Defs has each name that declares something, except the parameters of prototypes.
	Defs map[*ast.Ident]*Symbol
	// Uses has each other name that stands for something. An undeclared name is left out.
	Uses map[*ast.Ident]*Symbol
	// Branches has what [Symbol.Targets] yields for each .branchtargets.
	Branches map[*ast.BranchTargets][]*Symbol

	*resolution
	index *index // nil without the maps
}

// resolution is what all the Infos that come from one [Resolve] share.
type resolution struct {
	units      []*Unit
	byFunction map[*ast.Function]*Unit
	sections   map[string]*Symbol
	specials   map[string]*Symbol
}

// Resolve resolves the names of m by PTX's rules of scope, and judges nothing: it works on invalid modules too.
// Where a scope declares a name twice, its uses lead to the first declaration.
//
// The result has the scopes and the units. [Names] adds maps to those, which cost several times as much.
func Resolve(m *ast.Module) *Info {
	if m == nil {
		m = &ast.Module{}
	}
	info := &Info{Scope: &Scope{Node: m}, resolution: &resolution{byFunction: map[*ast.Function]*Unit{}}}
	w := Walker{recorder: &recorder{module: info.Scope}}
	w.specials = specialRegisters()
	w.Walk(m.Stream(), func(scratch *Unit) bool {
		unit := scratch.clone() // so the next one need not grow its lists from nothing
		scratch.Release()
		info.units = append(info.units, unit)
		if fn, ok := unit.Stmt.(*ast.Function); ok {
			info.byFunction[fn] = unit
		}
		if unit.Scope != nil {
			unit.child = len(info.Scope.Children)
			info.Scope.Children = append(info.Scope.Children, unit.Scope)
		}
		return true
	})
	info.Scope.Symbols, info.sections, info.specials = w.Globals, w.SectionLabels, w.specials
	return info
}

// Units yields the statements of module scope in order, each with its names.
func (info *Info) Units() iter.Seq[*Unit] { return slices.Values(info.units) }

// Unit returns the unit of a function of module scope, or nil if the module had no such function.
func (info *Info) Unit(fn *ast.Function) *Unit { return info.byFunction[fn] }

// Refresh resolves fn again, in time that depends on fn alone, and reports whether anything has changed. If so, its
// unit gets new local symbols, and the maps of this Info follow; no other goroutine may use the Info meanwhile.
// If not, it writes nothing.
//
// It is not ok, and does nothing, if fn is new, has another name, or has gained or lost its body. That, like any
// other change at module scope, needs a new Info.
func (info *Info) Refresh(fn *ast.Function) (changed, ok bool) {
	unit := info.Unit(fn)
	if unit == nil || fn.Name == nil || (fn.Body == nil) != (unit.Scope == nil) {
		return false, false
	}
	if head := unit.Statements[0].Refs; len(head) == 0 || head[0].Name != fn.Name || head[0].Symbol.Name != fn.Name.Name {
		return false, false
	}
	w := Walker{recorder: &recorder{module: info.Scope, refreshing: true}, Globals: slices.Clip(info.Scope.Symbols)}
	w.start()
	w.here.unit = unit.index
	w.specials = info.specials
	w.moduleNames = func(name string) (single, family *Symbol) { return Place{info.Scope, info, w.here}.candidates(name) }
	fresh := w.walkUnit(fn)
	if fresh.sameAs(unit) {
		return false, true
	}

	for _, prototype := range w.Globals[len(info.Scope.Symbols):] {
		info.Scope.add(prototype)
	}
	if unit.Scope != nil {
		info.Scope.Children[unit.child], fresh.child = fresh.Scope, unit.child
	}
	stale := *unit
	*unit = *fresh
	if info.index != nil {
		info.index.replace(&stale, unit)
	}
	return true, true
}
