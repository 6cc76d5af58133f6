package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
)

// declared checks a new symbol. If its scope already has that name, earlier is the symbol that has it.
func (c *checker) declared(sym, earlier *Symbol) {
	if earlier == nil {
		if resolve.IsGlobal(sym) && sym.Kind != KindSectionLabel && !sym.IsFamily() {
			c.reservedName(sym)
		}
		return
	}
	bothDefine := resolve.IsDefinition(sym) && resolve.IsDefinition(earlier)
	problem := "is already declared"
	switch {
	case sym.IsFamily() != earlier.IsFamily():
		if resolve.IsData(sym) && !bothDefine {
			return // "a1" may be the definition of a member of an .extern "a<4>", or the reverse
		}
	case sym.Kind != earlier.Kind:
	case sym.Kind == KindFunction:
		if family := c.hidingFamily(sym); family != nil {
			earlier = family
			break
		}
		problem = functionConflict(sym.Stmt.(*ast.Function), earlier.Stmt.(*ast.Function))
	case sym.Kind == KindVariable && !bothDefine:
		problem = variableConflict(sym, earlier)
	}
	if problem == "" {
		return
	}
	name := phrase.Code(resolve.Spelling(sym))
	if sym.Ident.From < earlier.Ident.From {
		sym, earlier = earlier, sym
	}
	c.errorf(code.Redeclared, sym.Ident, "%s %s", name, problem).note(earlier.Ident, "the earlier declaration is here")
}

// hidingFamily returns the family "a<N>" that the module has defined with a member of the name of fn, or nil. Such a
// family may hide an earlier function, but that function cannot be declared again after it.
func (c *checker) hidingFamily(fn *Symbol) *Symbol {
	if found := c.Lookup(fn.Name); found != nil && found.IsFamily() && found.Owner == nil && resolve.IsDefinition(found) {
		return found
	}
	return nil
}

// reservedName refuses the name of a special register for a symbol of module scope. ptxas reserves all such names
// that it knows, whatever the module's version.
func (c *checker) reservedName(sym *Symbol) {
	register := c.Special(sym.Name)
	if register == nil {
		return
	}
	since := resolve.SpecialRegister(register).Requirement.Version
	if since <= feature.ReservedRegisters.Version {
		since = 0
	}
	c.errorSince(since, code.Redeclared, sym.Ident, "%s is a special register", phrase.Code(sym.Name))
}

// variableConflict says why two declarations, at least one of them .extern, cannot be of the same variable. It returns
// "" if they can.
func variableConflict(sym, earlier *Symbol) string {
	a, b := layout.Lengths(sym.Variable), layout.Lengths(earlier.Variable)
	if len(a) > 0 && len(b) > 0 && (a[0] == 0 || b[0] == 0) {
		a, b = a[1:], b[1:]
	}
	switch {
	case sym.Type != earlier.Type || sym.Vector != earlier.Vector || !slices.Equal(a, b):
		return "was declared with another type or size"
	case sym.Stmt.(*ast.Declaration).Linkage == "":
		return "was declared `.extern`, so its definition must be `.visible`, `.weak` or `.common`"
	}
	return ""
}

// functionConflict says why fn cannot follow an earlier function of the same name. It returns "" if it can.
func functionConflict(fn, earlier *ast.Function) string {
	switch {
	case earlier.Body != nil:
		return "is already defined"
	case fn.Kernel != earlier.Kernel:
		return "is declared both as a kernel and as a function"
	case earlier.Linkage == ast.Extern && fn.Linkage != ast.Extern:
		return "was declared `.extern`, which means that another module defines it"
	case fn.Linkage != "" && fn.Linkage != earlier.Linkage:
		return "was declared without " + phrase.Code(fn.Linkage)
	case len(fn.Attributes) > 0 && len(earlier.Attributes) > 0 && !sameAttribute(fn.Attributes[0], earlier.Attributes[0]):
		return "was declared with another `.unified` identifier"
	}
	if difference := signatureOf(fn).differsFrom(signatureOf(earlier)); difference != "" {
		return "differs from its prototype in " + difference
	}
	return ""
}

func sameAttribute(a, b *ast.Attribute) bool {
	return a == nil || b == nil ||
		slices.EqualFunc(a.Args, b.Args, func(x, y *ast.IntLit) bool { return x.Uint64() == y.Uint64() })
}

// differsFrom names the first difference between two signatures, or returns "".
func (sig signature) differsFrom(other signature) string {
	switch {
	case len(sig.results) != len(other.results):
		return "the number of results"
	case len(sig.params) != len(other.params):
		return "the number of parameters"
	}
	others := other.all()
	for i, a := range sig.all() {
		b, v := others[i], a.Variables[0]
		switch {
		case a.Space != b.Space:
			return "the state space of " + phrase.Code(v.Name.Name)
		case a.Type != b.Type || a.Vector != b.Vector || !slices.Equal(layout.Lengths(v), layout.Lengths(b.Variables[0])):
			return "the type of " + phrase.Code(v.Name.Name)
		case layout.Of(a, v).Align != layout.Of(b, b.Variables[0]).Align:
			return "the alignment of " + phrase.Code(v.Name.Name)
		}
	}
	for _, name := range [...]ast.DirectiveName{ast.NoReturn, ast.ABIPreserve, ast.ABIPreserveControl} {
		a, b := sig.directive(name), other.directive(name)
		if (a == nil) != (b == nil) || a != nil && !slices.EqualFunc(a.Args, b.Args, sameValue) {
			return phrase.Code(name)
		}
	}
	return ""
}

func sameValue(a, b ast.Expr) bool {
	x, _ := ast.Eval(a)
	y, _ := ast.Eval(b)
	return x.Bits == y.Bits
}

// finishFunctions reports the prototypes that the module never defines.
func (c *checker) finishFunctions() {
	for _, sym := range c.Globals {
		fn, ok := sym.Stmt.(*ast.Function)
		if ok && fn.Body == nil && fn.Linkage != ast.Extern && c.aliases[sym] == nil && !c.incomplete {
			c.errorf(code.Undefined, sym.Ident, "%s is never defined", phrase.Code(sym.Name)).
				note(nil, "declare it `.extern` if another module defines it")
		}
	}
}
