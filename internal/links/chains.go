package links

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/layout"
)

// Chains answers questions about the chains of calls that can start at a function. A call through a prototype
// may go to each function whose address is taken and whose parameters and results have the prototype's sizes.
type Chains struct {
	*dag
	nodes     []*Node
	stack     []int64 // by group
	recursive []bool  // by group
}

// Chains follows the calls of the whole module.
func (g *Graph) Chains() *Chains {
	c := &Chains{dag: condense(g.calls()), nodes: g.Nodes}
	c.stack, c.recursive = make([]int64, len(c.next)), slices.Clone(c.cyclic)
	for _, n := range g.Nodes {
		group := c.groupOf[n.Index]
		c.stack[group] = layout.Add(c.stack[group], n.LocalBytes)
	}
	for group, callees := range c.next {
		var deepest int64
		for _, callee := range callees {
			deepest = max(deepest, c.stack[callee])
			c.recursive[group] = c.recursive[group] || c.recursive[callee]
		}
		c.stack[group] = layout.Add(c.stack[group], deepest)
	}
	return c
}

// calls leads from each node to where control may go from it. Calls through an array pass through its node,
// and those through a prototype through a further node for its signature, so that there are few edges.
func (g *Graph) calls() edges {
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

// Stack returns the local memory of the deepest chain from n, and whether a chain can come round.
// Each function of a cycle counts once.
func (c *Chains) Stack(n *Node) (bytes int64, recursive bool) {
	return c.stack[c.groupOf[n.Index]], c.recursive[c.groupOf[n.Index]]
}

// InCycle reports whether a chain from n can come back to n.
func (c *Chains) InCycle(n *Node) bool { return c.cyclic[c.groupOf[n.Index]] }

// Counts is a row of numbers. What lies past its end is zero.
type Counts []int

// Plus adds other to c, in place as far as c has room.
func (c Counts) Plus(other Counts) Counts {
	if len(c) < len(other) {
		c = append(c, make(Counts, len(other)-len(c))...)
	}
	for i, n := range other {
		c[i] += n
	}
	return c
}

// Totals adds up, for each of the roots, the counts of all the functions that its chains reach, each once and
// the root among them. own has the counts of each node by its Index. Roots may share the result's memory.
func (c *Chains) Totals(roots []*Node, own []Counts) []Counts {
	groups := make([]Counts, len(c.next))
	for _, n := range c.nodes {
		groups[c.groupOf[n.Index]] = groups[c.groupOf[n.Index]].Plus(own[n.Index])
	}

	// A group with one callee adds itself to the total of that. Only a fork can reach something twice.
	wanted, isFork := make(marks, len(c.next)), make(marks, len(c.next))
	for _, root := range roots {
		wanted.add(c.groupOf[root.Index])
	}
	for group, callees := range slices.Backward(c.next) {
		isFork[group] = wanted[group] && len(callees) > 1
		if wanted[group] && len(callees) == 1 {
			wanted.add(callees[0])
		}
	}
	totals := c.totalsOfForks(isFork, groups)
	for group, callees := range c.next {
		if wanted[group] && len(callees) == 0 {
			totals[group] = groups[group]
		} else if wanted[group] && len(callees) == 1 {
			totals[group] = slices.Clone(groups[group]).Plus(totals[callees[0]])
		}
	}

	result := make([]Counts, len(roots))
	for i, root := range roots {
		result[i] = totals[c.groupOf[root.Index]]
	}
	return result
}

func (c *Chains) totalsOfForks(isFork marks, own []Counts) []Counts {
	var counted []int // the groups that a fork reaches
	below := slices.Clone(isFork)
	for group, callees := range slices.Backward(c.next) {
		if !below[group] {
			continue
		}
		counted = append(counted, group)
		for _, callee := range callees {
			below.add(callee)
		}
	}

	totals := make([]Counts, len(c.next))
	var last batch // neighbouring forks often reach the same functions
	var sum Counts
	for group, batch := range c.reached(counted) {
		if !isFork[group] {
			continue
		}
		if batch != last {
			last, sum = batch, sum[:0]
			for i := range batch.items() {
				sum = sum.Plus(own[counted[i]])
			}
		}
		totals[group] = totals[group].Plus(sum)
	}
	return totals
}
