package ast

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// StripDebug removes the debugging information from m: .loc, .file, the debug sections, @@DWARF lines,
// embedded source, and the target option "debug". Comments and blank lines above what is removed stay;
// comments within it or after it on its line go with it.
func StripDebug(m *Module) {
	inspectStmts(m, func(n Node) {
		switch n := n.(type) {
		case *Module:
			n.Stmts, n.Tail = withoutDebug(n.Stmts, n.Tail)
		case *Block:
			n.Stmts, n.Tail = withoutDebug(n.Stmts, n.Tail)
		}
	})
}

func withoutDebug(stmts []Stmt, tail []Comment) ([]Stmt, []Comment) {
	var kept []Stmt
	var above Trivia // of the statements removed since the last one kept
	for _, stmt := range stmts {
		if absent.Is(stmt) {
			continue
		}
		base := stmt.Base()
		if stripDebugFrom(stmt) {
			if base.Trivia != nil {
				above.extend(base.Trivia.Before, base.Trivia.BlankBefore)
			}
			continue
		}
		if above.BlankBefore || above.Before != nil {
			trivia := base.trivia()
			above.extend(trivia.Before, trivia.BlankBefore)
			trivia.Before, trivia.BlankBefore = above.Before, above.BlankBefore
			above = Trivia{}
		}
		kept = append(kept, stmt)
	}
	above.extend(tail, false)
	return kept, above.Before
}

// extend adds comments and a blank line below those that t has above its statement.
func (t *Trivia) extend(comments []Comment, blank bool) {
	for _, c := range comments {
		c.BlankBefore, t.BlankBefore = c.BlankBefore || t.BlankBefore, false
		t.Before = append(t.Before, c)
	}
	t.BlankBefore = t.BlankBefore || blank
}

// stripDebugFrom removes the option "debug" from a target, and reports whether all of stmt must go.
func stripDebugFrom(stmt Stmt) bool {
	switch stmt := stmt.(type) {
	case *Loc, *File, *Dwarf, *SourceSection:
		return true
	case *Section:
		return stmt.Name != nil && (strings.HasPrefix(stmt.Name.Name, ".debug") || strings.HasPrefix(stmt.Name.Name, ".nv_debug"))
	case *Target:
		stmt.Names = slices.DeleteFunc(stmt.Names, func(id *Ident) bool { return id != nil && id.Name == "debug" })
		return len(stmt.Names) == 0
	}
	return false
}

// StripComments removes all comments and #line markers from root. Blank lines between statements stay.
func StripComments(root Node) {
	inspectStmts(root, func(n Node) {
		switch n := n.(type) {
		case *Module:
			n.Tail = nil
		case *Block:
			n.Head, n.Tail = nil, nil
		}
		if stmt, ok := n.(Stmt); ok && stmt.Base().Trivia != nil {
			t := stmt.Base().Trivia
			*t = Trivia{BlankBefore: t.HasBlankLine(), BlankAtEnd: t.BlankAtEnd}
		}
	})
}

// inspectStmts calls f for root and for every statement below it, and saves the time of visiting operands.
func inspectStmts(root Node, f func(Node)) {
	Inspect(root, func(n Node) bool {
		f(n)
		switch n.(type) {
		case *Instruction, *Declaration, *Data:
			return false
		}
		return true
	})
}
