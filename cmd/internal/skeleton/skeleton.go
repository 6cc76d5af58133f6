// Package skeleton holds a module in little memory, for commands that need the bodies of only a few functions.
//
// A skeleton has every top-level statement. Of each function body, it keeps only the statements that refer to the rest
// of the module. That is enough for package analysis to tell what a kernel reaches. The bodies that turn out to be
// needed are then parsed again.
package skeleton

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/grammar"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Module is the skeleton of a module.
type Module struct {
	tree     *ast.Module
	program  *analysis.Program
	rereader *grammar.Rereader
}

// Read makes the skeleton of a stream from the parser.
func Read(stream ast.Stream) *Module {
	tree := &ast.Module{Source: stream.Source()}
	for unit := range check.Units(stream) {
		switch stmt := unit.Stmt.(type) {
		case *ast.Bad: // the module is refused anyway, and may consist of nothing else
			unit.Release()
			continue
		case *ast.Function:
			if stmt.Body != nil {
				stmt.Body = ast.Clone(pruned(stmt.Body, linksOf(unit)))
			}
			unit.Release()
		}
		tree.Stmts = append(tree.Stmts, unit.Stmt)
	}
	// A lenient parse gives the same tree for any text that a strict one accepts, so it suits both kinds of stream.
	return &Module{tree, analysis.New(tree), grammar.NewRereader(tree.Source, grammar.Config{Lenient: true})}
}

// linksOf returns the instructions of a function that name something outside it, or that call through a list.
func linksOf(unit *check.Unit) map[ast.Stmt]bool {
	links := map[ast.Stmt]bool{}
	for i := range unit.Statements {
		if s := &unit.Statements[i]; slices.ContainsFunc(s.Refs, isLink) {
			links[s.Stmt] = true
		}
	}
	return links
}

func isLink(ref check.Ref) bool {
	sym := ref.Symbol
	switch {
	case sym == nil:
		return true
	case sym.Kind == check.KindSpecial:
		return false
	case sym.Owner == nil, sym.Kind == check.KindCallTable, sym.Kind == check.KindPrototype:
		return true
	}
	return sym.Variable != nil && sym.Variable.Init != nil
}

// pruned returns a block without its line information, and without the instructions that are not links.
// The labels and variables stay, since debug data may name them. It shares its statements with the original.
func pruned(block *ast.Block, links map[ast.Stmt]bool) *ast.Block {
	kept := &ast.Block{}
	for _, stmt := range block.Stmts {
		switch stmt := stmt.(type) {
		case *ast.Loc, *ast.Bad:
		case *ast.Instruction:
			if links[stmt] {
				kept.Stmts = append(kept.Stmts, stmt)
			}
		case *ast.Block:
			// Inline assembly makes thousands of blocks that have only registers left.
			if inner := pruned(stmt, links); slices.ContainsFunc(inner.Stmts, isMoreThanRegisters) {
				kept.Stmts = append(kept.Stmts, inner)
			}
		default:
			kept.Stmts = append(kept.Stmts, stmt)
		}
	}
	return kept
}

func isMoreThanRegisters(stmt ast.Stmt) bool {
	decl, ok := stmt.(*ast.Declaration)
	return !ok || decl.Space != isa.Reg
}

// Program returns the analysis of the module. Its answers about the instructions of a function are right only after
// [Module.Restore] has been called for that function.
func (m *Module) Program() *analysis.Program { return m.program }

// Restore gives one of the module's functions its whole body again.
func (m *Module) Restore(fn *ast.Function) {
	fn.Body = m.rereader.Statement(fn.Pos()).(*ast.Function).Body
}

// Extract returns what [analysis.Program.ExtractAll] gives for the whole module.
func (m *Module) Extract(functions ...*ast.Function) (*ast.Module, error) {
	outline, err := m.program.ExtractAll(functions)
	if err != nil {
		return nil, err
	}
	needed := map[string]bool{}
	for fn := range outline.Functions() {
		needed[fn.Name.Name] = true
	}
	for fn := range m.program.Functions() {
		if needed[fn.Name.Name] {
			m.Restore(fn)
		}
	}
	return m.program.ExtractAll(functions)
}
