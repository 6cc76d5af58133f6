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

// Match is an instruction that satisfies a query.
type Match struct {
	Instruction *ast.Instruction
	Place       *lineinfo.Place
	Role        isa.Role // whether it reads or writes the registers of the pattern, if there are any

	// Tentative is true if the instruction matches only when its generic address can point into a requested state
	// space. See [Query.MakesPointer].
	Tentative bool
}

// Matcher runs a query over the units of one module.
type Matcher struct {
	query    *Query
	selected map[mnemonicKey]bool
	Declared Declared

	// These fields hold the dataflow analysis of the current unit, which is computed on first use.
	unit     *check.Unit
	analysed bool
	graphs   analysis.GraphBuilder
	values   *flow.Values
	pending  []analysis.Instruction // the unit's instructions, starting at the one that was last looked up
}

// mnemonicKey caches whether the patterns and classes select an instruction, which depends on nothing else.
type mnemonicKey struct {
	mnemonic isa.Mnemonic
	form     isa.Form
}

// NewMatcher returns a Matcher for one goroutine.
func (q *Query) NewMatcher() *Matcher {
	return &Matcher{query: q, selected: map[mnemonicKey]bool{}, Declared: Declared{}}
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
			if ref.Declares && ref.Symbol != nil && ref.Symbol.Kind == check.KindRegister && familyName(ref.Name.Name) == familyName(r.name) {
				m.Declared[r.name] = true
			}
		}
	}
}

// role returns whether an instruction reads or writes the registers of the query, or 0 if it does not use them.
func (m *Matcher) role(s *check.Statement) (role isa.Role) {
	for _, r := range m.query.registers {
		for _, ref := range s.Refs {
			if r.matches(ref) {
				m.Declared[r.name] = true
				role |= cmp.Or(s.Entry.Role(int(ref.Operand)), isa.RoleRead) // a guard has no operand role, and is read
			}
		}
	}
	return role
}

// selectsMnemonic checks a mnemonic against the patterns to include and to exclude.
func (q *Query) selectsMnemonic(mnemonic isa.Mnemonic) bool {
	written := parsePattern(string(mnemonic))
	matches := func(p pattern) bool { return p.matches(written) }
	return slices.ContainsFunc(q.include, matches) && !slices.ContainsFunc(q.exclude, matches)
}

// selects checks an instruction against every part of the query except its registers.
func (m *Matcher) selects(in *ast.Instruction, s *check.Statement) certainty {
	q, key := m.query, mnemonicKey{in.Mnemonic, s.Entry.Form()}
	selected, known := m.selected[key]
	if !known {
		hasClass := len(q.classes) == 0 || slices.Contains(q.classes, key.form.Class())
		selected = hasClass && q.selectsMnemonic(in.Mnemonic)
		m.selected[key] = selected
	}
	switch {
	case !selected:
		return no
	case len(q.bytes) == 0 && len(q.spaces) == 0:
		return yes
	case len(q.bytes) == 0 && (q.hasSpaceModifier(in) || slices.ContainsFunc(s.Refs, q.namesVariable)):
		return yes // this includes converting an address of the space, and taking the address of a variable in it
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
