// Package links builds the reference graph of a module: which functions and variables refer to which others. From that
// it computes a kernel's shared memory, its stack size and everything that it depends on.
//
// The caller resolves the names, so package check can import this one. The graph keeps no pointer into a function's
// body, so it can be built from a stream.
package links

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Graph is the reference graph of one module. The zero Graph is ready for [Graph.Add].
type Graph struct {
	// Nodes has every function, in the order of first declaration. It also has each variable of module scope that has
	// an initialiser, is referred to, or is dynamic shared memory.
	Nodes []*Node

	lastNumber int // the highest symbol number of module scope that has been declared
	byNumber   []*Node
	undeclared map[string]*Node // functions that are called but never declared, such as OptiX's intrinsics
	members    map[member]*Node // the used members of the module's .shared families

	shared       []sharedVariable // the static shared variables that functions declare
	dynamicAlign int64            // the greatest alignment of any dynamic shared memory

	current statementState
}

// Node is a function, or a variable of module scope.
type Node struct {
	Index    int // in Graph.Nodes
	Name     string
	Stmt     ast.Stmt // its definition, or else its declaration; nil if it has neither
	Variable *ast.Variable

	Uses   []*Node // the nodes that its body, its initialiser or its .alias refers to
	Listed []*Node // the functions that the .calltargets of its body list
	// Callees has the functions that it calls by name, or through a list of targets in its own body. For an alias, this
	// is the function that the alias stands for. For an array, these are the functions in its initialiser.
	Callees []*Node
	Tables  []*Node // the module-scope arrays of function pointers that it calls through
	// Pointees has the functions whose address it takes. A function may be listed more than once.
	Pointees []*Node

	LocalBytes int64 // the size of its stack frame

	Indirect     bool // it makes an indirect call without a list of targets
	IsAlias      bool
	Used         bool
	AddressTaken bool

	prototypes   []signature // the prototypes of its indirect calls
	callsPointer bool        // it makes an indirect call, with or without a list of targets
	order        int         // its position among the declarations: see [Graph.useSharedMember]
	isMember     bool        // it is one member of a .shared family

	id            VariableID   // set for a variable
	shared        []int        // the static shared variables of its body, as indexes in Graph.shared
	dynamicShared []VariableID // the dynamic shared variables that its body declares and uses
	locals        []VariableID // the local variables of its body
	localOffsets  []int64      // the offset of each of those in the frame

	// These are the last node that referred to this one and the last that called it. They keep duplicates out of Uses
	// and Callees without a search.
	lastUser, lastCaller *Node
}

// Function returns the definition of n, or else its prototype. It is nil if there is neither.
func (n *Node) Function() *ast.Function {
	fn, _ := n.Stmt.(*ast.Function)
	return fn
}

// Declaration returns the declaration of a variable, or nil.
func (n *Node) Declaration() *ast.Declaration {
	decl, _ := n.Stmt.(*ast.Declaration)
	return decl
}

// IsKernel reports whether n is an .entry.
func (n *Node) IsKernel() bool { return n.Function() != nil && n.Function().Kernel }

// IsDeviceFunction reports whether n is a .func, or is called as one.
func (n *Node) IsDeviceFunction() bool { return n.Variable == nil && !n.IsKernel() }

// Node returns the node of the module-scope symbol that has the given [Name.Number], or nil.
func (g *Graph) Node(number int) *Node {
	if number >= len(g.byNumber) {
		return nil
	}
	return g.byNumber[number]
}

// Reach reports, for each node by its Index, whether it is a root or one that a root depends on, directly or
// indirectly. A function that calls through a prototype depends on every function whose address is taken.
func (g *Graph) Reach(roots ...*Node) []bool {
	reached := make(intSet, len(g.Nodes))
	var pending []*Node
	add := func(nodes ...*Node) {
		for _, n := range nodes {
			if reached.add(n.Index) {
				pending = append(pending, n)
			}
		}
	}
	add(roots...)
	for anyPointer := false; len(pending) > 0; {
		n := pending[0]
		pending = pending[1:]
		add(n.Uses...)
		add(n.Listed...)
		if n.Indirect && !anyPointer {
			anyPointer = true
			add(g.Pointees()...)
		}
	}
	return reached
}

// Pointees returns the device functions whose address is taken, and which a pointer can therefore lead to.
func (g *Graph) Pointees() (functions []*Node) {
	for _, n := range g.Nodes {
		if n.AddressTaken && n.IsDeviceFunction() {
			functions = append(functions, n)
		}
	}
	return functions
}

// Numbers returns an exclusive upper bound of the symbol numbers for which [Graph.Node] has a node.
func (g *Graph) Numbers() int { return len(g.byNumber) }

// CalleesWithTables returns the Callees of n, followed by the functions in its Tables, without duplicates. It skips a
// table that has more than limit functions.
func (n *Node) CalleesWithTables(limit int) []*Node {
	if len(n.Tables) == 0 {
		return n.Callees
	}
	callees := slices.Clone(n.Callees)
	for _, table := range n.Tables {
		if len(table.Callees) <= limit {
			callees = append(callees, table.Callees...)
		}
	}
	seen := map[*Node]bool{}
	return slices.DeleteFunc(callees, func(callee *Node) bool {
		repeats := seen[callee]
		seen[callee] = true
		return repeats
	})
}

// Users is the inverse of [Graph.Reach]. It reports, for each node by its Index, whether that node reaches any of the
// given ones.
func (g *Graph) Users(nodes ...*Node) []bool {
	anyPointer := len(g.Nodes) // an extra node, which stands for any function pointer
	needs := make(edges, anyPointer+1)
	for i, n := range g.Nodes {
		for _, other := range slices.Concat(n.Uses, n.Listed) {
			needs[i] = append(needs[i], other.Index)
		}
		if n.Indirect {
			needs[i] = append(needs[i], anyPointer)
		}
	}
	for _, n := range g.Pointees() {
		needs[anyPointer] = append(needs[anyPointer], n.Index)
	}
	roots := make([]int, len(nodes))
	for i, n := range nodes {
		roots[i] = n.Index
	}
	users := make(intSet, len(needs))
	for range Postorder(roots, needs.reversed().from, users.add) {
	}
	return users[:anyPointer]
}
