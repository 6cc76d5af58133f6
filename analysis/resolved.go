package analysis

import (
	"hash/maphash"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/links"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// resolved caches the result of name resolution. A tree consists of plain structs that cannot signal a change, so
// resolved also keeps a snapshot of module scope, and compares the module with it to detect changes.
type resolved struct {
	module *ast.Module
	names  *check.Info
	files  *lineinfo.Files

	variables    int              // how many variables the module had
	stmts        []ast.Node       // the top-level statements
	fingerprints []uint64         // the fingerprint of each statement
	position     map[ast.Node]int // the index of each statement in stmts
	fileStmts    []int            // the positions of the .file directives
	registers    registerIndex
	cachedLinks  *links.Graph // nil until it is needed, and after a function changes
}

func resolve(m *ast.Module) *resolved {
	r := &resolved{
		module: m, names: check.Resolve(m), files: lineinfo.FilesOf(m), variables: countVariables(m),
		stmts: make([]ast.Node, len(m.Stmts)), fingerprints: make([]uint64, len(m.Stmts)),
		position: make(map[ast.Node]int, len(m.Stmts)),
	}
	for i := range m.Stmts {
		stmt := ast.Unwrap(m.Stmts[i])
		r.stmts[i], r.fingerprints[i], r.position[stmt] = stmt, fingerprint(stmt), i
		if _, ok := stmt.(*ast.File); ok {
			r.fileStmts = append(r.fileStmts, i)
		}
	}
	return r
}

// indexed returns the names with their Uses and Defs maps, which are built on first use.
func (r *resolved) indexed() *check.Info {
	if r.names.Uses == nil {
		r.names = r.names.Index()
	}
	return r.names
}

func (r *resolved) links() *links.Graph {
	if r.cachedLinks == nil {
		r.cachedLinks = &links.Graph{}
		for unit := range r.names.Units() {
			link(r.cachedLinks, unit)
		}
	}
	return r.cachedLinks
}

// The following refresh methods must be called with p.mutex held. Each brings a part of p.resolved up to date, and
// returns p.resolved.

// refreshScope updates module scope, but not the bodies of functions.
func (p *Program) refreshScope() *resolved {
	if p.resolved == nil || !p.resolved.scopeUnchanged() {
		p.resolved = resolve(p.module)
	}
	return p.resolved
}

// refreshAll updates module scope and every body.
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

// refreshFunction updates fn and the declarations that it uses.
func (p *Program) refreshFunction(fn *ast.Function) *resolved {
	r := p.resolved
	switch {
	case r == nil:
	case r.names.Unit(fn) == nil && r.scopeUnchanged():
		return r // fn is not in the module
	case len(r.stmts) == len(r.module.Stmts) && r.refresh(fn) && r.unchangedFor(r.names.Unit(fn)):
		return r
	}
	p.resolved = resolve(p.module)
	return p.resolved
}

// refresh resolves a body again. It reports false if module scope has to be resolved again too.
func (r *resolved) refresh(fn *ast.Function) bool {
	changed, ok := r.names.Refresh(fn)
	if changed {
		r.cachedLinks = nil
	}
	return ok
}

func (r *resolved) scopeUnchanged() bool {
	if len(r.stmts) != len(r.module.Stmts) {
		return false
	}
	for i := range r.stmts {
		if !r.statementUnchanged(i) {
			return false
		}
	}
	return true
}

func (r *resolved) statementUnchanged(i int) bool {
	return r.stmts[i] == ast.Unwrap(r.module.Stmts[i]) && r.fingerprints[i] == fingerprint(r.stmts[i])
}

// unchangedFor reports whether everything at module scope that a function uses is unchanged.
func (r *resolved) unchangedFor(unit *check.Unit) bool {
	if slices.ContainsFunc(r.fileStmts, func(i int) bool { return !r.statementUnchanged(i) }) {
		return false
	}
	seen := map[*check.Symbol]bool{}
	for i := range unit.Statements {
		for _, ref := range unit.Statements[i].Refs {
			switch sym := ref.Symbol; {
			case sym != nil && (sym.Owner != nil || sym.Stmt == nil), seen[sym]:
			case sym == nil && r.declaresNothingNew(), sym != nil && r.symbolUnchanged(sym):
				seen[sym] = true
			default:
				return false
			}
		}
	}
	return true
}

// declaresNothingNew reports whether a name that was undeclared is still undeclared. Valid functions can have such
// names, for example when they call OptiX. It looks at all of module scope, but is much cheaper than scopeUnchanged.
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

// symbolUnchanged reports whether a symbol of module scope still agrees with its declaration. It does not look at the
// rest of that declaration, whose initialiser may be huge.
func (r *resolved) symbolUnchanged(sym *check.Symbol) bool {
	position, atModuleScope := r.position[sym.Stmt]
	decl, isVariable := sym.Stmt.(*ast.Declaration)
	switch targets := sym.Targets(); {
	case !atModuleScope: // a prototype in a body
		return sym.Ident.Name == sym.Name
	case !isVariable || len(targets) > 0 && !mayReturn(targets[0]): // the whole table may decide where control goes
		return r.statementUnchanged(position)
	}
	return ast.Unwrap(r.module.Stmts[position]) == sym.Stmt && slices.Contains(decl.Variables, sym.Variable) &&
		sym.Variable.Name == sym.Ident && sym.Ident.Name == sym.Name &&
		decl.Space == sym.Space && decl.Type == sym.Type && decl.Vector == sym.Vector
}

var fingerprintSeed = maphash.MakeSeed()

// fingerprint hashes everything in a statement that affects name resolution, except for the body of a function.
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
