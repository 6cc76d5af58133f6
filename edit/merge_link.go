package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// global is a function or a variable of one module's scope.
type global struct {
	*check.Symbol
	input   *input
	linkage ast.Linkage
	defined bool // by a body, by an .alias, or by a declaration that is not .extern

	// The assembler sets these two.
	declared bool
	hoisted  bool // it was declared early, because an earlier module needed it
}

// globalName is the key of a name at module scope. The variable "a" and the family "a<9>" are different names.
type globalName struct {
	name   string
	family bool
}

// key returns the current name of g, which may have been renamed.
func (g *global) key() globalName { return globalName{g.Ident.Name, g.IsFamily()} }

func (g *global) nameNode() inputNode { return inputNode{g.input, g.Ident} }

// isPublic reports whether the name of g is visible outside its module. That of a kernel always is, because the host
// launches a kernel by its name.
func (g *global) isPublic() bool { return g.linkage != "" || !g.defined || g.IsKernel() }

// strength orders the declarations of one name: the strongest is kept.
type strength int

const (
	undefined strength = iota
	weak
	common
	strong
)

func (g *global) strength() strength {
	switch {
	case !g.defined:
		return undefined
	case g.linkage == ast.Weak:
		return weak
	case g.linkage == ast.Common:
		return common
	}
	return strong
}

func (g *global) declaration() *ast.Declaration { return g.Stmt.(*ast.Declaration) }

func (g *global) extent() layout.Extent { return layout.Of(g.declaration(), g.Variable) }

// findGlobals lists the functions and variables of module scope.
func (mod *input) findGlobals() {
	bySymbol := map[*check.Symbol]*global{}
	for _, sym := range mod.info.Scope.Symbols {
		g := &global{Symbol: sym, input: mod}
		switch stmt := sym.Stmt.(type) {
		case *ast.Function:
			g.defined = stmt.Body != nil
		case *ast.Declaration:
			g.linkage = stmt.Linkage
			g.defined = stmt.Linkage != ast.Extern
		default:
			continue
		}
		mod.globals = append(mod.globals, g)
		bySymbol[sym] = g
	}
	for unit := range mod.info.Units() {
		for _, s := range unit.Statements {
			if len(s.Refs) == 0 || s.Refs[0].Symbol == nil || s.Refs[0].Symbol.Kind != check.KindFunction {
				continue
			}
			switch g := bySymbol[s.Refs[0].Symbol]; stmt := s.Stmt.(type) {
			case *ast.Function: // a definition need not repeat the linkage of its prototype
				if g != nil && g.linkage == "" {
					g.linkage = stmt.Linkage
				}
			case *ast.Alias:
				g.defined = true
			}
		}
	}
}

// link chooses a definition for each public name, and checks that the other declarations of the name agree with it.
func (m *merger) link() {
	m.public = map[globalName]*global{}
	var all []*global
	for _, mod := range m.inputs {
		mod.findGlobals()
		all = append(all, mod.globals...)
	}
	all = slices.DeleteFunc(all, func(g *global) bool { return !g.isPublic() })
	for _, g := range all {
		if best := m.public[g.key()]; best == nil || g.outranks(best) {
			m.public[g.key()] = g
		}
	}
	for _, g := range all {
		chosen := m.public[g.key()]
		if chosen == g {
			continue
		}
		if why := g.conflictWith(chosen); why != "" {
			m.conflict(g.nameNode(), chosen.nameNode(), "%s %s", phrase.Code(g.Name), why)
		} else if g.Variable != nil && g.extent().Align > chosen.extent().Align {
			chosen.declaration().Align = &ast.IntLit{Text: strconv.FormatInt(g.extent().Align, 10)}
		}
	}
}

// outranks reports whether the linker prefers g to another declaration of the same name.
func (g *global) outranks(other *global) bool {
	if g.strength() == common && other.strength() == common && g.Variable != nil && other.Variable != nil {
		return g.extent().Size > other.extent().Size
	}
	return g.strength() > other.strength()
}

// conflictWith says why chosen cannot replace g, or returns "" if it can.
func (g *global) conflictWith(chosen *global) string {
	switch {
	case g.strength() == strong:
		return "is defined twice"
	case g.noun() != chosen.noun():
		return fmt.Sprintf("is %s here, and %s in another module", g.noun(), chosen.noun())
	case g.Variable != nil:
		return g.variableConflict(chosen)
	}
	ours, theirs := g.Stmt.(*ast.Function), chosen.Stmt.(*ast.Function)
	return cmp.Or(paramsConflict("result", ours.Results, theirs.Results), paramsConflict("parameter", ours.Params, theirs.Params))
}

func (g *global) noun() string {
	switch {
	case g.IsKernel():
		return "a kernel"
	case g.Variable == nil:
		return "a function"
	case g.Type.Bits() == 0:
		return "a " + phrase.Code(g.Type)
	}
	return "a " + phrase.Code(g.Space) + " variable"
}

// variableConflict is conflictWith for variables. It compares sizes in bytes and not types, since compilers declare one
// array with different types in different modules.
func (g *global) variableConflict(chosen *global) string {
	ours, theirs := g.extent().Size, chosen.extent().Size
	unsized := ours == 0 || theirs == 0
	mayGrow := g.strength() == common && ours < theirs
	if ours != theirs && !unsized && !mayGrow {
		return fmt.Sprintf("has %d bytes here, and %d in another module", ours, theirs)
	}
	if g.elementBits() != chosen.elementBits() && g.input.indexesArray(g.Name) {
		return "is indexed in this module, and has elements of another size in another"
	}
	return ""
}

func (g *global) elementBits() int { return g.Type.Bits() * max(g.Vector, 1) }

// indexesArray reports whether mod has an operand such as "name[2]".
func (mod *input) indexesArray(name string) bool {
	if mod.indexedArrays == nil {
		mod.indexedArrays = map[string]bool{}
		for n := range ast.Preorder(mod.original) {
			if element, ok := n.(*ast.Element); ok && element.Array != nil {
				mod.indexedArrays[element.Array.Name] = true
			}
		}
	}
	return mod.indexedArrays[name]
}

// paramsConflict is conflictWith for the results or the parameters of two functions. It compares only sizes and
// alignments, since the types of each call are checked later.
func paramsConflict(noun string, ours, theirs *ast.ParamList) string {
	a, b := extents(ours), extents(theirs)
	if len(a) != len(b) {
		return fmt.Sprintf("has %s here, and %d in another module", phrase.Count(len(a), noun), len(b))
	}
	for i := range a {
		if a[i] != b[i] {
			return fmt.Sprintf("has a %s %d of another size or alignment in another module", noun, i+1)
		}
	}
	return ""
}

func extents(list *ast.ParamList) (all []layout.Extent) {
	for _, decl := range list.All() {
		if v := onlyVariable(decl); v != nil {
			all = append(all, layout.Of(decl, v))
		}
	}
	return all
}
