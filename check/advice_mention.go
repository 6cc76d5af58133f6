package check

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/fixit"
	"github.com/ptxpeg/ptxpeg/internal/token"
)

// A typo may be in a declaration or in a use, and the other mentions of the name tell which. They are counted in
// the text, since the walk has not reached most of them, and a stream may not have parsed them yet.

// bytesPerSearch is how much text costs as much of the searchBudget as a node does.
const bytesPerSearch = 32

// mentions counts a name, or the members of the family with that prefix, up to most. It leaves out one span, and
// looks only in the current function if local is set. It returns most once the budget is spent.
func (c *checker) mentions(name string, family, local bool, except ast.Span, most int) (count int) {
	within := ast.Span{From: 1, To: ast.Pos(len(c.source.Text) + 1)}
	if fn := c.outermost; local && !absent.Is(fn) && within.From <= fn.Pos() && fn.Pos() < fn.End() && fn.End() <= within.To {
		within = ast.SpanOf(fn)
	}
	text, done := c.source.Text[:within.To.Offset()], within.From.Offset()
	for count < most && name != "" {
		if c.searched >= searchBudget {
			return most
		}
		i := strings.Index(text[done:], name)
		if i < 0 {
			c.searched += (len(text) - done) / bytesPerSearch
			break
		}
		c.searched += 1 + i/bytesPerSearch
		start := done + i
		done = start + len(name)
		if inSpan := except.From.Offset() <= start && start < except.To.Offset(); !inSpan && isWhole(text, start, done, family) {
			count++
		}
	}
	return count
}

// isWhole reports whether text[start:end] is a whole name or, for a family, a whole name but for its number.
func isWhole(text string, start, end int, family bool) bool {
	if start > 0 && text[start] != '%' && (token.IsWordByte(text[start-1]) || text[start-1] == '%' || text[start-1] == '.') {
		return false
	}
	rest := text[end:]
	if family {
		rest = strings.TrimLeftFunc(rest, isDigit)
	}
	return (len(rest) < len(text[end:]) || !family) && (rest == "" || !token.IsWordByte(rest[0]))
}

// declaresUnused reports whether stmt, which is to replace the current statement, declares a name that the rest of
// the text does not have. Kernels are used from outside.
func (c *checker) declaresUnused(stmt ast.Stmt) (unused bool) {
	_, local := c.outermost.(*ast.Function)
	ast.Inspect(stmt, func(n ast.Node) bool {
		name := fixit.DeclaredName(n)
		v, _ := n.(*ast.Variable)
		fn, isFunction := n.(*ast.Function)
		if name != nil && name.Name != "_" && !unused && !(isFunction && fn.Kernel) {
			unused = c.mentions(name.Name, v != nil && v.Count != nil, local && !isFunction, ast.SpanOf(c.at), 1) == 0
		}
		_, isInstruction := n.(*ast.Instruction)
		return !unused && !isInstruction && v == nil && !(isFunction && fn.Body == nil)
	})
	return unused
}
