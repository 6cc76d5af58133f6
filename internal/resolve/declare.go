package resolve

import (
	"maps"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// hoistLabel makes a label visible from the start of its scope. As in ptxas, a name that is already declared keeps its
// old meaning until the label is reached.
func (w *Walker) hoistLabel(label *ast.Label) {
	outer := w.names[label.Name.Name]
	if outer == nil && w.moduleNames != nil {
		outer, _ = w.moduleNames(label.Name.Name)
	}
	if outer == nil || outer.Kind == KindEventLabel || outer.pending && outer.depth < w.depth {
		sym := w.symbol(KindLabel, label.Name, label)
		sym.pending, sym.hoisted = true, true
		w.addToScope(sym)
	}
}

// reachLabel handles the statement that defines a label. It declares the label unless that was hoisted.
func (w *Walker) reachLabel(label *ast.Label) {
	if label.Name == nil {
		return
	}
	if sym := w.names[label.Name.Name]; sym != nil && sym.pending && sym.Stmt == ast.Stmt(label) {
		sym.pending, sym.from = false, w.here
		w.recorder.declares(sym.Ident, sym)
		return
	}
	w.declareNamed(KindLabel, label.Name, label)
}

func (w *Walker) declareVariables(decl *ast.Declaration, role role) {
	if decl == nil {
		return
	}
	kind, typeSet := KindVariable, typeset.Of(decl.Type)
	if decl.Space == isa.Reg {
		kind = KindRegister
	}
	w.makeRoom(len(decl.Variables))
	for _, v := range decl.Variables {
		if v == nil || v.Name == nil || v.Name.Name == "_" {
			continue
		}
		sym := w.symbol(kind, v.Name, decl)
		sym.Variable, sym.Type, sym.Space, sym.Vector = v, decl.Type, decl.Space, decl.Vector
		sym.typeSet, sym.role = typeSet, role
		if v.Count != nil {
			sym.asFamily = &family{count: min(v.Count.Uint64(), math.MaxUint32)}
		}
		if v.Init != nil {
			sym.targets = w.functionsIn(v.Init)
		}
		if sym.targets != nil {
			sym.targets.irregular = len(v.Dims) > 0 && !isFlatTable(v.Init)
		}
		w.declare(sym)
		if v.Init != nil {
			w.recordInitializer(decl, v)
			w.LinkAll(decl, v.Init)
		}
	}
}

// recordInitializer records the names in the initialiser of v, which may be v itself or an earlier variable of decl.
func (w *Walker) recordInitializer(decl *ast.Declaration, v *ast.Variable) {
	if w.recorder == nil {
		return
	}
	start := len(w.recorder.refs)
	w.recorder.operand(v.Init, noOperand, &w.table)
	for _, ref := range w.recorder.refs[start:] {
		if ref.Symbol != nil && ref.Symbol.Stmt == ast.Stmt(decl) && ref.Symbol.from == w.here {
			ref.Symbol.from.statement-- // count it as declared just before decl, so that a Place at decl sees it too
		}
	}
}

// makeRoom grows the tables in one step before a declaration of very many names, to avoid rehashing them repeatedly.
func (w *Walker) makeRoom(count int) {
	const many = 1000
	if count < many || count < len(w.names) {
		return
	}
	larger := make(map[string]*Symbol, len(w.names)+count)
	maps.Copy(larger, w.names)
	w.names = larger
	if w.depth == 0 {
		w.Globals = slices.Grow(w.Globals, count)
	} else {
		w.locals = slices.Grow(w.locals, count)
	}
}

// declareSectionLabels puts the labels of a section in the one scope that all sections share.
func (w *Walker) declareSectionLabels(section *ast.Section) {
	if section.Body == nil {
		return
	}
	for _, stmt := range section.Body.Stmts {
		label, _ := stmt.(*ast.Label)
		if label == nil || label.Name == nil {
			continue
		}
		w.KeepBody = true
		sym := w.symbol(KindSectionLabel, label.Name, label)
		earlier := w.SectionLabels[sym.Name]
		if w.Visitor != nil {
			w.Visitor.Declared(sym, earlier)
		}
		if earlier == nil {
			w.SectionLabels[sym.Name] = sym
		}
		w.recorder.declares(label.Name, w.SectionLabels[sym.Name])
	}
}

// declareEventLabels gives each .metadata_label a symbol of module scope.
func (w *Walker) declareEventLabels(section *ast.MetadataSection) {
	for node := range ast.Preorder(section) {
		if label, ok := node.(*ast.MetadataLabel); ok {
			w.declareNamed(KindEventLabel, label.Name, section)
		}
	}
}

// symbol returns a new symbol for the current scope, which is not yet declared.
func (w *Walker) symbol(kind Kind, name *ast.Ident, stmt ast.Stmt) *Symbol {
	sym := w.newSymbol()
	*sym = Symbol{
		Kind: kind, Name: name.Name, Ident: name, Stmt: stmt, Owner: w.Function,
		from: w.here, binding: binding{depth: w.depth},
	}
	return sym
}

// declareNamed makes a symbol and declares it. It returns nil if the name is missing.
func (w *Walker) declareNamed(kind Kind, name *ast.Ident, stmt ast.Stmt) *Symbol {
	if name == nil {
		return nil
	}
	sym := w.symbol(kind, name, stmt)
	w.declare(sym)
	return sym
}

// declare adds sym to its scope. If the scope has the name already, the earlier symbol stays, and sym may become its
// definition.
func (w *Walker) declare(sym *Symbol) {
	earlier := w.sameScope(sym)
	if earlier != nil && earlier.pending {
		earlier = nil // the label is the second of the two, and is reported when it is reached
	}
	if earlier == nil && sym.depth == 0 {
		earlier = w.recorder.known(sym)
	}
	if w.Visitor != nil {
		w.Visitor.Declared(sym, earlier)
	}
	switch {
	case earlier == nil:
		w.addToScope(sym)
		w.declares(sym, sym)
	case earlier.Kind != sym.Kind:
		w.recorder.reject(sym)
	default:
		if !IsDefinition(earlier) && IsDefinition(sym) {
			earlier.define(sym)
		}
		w.declares(sym, earlier)
	}
}

// declares records a declaration. Written is the symbol made from its text, and sym is the one that its name leads to.
// They differ if the scope already had the name.
func (w *Walker) declares(written, sym *Symbol) {
	w.recorder.declares(written.Ident, sym)
	stmt := written.Stmt
	if written.role != local {
		stmt = written.Owner
	}
	w.Link(stmt, written.Ident, sym, true)
}

// addToScope adds a new symbol to its scope.
func (w *Walker) addToScope(sym *Symbol) {
	w.bind(sym)
	if sym.depth == 0 {
		sym.number = int32(len(w.Globals))
		w.Globals = append(w.Globals, sym)
	} else {
		w.recorder.addLocal(sym)
	}
}

// findOverlaps tells the visitor about each variable or function, such as "a1", that is also a member of a family in
// the same scope. ptxas lets a family hide an earlier function, so that is not an overlap.
func (w *Walker) findOverlaps(scope []*Symbol) {
	if w.Visitor == nil {
		return
	}
	for _, sym := range scope {
		if !IsData(sym) && sym.Kind != KindFunction || sym.IsFamily() {
			continue
		}
		if prefix, number, ok := SplitNumber(sym.Name); ok {
			family := w.Family(prefix)
			if family == nil || family.depth != sym.depth || number >= family.asFamily.count {
				continue
			}
			if sym.Kind != KindFunction || sym.from.after(family.from) {
				w.Visitor.Declared(sym, family)
			}
		}
	}
}
