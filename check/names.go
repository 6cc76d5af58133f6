package check

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
)

// Name resolution lives in package resolve. This file makes its results public. "go doc" does not show the members of
// an alias, so each comment lists them.

// Resolve binds the names of m to their declarations, by PTX's rules of scope. It reports no errors, so it also works
// on an invalid module. If a scope declares a name twice, the uses of that name lead to the first declaration.
//
// The result has the scopes and the units. [Names] also fills the maps, which costs several times as much.
func Resolve(m *ast.Module) *Info { return resolve.Resolve(m) }

// Names is like [Resolve], and also fills the maps of the [Info].
func Names(m *ast.Module, opts ...NamesOption) *Info { return Resolve(m).Index(opts...) }

// NamesOption changes what [Names] records.
type NamesOption = resolve.NamesOption

// SkipRegisters leaves the registers of functions and the special registers out of the maps. They are most
// of a module's names, and so most of the cost.
func SkipRegisters() NamesOption { return resolve.SkipRegisters() }

// Units resolves the names of a stream, one statement of module scope at a time. It reports no errors.
// Call Release on each [Unit] that you have finished with, to keep memory flat.
func Units(stream ast.Stream) iter.Seq[*Unit] { return resolve.Units(stream) }

// Info holds the resolved names of a module. Many goroutines may read it at once. Its fields are:
//
//	Scope    *Scope                           // of the module; its children belong to the functions with a body
//	Defs     map[*ast.Ident]*Symbol           // each name that declares something, except in a prototype's signature
//	Uses     map[*ast.Ident]*Symbol           // each other name, unless it is undeclared
//	Branches map[*ast.BranchTargets][]*Symbol // the labels of each .branchtargets
//
// The maps are nil in the result of [Resolve]. The methods are:
//
//	Symbol(*ast.Ident) *Symbol    // looks a name up in Uses and Defs
//	Index(...NamesOption) *Info   // returns an Info with the same symbols and with new maps
//	Units() iter.Seq[*Unit]       // yields the statements of module scope in order
//	Unit(*ast.Function) *Unit     // returns nil if the module did not have that function
//	At(ast.Pos) Place             // returns the place of a position in the source
//	Before(stmt ast.Stmt, within *ast.Function) (Place, bool)
//	Refresh(*ast.Function) (changed, ok bool)
//
// Before returns the place just before a statement, which need not have a position. It searches the whole module if
// within is nil. It reports false for a nested block, and for a statement that the module did not have.
//
// Refresh resolves one function again after an edit, in time that depends on that function alone. If anything has
// changed, the function's unit gets new local symbols and the maps are updated, so no other goroutine may use the Info
// meanwhile. If the function is new, was renamed, or has gained or lost its body, Refresh does nothing and ok is false.
// Such an edit, like any other at module scope, needs a new Info.
type Info = resolve.Info

// Symbol is what a name stands for. Two names mean the same thing exactly when they have the same *Symbol:
// a prototype shares one with its definition, and %r1 shares one with %r01. A declaration such as "%r<9>" is called
// a family, and has a symbol of its own beside those of its members. The fields are:
//
//	Kind     Kind
//	Name     string
//	Ident    *ast.Ident    // the name in the definition, or else in the declaration; nil for a special register
//	Stmt     ast.Stmt      // the *ast.Declaration, *ast.Function, *ast.Label or other statement that holds Ident
//	Variable *ast.Variable // its part of a declaration
//	Owner    *ast.Function // the function that it is local to, or nil
//	Type     isa.Type      // of a register or a variable
//	Space    isa.Space
//	Vector   int           // the N of .vN, or 0
//	Family   *Symbol       // the family that it is a member of, or nil
//	Index    uint64        // its number in that family
//
// The methods are:
//
//	IsKernel() bool        // reports whether it is an .entry
//	IsParameter() bool     // reports whether it is an input of its function
//	IsResult() bool        // reports whether it is a result of its function
//	IsFamily() bool        // reports whether it is a whole "%r<N>"
//	Member(uint64) *Symbol // returns a member of a family, or nil if there is no such member
//	Number() int
//	Targets() []*Symbol
//
// Number returns the index of the symbol among the Locals of its unit, the Symbols of the module's scope, or the special
// registers, so that a pass can keep its data in slices. A member has the number of its family. The number means
// nothing for the label of a section, and is -1 if the scope already uses the name for another kind of symbol.
//
// Targets returns the labels of a .branchtargets with "L<3>" spelt out, the functions of a .calltargets, or the
// functions in the initialiser of a variable. Undeclared names are left out. The caller must not change the slice.
type Symbol = resolve.Symbol

