package analysis

import (
	"hash/maphash"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// resolved is a module's names, with enough of how its module scope stood to see whether that has changed.
// A tree is plain structs that tell nobody of a change, so the only way to know is to look.
type resolved struct {
	module *ast.Module
	names  *check.Info
	files  *lineinfo.Files

	variables  int // how many there were
	stmts      []ast.Node
	prints     []uint64         // of stmts
	position   map[ast.Node]int // in stmts
	fileStmts  []int            // the positions of the .file directives
	registers  registerIndex
	linksSoFar *links.Graph // nil until it is needed, and after a function changes
}

func resolve(m *ast.Module) *resolved {
	r := &resolved{
		module: m, names: check.Resolve(m), files: lineinfo.FilesOf(m), variables: countVariables(m),
		stmts: make([]ast.Node, len(m.Stmts)), prints: make([]uint64, len(m.Stmts)),
		position: make(map[ast.Node]int, len(m.Stmts)),
	}
	for i := range m.Stmts {
		stmt := ast.Unwrap(m.Stmts[i])
		r.stmts[i], r.prints[i], r.position[stmt] = stmt, fingerprint(stmt), i
		if _, ok := stmt.(*ast.File); ok {
			r.fileStmts = append(r.fileStmts, i)
		}
	}
	return r
}

// indexed returns the names with their maps.
func (r *resolved) indexed() *check.Info {
	if r.names.Uses == nil {
		r.names = r.names.Index()
	}
	return r.names
}

func (r *resolved) links() *links.Graph {
	if r.linksSoFar == nil {
		r.linksSoFar = &links.Graph{}
		for unit := range r.names.Units() {
			link(r.linksSoFar, unit)
		}
	}
	return r.linksSoFar
}

// The refresh methods of a Program need its mutex. Each returns p.resolved, which is then right for what it covers.

// refreshScope covers module scope, but no function's body.
func (p *Program) refreshScope() *resolved {
	if p.resolved == nil || !p.resolved.scopeHolds() {
		p.resolved = resolve(p.module)
	}
	return p.resolved
}

func (p *Program) refreshAll() *resolved {
	before := p.resolved
	r := p.refreshScope()
	if r != before {
		return r
	}
	for fn := range p.Functions() {
		if !r.refresh(fn) {
			p.resolved = resolve(p.module)
			break
		}
	}
	return p.resolved
}

// refreshFunction covers fn and the declarations that it relies on.
func (p *Program) refreshFunction(fn *ast.Function) *resolved {
	r := p.resolved
	switch {
	case r == nil:
	case r.names.Unit(fn) == nil && r.scopeHolds():
		return r // fn is not in the module
	case len(r.stmts) == len(r.module.Stmts) && r.refresh(fn) && r.holdsFor(r.names.Unit(fn)):
		return r
	}
	p.resolved = resolve(p.module)
	return p.resolved
}

// refresh resolves a body again. It reports false if module scope has to be resolved again too.
func (r *resolved) refresh(fn *ast.Function) bool {
	changed, ok := r.names.Refresh(fn)
	if changed {
		r.linksSoFar = nil
	}
	return ok
}

func (r *resolved) scopeHolds() bool {
	if len(r.stmts) != len(r.module.Stmts) {
		return false
	}
	for i := range r.stmts {
		if !r.statementHolds(i) {
			return false
		}
	}
	return true
}

func (r *resolved) statementHolds(i int) bool {
	return r.stmts[i] == ast.Unwrap(r.module.Stmts[i]) && r.prints[i] == fingerprint(r.stmts[i])
}

// holdsFor reports whether module scope is unchanged as far as a function can tell.
func (r *resolved) holdsFor(unit *check.Unit) bool {
	if slices.ContainsFunc(r.fileStmts, func(i int) bool { return !r.statementHolds(i) }) {
		return false
	}
	seen := map[*check.Symbol]bool{}
	for i := range unit.Statements {
		for _, ref := range unit.Statements[i].Refs {
			switch sym := ref.Symbol; {
			case sym != nil && (sym.Owner != nil || sym.Stmt == nil), seen[sym]:
			case sym == nil && r.declaresNothingNew(), sym != nil && r.symbolHolds(sym):
				seen[sym] = true
			default:
				return false
			}
		}
	}
	return true
}

// declaresNothingNew is for a function with an undeclared name, as every one that calls OptiX has.
// It looks at all of module scope, but at far less cost than scopeHolds.
func (r *resolved) declaresNothingNew() bool {
	renamed := func(sym *check.Symbol) bool { return sym.Ident.Name != sym.Name }
	same := func(was ast.Node, is ast.Stmt) bool { return was == ast.Unwrap(is) }
	return slices.EqualFunc(r.stmts, r.module.Stmts, same) && countVariables(r.module) == r.variables &&
		!slices.ContainsFunc(r.names.Scope.Symbols, renamed)
}

func countVariables(m *ast.Module) (count int) {
	for _, stmt := range m.Stmts {
		if decl, ok := stmt.(*ast.Declaration); ok && decl != nil {
			count += len(decl.Variables)
		}
	}
	return count
}

// symbolHolds reports whether a symbol of module scope is still declared as it says. It leaves alone the rest
// of its declaration, which may be huge.
func (r *resolved) symbolHolds(sym *check.Symbol) bool {
	position, atModuleScope := r.position[sym.Stmt]
	decl, isVariable := sym.Stmt.(*ast.Declaration)
	switch targets := sym.Targets(); {
	case !atModuleScope: // a prototype in a body
		return sym.Ident.Name == sym.Name
	case !isVariable || len(targets) > 0 && !mayReturn(targets[0]): // the whole table may decide where control goes
		return r.statementHolds(position)
	}
	return ast.Unwrap(r.module.Stmts[position]) == sym.Stmt && slices.Contains(decl.Variables, sym.Variable) &&
		sym.Variable.Name == sym.Ident && sym.Ident.Name == sym.Name &&
		decl.Space == sym.Space && decl.Type == sym.Type && decl.Vector == sym.Vector
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint sums up all in a statement that decides what names stand for, but not the body of a function.
func fingerprint(stmt ast.Node) uint64 {
	var h maphash.Hash
	h.SetSeed(fingerprintSeed)
	ast.Inspect(stmt, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Function:
			maphash.WriteComparable(&h, [...]bool{n.Kernel, n.Body == nil})
		case *ast.Block:
			_, ofFunction := stmt.(*ast.Function)
			return !ofFunction
		case *ast.Declaration:
			h.WriteString(string(n.Linkage) + string(n.Space) + string(n.Type))
			maphash.WriteComparable(&h, n.Vector)
		case *ast.Variable:
			maphash.WriteComparable(&h, n.Count.Uint64())
		case *ast.Instruction:
			h.WriteString(string(n.Mnemonic))
		case *ast.Ident:
			h.WriteString(n.Name)
		case *ast.Selector:
			h.WriteString(n.Sel)
		case *ast.File:
			maphash.WriteComparable(&h, n.Index)
		case *ast.StringLit:
			h.WriteString(n.Value)
		}
		maphash.WriteComparable(&h, n)
		return true
	})
	return h.Sum64()
}
