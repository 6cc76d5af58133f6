package links

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Shared is the shared memory of a kernel.
type Shared struct {
	Bytes   int64 // static, with padding
	Dynamic bool
}

// sharedVariable is a static .shared variable, or one member of a family of them.
type sharedVariable struct {
	layout.Extent
	id    VariableID
	owner *Node // the variable itself, or the function that declares it
	used  bool  // an instruction names it
}

// rank gives the order in which ptxas places shared variables, which decides the padding between them: those with
// linkage come before those without, and the module's before the functions'. Unused ones come last.
func (v *sharedVariable) rank() (class, order int) {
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
	return 5, 0 // as they are declared
}

// sortShared sorts variables by their rank. Those of equal rank keep their order.
func sortShared(variables []sharedVariable) {
	slices.SortStableFunc(variables, func(a, b sharedVariable) int {
		classA, orderA := a.rank()
		classB, orderB := b.rank()
		return cmp.Or(cmp.Compare(classA, classB), cmp.Compare(orderA, orderB))
	})
}

// leastDynamicAlign is the least alignment of dynamic shared memory.
const leastDynamicAlign = 16

// Shared returns the shared memory of each kernel by its Index, as ptxas finds it for a whole program: that of all
// that the kernel names at any depth, and once a function pointer is involved, that of each function whose address
// is taken.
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

	d := condense(g.sharing())
	ends, isDynamic := g.placeShared(d, variables), d.reaching(dynamic)
	for _, n := range g.Nodes {
		if group := d.groupOf[n.Index]; n.IsKernel() {
			result[n.Index] = Shared{g.dynamicStart(ends[group]), isDynamic[group]}
		}
	}
	return result
}

// dynamicStart returns where dynamic shared memory starts, given the end of the static variables. ptxas counts
// the padding between them as static, even in a kernel that uses no dynamic shared memory.
func (g *Graph) dynamicStart(end int64) int64 {
	return layout.Extent{Align: max(g.dynamicAlign, 1)}.After(end)
}

func (n *Node) isDynamicShared() bool {
	return n.Declaration() != nil && layout.IsDynamicShared(n.Declaration(), n.Variable)
}

// staticShared reports whether n is a .shared variable that takes room. A family does not, but its members do.
func (n *Node) staticShared() (sharedVariable, bool) {
	decl := n.Declaration()
	if decl == nil || decl.Space != isa.Shared || n.Variable.Count != nil && !n.isMember {
		return sharedVariable{}, false
	}
	return sharedVariable{layout.Of(decl, n.Variable), n.id, n, true}, true
}

// reaching returns the groups that reach any of the nodes.
func (d *dag) reaching(nodes []*Node) marks {
	reaches := make(marks, len(d.next))
	for _, n := range nodes {
		reaches.add(d.groupOf[n.Index])
	}
	for group, next := range d.next {
		if slices.ContainsFunc(next, func(other int) bool { return reaches[other] }) {
			reaches.add(group)
		}
	}
	return reaches
}

// sharing leads from each node to those whose shared memory it has. One more node stands for any function pointer.
// ptxas takes no notice of what a call lists as its targets.
func (g *Graph) sharing() edges {
	anyPointer := len(g.Nodes)
	graph := make(edges, anyPointer+1)
	for i, n := range g.Nodes {
		for _, other := range n.Uses {
			if !other.IsKernel() { // a kernel that is launched from the device has its own
				graph[i] = append(graph[i], other.Index)
			}
		}
		if n.usesPointers() {
			graph[i] = append(graph[i], anyPointer)
		}
		if n.AddressTaken && n.IsDeviceFunction() {
			graph[anyPointer] = append(graph[anyPointer], i)
		}
	}
	return graph
}

// placeShared returns where the static shared memory ends for each group that is a kernel.
func (g *Graph) placeShared(d *dag, variables []sharedVariable) []int64 {
	sortShared(variables)
	owners := make([]int, len(variables))
	for i, v := range variables {
		owners[i] = d.groupOf[v.owner.Index]
	}
	isKernel := make(marks, len(d.next))
	for _, n := range g.Nodes {
		if n.IsKernel() {
			isKernel.add(d.groupOf[n.Index])
		}
	}

	ends := make([]int64, len(d.next))
	var last struct { // neighbouring kernels often have the same variables
		batch      batch
		start, end int64
	}
	for group, batch := range d.reached(owners) {
		if !isKernel[group] {
			continue
		}
		if batch != last.batch || ends[group] != last.start {
			last.batch, last.start, last.end = batch, ends[group], ends[group]
			for i := range batch.items() {
				last.end = variables[i].Follow(last.end)
			}
		}
		ends[group] = last.end
	}
	return ends
}
