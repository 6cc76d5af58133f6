package resolve

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Kind says what a [Symbol] is.
type Kind uint8

// The kinds of symbol.
const (
	KindRegister     Kind = iota + 1 // a .reg variable or parameter
	KindVariable                     // a variable or parameter in any other state space
	KindSpecial                      // a special register, such as %tid
	KindFunction                     // a .func or an .entry
	KindLabel                        // a place in a function
	KindBranchTable                  // the label of a .branchtargets
	KindCallTable                    // the label of a .calltargets
	KindPrototype                    // the label of a .callprototype
	KindSectionLabel                 // a place in a .section
	KindEventLabel                   // the name that a .metadata_label declares
)

// String returns a noun for k, such as "special register".
func (k Kind) String() string {
	switch k {
	case KindRegister:
		return "register"
	case KindVariable:
		return "variable"
	case KindSpecial:
		return "special register"
	case KindFunction:
		return "function"
	case KindLabel:
		return "label"
	case KindBranchTable:
		return "list of branch targets"
	case KindCallTable:
		return "list of call targets"
	case KindPrototype:
		return "call prototype"
	case KindSectionLabel:
		return "section label"
	case KindEventLabel:
		return "metadata label"
	}
	return "symbol"
}

// Symbol is what a name stands for. Two names mean the same thing exactly when they have the same *Symbol:
// a prototype shares one with its definition, and so do %r1 and %r01.
type Symbol struct {
	Kind     Kind
	role     role
	hoisted  bool // it is a label that is visible from the start of its scope
	returned bool // it is a .param variable that an earlier call has as its result

	Name string

	// These give its definition, or else its declaration. They are nil for a special register.
	Ident    *ast.Ident
	Stmt     ast.Stmt      // the *ast.Declaration, *ast.Function, *ast.Label, *ast.BranchTargets, …
	Variable *ast.Variable // its part of a declaration
	Owner    *ast.Function // the function that it is local to, or nil

	// What a register or a variable holds.
	Type   isa.Type
	Space  isa.Space
	Vector int // the N of .vN, or 0

	// Family is the symbol of "%r<N>" if this is its member number Index.
	Family *Symbol
	Index  uint64

	asFamily *family       // set if it is a whole "%r<N>"
	targets  *targets      // set for a table of branch or call targets
	special  *isa.Register // set for a special register
	binding
	from    walkPoint // the statement that first declares it
	number  int32
	typeSet typeset.Set // Type, as a set of one
}

// Number returns the index of s among the [Unit.Locals] of its function, the [Scope.Symbols] of the module, or
// the special registers, so that a pass can keep its data in slices. A member has the number of its family.
// It means nothing for the label of a section, and is -1 for a name that its scope already has for something else.
func (s *Symbol) Number() int { return int(s.number) }

// IsFamily reports whether s is a "%r<N>" as a whole.
func (s *Symbol) IsFamily() bool { return s.asFamily != nil }

// IsParameter reports whether s is an input of its function.
func (s *Symbol) IsParameter() bool { return s.role == input }

// IsResult reports whether s is a result of its function.
func (s *Symbol) IsResult() bool { return s.role == result }

// define gives the symbol of a prototype or an .extern variable the data of its definition. The symbol keeps its
// identity and its place in the table, so that earlier uses lead to the definition.
func (s *Symbol) define(definition *Symbol) {
	first := *s
	*s = *definition
	s.asFamily, s.number, s.from, s.binding = first.asFamily, first.number, first.from, first.binding
}

// role tells parameters from other variables.
type role uint8

const (
	local role = iota
	input
	result
)

// IsKernel reports whether s is an .entry.
func (s *Symbol) IsKernel() bool {
	fn, ok := s.Stmt.(*ast.Function)
	return ok && fn.Kernel
}
