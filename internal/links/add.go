package links

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Name is an identifier in a statement, with the symbol that it declares or refers to.
type Name struct {
	Ident    *ast.Ident
	Declares bool

	Stmt     ast.Stmt // the statement that declares the symbol, or nil
	Variable *ast.Variable
	Member   uint32 // the index of the member, if Variable is a family
	Local    bool   // the symbol belongs to a function
	Number   int    // a module and each function number their symbols from 0, in the order of declaration
}

// member identifies a variable, or one member of a family such as "x<4>".
type member struct {
	variable *ast.Variable
	index    uint32
}

// statementState is what the graph knows about the module-scope statement that is being added.
type statementState struct {
	function    *Node                // the function whose body is being read
	variable    *Node                // the variable of module scope whose initialiser is being read
	list        ast.Node             // the initialiser in a body that is being read
	lists       map[ast.Node][]*Node // the functions in each such initialiser and .calltargets
	aliasName   *Node                // the first name of the .alias that is being read
	seen        map[any]bool         // the keys of isNew: target lists, prototypes, signatures and variables
	sharedIndex map[member]int       // the index in Graph.shared of each of the function's variables
	frame       []layout.Extent      // the function's local variables
}

// Add records one name in stmt, which is a statement of module scope or of a body. Call it for every name, in source
// order. The registers of functions, special registers and labels may be left out.
func (g *Graph) Add(stmt ast.Stmt, name Name) {
	switch in, isInstruction := stmt.(*ast.Instruction); {
	case name.Local && name.Variable != nil:
		g.addLocal(stmt, name)
	case name.Declares:
		g.declare(stmt, name)
	case isInstruction:
		g.addOperand(in, name)
	default:
		g.addReference(stmt, name)
	}
}

// End must be called after the last name of each statement of module scope.
func (g *Graph) End() {
	if fn := g.current.function; fn != nil {
		fn.localOffsets, fn.LocalBytes = layout.Frame(g.current.frame)
	}
	g.current = statementState{frame: g.current.frame[:0]}
}

// node returns the node of a name, and adds one if necessary. It returns nil unless the name is a function or a
// variable of module scope.
func (g *Graph) node(name Name) *Node {
	if _, isFunction := name.Stmt.(*ast.Function); name.Local || !isFunction && name.Variable == nil {
		return nil
	}
	if missing := name.Number + 1 - len(g.byNumber); missing > 0 {
		g.byNumber = append(g.byNumber, make([]*Node, missing)...)
	}
	if g.byNumber[name.Number] == nil {
		g.byNumber[name.Number] = g.newNode(name.Ident.Name)
		g.byNumber[name.Number].order, g.byNumber[name.Number].id = 2*name.Number, VariableID{Number: name.Number}
	}
	n := g.byNumber[name.Number]
	n.Stmt, n.Variable = name.Stmt, name.Variable // a definition may follow the declaration
	if name.Variable != nil && name.Variable.Name != nil {
		n.Name = name.Variable.Name.Name // the name may be that of a member, and the node is the family's
	}
	return n
}

func (g *Graph) newNode(name string) *Node {
	n := &Node{Index: len(g.Nodes), Name: name}
	g.Nodes = append(g.Nodes, n)
	return n
}

// declare records the declaration of a function, or of a variable of module scope.
func (g *Graph) declare(stmt ast.Stmt, name Name) {
	if !name.Local {
		g.lastNumber = max(g.lastNumber, name.Number)
	}
	switch declaring := name.Stmt.(type) {
	case *ast.Function:
		n := g.node(name)
		if stmt == name.Stmt && declaring.Body != nil && g.current.function == nil {
			g.current.function = n
		}
	case *ast.Declaration:
		g.current.variable = nil
		switch {
		case name.Variable.Init != nil:
			g.current.variable = g.node(name)
		case layout.IsDynamicShared(declaring, name.Variable) || g.Node(name.Number) != nil:
			g.node(name)
		}
		g.noteDynamicAlign(declaring, name.Variable)
	}
}

