package search

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// FirstUnsearchable returns the first statement of a unit that might satisfy the query, but that cannot be matched
// because the grammar does not know it. It returns nil if there is none. Only a lenient parse keeps such statements.
func (q *Query) FirstUnsearchable(unit *check.Unit) ast.Stmt {
	// The class and the memory accesses of an instruction come from its form.
	needsForm := len(q.classes) > 0 || len(q.spaces) > 0 || len(q.bytes) > 0
	for i := range unit.Statements {
		s := &unit.Statements[i]
		switch stmt := s.Stmt.(type) {
		case *ast.UnknownDirective:
			if mayHoldInstructions(stmt.Text) {
				return stmt
			}
		case *ast.Instruction:
			if needsForm && s.Entry.Form() == isa.Untyped && q.selectsMnemonic(stmt.Mnemonic) {
				return stmt
			}
		}
	}
	return nil
}

// mayHoldInstructions reports whether a statement that the parser kept as text is an instruction, or is a directive
// with statements in braces, as a function is.
func mayHoldInstructions(text string) bool {
	if !strings.HasPrefix(text, ".") {
		return true
	}
	open, end := strings.IndexByte(text, '{'), strings.LastIndexByte(text, '}')
	return 0 <= open && open < end && strings.Contains(text[open:end], ";")
}
