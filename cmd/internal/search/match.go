package search

import (
	"cmp"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Match is an instruction that meets a query.
type Match struct {
	Instruction *ast.Instruction
	Place       *lineinfo.Place
	Role        isa.Role // what it does with the registers of the pattern, if that has any
}

// Matcher runs a query over the units of one module.
type Matcher struct {
	query    *Query
	verdicts map[verdictKey]bool
	Declared Declared
}

// verdictKey is all that the patterns and the classes depend on.
type verdictKey struct {
	mnemonic isa.Mnemonic
	form     isa.Form
}

// NewMatcher returns a Matcher for one goroutine.
func (q *Query) NewMatcher() *Matcher { return &Matcher{q, map[verdictKey]bool{}, Declared{}} }

// Matches yields the matches of a unit in order.
func (m *Matcher) Matches(unit *check.Unit) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		var tracker lineinfo.Tracker
		for i := range unit.Statements {
			s := &unit.Statements[i]
			switch stmt := s.Stmt.(type) {
			case *ast.Loc:
				tracker.Read(stmt)
			case *ast.Instruction:
				role := m.role(s)
				if (role != 0 || len(m.query.registers) == 0) && m.selects(stmt, s) && !yield(Match{stmt, tracker.Place(), role}) {
					return
				}
			default:
				m.noteDeclarations(s.Refs)
			}
		}
	}
}

func (m *Matcher) noteDeclarations(refs []check.Ref) {
	for _, r := range m.query.registers {
		for _, ref := range refs {
			if ref.Declares && ref.Symbol != nil && ref.Symbol.Kind == check.KindRegister && stem(ref.Name.Name) == stem(r.name) {
				m.Declared[r.name] = true
			}
		}
	}
}

// role returns what an instruction does with the registers of the query.
func (m *Matcher) role(s *check.Statement) (role isa.Role) {
	for _, r := range m.query.registers {
		for _, ref := range s.Refs {
			if r.is(ref) {
				m.Declared[r.name] = true
				role |= cmp.Or(s.Entry.Role(int(ref.Operand)), isa.RoleRead) // a guard is no operand
			}
		}
	}
	return role
}

func (m *Matcher) selects(in *ast.Instruction, s *check.Statement) bool {
	q, key := m.query, verdictKey{in.Mnemonic, s.Entry.Form()}
	verdict, known := m.verdicts[key]
	if !known {
		written := parsePattern(string(in.Mnemonic))
		matches := func(p pattern) bool { return p.matches(written) }
		verdict = slices.ContainsFunc(q.any, matches) && !slices.ContainsFunc(q.none, matches) &&
			(len(q.classes) == 0 || slices.Contains(q.classes, key.form.Class()))
		m.verdicts[key] = verdict
	}
	switch {
	case !verdict:
		return false
	case len(q.bytes) > 0:
		return slices.ContainsFunc(slices.Collect(in.Accesses()), func(a isa.Access) bool {
			return slices.Contains(q.bytes, a.Bytes) && (len(q.spaces) == 0 || q.accessesSpace(a, s))
		})
	case len(q.spaces) > 0:
		return q.concernsSpace(in, s)
	}
	return true
}

func (q *Query) hasSpace(space isa.Space) bool { return slices.Contains(q.spaces, space.Base()) }

func (q *Query) namesVariable(ref check.Ref) bool {
	return ref.Symbol != nil && ref.Symbol.Kind == check.KindVariable && q.hasSpace(ref.Symbol.Space)
}

// accessesSpace counts a generic access if it names a variable of the space.
func (q *Query) accessesSpace(a isa.Access, s *check.Statement) bool {
	return q.hasSpace(a.Space) || slices.ContainsFunc(s.Refs, func(ref check.Ref) bool { return int(ref.Operand) == a.Operand && q.namesVariable(ref) })
}

// concernsSpace reports whether an instruction accesses one of the spaces, converts an address of it, or takes that
// of a variable in it. A generic pointer into a space can come from nowhere else, unless it is passed in.
func (q *Query) concernsSpace(in *ast.Instruction, s *check.Statement) bool {
	for space := range in.Mnemonic.Spaces() {
		if q.hasSpace(space) {
			return true
		}
	}
	return slices.ContainsFunc(s.Refs, q.namesVariable) ||
		slices.ContainsFunc(slices.Collect(in.Accesses()), func(a isa.Access) bool { return q.hasSpace(a.Space) })
}
