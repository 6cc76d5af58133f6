package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Extract returns a new module with one kernel or function of this one, and only what it reaches through calls,
// aliases, call targets, and addresses in operands and initialisers. It shares no node with the original.
//
// Line information stays. DWARF describes a module as a whole, so it stays only if all that it names does.
// Otherwise a compilation unit that describes nothing takes its place, so that a debug build stays one.
func (p *Program) Extract(fn *ast.Function) (*ast.Module, error) {
	if err := p.defines(fn); err != nil {
		return nil, err
	}
	e := extractor{links: p.links()}
	e.reached = e.reach(e.named(fn.Name))
	for stmt := range topLevel(p.module) {
		e.add(stmt)
	}
	return ast.Clone(&ast.Module{Source: p.module.Source, Stmts: e.trimDebug(p.module.AddressSize())}), nil
}

// extractor collects the statements that stay. They are the original's own, or shallow copies of them.
type extractor struct {
	*links
	reached marks
	stmts   []ast.Stmt
}

func (e *extractor) keeps(name *ast.Ident) bool {
	g := e.named(name)
	return g != nil && e.reached[g.index]
}

func (e *extractor) add(stmt ast.Stmt) {
	switch original := stmt.(type) {
	case *ast.Function:
		if !e.keeps(original.Name) {
			e.hoist(original.Body)
			return
		}
	case *ast.Alias:
		if !e.keeps(original.Name) {
			return
		}
	case *ast.Declaration:
		decl := *original
		decl.Variables = slices.DeleteFunc(slices.Collect(variables(original)), func(v *ast.Variable) bool {
			return !e.keeps(v.Name)
		})
		if stmt = &decl; len(decl.Variables) == 0 {
			return
		}
	}
	e.stmts = append(e.stmts, stmt)
}

// hoist saves the prototypes and aliases in a body that is dropped: they belong to the whole module.
func (e *extractor) hoist(body *ast.Block) {
	for stmt := range statements(body) {
		switch stmt.(type) {
		case *ast.Function, *ast.Alias:
			e.add(stmt)
		}
	}
}
