package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// branchTable is a .branchtargets list that an indexed branch uses.
type branchTable struct {
	labels []*check.Symbol
	users  int    // how many branches use it
	edges  []Edge // the edges that each of those branches gets
}

// branchTables holds the branch tables of one function.
type branchTables struct {
	bySymbol map[*check.Symbol]*branchTable
	byLabels map[labelList]*branchTable
	labels   int // the total number of labels in the tables
}

// labelList identifies a slice of labels by its memory. Package check gives the same slice to all tables that consist
// of the same "L<N>", so those tables are read only once.
type labelList struct {
	first  **check.Symbol
	length int
}

const (
	// The branches that use a table share a dispatch block if they would otherwise have more than maxCaseEdges edges.
	maxCaseEdges = 1024
	// The tables of a function may list maxTableLabels labels, plus one for each statement. A limit is needed because
	// each "L<N>" takes only a few bytes, but can stand for all the labels of the function.
	maxTableLabels = 1 << 20
)

func (b *GraphBuilder) indexedTarget(s *check.Statement, operand int) (*branchTable, error) {
	name, sym, err := b.targetOf(s, operand)
	if err != nil {
		return nil, err
	}
	if sym == nil || sym.Kind != check.KindBranchTable {
		return nil, b.errorAt(name, codeFor(sym), phrase.Code(name.Name)+" is not a `.branchtargets` list in this scope")
	}
	if b.tables.byLabels == nil {
		b.tables.byLabels, b.tables.bySymbol = map[labelList]*branchTable{}, map[*check.Symbol]*branchTable{}
	}
	if b.tables.bySymbol[sym] == nil {
		b.tables.bySymbol[sym], err = b.readTable(sym)
		if err != nil {
			return nil, err
		}
	}
	b.tables.bySymbol[sym].users++
	return b.tables.bySymbol[sym], nil
}

// readTable returns the table that a .branchtargets declares, and marks its labels as branch targets.
func (b *GraphBuilder) readTable(sym *check.Symbol) (*branchTable, error) {
	const incomplete = "not every one of these targets is a label in this scope"
	labels := sym.Targets()
	if len(labels) == 0 || int64(len(labels)) != tableLength(sym.Stmt.(*ast.BranchTargets)) {
		return nil, b.errorAt(sym.Stmt, codeFor(nil), incomplete)
	}
	key := labelList{&labels[0], len(labels)}
	if b.tables.byLabels[key] != nil {
		return b.tables.byLabels[key], nil
	}
	b.tables.labels += len(labels)
	if b.tables.labels > maxTableLabels+len(b.unit.Statements) {
		return nil, b.errorAt(sym.Stmt, code.TooLarge, "the function's tables list over a million labels, which is too many for a graph")
	}
	for _, label := range labels {
		if !b.markTarget(label) {
			return nil, b.errorAt(sym.Stmt, codeFor(label), incomplete)
		}
	}
	b.tables.byLabels[key] = &branchTable{labels: labels}
	return b.tables.byLabels[key], nil
}

func tableLength(table *ast.BranchTargets) (length int64) {
	for _, target := range table.Targets {
		if family, ok := target.(*ast.Family); ok && family != nil {
			length = layout.Add(length, layout.Number(family.Count))
		} else {
			length = layout.Add(length, 1)
		}
	}
	return length
}

// edgesThrough returns the edges of a branch through a table.
func (b *GraphBuilder) edgesThrough(table *branchTable) []Edge {
	if table.edges != nil {
		return table.edges
	}
	edgeTo := map[*Block]int{}
	for index, label := range table.labels {
		to := b.blockAt(label)
		if _, known := edgeTo[to]; !known {
			edgeTo[to] = len(table.edges)
			table.edges = append(table.edges, Edge{To: to, Kind: Case})
		}
		edge := &table.edges[edgeTo[to]]
		edge.Cases = append(edge.Cases, index)
	}
	if table.users > 1 && table.users*len(table.edges) > maxCaseEdges {
		dispatch := b.startBlock(len(b.instructions))
		dispatch.Succs = table.edges
		table.edges = []Edge{{To: dispatch, Kind: Branch}}
	}
	return table.edges
}
