package edit

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// assembler concatenates the modules. PTX needs each name to be declared before its use. So if a module declares
// something that a later one defines, a function gets a prototype there, and a variable is hoisted there.
type assembler struct {
	out      []ast.Stmt
	above    orphanedComments // the comments to put above the next statement
	globals  map[globalName]*global
	moving   map[*global]bool     // the variables being moved up, to detect cycles among their initialisers
	metadata *ast.MetadataSection // the first such section, which takes the nodes of all the others
	input    *input               // the module being processed
}

func (m *merger) assemble(h *header) *ast.Module {
	a := assembler{globals: map[globalName]*global{}, moving: map[*global]bool{}}
	for _, mod := range m.inputs {
		for _, g := range mod.globals {
			a.globals[g.key()] = g
		}
	}
	maps.Copy(a.globals, m.public)
	section := m.joinStrings()
	for i, mod := range m.inputs {
		a.input = mod
		a.above.addComments(headerComments(mod))
		if i == 0 {
			a.emit(h.statements()...)
		}
		a.above.blank = true
		for _, stmt := range mod.Stmts {
			isDroppedDwarf := isDwarf(stmt) && mod != m.dwarf
			if !isHeader(stmt) && !isStrings(stmt) && !isDroppedDwarf {
				a.statement(stmt)
			}
		}
		a.above.addComments(mod.Tail)
		a.above.blank = true
	}
	if section != nil {
		a.emit(section)
	}
	return &ast.Module{Stmts: a.out, Tail: a.above.comments}
}

// headerComments returns the comments on the header of mod, such as its licence. They are kept though the header is not.
func headerComments(mod *input) (comments []ast.Comment) {
	for _, stmt := range mod.Stmts {
		if isHeader(stmt) && stmt.Base().Trivia != nil {
			comments = slices.Concat(comments, stmt.Base().Trivia.Before, stmt.Base().Trivia.After)
		}
	}
	return comments
}

func (a *assembler) emit(stmts ...ast.Stmt) {
	a.above.putAbove(new(undoLog), stmts[0])
	a.out = append(a.out, stmts...)
}

func (a *assembler) named(name *ast.Ident, family bool) *global {
	if name == nil {
		return nil
	}
	return a.globals[globalName{name.Name, family}]
}

func (a *assembler) statement(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.Function:
		if !a.keepsFunction(stmt) {
			return
		}
		a.linkPrototypesIn(stmt.Body)
	case *ast.Declaration:
		a.declaration(stmt)
		return
	case *ast.MetadataSection:
		if a.metadata != nil {
			joinMetadata(a.metadata, stmt)
			return
		}
		a.metadata = stmt
	case *ast.Alias:
		if g := a.named(stmt.Name, false); g != nil && g.input != a.input {
			return
		}
	}
	a.emit(stmt)
}

// keeps reports whether the current module's declaration of g stays. If it does not, keeps makes sure that the chosen
// declaration of g has been emitted instead. A nil g is a name that linking does not affect.
func (a *assembler) keeps(g *global) bool {
	if g == nil {
		return true
	}
	if g.input == a.input && !g.hoisted {
		g.declared = true
		return true
	}
	a.hoist(g)
	return false
}

// keepsFunction is like keeps, but a definition stays even after its prototype has been hoisted.
func (a *assembler) keepsFunction(fn *ast.Function) bool {
	g := a.named(fn.Name, false)
	return a.keeps(g) || g.input == a.input && fn.Body != nil
}

// linkPrototypesIn removes the prototypes in a body that another module's declaration replaces.
func (a *assembler) linkPrototypesIn(block *ast.Block) {
	if block == nil {
		return
	}
	block.Stmts = slices.DeleteFunc(block.Stmts, func(stmt ast.Stmt) bool {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			a.linkPrototypesIn(stmt)
		case *ast.Function:
			return !a.keepsFunction(stmt)
		}
		return false
	})
}

func (a *assembler) declaration(decl *ast.Declaration) {
	var kept []*ast.Variable
	for _, v := range decl.Variables {
		if v == nil || a.keeps(a.named(v.Name, v.Count != nil)) {
			kept = append(kept, v)
		}
	}
	if len(kept) > 0 {
		decl.Variables = kept
		a.emit(decl)
	}
}

// hoist emits a declaration of g ahead of its own module, unless one has been emitted already.
func (a *assembler) hoist(g *global) {
	if g == nil || g.declared {
		return
	}
	g.hoisted = true
	if g.Variable == nil {
		g.declared = true
		a.emit(prototypeOf(g))
		return
	}
	decl := *g.declaration()
	decl.Trivia = nil
	decl.Variables = []*ast.Variable{g.Variable}
	if a.moving[g] {
		// Only an .extern can break a cycle of initialisers. It is used nowhere else, because ptxas warns about it.
		decl.Linkage = ast.Extern
		decl.Variables = []*ast.Variable{{Name: ast.Clone(g.Ident), Dims: g.Variable.Dims}}
	} else {
		a.moving[g] = true
		astutil.EachName(g.Variable.Init, func(name *ast.Ident) { a.hoist(a.named(name, false)) })
	}
	g.declared = true
	a.emit(&decl)
}

// prototypeOf returns a prototype of the function g, with only the directives that a prototype may have.
func prototypeOf(g *global) *ast.Function {
	head := *g.Stmt.(*ast.Function)
	head.Linkage = g.linkage
	head.Trivia, head.Body = nil, nil
	prototype := ast.Clone(&head)
	ast.StripComments(prototype)
	prototype.Directives = slices.DeleteFunc(prototype.Directives, func(stmt ast.Stmt) bool {
		directive, ok := ast.Unwrap(stmt).(*ast.Directive)
		if !ok || head.Kernel {
			return true
		}
		facts, _ := isa.LookupDirective(string(directive.Name))
		return facts.Places&isa.OnPrototype == 0
	})
	return prototype
}
