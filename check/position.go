package check

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// A program may put the statements of two modules in one tree. A position is only an offset, and does not say which
// text it belongs to, so an error in such a statement could blame an innocent line. A node therefore keeps its position
// only if the module's source still spells some of it there.

// isForeign reports whether a node has positions that do not refer to source. If the statement that holds the node
// is given, it is compared too, so that a name which a pass has changed keeps the position of the old name.
func isForeign(source *ast.Source, node ast.Node, statement ...ast.Stmt) bool {
	if source == nil || absent.Is(node) {
		return false
	}
	found, missed := compareSpelling(source, node)
	for _, stmt := range statement {
		if !found && !absent.Is(stmt) && stmt.Pos() <= node.Pos() && node.End() <= stmt.End() {
			found, missed = compareSpelling(source, stmt)
		}
	}
	return missed && !found
}

// compareSpelling looks for the names and the instructions of a node at their positions in source.
// It stops at the first that it finds. Missed says whether it had looked for one in vain by then.
func compareSpelling(source *ast.Source, node ast.Node) (found, missed bool) {
	budget := 32 // nodes, since a statement may be a whole function
	for part := range ast.Preorder(node) {
		if budget--; budget < 0 {
			break
		}
		if part.Pos() == 0 {
			continue
		}
		switch text := textAt(source, part); part := part.(type) {
		case *ast.Ident:
			found = text == part.Name
		case *ast.Instruction:
			name, _, _ := strings.Cut(string(part.Mnemonic), ".")
			isGuarded := strings.HasPrefix(text, "@") && strings.Contains(text, name)
			found = (isGuarded || strings.HasPrefix(text, name)) && strings.HasSuffix(text, ";")
		default:
			continue
		}
		if found {
			break
		}
		missed = true
	}
	return found, missed
}

// textAt returns the text at the span of a node, or "" if source has no such span.
func textAt(source *ast.Source, node ast.Node) string {
	if from, to := node.Pos(), node.End(); source != nil && 0 < from && from < to && to.Offset() <= len(source.Text) {
		return source.Text[from.Offset():to.Offset()]
	}
	return ""
}

// unplaceForeignFunctions takes the positions from the diagnostics of each function that claims the place of another.
// The modules of one program look much alike, so the statements of such a function may match the source by chance.
// A function that was only renamed keeps its positions, because no other function has its old name.
func (c *checker) unplaceForeignFunctions() {
	for _, d := range slices.Concat(c.errors, c.warnings) {
		if d.Function == nil || d.Function.Name == nil {
			continue
		}
		written := textAt(c.source, d.Function.Name)
		if owner := c.Single(written); written != d.Function.Name.Name && owner != nil && owner.Ident.Span == d.Function.Name.Span {
			d.Source, d.Span, d.Fixes = nil, ast.Span{}, nil
			d.Notes = slices.DeleteFunc(d.Notes, func(note diag.Note) bool { return note.Span.From != 0 })
		}
	}
}
