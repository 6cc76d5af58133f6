package links

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/layout"
)

// CallChains answers questions about the call chains that can start at a function. A call through a prototype may reach any
// function whose address is taken and whose parameters and results have the sizes of the prototype.
type CallChains struct {
	*condensation
	nodes     []*Node
	stack     []int64 // the result of Stack for each component
	recursive []bool  // whether each component reaches a cycle
}

// CallChains analyses the call graph of the whole module.
func (g *Graph) CallChains() *CallChains {
	c := &CallChains{condensation: condense(g.callEdges()), nodes: g.Nodes}
	c.stack, c.recursive = make([]int64, len(c.next)), slices.Clone(c.cyclic)
	for _, n := range g.Nodes {
		component := c.componentOf[n.Index]
		c.stack[component] = layout.Add(c.stack[component], n.LocalBytes)
	}
	for component, callees := range c.next {
		var deepest int64
		for _, callee := range callees {
			deepest = max(deepest, c.stack[callee])
			c.recursive[component] = c.recursive[component] || c.recursive[callee]
		}
		c.stack[component] = layout.Add(c.stack[component], deepest)
	}
	return c
}

// Called reports, for each node by its Index, whether it is a root or one that a root can call, directly or indirectly.
// These are the nodes that [CallChains.Totals] sums.
func (g *Graph) Called(roots ...*Node) []bool {
	calls := g.callEdges()
	indexes := make([]int, len(roots))
	for i, n := range roots {
		indexes[i] = n.Index
	}
	called := make(intSet, len(calls))
	for range Postorder(indexes, calls.from, called.add) {
	}
	return called[:len(g.Nodes)]
}

// callEdges returns the call graph. To keep the number of edges linear, a call through an array passes through the node
// of the array, and a call through a prototype passes through an extra node for its signature.
func (g *Graph) callEdges() edges {
	graph := make(edges, len(g.Nodes))
	bySignature := map[signature]int{}
	for i, n := range g.Nodes {
		for _, other := range slices.Concat(n.Callees, n.Tables) {
			graph[i] = append(graph[i], other.Index)
		}
		for _, s := range n.prototypes {
			if _, known := bySignature[s]; !known {
				bySignature[s] = len(graph)
				graph = append(graph, nil)
			}
			graph[i] = append(graph[i], bySignature[s])
		}
	}
	for i, n := range g.Nodes {
		if fn := n.Function(); len(bySignature) > 0 && n.AddressTaken && fn != nil && !fn.Kernel {
			if from, called := bySignature[signatureOf(fn.Results, fn.Params)]; called {
				graph[from] = append(graph[from], i)
			}
		}
	}
	return graph
}

// Stack returns the greatest total of local memory along a call chain from n, and whether any such chain is recursive.
// Each function of a cycle counts once.
func (c *CallChains) Stack(n *Node) (bytes int64, recursive bool) {
	return c.stack[c.componentOf[n.Index]], c.recursive[c.componentOf[n.Index]]
}

// InCycle reports whether n can call itself, directly or indirectly.
func (c *CallChains) InCycle(n *Node) bool { return c.cyclic[c.componentOf[n.Index]] }

// Counts is a vector of numbers. The elements past its end count as zero.
type Counts []int

// Plus returns the sum of two vectors. Like append, it reuses the memory of c if it can.
func (c Counts) Plus(other Counts) Counts {
	if len(c) < len(other) {
		c = append(c, make(Counts, len(other)-len(c))...)
	}
	for i, n := range other {
		c[i] += n
	}
	return c
}

// Totals returns, for each root, the sum of the counts of the root and of all the functions that it can call, directly
// or indirectly. Each function counts once. own holds the counts of each node by its Index. The results of different
// roots may share memory.
func (c *CallChains) Totals(roots []*Node, own []Counts) []Counts {
	components := make([]Counts, len(c.next))
	for _, n := range c.nodes {
		components[c.componentOf[n.Index]] = components[c.componentOf[n.Index]].Plus(own[n.Index])
	}

	// The total of a component with one callee is its own counts plus the total of that callee. Only a fork, which is a
	// component with several callees, can reach a function by two paths and needs more work.
	wanted, isFork := make(intSet, len(c.next)), make(intSet, len(c.next))
	for _, root := range roots {
		wanted.add(c.componentOf[root.Index])
	}
	for component, callees := range slices.Backward(c.next) {
		isFork[component] = wanted[component] && len(callees) > 1
		if wanted[component] && len(callees) == 1 {
			wanted.add(callees[0])
		}
	}
	totals := c.totalsOfForks(isFork, components)
	for component, callees := range c.next {
		if wanted[component] && len(callees) == 0 {
			totals[component] = components[component]
		} else if wanted[component] && len(callees) == 1 {
			totals[component] = slices.Clone(components[component]).Plus(totals[callees[0]])
		}
	}

	result := make([]Counts, len(roots))
	for i, root := range roots {
		result[i] = totals[c.componentOf[root.Index]]
	}
	return result
}

// totalsOfForks returns the totals of the components in isFork. own holds the counts of each component.
func (c *CallChains) totalsOfForks(isFork intSet, own []Counts) []Counts {
	var counted []int // the components that a fork reaches
	below := slices.Clone(isFork)
	for component, callees := range slices.Backward(c.next) {
		if !below[component] {
			continue
		}
		counted = append(counted, component)
		for _, callee := range callees {
			below.add(callee)
		}
	}

	totals := make([]Counts, len(c.next))
	var last batch // neighbouring forks often reach the same functions
	var sum Counts
	for component, batch := range c.reachedItems(counted) {
		if !isFork[component] {
			continue
		}
		if batch != last {
			last, sum = batch, sum[:0]
			for i := range batch.items() {
				sum = sum.Plus(own[counted[i]])
			}
		}
		totals[component] = totals[component].Plus(sum)
	}
	return totals
}
