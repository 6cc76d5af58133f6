package edit

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
)

// If gives in the guard "@pred", and returns it.
//
// If in has a guard already, it runs only when both hold. PTX cannot spell that in one instruction, so [Rewrite],
// [Append] and [When] turn it into a branch around the instruction. If it passes through none of them, its guard
// is left as "@pred&&old", which check and ptxas refuse. To replace a guard, set in.Guard to nil first.
func If(pred *ast.Ident, in *ast.Instruction) *ast.Instruction { return addGuard(pred, false, in) }

// Unless is [If] for the guard "@!pred".
func Unless(pred *ast.Ident, in *ast.Instruction) *ast.Instruction { return addGuard(pred, true, in) }

// bothGuards separates the predicates of an instruction that has several guards, as in "@q&&!p". An [ast.Guard] holds
// only one name, so they share that name until splitGuards turns them into branches.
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

// cutGuard takes the first of several guards off. The rest is nil if there is only one.
func cutGuard(guard *ast.Guard) (first, rest *ast.Guard) {
	if guard == nil || guard.Pred == nil {
		return guard, nil
	}
	before, after, found := strings.Cut(guard.Pred.Name, bothGuards)
	if !found {
		return guard, nil
	}
	after, negated := strings.CutPrefix(after, "!")
	return &ast.Guard{Negated: guard.Negated, Pred: Name(before)}, &ast.Guard{Negated: negated, Pred: Name(after)}
}

// splitGuards returns stmts with a branch in place of each extra guard that [If] has given an instruction.
func splitGuards(stmts []ast.Stmt) []ast.Stmt {
	stmts = slices.Clone(stmts)
	for i, stmt := range stmts {
		switch stmt := ast.Unwrap(stmt).(type) {
		case *ast.Block:
			stmt.Stmts = splitGuards(stmt.Stmts)
		case *ast.Instruction:
			if first, rest := cutGuard(stmt.Guard); rest != nil {
				stmt.Guard = rest
				stmts[i] = When(first, stmt)
			}
		}
	}
	return stmts
}

// When returns a block that runs stmts only if a guard holds, by branching around them otherwise.
// A nil guard always holds, so When(in.Guard, stmts...) runs them exactly when the instruction in runs.
func When(guard *ast.Guard, stmts ...ast.Stmt) *ast.Block {
	if first, rest := cutGuard(guard); rest != nil {
		return When(first, When(rest, stmts...))
	}
	block := &ast.Block{Stmts: splitGuards(stmts)}
	if guard == nil {
		return block
	}
	end := unusedPrefix("$L__skip", block, guard)
	branch := Instruction(isa.OpBra.With(), Name(end))
	branch.Guard = &ast.Guard{Negated: !guard.Negated, Pred: ast.Clone(guard.Pred)}
	block.Stmts = slices.Concat([]ast.Stmt{branch}, block.Stmts, []ast.Stmt{Label(end)})
	return block
}

// unusedPrefix returns stem followed by one or more underscores, such that no name in the nodes starts with the result.
// A new scope around those nodes can declare names with that prefix without hiding any.
func unusedPrefix(stem string, nodes ...ast.Node) string {
	underscores := 1
	for _, n := range nodes {
		astutil.EachName(n, func(name *ast.Ident) {
			if rest, ok := strings.CutPrefix(name.Name, stem); ok {
				underscores = max(underscores, len(rest)-len(strings.TrimLeft(rest, "_"))+1)
			}
		})
	}
	return stem + strings.Repeat("_", underscores)
}
