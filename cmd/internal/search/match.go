package search

import (
	"cmp"
	"iter"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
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

	// Tentative says that it matches only if its generic address can point into a space that was asked for.
	// See [Query.MakesPointer].
	Tentative bool
}

// Matcher runs a query over the units of one module.
type Matcher struct {
	query    *Query
	verdicts map[verdictKey]bool
	Declared Declared

	// What is known of the addresses in the unit that is being searched.
	unit     *check.Unit
	analysed bool
	graphs   analysis.GraphBuilder
	values   *flow.Values
	pending  []analysis.Instruction // from the last that was asked about
}

// verdictKey is all that the patterns and the classes depend on.
type verdictKey struct {
	mnemonic isa.Mnemonic
	form     isa.Form
}

// NewMatcher returns a Matcher for one goroutine.
func (q *Query) NewMatcher() *Matcher {
	return &Matcher{query: q, verdicts: map[verdictKey]bool{}, Declared: Declared{}}
}

// Matches yields the matches of a unit in order.
func (m *Matcher) Matches(unit *check.Unit) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		m.unit, m.analysed = unit, false
		var tracker lineinfo.Tracker
		for i := range unit.Statements {
			s := &unit.Statements[i]
			switch stmt := s.Stmt.(type) {
			case *ast.Loc:
				tracker.Read(stmt)
			case *ast.Instruction:
				role := m.role(s)
				if role == 0 && len(m.query.registers) > 0 {
					continue
				}
				if c := m.selects(stmt, s); c != no && !yield(Match{stmt, tracker.Place(), role, c == tentative}) {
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

// selects judges an instruction by all of the query but its registers.
func (m *Matcher) selects(in *ast.Instruction, s *check.Statement) certainty {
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
		return no
	case len(q.bytes) == 0 && len(q.spaces) == 0:
		return yes
	case len(q.bytes) == 0 && (q.hasSpaceModifier(in) || slices.ContainsFunc(s.Refs, q.namesVariable)):
		return yes // this also takes what converts an address of the space, or takes that of a variable in it
	}
	best := no
	for access := range in.Accesses() {
		switch {
		case len(q.bytes) > 0 && !slices.Contains(q.bytes, access.Bytes):
		case len(q.spaces) == 0:
			return yes
		default:
			best = max(best, m.accessesSpace(access, in, s))
		}
	}
	return best
}
