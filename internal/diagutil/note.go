package diagutil

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// SourceNotes remembers the source positions of diagnostics until the end of a module, because the .file directives that name
// the files may come last. The zero SourceNotes is ready to use.
type SourceNotes struct {
	files  lineinfo.Files
	places map[*diag.Diagnostic]*lineinfo.Place
}

// Read takes the next statement of module scope, and the diagnostics that were found in it. It traverses a function
// only if there is a diagnostic.
func (n *SourceNotes) Read(stmt ast.Stmt, lists ...diag.List) {
	n.files.Read(stmt)
	fn, _ := stmt.(*ast.Function)
	var byNode map[ast.Node]diag.List
	for _, list := range lists {
		for _, d := range list {
			if byNode == nil {
				byNode = map[ast.Node]diag.List{}
			}
			node := ast.Unwrap(d.Node)
			byNode[node] = append(byNode[node], d)
		}
	}
	if byNode == nil {
		return
	}
	if n.places == nil {
		n.places = map[*diag.Diagnostic]*lineinfo.Place{}
	}
	for stmt, place := range lineinfo.Statements(fn) {
		if _, isBlock := stmt.(*ast.Block); isBlock || place == nil {
			continue
		}
		for node := range ast.Preorder(stmt) {
			for _, d := range byNode[node] {
				n.places[d] = place
			}
		}
	}
}

// Finish adds the notes to the diagnostics. Call it after the last statement.
func (n *SourceNotes) Finish() {
	for d, place := range n.places {
		message := "it was compiled from " + n.files.Position(place).String()
		if place.InlinedAt != nil {
			message += ", inlined at " + n.files.Position(place.Outermost()).String()
		}
		d.Notes = append(d.Notes, diag.Note{Message: message})
	}
}
