package edit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
)

// reference is one occurrence of a name in a module, with the symbol that it declares or uses.
type reference struct {
	name     *ast.Ident
	symbol   *check.Symbol // nil if the name is not declared; for a member such as %r7, the family %r<9>
	member   uint32        // the 7 of %r7
	declares bool
	debug    bool // the name occurs in debugging data
}

// resolved is a module together with the meaning of each name in it.
type resolved struct {
	*ast.Module
	info *check.Info
	refs []reference // in source order
}

func resolve(m *ast.Module) *resolved {
	r := &resolved{Module: m, info: check.Resolve(m)}
	count := 0
	for unit := range r.info.Units() {
		for i := range unit.Statements {
			count += len(unit.Statements[i].Refs)
		}
	}
	r.refs = make([]reference, 0, count)
	var indexed *check.Info // only debugging data needs the maps
	for unit := range r.info.Units() {
		for _, s := range unit.Statements {
			for _, ref := range s.Refs {
				r.refs = append(r.refs, reference{name: ref.Name, symbol: ref.Symbol, member: ref.Member, declares: ref.Declares})
			}
			switch s.Stmt.(type) {
			case *ast.Loc, *ast.Section, *ast.Dwarf:
				astutil.EachName(s.Stmt, func(name *ast.Ident) {
					if indexed == nil {
						indexed = r.info.Index(check.SkipRegisters())
					}
					if indexed.Defs[name] == nil {
						r.refs = append(r.refs, reference{name: name, symbol: indexed.Uses[name], debug: true})
					}
				})
			}
		}
	}
	return r
}

// isMember reports whether r is the use of one member of a family.
func (r reference) isMember() bool { return r.symbol != nil && r.symbol.IsFamily() && !r.declares }

// ownSymbol returns the symbol that r refers to. For a member of a family, that is the member's own symbol.
func (r reference) ownSymbol() *check.Symbol {
	if r.isMember() {
		return r.symbol.Member(uint64(r.member))
	}
	return r.symbol
}

// familyName returns the family that a name would be a member of: "%r" for "%r7".
func familyName(name string) string { return strings.TrimRight(name, "0123456789") }

// meansTheSame reports whether two references lead to the same declaration. They may come from different resolutions of
// one tree, which have different symbols, so it compares the declaring nodes.
func (r reference) meansTheSame(other reference) bool {
	if r.symbol == nil || other.symbol == nil {
		return r.symbol == other.symbol
	}
	return r.symbol.Ident == other.symbol.Ident && r.member == other.member
}

// firstChanged returns the first name in before that refers to something else in after, or nil.
// The list after has those names in the same order, and may have others among them.
func firstChanged(before, after []reference) *ast.Ident {
	for _, ref := range after {
		if len(before) == 0 || before[0].name != ref.name {
			continue
		}
		if !before[0].meansTheSame(ref) {
			return ref.name
		}
		before = before[1:]
	}
	if len(before) > 0 {
		return before[0].name
	}
	return nil
}
