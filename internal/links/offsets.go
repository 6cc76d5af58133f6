package links

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// VariableID identifies a variable without pointing into a function's body, which a stream may release.
type VariableID struct {
	Owner  *ast.Function // nil at module scope
	Number int           // as in [Name]
	Member uint32        // one more than its index in a family, or 0
}

// Offsets returns the offset of each shared and local variable that a function can reach. The layout is that of
// [Graph.Shared]. The time is proportional to what the function reaches, not to the module.
func (g *Graph) Offsets(fn *Node) map[VariableID]int64 {
	offsets := map[VariableID]int64{}
	var (
		inBodies      []int // indexes in g.shared
		atModuleScope []sharedVariable
		dynamic       []VariableID
	)
	for _, n := range g.sharedReach(fn) {
		for i, offset := range n.localOffsets {
			offsets[n.locals[i]] = offset
		}
		inBodies, dynamic = append(inBodies, n.shared...), append(dynamic, n.dynamicShared...)
		if n.isDynamicShared() {
			dynamic = append(dynamic, n.id)
		} else if v, ok := n.staticShared(); ok {
			atModuleScope = append(atModuleScope, v)
		}
	}

	slices.Sort(inBodies)
	static := atModuleScope
	for _, i := range inBodies {
		static = append(static, g.shared[i])
	}
	sortShared(static)
	var end int64
	for _, v := range static {
		offsets[v.id], end = v.StartAfter(end), v.EndAfter(end)
	}
	for _, id := range dynamic {
		offsets[id] = g.dynamicStart(end)
	}
	return offsets
}

// sharedReach returns the nodes that fn reaches along [Graph.sharedEdges], sorted by Index. It does not build that
// graph.
func (g *Graph) sharedReach(fn *Node) []*Node {
	nodes, seen := []*Node{fn}, map[*Node]bool{fn: true}
	add := func(others []*Node) {
		for _, n := range others {
			if !seen[n] && !n.IsKernel() {
				nodes, seen[n] = append(nodes, n), true
			}
		}
	}
	anyPointer := false
	for i := 0; i < len(nodes); i++ {
		add(nodes[i].Uses)
		if nodes[i].usesPointers() && !anyPointer {
			anyPointer = true
			add(g.Pointees())
		}
	}
	slices.SortFunc(nodes, func(a, b *Node) int { return a.Index - b.Index })
	return nodes
}

// usesPointers reports whether n calls through a pointer or takes the address of a function.
func (n *Node) usesPointers() bool { return n.callsPointer || len(n.Pointees) > 0 }
