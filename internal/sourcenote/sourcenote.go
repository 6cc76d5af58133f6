// Package sourcenote adds to a diagnostic the line that its instruction was compiled from, where a .loc gives one.
package sourcenote

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Notes keeps the places of diagnostics until the end of a module, since its .file directives may come last.
type Notes struct {
	files  lineinfo.Files
	places map[*diag.Diagnostic]*lineinfo.Place
}

// Read takes a statement of module scope, with the lists of diagnostics that arose in it.
// It walks a function only if there are any.
func (n *Notes) Read(stmt ast.Stmt, lists ...diag.List) {
	n.files.Read(stmt)
	fn, _ := stmt.(*ast.Function)
	var waiting map[ast.Node]diag.List
	for _, list := range lists {
		for _, d := range list {
			if waiting == nil {
				waiting = map[ast.Node]diag.List{}
			}
			node := ast.Unwrap(d.Node)
			waiting[node] = append(waiting[node], d)
		}
	}
	if waiting == nil {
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
			for _, d := range waiting[node] {
				n.places[d] = place
			}
		}
	}
}

// Finish adds the notes, once the module has been read.
func (n *Notes) Finish() {
	for d, place := range n.places {
		message := "it was compiled from " + n.files.Position(place).String()
		if place.InlinedAt != nil {
			message += ", inlined at " + n.files.Position(place.Outermost()).String()
		}
		d.Notes = append(d.Notes, diag.Note{Message: message})
	}
}