// Kind says what a [Symbol] is. Its method String() returns a noun, such as "special register".
type Kind = resolve.Kind

// The kinds of symbol.
const (
	KindRegister     Kind = resolve.KindRegister     // a .reg variable or parameter
	KindVariable     Kind = resolve.KindVariable     // a variable or parameter in any other state space
	KindSpecial      Kind = resolve.KindSpecial      // a special register, such as %tid
	KindFunction     Kind = resolve.KindFunction     // a .func or an .entry
	KindLabel        Kind = resolve.KindLabel        // a place in a function
	KindBranchTable  Kind = resolve.KindBranchTable  // the label of a .branchtargets
	KindCallTable    Kind = resolve.KindCallTable    // the label of a .calltargets
	KindPrototype    Kind = resolve.KindPrototype    // the label of a .callprototype
	KindSectionLabel Kind = resolve.KindSectionLabel // a place in a .section
	KindEventLabel   Kind = resolve.KindEventLabel   // the name that a .metadata_label declares
)

// Scope holds the names that a module, a function or a nested block declares. Its fields and its method are:
//
//	Parent   *Scope   // nil for a module, and for a function that came from a stream
//	Children []*Scope // in source order
//	Node     ast.Node // the *ast.Module, *ast.Function or *ast.Block
//	Symbols  []*Symbol
//
//	Lookup(name string) *Symbol // searches only this scope, and may return nil
type Scope = resolve.Scope

// Place is a point in a module. It sees the names that a statement at that point would see. Its field and methods are:
//
//	Scope *Scope // the innermost
//
//	Lookup(name string) *Symbol // returns what the name stands for here, or nil
//	Symbols() iter.Seq[*Symbol] // yields the visible symbols, innermost first; a family stands for its members
type Place = resolve.Place

// Unit is one statement of module scope, such as a function, with all its names resolved. Its fields are:
//
//	Stmt       ast.Stmt
//	Statements []Statement // Stmt, and then the statements of its body, with nested blocks flattened
//	Scope      *Scope      // of a function's parameters and body, or nil
//	Locals     []*Symbol   // of that scope and of those within it
//
// The method Release() says that the caller will not look at a unit from a stream once the next one has been read.
// The next unit then reuses the memory of this one, of its local symbols and of its function's body. Symbols of module
// scope always stay valid. The method Keep() undoes Release, for a pass that shares a stream with one that releases.
type Unit = resolve.Unit

// Statement is a statement with its names. Its fields are:
//
//	Stmt  ast.Stmt
//	Entry isa.Entry // of an instruction
//	Refs  []Ref     // in source order, except that a function's own name comes before those of its results
type Statement = resolve.Statement

// Ref is one name in a statement, with the symbol that it declares or uses. In debug data, only the labels that
// a section declares have a Ref. The fields and the method are:
//
//	Name      *ast.Ident
//	Symbol    *Symbol // nil if the name is not declared; for %r7 of "%r<9>" it is the family
//	Member    uint32  // the 7 of that %r7
//	Operand   int8    // the index of the operand that holds the name; -1 in a guard, and outside instructions
//	Element   uint8   // its index in "{a, b}", "(a, b)" or the coordinates of "[t, {a, b}]", at most 255
//	Component uint8   // 1 to 4 if .x, .y, .z or .w follows, and otherwise 0
//	Declares  bool
//
//	Resolved() *Symbol // returns Symbol or, for a member of a family, that member's own symbol
type Ref = resolve.Ref
