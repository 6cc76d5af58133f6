package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/internal/names"
)

// link tells the graph of a name in stmt, unless that is a register or a label.
func (w *walker) link(stmt ast.Stmt, name *ast.Ident, sym *Symbol, declares bool) {
	if w.graph == nil || sym == nil || sym.Kind == KindRegister && sym.Owner != nil || sym.Kind == KindLabel || sym.Stmt == nil {
		return
	}
	link := links.Name{
		Ident: name, Declares: declares, Stmt: sym.Stmt, Variable: sym.Variable, Local: sym.Owner != nil, Number: sym.Number(),
	}
	if sym.IsFamily() && !declares {
		_, member, _ := splitNumber(name.Name)
		link.Member = uint32(member)
	}
	w.graph.Add(stmt, link)
}

// linkAll links the names that a part of a directive uses.
func (w *walker) linkAll(stmt ast.Stmt, part ast.Node) {
	if w.graph != nil {
		names.Each(part, func(name *ast.Ident) { w.link(stmt, name, w.lookup(name.Name), false) })
	}
}
