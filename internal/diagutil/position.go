package diagutil

import (
	"fmt"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
)

// A program may put the statements of two modules in one tree. A position is only an offset, and does not say which
// text it belongs to, so an error in such a statement could blame an innocent line. A node therefore keeps its position
// only if the module's source still spells some of it there.

// IsForeign reports whether a node has positions that do not refer to source. If the statement that holds the node
// is given, it is compared too, so that a name which a pass has changed keeps the position of the old name.
func IsForeign(source *ast.Source, node ast.Node, statement ...ast.Stmt) bool {
	if source == nil || syntax.IsAbsent(node) {
		return false
	}
	found, missed := compareSpelling(source, node)
	for _, stmt := range statement {
		if !found && !syntax.IsAbsent(stmt) && stmt.Pos() <= node.Pos() && node.End() <= stmt.End() {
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
		switch text := TextAt(source, part); part := part.(type) {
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

// TextAt returns the text at the span of a node, or "" if source has no such span.
func TextAt(source *ast.Source, node ast.Node) string {
	if from, to := node.Pos(), node.End(); source != nil && 0 < from && from < to && to.Offset() <= len(source.Text) {
		return source.Text[from.Offset():to.Offset()]
	}
	return ""
}

// AddNote appends a note to d. The note points at a node, or at nothing if at is nil. A note about a node that has no
// position in the source of d is left out.
func AddNote(d *diag.Diagnostic, at ast.Node, format string, args ...any) {
	note := diag.Note{Message: fmt.Sprintf(format, args...)}
	if !syntax.IsAbsent(at) {
		if d.Source.Position(at.Pos()).Line == 0 || IsForeign(d.Source, at) {
			return
		}
		note.Span = ast.SpanOf(at)
	}
	d.Notes = append(d.Notes, note)
}
