package resolve

import (
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Symbol is public as check.Symbol, so an exported method of it would become public too. What only the checker
// needs to know about a symbol is therefore given by the functions in this file.

// TypeSet returns the type of s as a set with one member. The set is empty if s has no type that can be declared.
func TypeSet(s *Symbol) typeset.Set { return s.typeSet }

// IsData reports whether s is a register or a variable.
func IsData(s *Symbol) bool { return s.Kind == KindRegister || s.Kind == KindVariable }

// IsDefinition reports whether s is defined in this module, which a prototype and an .extern variable are not.
func IsDefinition(s *Symbol) bool {
	switch stmt := s.Stmt.(type) {
	case *ast.Function:
		return stmt.Body != nil
	case *ast.Declaration:
		return stmt.Linkage != ast.Extern
	}
	return true
}

// IsGlobal reports whether s is declared at module scope.
func IsGlobal(s *Symbol) bool { return s.depth == 0 }

// Shadows reports whether s hides another symbol of the same name.
func Shadows(s *Symbol) bool { return s.hidden != nil }

// SkipPendingLabels returns s, unless s is a label that the walk has not reached. Then it returns the symbol that
// the label hides, if there is one.
func SkipPendingLabels(s *Symbol) *Symbol {
	for s != nil && s.pending && s.hidden != nil {
		s = s.hidden
	}
	return s
}

// SpecialRegister returns what the grammar says about s, or nil if s is not a special register.
func SpecialRegister(s *Symbol) *isa.Register { return s.special }

// FamilySize returns the N of a family "%r<N>".
func FamilySize(family *Symbol) uint64 { return family.asFamily.count }

// HasSingleSiblings reports whether a name with the prefix of a family, such as "%r9" for "%r<4>", is declared
// on its own where the family is visible.
func HasSingleSiblings(family *Symbol) bool { return family.stem.singles > 0 }

// MarkCallResult records that a call writes its result to name, whose symbol or family is s.
func MarkCallResult(s *Symbol, name string) { member(s, name).returned = true }

// IsCallResult reports whether [MarkCallResult] has been called for name, whose symbol or family is s.
func IsCallResult(s *Symbol, name string) bool { return member(s, name).returned }

// IsIrregularTable reports whether s is an array that holds functions, but also numbers or nested lists.
// An indirect call cannot name such an array as its list of targets.
func IsIrregularTable(s *Symbol) bool { return s.targets != nil && s.targets.irregular }

// DistinctTargets returns the first of the [Symbol.Targets] of s for each key. The result is cached in s, so all
// calls must pass the same key function.
func DistinctTargets(s *Symbol, key func(*Symbol) string) []*Symbol {
	if s.targets == nil {
		return nil
	}
	if s.targets.distinct == nil {
		seen := map[string]bool{}
		for _, target := range s.Targets() {
			if k := key(target); !seen[k] {
				seen[k] = true
				s.targets.distinct = append(s.targets.distinct, target)
			}
		}
	}
	return s.targets.distinct
}

// Spelling returns the name of s as its declaration writes it, which for a family is "%r<N>".
func Spelling(s *Symbol) string {
	if s.IsFamily() {
		return s.Name + "<" + strconv.FormatUint(s.Variable.Count.Uint64(), 10) + ">"
	}
	return s.Name
}

// Describe returns a noun for s with its article, such as "a .shared variable".
func Describe(s *Symbol) string {
	switch {
	case s.IsKernel():
		return "a kernel"
	case s.IsParameter() && s.Space == isa.Param:
		return "a parameter"
	case s.typeSet&typeset.Opaque != 0:
		return "a " + string(s.Type)
	case s.Kind == KindVariable:
		return "a " + string(s.Space) + " variable"
	}
	return "a " + s.Kind.String()
}
