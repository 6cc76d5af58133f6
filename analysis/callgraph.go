package analysis

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/links"
)

// CallGraph says which functions of a module call which.
type CallGraph struct {
	Nodes []*CallNode // in the order of their first declaration

	byName map[string]*CallNode
}

// CallNode is a kernel or a function in a [CallGraph].
type CallNode struct {
	Name     string
	Function *ast.Function // the definition, or else the prototype; nil if there is neither

	// Callees has the functions that it calls by name, or through a .calltargets list or an array of functions.
	// An alias has one callee, the function that it stands for.
	Callees []*CallNode
	Callers []*CallNode

	// Indirect is set if it makes a call through a .callprototype, which may go to any function with AddressTaken,
	// or to one of another module.
	Indirect     bool
	AddressTaken bool
}

// CallGraph returns the calls between the module's functions.
func (p *Program) CallGraph() *CallGraph {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	all := p.refreshAll().referenceGraph().Nodes
	graph := &CallGraph{byName: map[string]*CallNode{}}
	nodes := make([]*CallNode, len(all))
	for i, n := range all {
		if n.Variable == nil {
			nodes[i] = &CallNode{Name: n.Name, Function: n.Function(), Indirect: n.Indirect, AddressTaken: n.AddressTaken}
			graph.Nodes = append(graph.Nodes, nodes[i])
			graph.byName[n.Name] = nodes[i]
		}
	}
	for i, n := range all {
		for _, other := range n.CalleesWithTables(len(all)) {
			if caller, callee := nodes[i], nodes[other.Index]; caller != nil && callee != nil {
				caller.Callees = append(caller.Callees, callee)
				callee.Callers = append(callee.Callers, caller)
			}
		}
	}
	return graph
}

// Node returns the function with that name, or nil.
func (g *CallGraph) Node(name string) *CallNode { return g.byName[name] }

// Reachable yields each function that n calls directly or indirectly, once and in postorder, so callees come before
// their callers. It yields n itself only if n is recursive.
func (n *CallNode) Reachable() iter.Seq[*CallNode] {
	return func(yield func(*CallNode) bool) {
		seen := map[*CallNode]bool{}
		isNew := func(n *CallNode) bool {
			was := seen[n]
			seen[n] = true
			return !was
		}
		links.Postorder(n.Callees, func(n *CallNode) []*CallNode { return n.Callees }, isNew)(yield)
	}
}
