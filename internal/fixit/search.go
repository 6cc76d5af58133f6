package fixit

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// Search limits the work of looking through a module for the cause of an error. One search may read the whole module,
// so all the searches in a module share one budget, which keeps the time linear in a file full of errors.
// The zero Search has its whole budget left.
type Search struct{ spent int }

const (
	searchBudget = 4_000_000 // in steps, such as the comparison of two names
	bytesPerStep = 32
)

// Spend takes steps from the budget, and reports whether any of the budget was left before.
func (s *Search) Spend(steps int) bool {
	if s.spent >= searchBudget {
		return false
	}
	s.spent += steps
	return true
}

// Mention is a name to look for in a text.
type Mention struct {
	Name   string
	Family bool     // Name is the prefix of a family such as "%r<4>", and any of its members counts
	Except ast.Span // a mention that starts here does not count
}

// Finds reports whether the name is mentioned within a span of the source. Once the budget is spent, it reports true.
//
// A typo may be in a declaration or in a use, and the other mentions of the name tell which. They are looked for in
// the text, because the checker has not reached most of them, and a stream may not have parsed them yet.
func (s *Search) Finds(m Mention, source *ast.Source, within ast.Span) bool {
	text, done := source.Text[:within.To.Offset()], within.From.Offset()
	for m.Name != "" {
		if !s.Spend(1) {
			return true
		}
		skipped, _, found := strings.Cut(text[done:], m.Name)
		s.Spend(len(skipped) / bytesPerStep)
		if !found {
			break
		}
		start := done + len(skipped)
		done = start + len(m.Name)
		excepted := m.Except.From.Offset() <= start && start < m.Except.To.Offset()
		if !excepted && isWholeName(text, start, done, m.Family) {
			return true
		}
	}
	return false
}

// isWholeName reports whether text[start:end] is a whole name or, for a family, a whole name without its number.
func isWholeName(text string, start, end int, family bool) bool {
	if start > 0 && text[start] != '%' && (syntax.IsWordByte(text[start-1]) || text[start-1] == '%' || text[start-1] == '.') {
		return false
	}
	rest := text[end:]
	if family {
		if rest == "" || !isDigit(rest[0]) {
			return false
		}
		rest = strings.TrimLeft(rest, "0123456789")
	}
	return rest == "" || !syntax.IsWordByte(rest[0])
}
