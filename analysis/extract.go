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
	e := p.refreshScope().extractor(functions)
	if e != nil && !e.isUpToDate() {
		e = p.refreshAll().extractor(functions)
	}
	if e == nil {
		return nil, errNotDefined
	}
	for unit := range e.names.Units() {
		e.add(unit, unit.Statements[0])
	}
	pointees := e.unnamedPointees()
	part := ast.Clone(&ast.Module{Source: p.module.Source, Stmts: e.trimDebug(p.module.AddressSize())})
	addTable(part, pointees)
	trimMetadata(part)
	lineinfo.Mend(part)
	return part, nil
}

// extractor collects the statements to keep. They are the original statements or shallow copies, and are cloned at the
// end.
type extractor struct {
	*resolved
	graph    *links.Graph
	reached  []bool
	indirect bool // a function that is kept calls through a prototype

	mentioned mentions // of the statements that are kept

	stmts []ast.Stmt
}

// extractor returns nil if the module lacks one of the functions.
func (r *resolved) extractor(functions []*ast.Function) *extractor {
	e := &extractor{resolved: r, graph: r.links()}
	roots := make([]*links.Node, len(functions))
	for i, fn := range functions {
		if unit := r.names.Unit(fn); unit != nil {
			roots[i] = e.node(unit.Statements[0].Refs[0].Symbol)
		}
		if roots[i] == nil {
			return nil
		}
	}
	roots = e.reachWithMentioned(roots)
	e.indirect = slices.ContainsFunc(e.graph.Nodes, func(n *links.Node) bool { return n.Indirect && e.reached[n.Index] })
	if !e.indirect {
		return e
	}
	for _, n := range e.graph.Nodes {
		if n.Variable != nil && len(n.Callees) > 0 && !slices.ContainsFunc(n.Uses, (*links.Node).IsKernel) {
			roots = append(roots, n)
		}
	}
	e.reachWithMentioned(roots)
	return e
}

// reachWithMentioned sets e.reached to all that the roots reach, also by way of statements that were left as text.
// It returns the roots, together with the symbols that those statements mention.
func (e *extractor) reachWithMentioned(roots []*links.Node) []*links.Node {
	for {
		e.reached = e.graph.Reach(roots...)
		for unit := range e.names.Units() {
			_, isText := unit.Stmt.(*ast.UnknownDirective)
			_, isFunction := unit.Stmt.(*ast.Function)
			if first := unit.Statements[0]; isText || isFunction && len(first.Refs) > 0 && e.keeps(first.Refs[0].Symbol) {
				e.mentioned.add(unit)
			}
		}
		before := len(roots)
		for _, n := range e.graph.Nodes {
			if e.mentioned.has(n.Name, n.Variable) && !e.reached[n.Index] {
				roots = append(roots, n)
			}
		}
		if len(roots) == before {
			return roots
		}
	}
}

// isUpToDate reports whether the cached reference graph was still right for everything that the extract depends on. If
// it was, the functions that are dropped need not be checked for changes.
func (e *extractor) isUpToDate() bool {
	if e.indirect { // any function may have been changed to take an address
		return false
	}
	for _, n := range e.graph.Nodes {
		if fn := n.Function(); e.reached[n.Index] && fn != nil && fn.Body != nil && !e.refresh(fn) {
			return false
		}
	}
	return e.cachedLinks != nil
}

func (e *extractor) node(sym *check.Symbol) *links.Node {
	if sym == nil || sym.Owner != nil || sym.Number() < 0 {
		return nil
	}
	return e.graph.Node(sym.Number())
}

func (e *extractor) keeps(sym *check.Symbol) bool {
	if n := e.node(sym); n != nil {
		return e.reached[n.Index]
	}
	// A variable has no node unless it has an initialiser or a use that was parsed.
	return sym != nil && e.mentioned.has(sym.Name, sym.Variable)
}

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

// unnamedPointees returns the functions that are kept only as possible targets of an indirect call, and whose address
// no kept statement takes.
func (e *extractor) unnamedPointees() (pointees []ast.Expr) {
	if !e.indirect {
		return nil
	}
	var kept links.Graph
	for unit := range check.Units((&ast.Module{Stmts: e.stmts}).Stream()) {
		link(&kept, unit)
	}
	named := map[string]bool{}
	for _, n := range kept.Pointees() {
		named[n.Name] = true
	}
	for _, n := range e.graph.Pointees() {
		if !named[n.Name] {
			pointees = append(pointees, &ast.Ident{Name: n.Name})
		}
	}
	return pointees
}

// addTable ends m with an array of the functions' addresses, if there are any.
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
