// Package links records which functions and variables of a module name which others, and works out what follows
// from that: a kernel's shared memory, its stack, and all that it reaches.
//
// It stands below package check, which resolves the names that it is given. It keeps nothing from within a body,
// so it can read a stream.
package links

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
)

// Graph is the links of one module. The zero Graph is ready for [Graph.Add].
type Graph struct {
	// Nodes has every function, in the order of first declaration, and the variables of module scope that
	// have an initialiser, are named, or are dynamic shared memory.
	Nodes []*Node

	latest     int // the highest number that has been declared
	byNumber   []*Node
	undeclared map[string]*Node // functions that are only called, as OptiX's intrinsics are
	members    map[member]*Node // of the module's .shared families

	shared       []sharedVariable // of functions
	dynamicAlign int64            // the greatest alignment of any dynamic shared memory

	unit unit
}

// Node is a function, or a variable of module scope.
type Node struct {
	Index    int // in Graph.Nodes
	Name     string
	Stmt     ast.Stmt // its definition, or else its declaration; nil if it has neither
	Variable *ast.Variable

	Uses   []*Node // what its body, its initialiser or its .alias names
	Listed []*Node // what the .calltargets of its body name
	// Callees has the functions that it calls by name or through a list in its body. That of an alias is
	// the function that it stands for, and those of an array are the functions in its initialiser.
	Callees []*Node
	Tables  []*Node // the arrays of module scope that it calls through
	// Pointees has the functions whose address it takes, perhaps more than once.
	Pointees []*Node

	LocalBytes int64

	Indirect     bool // it makes a call whose targets are not listed
	IsAlias      bool
	Used         bool
	AddressTaken bool

	prototypes   []signature // of its indirect calls
	callsPointer bool        // whether the call lists its targets or not
	order        int         // twice its number; for a member, which ptxas declares where it is first named, the odd number there
	isMember     bool        // of a .shared family

	id            VariableID   // of a variable
	shared        []int        // the static shared variables of its body, as indexes in Graph.shared
	dynamicShared []VariableID // the dynamic shared variables that its body declares and uses
	locals        []VariableID // the local variables of its body
	localOffsets  []int64      // of those

	// The last node to name this one, and the last to call it, keep their lists free of repeats.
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

// Node returns the node of the symbol of module scope with that number, or nil.
func (g *Graph) Node(number int) *Node {
	if number >= len(g.byNumber) {
		return nil
	}
	return g.byNumber[number]
}

// Reach returns, by their Index, the nodes that the roots need at any depth, themselves included. A function that
// calls through a prototype needs each function whose address is taken.
func (g *Graph) Reach(roots ...*Node) []bool {
	reached := make(marks, len(g.Nodes))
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

// Pointees returns the functions that a pointer can lead to.
func (g *Graph) Pointees() (functions []*Node) {
	for _, n := range g.Nodes {
		if n.AddressTaken && n.IsDeviceFunction() {
			functions = append(functions, n)
		}
	}
	return functions
}

// Numbers returns a bound on the numbers for which [Graph.Node] has a node.
func (g *Graph) Numbers() int { return len(g.byNumber) }

// CalleesWithTables returns the Callees of n and then those of its Tables that have at most limit, each once.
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

// Users returns, by their Index, the nodes whose [Graph.Reach] has any of the given ones.
func (g *Graph) Users(nodes ...*Node) []bool {
	anyPointer := len(g.Nodes)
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
	users := make(marks, len(needs))
	for range Postorder(roots, needs.reversed().from, users.add) {
	}
	return users[:anyPointer]
}
