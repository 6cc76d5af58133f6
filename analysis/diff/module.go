package diff

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/lineinfo"
)

// module is one side of a comparison.
type module struct {
	tree  *ast.Module
	names *check.Info
	files *lineinfo.Files

	header   *entity
	entities []*entity // in the order of their first declaration
	named    map[string]*entity
}

// entity is a function, a variable or an alias, with all statements that declare it. What has no name goes
// to one entity, the header.
type entity struct {
	module *module
	kind   Kind
	symbol string
	parts  []part

	partner *entity // on the other side
	name    string  // that both sides call it by
}

// part is one statement of an entity.
type part struct {
	unit     *check.Unit
	variable *ast.Variable // the entity's, if the statement is a declaration
	refs     []check.Ref   // of that variable
}

func newModule(tree *ast.Module) *module {
	if tree == nil {
		tree = &ast.Module{}
	}
	m := &module{tree: tree, names: check.Resolve(tree), files: lineinfo.FilesOf(tree), named: map[string]*entity{}}
	m.header = &entity{module: m, kind: Header}
	for unit := range m.names.Units() {
		switch stmt := unit.Stmt.(type) {
		case *ast.Function:
			kind := Function
			if stmt.Kernel {
				kind = Kernel
			}
			m.add(stmt.Name, kind, part{unit: unit})
		case *ast.Alias:
			m.add(stmt.Name, Function, part{unit: unit})
		case *ast.Declaration:
			m.addVariables(unit, stmt)
		default:
			if !ast.IsDebug(stmt) {
				m.add(nil, Header, part{unit: unit})
			}
		}
	}
	return m
}

func (m *module) addVariables(unit *check.Unit, decl *ast.Declaration) {
	refs := unit.Statements[0].Refs
	for _, v := range decl.Variables {
		if v == nil {
			continue
		}
		var own []check.Ref
		own, refs = cutRefs(refs, v)
		m.add(v.Name, Variable, part{unit: unit, variable: v, refs: own})
	}
}

// cutRefs parts the refs of the next variable of a declaration from those of the later ones.
func cutRefs(refs []check.Ref, v *ast.Variable) (own, rest []check.Ref) {
	end := 0
	for end < len(refs) && (!refs[end].Declares || refs[end].Name == v.Name) {
		end++
	}
	return refs[:end], refs[end:]
}

func (m *module) add(name *ast.Ident, kind Kind, p part) {
	e := m.header
	if name != nil {
		e = m.named[name.Name]
	}
	if e == nil {
		e = &entity{module: m, kind: kind, symbol: name.Name, name: name.Name}
		m.named[name.Name], m.entities = e, append(m.entities, e)
	}
	e.parts = append(e.parts, p)
}

func (m *module) links() *analysis.Links {
	var links analysis.Links
	for unit := range m.names.Units() {
		links.Add(unit)
	}
	return &links
}

// pairEntities finds the partners, from the surest sign to the weakest, and names each after its new symbol.
func pairEntities(old, new *module) {
	old.header.partner, new.header.partner = new.header, old.header
	pairBy(old, new, func(e *entity) (string, bool) {
		stem, literal := e.literalStem()
		if !literal {
			return e.symbol, true
		}
		return stem + " " + e.content(), true
	})
	pairBy(old, new, func(e *entity) (string, bool) { return e.symbol, true })
	pairBy(old, new, func(e *entity) (string, bool) { return e.literalStem() })
	pairBy(old, new, func(e *entity) (string, bool) { return Unhashed(e.symbol), true })
	for _, e := range old.entities {
		if e.partner != nil {
			e.name = e.partner.symbol
		} else if new.named[e.symbol] != nil {
			e.name += stale
		}
	}
}

// pairBy pairs the entities that are still single and have the same key, in their order.
func pairBy(old, new *module, key func(*entity) (string, bool)) {
	waiting := map[string][]*entity{}
	for _, e := range old.entities {
		if e.partner != nil {
			continue
		}
		if k, ok := key(e); ok {
			waiting[k] = append(waiting[k], e)
		}
	}
	for _, e := range new.entities {
		if e.partner != nil {
			continue
		}
		if k, ok := key(e); ok && len(waiting[k]) > 0 {
			e.partner, waiting[k] = waiting[k][0], waiting[k][1:]
			e.partner.partner = e
		}
	}
}

// literalStem reports whether e is a private constant that the compiler has numbered, such as a string.
func (e *entity) literalStem() (stem string, ok bool) {
	decl, _ := e.parts[0].unit.Stmt.(*ast.Declaration)
	stem, ok = literalStem(e.symbol)
	return stem, ok && decl != nil && decl.Linkage == ""
}

// content returns the initial value of a variable.
func (e *entity) content() string {
	s := speller{listing: &listing{module: e.module}, refs: e.parts[0].refs}
	if init := e.parts[0].variable.Init; init != nil {
		s.expr(init, "")
	}
	return string(s.text)
}