// addLocal records the declaration or a use of a variable that belongs to a function. ptxas treats a family as one
// variable that is never used, and declares each member where it is first used.
func (g *Graph) addLocal(stmt ast.Stmt, name Name) {
	decl, ok := name.Stmt.(*ast.Declaration)
	if !ok || g.current.function == nil {
		return
	}
	if name.Declares {
		g.current.list = name.Variable.Init
	}
	variable := member{variable: name.Variable}
	isMember := name.Variable.Count != nil && !name.Declares
	if isMember {
		variable.index = name.Member + 1
	}
	fn := g.current.function
	id := VariableID{fn.Function(), name.Number, variable.index}
	switch in, isInstruction := stmt.(*ast.Instruction); {
	case decl.Space == isa.Shared:
		g.addShared(decl, variable, id, !name.Declares)
	case decl.Space == isa.Local && (name.Declares || isMember && g.current.isNew(variable)):
		g.current.frame = append(g.current.frame, layout.Of(decl, name.Variable))
		fn.locals = append(fn.locals, id)
	case isInstruction && name.Variable.Init != nil && isCall(in) && astutil.DecodeCall(in).Via == name.Ident:
		g.callThrough(name)
	}
}

// isNew reports whether this is its first call with that key in the current statement.
func (s *statementState) isNew(key any) bool {
	if s.seen[key] {
		return false
	}
	if s.seen == nil {
		s.seen = map[any]bool{}
	}
	s.seen[key] = true
	return true
}

// noteDynamicAlign records the alignment of v if it is dynamic shared memory. All such variables start at the same
// address, which must suit each of them.
func (g *Graph) noteDynamicAlign(decl *ast.Declaration, v *ast.Variable) {
	if layout.IsDynamicShared(decl, v) {
		g.dynamicAlign = max(g.dynamicAlign, minDynamicAlign, layout.Of(decl, v).Align)
	}
}

// addShared records the declaration or a use of a shared variable that belongs to a function.
func (g *Graph) addShared(decl *ast.Declaration, v member, id VariableID, used bool) {
	fn := g.current.function
	if layout.IsDynamicShared(decl, v.variable) {
		g.noteDynamicAlign(decl, v.variable)
		if used && g.current.isNew(v) {
			fn.dynamicShared = append(fn.dynamicShared, id)
		}
		return
	}
	if i, known := g.current.sharedIndex[v]; known {
		g.shared[i].used = g.shared[i].used || used
		return
	}
	if g.current.sharedIndex == nil {
		g.current.sharedIndex = map[member]int{}
	}
	g.current.sharedIndex[v] = len(g.shared)
	fn.shared = append(fn.shared, len(g.shared))
	g.shared = append(g.shared, sharedVariable{layout.Of(decl, v.variable), id, fn, used})
}

func isCall(in *ast.Instruction) bool {
	control, _ := astutil.Control(in, in.Entry())
	return control == isa.ControlCall
}

// addOperand records a name in an instruction's operands: a callee, a list of call targets, or a symbol whose address
// is taken.
func (g *Graph) addOperand(in *ast.Instruction, name Name) {
	fn := g.current.function
	if fn == nil {
		return
	}
	var call astutil.Call
	if isCall(in) {
		call = astutil.DecodeCall(in)
	}
	switch {
	case name.Ident == call.Via:
		g.callThrough(name)
	case name.Ident == call.Callee && call.Via == nil:
		if callee := g.callee(name); callee != nil {
			fn.use(callee)
			fn.call(callee)
		}
	default:
		if other := g.node(name); other != nil {
			fn.takeAddress(other)
			g.useSharedMember(fn, other, name.Member)
		}
	}
}

// callee returns the node of a function that is called by name, even if nothing declares it.
func (g *Graph) callee(name Name) *Node {
	if name.Variable != nil {
		return nil
	}
	if name.Stmt != nil {
		return g.node(name)
	}
	if g.undeclared == nil {
		g.undeclared = map[string]*Node{}
	}
	if g.undeclared[name.Ident.Name] == nil {
		g.undeclared[name.Ident.Name] = g.newNode(name.Ident.Name)
	}
	return g.undeclared[name.Ident.Name]
}

