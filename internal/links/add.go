package links

import (
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/calls"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Name is a name in a statement, and the symbol that it declares or stands for.
type Name struct {
	Ident    *ast.Ident
	Declares bool

	Stmt     ast.Stmt // that declares the symbol; nil if nothing does
	Variable *ast.Variable
	Member   uint32 // if Variable is a family
	Local    bool   // to a function
	Number   int    // of the symbol in its module or its function; they count up from 0 as symbols are declared
}

// member is a variable, or one of a family.
type member struct {
	variable *ast.Variable
	index    uint32
}

// unit is what is known of the statement of module scope that is being read.
type unit struct {
	function    *Node
	variable    *Node                // of module scope, whose initialiser is being read
	list        ast.Node             // the initialiser in a body that is being read
	lists       map[ast.Node][]*Node // the functions in each such initialiser and .calltargets
	aliasName   *Node                // the first name of the .alias that is being read
	seen        map[any]bool         // the lists and signatures that it calls through, and its members of local families
	sharedIndex map[member]int       // leads into Graph.shared
	frame       []layout.Extent      // its local variables
}

// Add records a name of stmt, which is a statement of module scope or of its body. Give it every name in source
// order, or all but the registers of functions, the special registers and the labels.
func (g *Graph) Add(stmt ast.Stmt, name Name) {
	switch in, isInstruction := stmt.(*ast.Instruction); {
	case name.Local && name.Variable != nil:
		g.addLocal(stmt, name)
	case name.Declares:
		g.declare(stmt, name)
	case isInstruction:
		g.addOperand(in, name)
	default:
		g.addListed(stmt, name)
	}
}

// End follows the last name of each statement of module scope.
func (g *Graph) End() {
	if fn := g.unit.function; fn != nil {
		fn.localOffsets, fn.LocalBytes = layout.Frame(g.unit.frame)
	}
	g.unit = unit{frame: g.unit.frame[:0]}
}

// node returns the node of a name, which it adds if that is new. It is nil for a name that can have none.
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
		n.Name = name.Variable.Name.Name // that of the family, where a member is named
	}
	return n
}

func (g *Graph) newNode(name string) *Node {
	n := &Node{Index: len(g.Nodes), Name: name}
	g.Nodes = append(g.Nodes, n)
	return n
}

func (g *Graph) declare(stmt ast.Stmt, name Name) {
	if !name.Local {
		g.latest = max(g.latest, name.Number)
	}
	switch declaring := name.Stmt.(type) {
	case *ast.Function:
		n := g.node(name)
		if stmt == name.Stmt && declaring.Body != nil && g.unit.function == nil {
			g.unit.function = n
		}
	case *ast.Declaration:
		g.unit.variable = nil
		switch {
		case name.Variable.Init != nil:
			g.unit.variable = g.node(name)
		case layout.IsDynamicShared(declaring, name.Variable) || g.Node(name.Number) != nil:
			g.node(name)
		}
		g.alignDynamic(declaring, name.Variable)
	}
}

// addLocal records a variable of a function. To ptxas a family is one variable that is never used,
// and each member is declared where it is first named.
func (g *Graph) addLocal(stmt ast.Stmt, name Name) {
	decl, ok := name.Stmt.(*ast.Declaration)
	if !ok || g.unit.function == nil {
		return
	}
	if name.Declares {
		g.unit.list = name.Variable.Init
	}
	variable := member{variable: name.Variable}
	isMember := name.Variable.Count != nil && !name.Declares
	if isMember {
		variable.index = name.Member + 1
	}
	fn := g.unit.function
	id := VariableID{fn.Function(), name.Number, variable.index}
	switch in, isInstruction := stmt.(*ast.Instruction); {
	case decl.Space == isa.Shared:
		g.addShared(decl, variable, id, !name.Declares)
	case decl.Space == isa.Local && (name.Declares || isMember && g.unit.isNew(variable)):
		g.unit.frame = append(g.unit.frame, layout.Of(decl, name.Variable))
		fn.locals = append(fn.locals, id)
	case isInstruction && name.Variable.Init != nil && isCall(in) && calls.Decode(in).Via == name.Ident:
		g.callThrough(name)
	}
}

func (u *unit) isNew(key any) bool {
	if u.seen[key] {
		return false
	}
	if u.seen == nil {
		u.seen = map[any]bool{}
	}
	u.seen[key] = true
	return true
}

