// Package resolved finds the declarations for "parse --json --resolve". It joins package astjson, which has the
// format, to package check, which resolves names and stands above astjson in the order of imports.
package resolved

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/check"
)

// Stream is a module whose names are resolved as its statements are read.
type Stream struct {
	ast.Stream
	unit *check.Unit              // of the statement that was read last
	refs map[*ast.Ident]check.Ref // of that unit

	// firstSeen has the position of the first declaration of each symbol of module scope. The symbol itself moves
	// from a prototype to the definition, and all of its uses must lead to one place.
	firstSeen map[*check.Symbol]ast.Pos

	member uint64 // what the last result of [Stream.Lookup] points to
}

// New returns a stream with the statements of module.
func New(module ast.Stream) *Stream {
	return &Stream{Stream: module, firstSeen: map[*check.Symbol]ast.Pos{}}
}

// Statements yields the statements of module scope.
func (s *Stream) Statements() iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) {
		for unit := range check.Units(s.Stream) {
			s.index(unit)
			if !yield(unit.Stmt) {
				return
			}
		}
	}
}

// Release says that the statement that was read last is no longer needed.
func (s *Stream) Release() { s.unit.Release() }

func (s *Stream) index(unit *check.Unit) {
	s.unit = unit
	// Clearing the old map would cost as much for each small function as for the largest one before it.
	s.refs = make(map[*ast.Ident]check.Ref, 3*len(unit.Statements))
	for _, statement := range unit.Statements {
		for _, ref := range statement.Refs {
			if ref.Symbol == nil {
				continue
			}
			s.refs[ref.Name] = ref
			if ref.Declares && ref.Symbol.Owner == nil && s.firstSeen[ref.Symbol] == 0 {
				s.firstSeen[ref.Symbol] = ref.Name.Pos()
			}
		}
	}
}

// Lookup returns the declaration of a name in the statement that was read last, for [astjson.EncodeResolved].
func (s *Stream) Lookup(name *ast.Ident) (astjson.Declaration, bool) {
	ref, ok := s.refs[name]
	if !ok {
		return astjson.Declaration{}, false
	}
	symbol := ref.Symbol
	declaration := astjson.Declaration{
		Category: symbol.Kind.String(), Local: symbol.Owner != nil,
		Parameter: symbol.IsParameter(), Result: symbol.IsResult(),
		Space: symbol.Space, Type: symbol.Type, Vector: symbol.Vector,
	}
	if symbol.IsKernel() {
		declaration.Category = "kernel"
	}
	if declaration.Local {
		declaration.Pos = symbol.Ident.Pos()
	} else {
		declaration.Pos = s.firstSeen[symbol]
	}
	if symbol.IsFamily() && !ref.Declares {
		s.member = uint64(ref.Member)
		declaration.Member = &s.member
	}
	return declaration, true
}