// useSharedMember gives a member of a .shared family a node of its own, because only the members that are used take
// memory. ptxas declares a member where it is first used. The order of a declared symbol is twice its number, which
// leaves an odd number for the members that are first used after it.
func (g *Graph) useSharedMember(user, family *Node, index uint32) {
	if family.Variable == nil || family.Variable.Count == nil || family.Declaration().Space != isa.Shared {
		return
	}
	key := member{family.Variable, index}
	if g.members == nil {
		g.members = map[member]*Node{}
	}
	if g.members[key] == nil {
		n := g.newNode(family.Name)
		n.Stmt, n.Variable, n.isMember, n.order = family.Stmt, family.Variable, true, 2*g.lastNumber+1
		n.id = VariableID{Number: family.id.Number, Member: index + 1}
		g.members[key] = n
	}
	user.use(g.members[key])
}

// callThrough records an indirect call, given its last operand.
func (g *Graph) callThrough(via Name) {
	fn := g.current.function
	fn.callsPointer = true
	table := g.node(via)
	if table != nil {
		fn.use(table)
	}
	var list ast.Node
	if targets, ok := via.Stmt.(*ast.CallTargets); ok {
		list = targets
	} else if via.Variable != nil && via.Variable.Init != nil {
		list = via.Variable.Init
	}
	switch {
	case list == nil:
		g.callThroughPrototype(via.Stmt)
	case !g.current.isNew(list): // an earlier call has added these targets
	case table != nil:
		fn.Tables = append(fn.Tables, table)
	default:
		for _, target := range g.current.lists[list] {
			fn.call(target)
		}
	}
}

// callThroughPrototype records an indirect call that does not list its targets.
func (g *Graph) callThroughPrototype(via ast.Stmt) {
	fn := g.current.function
	fn.Indirect = true
	prototype, ok := via.(*ast.CallPrototype)
	if !ok || !g.current.isNew(prototype) {
		return
	}
	if s := signatureOf(prototype.Results, prototype.Params); g.current.isNew(s) {
		fn.prototypes = append(fn.prototypes, s)
	}
}

// signature encodes the sizes of a function's results and parameters. ptxas matches a function to a prototype by these.
type signature string

func signatureOf(results, params *ast.ParamList) signature {
	text := strconv.AppendInt(nil, int64(len(results.All())), 10)
	for _, decl := range slices.Concat(results.All(), params.All()) {
		if decl != nil && len(decl.Variables) > 0 && decl.Variables[0] != nil {
			text = strconv.AppendInt(append(text, ' '), layout.Of(decl, decl.Variables[0]).Size, 10)
		}
	}
	return signature(text)
}

// addReference records a name in an initialiser, a .calltargets or an .alias.
func (g *Graph) addReference(stmt ast.Stmt, name Name) {
	n := g.node(name)
	if n == nil {
		return
	}
	s := &g.current
	switch stmt := stmt.(type) {
	case *ast.Alias:
		if name.Ident == stmt.Name {
			s.aliasName = n
		} else {
			g.alias(s.aliasName, n)
			s.aliasName = nil
		}
	case *ast.CallTargets:
		if s.function != nil {
			n.Used, s.function.Listed = true, append(s.function.Listed, n)
			s.addToList(stmt, n)
		}
	case *ast.Declaration:
		if s.function != nil {
			s.function.takeAddress(n)
			s.addToList(s.list, n)
		} else if s.variable != nil {
			s.variable.takeAddress(n)
			if n.IsDeviceFunction() {
				s.variable.call(n)
			}
		}
	}
}

func (s *statementState) addToList(list ast.Node, n *Node) {
	if !n.IsDeviceFunction() {
		return
	}
	if s.lists == nil {
		s.lists = map[ast.Node][]*Node{}
	}
	s.lists[list] = append(s.lists[list], n)
}

func (g *Graph) alias(alias, aliasee *Node) {
	if alias == nil {
		return
	}
	alias.IsAlias = true
	alias.use(aliasee)
	alias.call(aliasee)
	if fn := g.current.function; fn != nil { // a function that contains an .alias depends on both of its names
		fn.Listed = append(fn.Listed, alias)
	}
}

func (n *Node) use(other *Node) {
	if other.lastUser != n {
		other.Used, other.lastUser = true, n
		n.Uses = append(n.Uses, other)
	}
}

func (n *Node) call(other *Node) {
	if other.lastCaller != n {
		other.lastCaller = n
		n.Callees = append(n.Callees, other)
	}
}

func (n *Node) takeAddress(other *Node) {
	other.AddressTaken = true
	if other.IsDeviceFunction() {
		n.Pointees = append(n.Pointees, other)
	}
	n.use(other)
}