// alignDynamic takes note of v if it is dynamic shared memory. All such variables start at one address.
func (g *Graph) alignDynamic(decl *ast.Declaration, v *ast.Variable) {
	if layout.IsDynamicShared(decl, v) {
		g.dynamicAlign = max(g.dynamicAlign, leastDynamicAlign, layout.Of(decl, v).Align)
	}
}

func (g *Graph) addShared(decl *ast.Declaration, v member, id VariableID, used bool) {
	fn := g.unit.function
	if layout.IsDynamicShared(decl, v.variable) {
		g.alignDynamic(decl, v.variable)
		if used && g.unit.isNew(v) {
			fn.dynamicShared = append(fn.dynamicShared, id)
		}
		return
	}
	if i, known := g.unit.sharedIndex[v]; known {
		g.shared[i].used = g.shared[i].used || used
		return
	}
	if g.unit.sharedIndex == nil {
		g.unit.sharedIndex = map[member]int{}
	}
	g.unit.sharedIndex[v] = len(g.shared)
	fn.shared = append(fn.shared, len(g.shared))
	g.shared = append(g.shared, sharedVariable{layout.Of(decl, v.variable), id, fn, used})
}

func isCall(in *ast.Instruction) bool {
	control, _ := calls.Control(in, in.Entry())
	return control == isa.ControlCall
}

func (g *Graph) addOperand(in *ast.Instruction, name Name) {
	fn := g.unit.function
	if fn == nil {
		return
	}
	var call calls.Call
	if isCall(in) {
		call = calls.Decode(in)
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
			g.useMember(fn, other, name.Member)
		}
	}
}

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

// useMember gives a member of a .shared family a node of its own, since only those that are used take room.
func (g *Graph) useMember(user, family *Node, index uint32) {
	if family.Variable == nil || family.Variable.Count == nil || family.Declaration().Space != isa.Shared {
		return
	}
	key := member{family.Variable, index}
	if g.members == nil {
		g.members = map[member]*Node{}
	}
	if g.members[key] == nil {
		n := g.newNode(family.Name)
		n.Stmt, n.Variable, n.isMember, n.order = family.Stmt, family.Variable, true, 2*g.latest+1
		n.id = VariableID{Number: family.id.Number, Member: index + 1}
		g.members[key] = n
	}
	user.use(g.members[key])
}

// callThrough records an indirect call, given its last operand.
func (g *Graph) callThrough(via Name) {
	fn := g.unit.function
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
		g.callAny(via.Stmt)
	case !g.unit.isNew(list):
	case table != nil:
		fn.Tables = append(fn.Tables, table)
	default:
		for _, target := range g.unit.lists[list] {
			fn.call(target)
		}
	}
}

func (g *Graph) callAny(via ast.Stmt) {
	fn := g.unit.function
	fn.Indirect = true
	prototype, ok := via.(*ast.CallPrototype)
	if !ok || !g.unit.isNew(prototype) {
		return
	}
	if s := signatureOf(prototype.Results, prototype.Params); g.unit.isNew(s) {
		fn.prototypes = append(fn.prototypes, s)
	}
}

// signature is the sizes of a function's results and parameters, by which ptxas matches it to a prototype.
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

// addListed records a name in an initialiser, a .calltargets or an .alias.
func (g *Graph) addListed(stmt ast.Stmt, name Name) {
	n := g.node(name)
	if n == nil {
		return
	}
	u := &g.unit
	switch stmt := stmt.(type) {
	case *ast.Alias:
		if name.Ident == stmt.Name {
			u.aliasName = n
		} else {
			g.alias(u.aliasName, n)
			u.aliasName = nil
		}
	case *ast.CallTargets:
		if u.function != nil {
			n.Used, u.function.Listed = true, append(u.function.Listed, n)
			u.addToList(stmt, n)
		}
	case *ast.Declaration:
		if u.function != nil {
			u.function.takeAddress(n)
			u.addToList(u.list, n)
		} else if u.variable != nil {
			u.variable.takeAddress(n)
			if n.IsDeviceFunction() {
				u.variable.call(n)
			}
		}
	}
}

func (u *unit) addToList(list ast.Node, n *Node) {
	if !n.IsDeviceFunction() {
		return
	}
	if u.lists == nil {
		u.lists = map[ast.Node][]*Node{}
	}
	u.lists[list] = append(u.lists[list], n)
}

func (g *Graph) alias(alias, aliasee *Node) {
	if alias == nil {
		return
	}
	alias.IsAlias = true
	alias.use(aliasee)
	alias.call(aliasee)
	if fn := g.unit.function; fn != nil { // the body that holds the .alias cannot do without either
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
