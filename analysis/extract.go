package analysis

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// Extract returns a new module with one kernel or function of this one, and only what that reaches through calls,
// aliases, call targets, and addresses in operands and initialisers. It shares no node with the original.
//
// A call through a prototype reaches every function whose address is taken. ptxas would drop such a function if nothing
// named it, so the extract keeps the arrays that name it, or else adds a new array that does.
//
// Line information is kept. DWARF describes a module as a whole, so it is kept only if everything that it names is
// kept. Otherwise it is replaced by an empty compilation unit, so that ptxas still makes a debug build.
func (p *Program) Extract(fn *ast.Function) (*ast.Module, error) {
	return p.ExtractAll([]*ast.Function{fn})
}

// ExtractAll is [Program.Extract] for several kernels or functions, which it puts in one module.
func (p *Program) ExtractAll(functions []*ast.Function) (*ast.Module, error) {
	for _, fn := range functions {
		if fn == nil || fn.Name == nil || fn.Body == nil {
			return nil, errNotDefined
		}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	e := newExtractor(p.refreshScope(), functions)
	if e != nil && !e.isUpToDate() {
		e = newExtractor(p.refreshAll(), functions)
	}
	if e == nil {
		return nil, errNotDefined
	}
	for unit := range e.names.Units() {
		e.add(unit, unit.Statements[0])
	}
	targets := e.unreferencedCallTargets()
	part := ast.Clone(&ast.Module{Source: p.module.Source, Stmts: e.trimDebug(p.module.AddressSize())})
	addTable(part, targets)
	trimMetadata(part)
	lineinfo.Mend(part)
	return part, nil
}

// extractor collects the statements to keep. They are the original statements or shallow copies, and are cloned at the
// end.
type extractor struct {
	*resolved
	graph     *links.Graph
	reached   []bool   // whether each node of graph is kept
	mentioned mentions // what the unparsed text of the kept statements mentions
	indirect  bool     // a function that is kept calls through a prototype

	stmts []ast.Stmt
}

// newExtractor works out which symbols the functions need. It returns nil if the module lacks one of the functions.
func newExtractor(r *resolved, functions []*ast.Function) *extractor {
	e := &extractor{resolved: r, graph: r.referenceGraph()}
	roots := make([]*links.Node, len(functions))
	for i, fn := range functions {
		roots[i] = e.functionNode(r.names.Unit(fn))
		if roots[i] == nil {
			return nil
		}
	}
	e.reached, e.mentioned = reachWithMentions(e.graph, roots, e.mentionedBy)
	e.indirect = slices.ContainsFunc(e.graph.Nodes, func(n *links.Node) bool { return n.Indirect && e.reached[n.Index] })
	if e.indirect {
		e.reached, e.mentioned = reachWithMentions(e.graph, append(roots, e.functionTables()...), e.mentionedBy)
	}
	return e
}

// functionTables returns the arrays that hold addresses of device functions, such as virtual tables. It leaves out
// those that also name a kernel, since keeping one would add that kernel to the extract.
func (e *extractor) functionTables() (tables []*links.Node) {
	for _, n := range e.graph.Nodes {
		if n.Variable != nil && len(n.Callees) > 0 && !slices.ContainsFunc(n.Uses, (*links.Node).IsKernel) {
			tables = append(tables, n)
		}
	}
	return tables
}

// mentionedBy returns what the reached functions and the other statements of module scope mention.
func (e *extractor) mentionedBy(reached []bool) mentions {
	mentioned := mentions{}
	for unit := range e.names.Units() {
		if n := e.functionNode(unit); n == nil || reached[n.Index] {
			mentioned.add(unit)
		}
	}
	return mentioned
}

// functionNode returns the node of the function that a unit declares or defines. It returns nil for any other unit, and
// for nil.
func (e *extractor) functionNode(unit *check.Unit) *links.Node {
	if unit == nil {
		return nil
	}
	fn, ok := unit.Stmt.(*ast.Function)
	if !ok {
		return nil
	}
	return nodeOf(e.graph, symbolOf(&unit.Statements[0], fn.Name))
}

// isUpToDate reports whether the cached reference graph was still right for everything that the extract depends on. If
// it was, the functions that are dropped need not be checked for changes.
func (e *extractor) isUpToDate() bool {
	if e.indirect { // any function may have been changed to take an address
		return false
	}
	for _, n := range e.graph.Nodes {
		fn := n.Function()
		isKeptDefinition := e.reached[n.Index] && fn != nil && fn.Body != nil
		if isKeptDefinition && !e.refresh(fn) {
			return false
		}
	}
	return e.cachedGraph != nil // a refresh that finds a change drops the graph
}

// keeps reports whether the extract needs a symbol, which may be nil.
func (e *extractor) keeps(sym *check.Symbol) bool {
	if n := nodeOf(e.graph, sym); n != nil {
		return e.reached[n.Index]
	}
	// A variable has no node unless it has an initialiser or a use that was parsed.
	return sym != nil && e.mentioned[nameOf(sym.Name, sym.Variable)]
}

// add appends to e.stmts what is needed of s, which is a statement of the unit.
func (e *extractor) add(unit *check.Unit, s check.Statement) {
	switch stmt := s.Stmt.(type) {
	case *ast.Function, *ast.Alias:
		if len(s.Refs) > 0 && e.keeps(s.Refs[0].Symbol) {
			e.stmts = append(e.stmts, stmt)
		} else if stmt == unit.Stmt {
			e.hoist(unit)
		}
	case *ast.Declaration:
		decl := *stmt
		kept := map[*ast.Ident]bool{}
		for _, ref := range s.Refs {
			if ref.Declares && e.keeps(ref.Symbol) {
				kept[ref.Name] = true
			}
		}
		decl.Variables = slices.DeleteFunc(slices.Clone(stmt.Variables), func(v *ast.Variable) bool {
			return v == nil || !kept[v.Name]
		})
		if len(decl.Variables) > 0 {
			e.stmts = append(e.stmts, &decl)
		}
	default:
		e.stmts = append(e.stmts, stmt)
	}
}

// hoist keeps the needed prototypes and aliases from a body that is dropped, because they are visible in the whole
// module.
func (e *extractor) hoist(unit *check.Unit) {
	for _, s := range unit.Statements[1:] {
		switch s.Stmt.(type) {
		case *ast.Function, *ast.Alias:
			e.add(unit, s)
		}
	}
}

// unreferencedCallTargets returns the functions that are kept only as possible targets of an indirect call, and
// whose address no kept statement takes.
func (e *extractor) unreferencedCallTargets() (targets []ast.Expr) {
	if !e.indirect {
		return nil
	}
	var kept links.Graph
	for unit := range check.Units((&ast.Module{Stmts: e.stmts}).Stream()) {
		addToGraph(&kept, unit)
	}
	named := map[string]bool{}
	for _, n := range kept.Pointees() {
		named[n.Name] = true
	}
	for _, n := range e.graph.Pointees() {
		if !named[n.Name] {
			targets = append(targets, &ast.Ident{Name: n.Name})
		}
	}
	return targets
}

// addTable appends to m an array that holds the addresses of the functions, if there are any.
func addTable(m *ast.Module, functions []ast.Expr) {
	if len(functions) == 0 {
		return
	}
	address := isa.U64
	if m.AddressSize() == 32 {
		address = isa.U32
	}
	m.Stmts = append(m.Stmts, &ast.Declaration{Space: isa.Global, Type: address, Variables: []*ast.Variable{{
		Name: &ast.Ident{Name: ast.NewNamer(m).Name("address_taken")}, Dims: []*ast.Dim{{}}, Init: &ast.InitList{Elems: functions},
	}}})
}
