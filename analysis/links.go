package analysis

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// links says which functions and variables of a module name which others.
type links struct {
	names   *check.Info
	globals []*global // in the order of their first declaration
	bySym   map[*check.Symbol]*global
	// undeclared has the functions that are called without a declaration, as OptiX's intrinsics are.
	undeclared map[string]*global
	// usedShared has the shared variables of functions that an instruction names.
	usedShared map[*ast.Variable]bool
	// initials has the first bytes of the names of globals and shared variables so far.
	// It saves looking up nearly every register.
	initials [256]bool
}

func link(m *ast.Module, names *check.Info) *links {
	l := &links{
		names:      names,
		bySym:      make(map[*check.Symbol]*global, len(m.Stmts)),
		undeclared: map[string]*global{},
		usedShared: map[*ast.Variable]bool{},
	}
	for stmt := range topLevel(m) {
		switch stmt := stmt.(type) {
		case *ast.Function:
			if fn := l.enterNamed(stmt.Name); fn != nil {
				l.scanBody(fn, stmt.Body)
			}
		case *ast.Declaration:
			for v := range variables(stmt) {
				if variable := l.enterNamed(v.Name); variable != nil {
					l.takeAddresses(variable, v.Init)
				}
			}
		case *ast.Alias:
			l.alias(stmt)
		}
	}
	return l
}

func (l *links) alias(stmt *ast.Alias) (alias *global) {
	if alias = l.enterNamed(stmt.Name); alias != nil {
		alias.aliasee = l.enterNamed(stmt.Aliasee)
		alias.use(alias.aliasee)
	}
	return alias
}

// named returns the global that name declares or stands for, or nil.
func (l *links) named(name *ast.Ident) *global { return l.bySym[l.names.Symbol(name)] }

func (l *links) enterNamed(name *ast.Ident) *global { return l.enter(l.names.Symbol(name)) }

// enter returns the global of sym, which it adds if that is new. It returns nil for any other kind of symbol.
func (l *links) enter(sym *check.Symbol) *global {
	if sym == nil || sym.Owner != nil || sym.Kind != check.KindFunction && sym.Variable == nil {
		return nil
	}
	if sym.Family != nil {
		sym = sym.Family
	}
	g := l.bySym[sym]
	if g == nil {
		g = &global{Symbol: sym, index: len(l.globals)}
		l.bySym[sym], l.globals = g, append(l.globals, g)
		l.initials[initial(sym.Name)] = true
	}
	return g
}

func (l *links) scanBody(fn *global, body *ast.Block) {
	tables := map[*check.Symbol]bool{} // that calls have gone through
	for stmt := range statements(body) {
		switch stmt := stmt.(type) {
		case *ast.Instruction:
			l.scanInstruction(fn, stmt, tables)
		case *ast.Declaration:
			fn.decls = append(fn.decls, stmt)
			for v := range variables(stmt) {
				if stmt.Space == isa.Shared {
					l.initials[initial(v.Name.Name)] = true
				}
				l.takeAddresses(fn, v.Init)
			}
		case *ast.Function:
			l.enterNamed(stmt.Name)
		case *ast.Alias:
			fn.use(l.alias(stmt))
		case *ast.CallTargets:
			for _, name := range stmt.Targets {
				fn.use(l.enterNamed(name))
			}
		}
	}
}

func (l *links) scanInstruction(fn *global, in *ast.Instruction, tables map[*check.Symbol]bool) {
	var direct ast.Expr
	if is(in, isa.OpCall) {
		switch call := readCall(l.names, in); {
		case call.direct():
			direct = call.callee
			callee := l.callee(call.callee)
			fn.use(callee)
			fn.call(callee)
		case !call.listed():
			fn.indirect = true
		case !tables[call.via]:
			tables[call.via] = true
			for target := range call.targets(l.names) {
				fn.call(l.enter(target))
			}
		}
	}
	if in.Guard != nil {
		l.takeAddresses(fn, in.Guard.Pred)
	}
	for _, operand := range in.Operands {
		if operand != direct {
			l.takeAddresses(fn, operand)
		}
	}
}

func (l *links) callee(name *ast.Ident) *global {
	if sym := l.names.Uses[name]; sym != nil {
		return l.enter(sym)
	}
	if l.undeclared[name.Name] == nil {
		l.undeclared[name.Name] = l.enter(&check.Symbol{Kind: check.KindFunction, Name: name.Name})
	}
	return l.undeclared[name.Name]
}

// takeAddresses records that user names the symbols in e other than to call them.
func (l *links) takeAddresses(user *global, e ast.Expr) {
	eachName(e, func(name *ast.Ident) {
		if !l.initials[initial(name.Name)] {
			return
		}
		sym := l.names.Uses[name]
		if g := l.enter(sym); g != nil {
			g.addressTaken = true
			user.holdsPointer = user.holdsPointer || g.isDeviceFunction()
			user.use(g)
		} else if sym != nil && sym.Space == isa.Shared {
			l.usedShared[sym.Variable] = true
		}
	})
}

func initial(name string) byte {
	if name == "" {
		return 0
	}
	return name[0]
}

// reach returns, by their index, which globals root names at any depth. It may be nil, and counts as one itself.
func (l *links) reach(root *global) marks {
	reached := make(marks, len(l.globals))
	if root != nil {
		for range postorder([]*global{root}, func(g *global) []*global { return g.uses }, reached.add) {
		}
	}
	return reached
}
