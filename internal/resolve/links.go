package resolve

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// Link adds a name in stmt to the graph, unless it is a local register or a label.
func (w *Walker) Link(stmt ast.Stmt, name *ast.Ident, sym *Symbol, declares bool) {
	if w.Graph == nil || sym == nil || sym.Kind == KindRegister && sym.Owner != nil || sym.Kind == KindLabel || sym.Stmt == nil {
		return
	}
	link := links.Name{
		Ident: name, Declares: declares, Stmt: sym.Stmt, Variable: sym.Variable, Local: sym.Owner != nil, Number: sym.Number(),
	}
	if sym.IsFamily() && !declares {
		_, member, _ := SplitNumber(name.Name)
		link.Member = uint32(member)
	}
	w.Graph.Add(stmt, link)
}

// LinkAll links every name in part, which belongs to stmt.
func (w *Walker) LinkAll(stmt ast.Stmt, part ast.Node) {
	if w.Graph != nil {
		astutil.EachName(part, func(name *ast.Ident) { w.Link(stmt, name, w.Lookup(name.Name), false) })
	}
}
