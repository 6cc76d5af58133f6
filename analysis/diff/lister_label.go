package diff

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis/internal/symbol"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// maxExpandedFamily is the largest N for which "L<N>" in .branchtargets is expanded and compared label by label. The
// labels of a larger family are pinned instead, since expanding many such families would take quadratic time.
const maxExpandedFamily = 256

// encodeBranchTable encodes a .branchtargets directive as the list of its labels.
func (l *lister) encodeBranchTable(table *ast.BranchTargets) {
	if len(l.refs) == 0 || l.refs[0].Symbol == nil || slices.ContainsFunc(table.Targets, isLargeFamily) {
		l.encodeNode(table)
		return
	}
	l.encodeIdent(table.Label)
	l.text = append(l.text, ".branchtargets"...)
	for _, label := range l.refs[0].Symbol.Targets() {
		l.encodeSymbol(check.Ref{Symbol: label}, label.Name)
	}
}

func isLargeFamily(e ast.Expr) bool {
	family, ok := e.(*ast.Family)
	return ok && family != nil && family.Name != nil && family.Count.Uint64() > maxExpandedFamily
}

// pin finds the local names that must not be renamed, because something that is compared as text refers to them. That
// is either unparsed text, or a branch table that is too large to expand.
func (l *lister) pin(unit *check.Unit) {
	l.pinned = map[string]bool{}
	for word := range symbol.Mentions(unit) {
		l.pinned[stem(word)] = true
	}
	for i := range unit.Statements {
		table, ok := unit.Statements[i].Stmt.(*ast.BranchTargets)
		if !ok || !slices.ContainsFunc(table.Targets, isLargeFamily) {
			continue
		}
		for _, target := range table.Targets {
			if family, ok := target.(*ast.Family); ok && family != nil && family.Name != nil {
				l.pinned[stem(family.Name.Name)] = true
			}
		}
	}
}

// stem returns a name without its trailing digits.
func stem(name string) string { return strings.TrimRight(name, "0123456789") }

// dropUnusedLabels removes the labels that nothing refers to, other than debug data.
func (l *lister) dropUnusedLabels() {
	l.lines = slices.DeleteFunc(l.lines, func(line line) bool {
		_, isLabel := line.node.(*ast.Label)
		return isLabel && len(line.locals) == 1 && !l.locals[line.locals[0]].used
	})
}
