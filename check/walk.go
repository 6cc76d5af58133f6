package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/isa"
)

// walker goes through a module in order, declaring names as it meets them.
type walker struct {
	scopes
	visitor  visitor
	function *ast.Function // whose body the walk is in, or nil
	globals  []*Symbol     // of module scope, in order
	sections map[string]*Symbol
}

// visitor is told of each step of a walk.
type visitor interface {
	// statement sees the names that stmt may use. It gets a function before its body, and no block.
	statement(stmt ast.Stmt)
	// declared is called for each new name. If its scope already has that name, earlier is not nil.
	declared(sym, earlier *Symbol)
}

func (w *walker) walk(m *ast.Module, v visitor) {
	w.visitor = v
	w.names, w.stems, w.sections = map[string]*Symbol{}, map[string]*stem{}, map[string]*Symbol{}
	w.statements(m.Stmts)
	w.findOverlaps(w.globals)
}

func (w *walker) statements(stmts []ast.Stmt) {
	for _, stmt := range stmts {
		if in, ok := stmt.(*ast.Instruction); ok && in != nil {
			w.visitor.statement(in)
		} else if !absent.Is(stmt) {
			w.directive(stmt)
		}
	}
}

func (w *walker) directive(stmt ast.Stmt) {
	switch stmt := stmt.(type) {
	case *ast.Block:
		w.finishScope(w.open(), stmt.Stmts)
		return
	case *ast.Function:
		w.walkFunction(stmt)
		return
	case *ast.Declaration:
		// An initialiser does not see the names of its own declaration.
		w.visitor.statement(stmt)
		w.declareVariables(stmt, local)
		return
	case *ast.Label:
		w.reachLabel(stmt)
	case *ast.BranchTargets:
		w.declare(w.symbol(KindBranchTable, stmt.Label, stmt))
	case *ast.CallTargets:
		w.declare(w.symbol(KindCallTable, stmt.Label, stmt))
	case *ast.CallPrototype:
		w.declare(w.symbol(KindPrototype, stmt.Label, stmt))
	case *ast.Section:
		w.declareSectionLabels(stmt)
	}
	w.visitor.statement(stmt)
}

func (w *walker) walkFunction(fn *ast.Function) {
	if sym := w.symbol(KindFunction, fn.Name, fn); sym != nil {
		sym.depth, sym.Owner = 0, nil
		w.declare(sym)
	}
	w.visitor.statement(fn)
	if fn.Body == nil {
		return
	}
	outer, mark := w.function, w.open()
	w.function = fn
	for _, decl := range fn.Results.All() {
		w.declareVariables(decl, result)
	}
	for _, decl := range fn.Params.All() {
		w.declareVariables(decl, input)
	}
	w.finishScope(mark, fn.Body.Stmts)
	w.function = outer
}

// finishScope walks the statements of the scope that was just opened, and closes it.
func (w *walker) finishScope(mark int, stmts []ast.Stmt) {
	for _, stmt := range stmts {
		if label, ok := stmt.(*ast.Label); ok && label != nil && label.Name != nil {
			w.foreseeLabel(label)
		}
	}
	w.statements(stmts)
	w.findOverlaps(w.locals[mark:])
	w.close(mark)
}

// foreseeLabel lets a label be used before it is reached. As in ptxas, a name that is already declared
// keeps its meaning until then.
func (w *walker) foreseeLabel(label *ast.Label) {
	if outer := w.names[label.Name.Name]; outer == nil || outer.ahead && outer.depth < w.depth {
		sym := w.symbol(KindLabel, label.Name, label)
		sym.ahead = true
		w.bind(sym)
	}
}

func (w *walker) reachLabel(label *ast.Label) {
	if label.Name == nil {
		return
	}
	if sym := w.names[label.Name.Name]; sym != nil && sym.ahead && sym.Stmt == ast.Stmt(label) {
		sym.ahead = false
		w.visitor.declared(sym, nil)
		return
	}
	w.declare(w.symbol(KindLabel, label.Name, label))
}

func (w *walker) declareVariables(decl *ast.Declaration, role role) {
	if decl == nil {
		return
	}
	kind := KindVariable
	if decl.Space == isa.Reg {
		kind = KindRegister
	}
	for _, v := range decl.Variables {
		if v == nil || v.Name == nil || v.Name.Name == "_" {
			continue
		}
		sym := w.symbol(kind, v.Name, decl)
		sym.Variable, sym.Type, sym.Space, sym.Vector = v, decl.Type, decl.Space, decl.Vector
		sym.storage, sym.role = storageOf(decl.Type), role
		w.declare(sym)
	}
}

// declareSectionLabels puts the labels of a section in the one scope that all sections share.
func (w *walker) declareSectionLabels(section *ast.Section) {
	if section.Body == nil {
		return
	}
	for _, stmt := range section.Body.Stmts {
		if label, ok := stmt.(*ast.Label); ok && label != nil && label.Name != nil {
			sym := w.symbol(KindSectionLabel, label.Name, label)
			earlier := w.sections[sym.Name]
			if w.visitor.declared(sym, earlier); earlier == nil {
				w.sections[sym.Name] = sym
			}
		}
	}
}

func (w *walker) symbol(kind Kind, name *ast.Ident, stmt ast.Stmt) *Symbol {
	if name == nil {
		return nil
	}
	sym := w.newSymbol()
	*sym = Symbol{
		Kind: kind, Name: name.Name, Ident: name, Stmt: stmt, Owner: w.function,
		binding: binding{depth: w.depth},
	}
	return sym
}

func (w *walker) declare(sym *Symbol) {
	if sym == nil {
		return
	}
	earlier := w.rival(sym)
	if earlier != nil && earlier.ahead {
		earlier = nil // the label is the second of the two, and is reported when it is reached
	}
	w.visitor.declared(sym, earlier)
	switch {
	case earlier == nil:
		w.bind(sym)
		if sym.depth == 0 {
			w.globals = append(w.globals, sym)
		}
	case earlier.Kind == sym.Kind && !earlier.isDefinition() && sym.isDefinition():
		sym.binding = earlier.binding
		*earlier = *sym
	}
}

// findOverlaps reports the variables of a scope that are also members of one of its families.
func (w *walker) findOverlaps(scope []*Symbol) {
	for _, sym := range scope {
		if !sym.isData() || sym.isFamily() {
			continue
		}
		if prefix, number, ok := splitNumber(sym.Name); ok {
			if family := w.family(prefix); family != nil && family.depth == sym.depth && number < family.count {
				w.visitor.declared(sym, family)
			}
		}
	}
}
