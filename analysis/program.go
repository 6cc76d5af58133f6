// Package analysis answers questions about a module: what a kernel needs to be launched ([Program.Info]),
// which parts of the module it reaches ([Program.Extract], [Program.CallGraph]), how control flows through it
// ([Program.CFG]), and which registers an instruction uses ([Program.Reads], [Program.Writes]).
//
// It does not judge the module. For one that package check refuses, the answers cover what can be resolved.
package analysis

import (
	"errors"
	"iter"
	"strings"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Program is a module and what has been worked out about it so far. Each fact is computed when it is first
// needed. A Program never changes its module, and may be used from many goroutines. After changing the module
// yourself, make a new one.
type Program struct {
	module *ast.Module

	names     func() *check.Info // without the registers of functions, which cost most
	registers func() *check.Info
	links     func() *links
	files     func() map[uint32]string
}

// New returns the Program of m.
func New(m *ast.Module) *Program {
	if m == nil {
		m = &ast.Module{}
	}
	p := &Program{module: m}
	p.names = sync.OnceValue(func() *check.Info { return check.Names(m, check.SkipRegisters()) })
	p.registers = sync.OnceValue(func() *check.Info { return check.Names(m) })
	p.links = sync.OnceValue(func() *links { return link(m, p.names()) })
	p.files = sync.OnceValue(func() map[uint32]string { return sourceFiles(m) })
	return p
}

// Functions yields the kernels and functions that the module defines, in order.
func (p *Program) Functions() iter.Seq[*ast.Function] {
	return func(yield func(*ast.Function) bool) {
		for fn := range p.module.Functions() {
			if fn.Name != nil && fn.Body != nil && !yield(fn) {
				return
			}
		}
	}
}

func (p *Program) defines(fn *ast.Function) error {
	if fn == nil || fn.Body == nil || p.names().Defs[fn.Name] == nil {
		return errors.New("the function is not one that the module defines")
	}
	return nil
}

// statements yields the statements of a block, with those of nested blocks in their place.
func statements(block *ast.Block) iter.Seq[ast.Stmt] {
	return func(yield func(ast.Stmt) bool) { flatten(block, yield) }
}

func flatten(block *ast.Block, yield func(ast.Stmt) bool) bool {
	if block == nil {
		return true
	}
	for _, stmt := range block.Stmts {
		if inner, nested := stmt.(*ast.Block); nested {
			if !flatten(inner, yield) {
				return false
			}
		} else if !absent.Is(stmt) && !yield(stmt) {
			return false
		}
	}
	return true
}

// topLevel yields the statements of module scope.
func topLevel(m *ast.Module) iter.Seq[ast.Stmt] { return statements(&ast.Block{Stmts: m.Stmts}) }

// variables yields the named variables of a declaration, which may be nil.
func variables(decl *ast.Declaration) iter.Seq[*ast.Variable] {
	return func(yield func(*ast.Variable) bool) {
		if decl == nil {
			return
		}
		for _, v := range decl.Variables {
			if v != nil && v.Name != nil && !yield(v) {
				return
			}
		}
	}
}

// eachName calls f for each name in n, which may be nil. It takes the commonest operands by a short cut.
func eachName(n ast.Node, f func(*ast.Ident)) {
	switch n := n.(type) {
	case *ast.IntLit, *ast.FloatLit:
	case *ast.Address:
		if n != nil {
			eachName(n.Base, f) // the offset is a constant
		}
	case *ast.Vector:
		for i := 0; n != nil && i < len(n.Elems); i++ {
			eachName(n.Elems[i], f)
		}
	case *ast.Ident:
		if n != nil {
			f(n)
		}
	default:
		ast.Inspect(n, func(n ast.Node) bool {
			if name, ok := n.(*ast.Ident); ok {
				f(name)
			}
			return true
		})
	}
}

// is goes by the name alone, so that an untyped branch or call is still one.
func is(in *ast.Instruction, op isa.Op) bool {
	rest, ok := strings.CutPrefix(string(in.Mnemonic), string(op))
	return ok && (rest == "" || rest[0] == '.')
}
