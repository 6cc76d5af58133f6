package resolve

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Info holds the resolved names of a module. Many goroutines may read it at once.
type Info struct {
	// Scope is the module's. Its children are the scopes of the functions that have a body.
	Scope *Scope

	// [Info.Index] makes the maps. They are nil in the result of [Resolve].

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

// Resolve binds the names of m to their declarations. It reports no errors, so it also works on an invalid module. If a
// scope declares a name twice, the uses of that name lead to the first declaration.
func Resolve(m *ast.Module) *Info {
	if m == nil {
		m = &ast.Module{}
	}
	info := &Info{Scope: &Scope{Node: m}, resolution: &resolution{byFunction: map[*ast.Function]*Unit{}}}
	w := Walker{recorder: &recorder{module: info.Scope}}
	w.specials = specialRegisters()
	w.Walk(m.Stream(), func(scratch *Unit) bool {
		unit := scratch.clone() // the next unit reuses the scratch unit's slices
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

// Refresh resolves fn again after an edit, in time that depends on fn alone, and reports whether anything has changed.
// If so, its unit gets new local symbols and the maps of this Info are updated, so no other goroutine may use the Info
// meanwhile. If nothing has changed, it writes nothing.
//
// If fn is new, was renamed, or has gained or lost its body, Refresh does nothing and ok is false. Such an edit, like
// any other at module scope, needs a new Info.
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
