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

	registers   registerIndex
	cachedGraph *links.Graph // the reference graph; nil until it is needed, and after a function changes

	// The remaining fields are the snapshot.
	stmts        []ast.Node       // the top-level statements
	fingerprints []uint64         // the fingerprint of each statement
	position     map[ast.Node]int // the index of each statement in stmts
	fileStmts    []int            // the indexes of the .file directives
	variables    int              // how many variables the module had
}

func resolve(m *ast.Module) *resolved {
	r := &resolved{
		module: m, names: check.Resolve(m), files: lineinfo.FilesOf(m), variables: countVariables(m),
		stmts: make([]ast.Node, len(m.Stmts)), fingerprints: make([]uint64, len(m.Stmts)),
		position: make(map[ast.Node]int, len(m.Stmts)),
	}
	for i := range m.Stmts {
		stmt := ast.Unwrap(m.Stmts[i])
		r.stmts[i] = stmt
		r.fingerprints[i] = fingerprint(stmt)
		r.position[stmt] = i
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

func (r *resolved) referenceGraph() *links.Graph {
	if r.cachedGraph == nil {
		r.cachedGraph = &links.Graph{}
		for unit := range r.names.Units() {
			addToGraph(r.cachedGraph, unit)
		}
	}
	return r.cachedGraph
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
	if r := p.resolved; r != nil {
		if r.names.Unit(fn) == nil && r.scopeUnchanged() {
			return r // fn is not in the module
		}
		if len(r.stmts) == len(r.module.Stmts) && r.refresh(fn) && r.unchangedFor(r.names.Unit(fn)) {
			return r
		}
	}
	p.resolved = resolve(p.module)
	return p.resolved
}

// refresh resolves a body again. It reports false if module scope has to be resolved again too.
func (r *resolved) refresh(fn *ast.Function) bool {
	changed, ok := r.names.Refresh(fn)
	if changed {
		r.cachedGraph = nil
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
	checked := map[*check.Symbol]bool{} // nil stands for all undeclared names
	for i := range unit.Statements {
		for _, ref := range unit.Statements[i].Refs {
			sym := ref.Symbol
			isLocalOrSpecial := sym != nil && (sym.Owner != nil || sym.Stmt == nil)
			if isLocalOrSpecial || checked[sym] {
				continue
			}
			if !r.symbolUnchanged(sym) {
				return false
			}
			checked[sym] = true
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

// symbolUnchanged reports whether a symbol of module scope still agrees with its declaration. For nil, it reports
// whether undeclared names are still undeclared.
func (r *resolved) symbolUnchanged(sym *check.Symbol) bool {
	if sym == nil {
		return r.declaresNothingNew()
	}
	position, atModuleScope := r.position[sym.Stmt]
	if !atModuleScope { // it is a prototype in a body
		return sym.Ident.Name == sym.Name
	}

	// An initialiser may be huge, so it is compared only if it can affect the control-flow graph. That is so for an
	// array of call targets that may all be .noreturn.
	decl, isVariable := sym.Stmt.(*ast.Declaration)
	targets := sym.Targets()
	mayEndBlock := len(targets) > 0 && !mayReturn(targets[0])
	if !isVariable || mayEndBlock {
		return r.statementUnchanged(position)
	}
	inPlace := ast.Unwrap(r.module.Stmts[position]) == sym.Stmt && slices.Contains(decl.Variables, sym.Variable)
	sameName := sym.Variable.Name == sym.Ident && sym.Ident.Name == sym.Name
	sameType := decl.Space == sym.Space && decl.Type == sym.Type && decl.Vector == sym.Vector
	return inPlace && sameName && sameType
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
