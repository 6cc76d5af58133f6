package check

import (
	"iter"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
)

// Info leads from the names of a module to what they stand for.
type Info struct {
	// Defs has each name that declares something, except the parameters of prototypes.
	Defs map[*ast.Ident]*Symbol
	// Uses has each other name that stands for something. An undeclared name is left out.
	Uses map[*ast.Ident]*Symbol
	// Branches has the labels of each .branchtargets in order, with "L<3>" spelt out.
	// Undeclared ones are left out.
	Branches map[*ast.BranchTargets][]*Symbol
}

// Symbol returns what name declares or stands for, or nil.
func (info *Info) Symbol(name *ast.Ident) *Symbol {
	if sym := info.Uses[name]; sym != nil {
		return sym
	}
	return info.Defs[name]
}

// NamesOption changes what [Names] records.
type NamesOption func(*resolver)

// SkipRegisters leaves out the registers of functions and the special registers. They are most of a module's
// names, and so most of the cost.
func SkipRegisters() NamesOption { return func(r *resolver) { r.skipRegisters = true } }

// Names resolves the names of m by PTX's rules of scope, and judges nothing: it works on invalid modules too.
// Where a scope declares a name twice, its uses lead to the first declaration.
func Names(m *ast.Module, opts ...NamesOption) *Info {
	r := resolver{members: map[member]*Symbol{}, anywhere: map[string]*Symbol{}, Info: &Info{
		Defs:     map[*ast.Ident]*Symbol{},
		Uses:     map[*ast.Ident]*Symbol{},
		Branches: map[*ast.BranchTargets][]*Symbol{},
	}}
	for _, opt := range opts {
		opt(&r)
	}
	if m != nil {
		r.walk(m, &r)
		r.resolveDebugNames()
	}
	return r.Info
}

// resolver fills an [Info].
type resolver struct {
	walker
	*Info
	members  map[member]*Symbol
	anywhere map[string]*Symbol // the first local symbol of each name
	debug    []*ast.Ident

	skipRegisters bool
}

func (r *resolver) skips(sym *Symbol) bool {
	return r.skipRegisters && (sym.Kind == KindSpecial || sym.Kind == KindRegister && sym.Owner != nil)
}

type member struct {
	family *Symbol
	index  uint64
}

func (r *resolver) declared(sym, earlier *Symbol) {
	if r.skips(sym) {
		return
	}
	if r.Defs[sym.Ident] = sym; earlier != nil && earlier.Kind == sym.Kind && !earlier.isFamily() {
		r.Defs[sym.Ident] = earlier
	}
	if sym.Owner != nil && !sym.isFamily() && r.anywhere[sym.Name] == nil {
		r.anywhere[sym.Name] = sym
	}
}

func (r *resolver) statement(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.Instruction:
		if stmt.Guard != nil {
			r.useAll(stmt.Guard.Pred)
		}
		r.useAll(stmt.Operands...)
	case *ast.Alias:
		eachName(stmt, r.use)
	case *ast.Declaration:
		for _, v := range stmt.Variables {
			if v != nil {
				eachName(v.Init, r.use)
			}
		}
	case *ast.CallTargets:
		for _, name := range stmt.Targets {
			eachName(name, r.use)
		}
	case *ast.BranchTargets:
		for name, sym := range r.branchTargets(stmt) {
			if sym != nil {
				r.Branches[stmt] = append(r.Branches[stmt], sym)
			}
			if sym != nil && name.ident != nil {
				r.Uses[name.ident] = sym
			}
		}
	case *ast.Loc, *ast.Section, *ast.Dwarf:
		eachName(stmt, func(name *ast.Ident) { r.debug = append(r.debug, name) })
	}
}

// useAll takes a short cut for the commonest operands.
func (r *resolver) useAll(operands ...ast.Expr) {
	for _, e := range operands {
		if name, ok := e.(*ast.Ident); ok && name != nil {
			r.use(name)
		} else if _, ok := e.(*ast.IntLit); !ok {
			eachName(e, r.use)
		}
	}
}

func (r *resolver) use(name *ast.Ident) {
	sym := r.lookup(name.Name)
	if sym == nil || r.skips(sym) {
		return
	}
	if sym.isFamily() {
		_, index, _ := splitNumber(name.Name)
		sym = r.member(sym, index)
	}
	r.Uses[name] = sym
}

func (r *resolver) member(family *Symbol, index uint64) *Symbol {
	sym := r.members[member{family, index}]
	if sym == nil {
		sym = new(*family)
		sym.Name, sym.Family, sym.Index = family.Name+strconv.FormatUint(index, 10), family, index
		r.members[member{family, index}] = sym
	}
	return sym
}

// resolveDebugNames comes last, as debug data may name anything in the module, wherever it is declared.
func (r *resolver) resolveDebugNames() {
	for _, name := range r.debug {
		for _, scope := range [...]map[string]*Symbol{r.sections, r.names, r.anywhere} {
			if sym := scope[name.Name]; sym != nil && r.Defs[name] == nil {
				r.Uses[name] = sym
				break
			}
		}
	}
}

// eachName calls f for the names in n, but not for the fields of an opaque initialiser or their values.
func eachName(n ast.Node, f func(*ast.Ident)) {
	if absent.Is(n) {
		return
	}
	ast.Inspect(n, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok && name != nil {
			f(name)
		}
		_, field := n.(*ast.Field)
		return !field && !absent.Is(n)
	})
}

// branchTarget is one label that a .branchtargets names.
type branchTarget struct {
	text  string
	at    ast.Node
	ident *ast.Ident // nil for a member of "L<3>"
}

// branchTargets yields each target with its symbol, or nil. It leaves a family at its first undeclared member.
func (s *scopes) branchTargets(table *ast.BranchTargets) iter.Seq2[branchTarget, *Symbol] {
	return func(yield func(branchTarget, *Symbol) bool) {
		for _, target := range table.Targets {
			switch target := target.(type) {
			case *ast.Ident:
				if target != nil && !yield(branchTarget{target.Name, target, target}, s.lookup(target.Name)) {
					return
				}
			case *ast.Family:
				if target == nil || target.Name == nil {
					continue
				}
				for i := range target.Count.Uint64() {
					name := target.Name.Name + strconv.FormatUint(i, 10)
					sym := s.lookup(name)
					if !yield(branchTarget{name, target, nil}, sym) {
						return
					}
					if sym == nil || sym.Kind != KindLabel {
						break
					}
				}
			}
		}
	}
}
