package analysis

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// global is a function, or a variable of module scope.
type global struct {
	*check.Symbol
	index   int       // in links.globals
	uses    []*global // what its body, initialiser or .alias names
	callees []*global
	aliasee *global
	decls   []*ast.Declaration // in its body

	indirect     bool // it makes a call whose targets are not listed
	holdsPointer bool // it takes the address of a function
	used         bool
	addressTaken bool

	// The last global to name this one, and the last to call it, keep their lists free of repeats.
	lastUser, lastCaller *global
}

func (g *global) use(other *global) {
	if other != nil && other.lastUser != g {
		other.used, other.lastUser = true, g
		g.uses = append(g.uses, other)
	}
}

func (g *global) call(other *global) {
	if other != nil && other.lastCaller != g {
		other.lastCaller = g
		g.callees = append(g.callees, other)
	}
}

// function returns the definition of g, or else its prototype. It is nil for a variable.
func (g *global) function() *ast.Function {
	fn, _ := g.Stmt.(*ast.Function)
	return fn
}

func (g *global) isKernel() bool { return g.function() != nil && g.function().Kernel }

func (g *global) isDeviceFunction() bool { return g.Kind == check.KindFunction && !g.isKernel() }

// declaration returns the declaration of a variable. It is nil for a function.
func (g *global) declaration() *ast.Declaration {
	decl, _ := g.Stmt.(*ast.Declaration)
	return decl
}

// locals yields the variables that the body of g declares.
func (g *global) locals() iter.Seq2[*ast.Declaration, *ast.Variable] {
	return func(yield func(*ast.Declaration, *ast.Variable) bool) {
		for _, decl := range g.decls {
			for v := range variables(decl) {
				if !yield(decl, v) {
					return
				}
			}
		}
	}
}

// next returns where control may go when it enters g.
func (g *global) next() []*global {
	if g.aliasee != nil {
		return []*global{g.aliasee}
	}
	return g.callees
}
