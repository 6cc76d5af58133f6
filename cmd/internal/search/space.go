package search

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// A generic address may point into any state space. For --space, an access through one is judged in three steps:
//
//  1. If the function's own code shows which space the address is in, that decides.
//  2. Otherwise it may be global, since a pointer from the host is.
//  3. It may be in another space only if the kernel makes a generic pointer into that space somewhere. That is known
//     only once the whole module has been read, so such a match is tentative.

// certainty says whether an instruction satisfies a query.
type certainty int

const (
	no certainty = iota
	tentative
	yes
)

func (q *Query) hasSpace(space isa.Space) bool { return slices.Contains(q.spaces, space.Base()) }

func (q *Query) namesVariable(ref check.Ref) bool {
	return ref.Symbol != nil && ref.Symbol.Kind == check.KindVariable && q.hasSpace(ref.Symbol.Space)
}

// hasSpaceModifier reports whether an instruction has one of the query's spaces in its mnemonic.
func (q *Query) hasSpaceModifier(in *ast.Instruction) bool {
	for space := range in.Mnemonic.Spaces() {
		if q.hasSpace(space) {
			return true
		}
	}
	return false
}

// HasTentativeMatches reports whether a [Match] of the query can be tentative.
func (q *Query) HasTentativeMatches() bool {
	return slices.ContainsFunc(q.spaces, func(space isa.Space) bool { return space != isa.Global })
}

// MakesPointer reports whether a function or an initialiser makes a generic pointer into one of the query's spaces. A
// tentative match counts only if it can run in the same kernel as such a unit.
func (q *Query) MakesPointer(unit *check.Unit) bool {
	return slices.ContainsFunc(unit.Statements, func(s check.Statement) bool {
		if in, ok := s.Stmt.(*ast.Instruction); ok {
			return q.hasSpaceModifier(in) && s.Entry.Effects().Computes == isa.OperationToGeneric
		}
		return slices.ContainsFunc(s.Refs, func(ref check.Ref) bool { return !ref.Declares && q.namesVariable(ref) })
	})
}

// accessesSpace says whether one memory access of an instruction is to a space of the query.
func (m *Matcher) accessesSpace(a isa.Access, in *ast.Instruction, s *check.Statement) certainty {
	q, space := m.query, a.Space
	if space == isa.Generic {
		if !slices.ContainsFunc(q.spaces, a.Reaches) {
			return no
		}
		space = m.spaceOfAddress(in, s, a.Operand)
	}
	switch {
	case q.hasSpace(space), space == isa.Generic && q.hasSpace(isa.Global) && a.Reaches(isa.Global):
		return yes
	case space != isa.Generic:
		return no
	case !a.Reaches(isa.Global):
		return yes // the instruction cannot access global memory; an mbarrier operation is an example
	}
	return tentative
}

// spaceOfAddress returns the space that a generic address points into, or [isa.Generic] if that is not known.
func (m *Matcher) spaceOfAddress(in *ast.Instruction, s *check.Statement, operand int) isa.Space {
	for _, ref := range s.Refs {
		if int(ref.Operand) == operand && ref.Symbol != nil && ref.Symbol.Kind == check.KindVariable {
			return ref.Symbol.Space
		}
	}

	// Most functions have no generic access, and so are never analysed.
	if !m.analysed {
		m.analysed, m.values = true, nil
		if graph, _ := m.graphs.Graph(m.unit); graph != nil { // a function with errors may have no graph
			m.values, m.pending = flow.New(graph).Values(), graph.Instructions
		}
	}
	next := slices.IndexFunc(m.pending, func(other analysis.Instruction) bool { return other.Instruction == in })
	if m.values == nil || next < 0 {
		return isa.Generic
	}
	m.pending = m.pending[next:]
	space, _ := m.values.Operand(&m.pending[0], operand).Space()
	return space
}
