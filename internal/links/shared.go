package links

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Shared is the shared memory of a kernel.
type Shared struct {
	Bytes   int64 // the size of the static variables, with padding
	Dynamic bool  // the kernel uses dynamic shared memory
}

// sharedVariable is a static .shared variable, or one member of a family of them.
type sharedVariable struct {
	layout.Extent
	id    VariableID
	owner *Node // the variable itself, or the function that declares it
	used  bool  // an instruction refers to it
}

// sortKey gives the order in which ptxas places shared variables, which decides the padding between them. Variables
// with linkage come before those without, and within each of these classes the module's come before the functions'.
// Unused variables come last.
func (v *sharedVariable) sortKey() (class, order int) {
	fn := v.owner.Function()
	switch {
	case fn == nil && v.owner.Declaration().Linkage != "":
		return 0, v.owner.order
	case fn == nil:
		return 2, v.owner.order
	case v.used && fn.Linkage != "":
		return 1, v.owner.order
	case v.used:
		return 3, v.owner.order
	case fn.Kernel:
		return 4, 0
	}
	return 5, 0 // these keep the order of their declarations
}

// sortShared sorts variables into the order in which ptxas places them.
func sortShared(variables []sharedVariable) {
	slices.SortStableFunc(variables, func(a, b sharedVariable) int {
		classA, orderA := a.sortKey()
		classB, orderB := b.sortKey()
		return cmp.Or(cmp.Compare(classA, classB), cmp.Compare(orderA, orderB))
	})
}

// minDynamicAlign is the minimum alignment of dynamic shared memory.
const minDynamicAlign = 16

// Shared returns the shared memory of each kernel by its Index, as ptxas computes it for a whole program. A kernel gets
// the variables of everything that it refers to, directly or indirectly. If any of that uses a function pointer, it
// also gets those of every function whose address is taken.
func (g *Graph) Shared() []Shared {
	result := make([]Shared, len(g.Nodes))
	variables := slices.Clone(g.shared)
	var dynamic []*Node
	for _, n := range g.Nodes {
		if n.dynamicShared != nil || n.isDynamicShared() {
			dynamic = append(dynamic, n)
		} else if v, ok := n.staticShared(); ok {
			variables = append(variables, v)
		}
	}
	if len(variables) == 0 && len(dynamic) == 0 {
		return result
	}

	d := condense(g.sharedEdges())
	ends, isDynamic := g.placeShared(d, variables), d.reaching(dynamic)
	for _, n := range g.Nodes {
		if component := d.componentOf[n.Index]; n.IsKernel() {
			result[n.Index] = Shared{g.dynamicStart(ends[component]), isDynamic[component]}
		}
	}
	return result
}

// dynamicStart returns where dynamic shared memory starts, given the end of the static variables. ptxas counts
// the padding between them as static, even in a kernel that uses no dynamic shared memory.
func (g *Graph) dynamicStart(end int64) int64 {
	return layout.Extent{Align: max(g.dynamicAlign, 1)}.StartAfter(end)
}

func (n *Node) isDynamicShared() bool {
	return n.Declaration() != nil && layout.IsDynamicShared(n.Declaration(), n.Variable)
}

// staticShared returns n as a static shared variable, if it is one. A family takes no memory itself; its members do.
func (n *Node) staticShared() (sharedVariable, bool) {
	decl := n.Declaration()
	if decl == nil || decl.Space != isa.Shared || n.Variable.Count != nil && !n.isMember {
		return sharedVariable{}, false
	}
	return sharedVariable{layout.Of(decl, n.Variable), n.id, n, true}, true
}

// reaching returns the components that reach any of the nodes.
func (d *condensation) reaching(nodes []*Node) intSet {
	reaches := make(intSet, len(d.next))
	for _, n := range nodes {
		reaches.add(d.componentOf[n.Index])
	}
	for component, next := range d.next {
		if slices.ContainsFunc(next, func(other int) bool { return reaches[other] }) {
			reaches.add(component)
		}
	}
	return reaches
}

// sharedEdges returns a graph with an edge from each node to the nodes whose shared memory it includes. An extra node
// stands for any function pointer, because ptxas ignores the targets that an indirect call lists.
func (g *Graph) sharedEdges() edges {
	anyPointer := len(g.Nodes)
	graph := make(edges, anyPointer+1)
	for i, n := range g.Nodes {
		for _, other := range n.Uses {
			if !other.IsKernel() { // a kernel that is launched from the device has its own shared memory
				graph[i] = append(graph[i], other.Index)
			}
		}
		if n.usesPointers() {
			graph[i] = append(graph[i], anyPointer)
		}
	}
	for _, n := range g.Pointees() {
		graph[anyPointer] = append(graph[anyPointer], n.Index)
	}
	return graph
}

// placeShared lays out the variables for each kernel. It returns where they end, by the kernel's component.
func (g *Graph) placeShared(d *condensation, variables []sharedVariable) []int64 {
	sortShared(variables)
	owners := make([]int, len(variables))
	for i, v := range variables {
		owners[i] = d.componentOf[v.owner.Index]
	}
	isKernel := make(intSet, len(d.next))
	for _, n := range g.Nodes {
		if n.IsKernel() {
			isKernel.add(d.componentOf[n.Index])
		}
	}

	ends := make([]int64, len(d.next))
	var last struct { // neighbouring kernels often have the same variables
		batch      batch
		start, end int64
	}
	for component, batch := range d.reachedItems(owners) {
		if !isKernel[component] {
			continue
		}
		if batch != last.batch || ends[component] != last.start {
			last.batch, last.start, last.end = batch, ends[component], ends[component]
			for i := range batch.items() {
				last.end = variables[i].EndAfter(last.end)
			}
		}
		ends[component] = last.end
	}
	return ends
}
