package edit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/isa"
)

// If gives in the guard "@pred", and returns it.
//
// If in has a guard already, it runs only when both hold. PTX cannot spell that in one instruction, so [Rewrite] and
// [Append] turn it into a branch round the instruction. To insert it by other means, use [When] instead: the guard
// is otherwise left as "@pred&&old", which check and ptxas refuse.
func If(pred *ast.Ident, in *ast.Instruction) *ast.Instruction { return addGuard(pred, false, in) }

// Unless is [If] for the guard "@!pred".
func Unless(pred *ast.Ident, in *ast.Instruction) *ast.Instruction { return addGuard(pred, true, in) }

// bothGuards joins the predicates of an instruction with several guards, until splitGuards takes them apart.
const bothGuards = "&&"

func addGuard(pred *ast.Ident, negated bool, in *ast.Instruction) *ast.Instruction {
	guard := &ast.Guard{Negated: negated, Pred: ast.Clone(pred)}
	if old := in.Guard; old != nil && old.Pred != nil && pred != nil && !ast.Equal(old, guard) {
		name := pred.Name + bothGuards
		if old.Negated {
			name += "!"
		}
		guard.Pred = Name(name + old.Pred.Name)
	}
	in.Guard = guard
	return in
}

// splitGuards returns stmts with a branch in place of each extra guard that [If] has given an instruction.
func splitGuards(stmts []ast.Stmt) []ast.Stmt {
	stmts = slices.Clone(stmts)
	for i, stmt := range stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			stmt.Stmts = splitGuards(stmt.Stmts)
		case *ast.Instruction:
			if stmt.Guard == nil || stmt.Guard.Pred == nil {
				continue
			}
			if first, rest, several := strings.Cut(stmt.Guard.Pred.Name, bothGuards); several {
				outer := &ast.Guard{Negated: stmt.Guard.Negated, Pred: Name(first)}
				rest, negated := strings.CutPrefix(rest, "!")
				stmt.Guard = &ast.Guard{Negated: negated, Pred: Name(rest)}
				stmts[i] = When(outer, splitGuards([]ast.Stmt{stmt})...)
			}
		}
	}
	return stmts
}

// When returns a block that runs stmts only if a guard holds, by branching round them otherwise.
// A nil guard always holds, so When(in.Guard, stmts...) runs them exactly when the instruction in runs.
func When(guard *ast.Guard, stmts ...ast.Stmt) *ast.Block {
	block := &ast.Block{Stmts: slices.Clone(stmts)}
	if guard == nil {
		return block
	}
	end := unusedPrefix("$L__skip", block, guard)
	branch := Instruction(isa.OpBra.With(), Name(end))
	branch.Guard = &ast.Guard{Negated: !guard.Negated, Pred: ast.Clone(guard.Pred)}
	block.Stmts = slices.Concat([]ast.Stmt{branch}, stmts, []ast.Stmt{Label(end)})
	return block
}

// unusedPrefix returns stem with enough underscores after it, at least one, that no name in the nodes starts with it.
// A new scope round those nodes can declare such names without hiding any.
func unusedPrefix(stem string, nodes ...ast.Node) string {
	underscores := 1
	for _, n := range nodes {
		names.Each(n, func(name *ast.Ident) {
			if rest, ok := strings.CutPrefix(name.Name, stem); ok {
				underscores = max(underscores, len(rest)-len(strings.TrimLeft(rest, "_"))+1)
			}
		})
	}
	return stem + strings.Repeat("_", underscores)
}
