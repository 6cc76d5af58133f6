package resolve

import (
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Unit is one statement of module scope, such as a function, with all of its names resolved.
type Unit struct {
	Stmt ast.Stmt

	// Statements has Stmt and then the statements of its body, with those of nested blocks in their place.
	Statements []Statement

	Scope  *Scope    // of a function's parameters and body, or nil
	Locals []*Symbol // of that scope and of those within it; see [Symbol.Number]

	index    int32 // among the module's units
	child    int   // the index of Scope among the children of the module's
	released bool
}

// Statement is a statement with its names.
type Statement struct {
	Stmt  ast.Stmt
	Entry isa.Entry // of an instruction

	// Refs has the names in source order, but for a function its own name comes before those of its results.
	Refs []Ref

	scope *Scope // nil is module scope
}

// Ref is one name in a statement, and what it declares or stands for. Debug data, which may name anything
// in the module, has refs only for the labels of sections.
type Ref struct {
	Name   *ast.Ident
	Symbol *Symbol // nil if the name is not declared; for %r7 of "%r<9>" it is the family
	Member uint32  // the 7 of that %r7

	Operand   int8  // the index of the operand that holds the name; -1 in a guard, and outside instructions
	Element   uint8 // its index in "{a, b}", "(a, b)" or the coordinates of "[t, {a, b}]", at most 255
	Component uint8 // 1 to 4 if .x, .y, .z or .w follows, and otherwise 0
	Declares  bool
}

// Resolved returns the symbol of the name, which for a member of a family is that member's own.
func (r Ref) Resolved() *Symbol {
	if r.Symbol != nil && r.Symbol.IsFamily() && !r.Declares {
		return r.Symbol.Member(uint64(r.Member))
	}
	return r.Symbol
}

// Release says that the caller will not look at a unit from a stream once the next one has been read. The next unit
// then reuses the memory of this one, of its local symbols and of its function's body. Symbols of module scope always
// stay valid, and so does a unit that is not released.
func (u *Unit) Release() { u.released = true }

// Keep undoes [Unit.Release], for a pass that shares a stream with one that releases.
func (u *Unit) Keep() {
	if u.released { // the units of an Info are never released, and many goroutines may share them
		u.released = false
	}
}

// Units resolves the names of a stream, one statement of module scope at a time. See [Unit.Release].
func Units(stream ast.Stream) iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		new(Walker).Walk(stream, yield)
	}
}

// clone returns a copy that shares no list with u, and has no spare room.
func (u *Unit) clone() *Unit {
	c := *u
	c.Statements, c.Locals = slices.Clone(u.Statements), slices.Clone(u.Locals)
	total := 0
	for i := range c.Statements {
		total += len(c.Statements[i].Refs)
	}
	slab := make([]Ref, 0, total)
	for i := range c.Statements {
		start := len(slab)
		slab = append(slab, c.Statements[i].Refs...)
		c.Statements[i].Refs = slices.Clip(slab[start:])
	}
	return &c
}

// sameAs reports whether two walks of one function gave the same symbols and refs.
func (u *Unit) sameAs(other *Unit) bool {
	return slices.EqualFunc(u.Locals, other.Locals, sameLocal) &&
		slices.EqualFunc(u.Statements, other.Statements, func(a, b Statement) bool {
			return a.Stmt == b.Stmt && a.Entry == b.Entry && a.scope.node() == b.scope.node() &&
				slices.EqualFunc(a.Refs, b.Refs, sameRef)
		})
}

func sameRef(a, b Ref) bool {
	if a.Symbol != nil && b.Symbol != nil && a.Symbol.Owner != nil && b.Symbol.Owner != nil &&
		a.Symbol.number == b.Symbol.number {
		b.Symbol = a.Symbol // each walk makes its own local symbols
	}
	return a == b
}

func sameLocal(a, b *Symbol) bool {
	if a.IsFamily() != b.IsFamily() || a.IsFamily() && a.asFamily.count != b.asFamily.count {
		return false
	}
	return a.Kind == b.Kind && a.Name == b.Name && a.Ident == b.Ident && a.Stmt == b.Stmt && a.Variable == b.Variable &&
		a.Type == b.Type && a.Space == b.Space && a.Vector == b.Vector && a.role == b.role && a.targets.sameAs(b.targets)
}
