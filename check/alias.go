package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
)

// alias checks ".alias name, aliasee", which makes a prototype another name for a function.
func (c *checker) alias(a *ast.Alias) {
	c.requireDirective(a, ".alias")
	name, aliasee := c.aliasFunction(a.Name), c.aliasFunction(a.Aliasee)
	if name == nil || aliasee == nil {
		return
	}
	linkage := aliasee.Stmt.(*ast.Function).Linkage
	switch difference := signatureOf(name.Stmt).differsFrom(signatureOf(aliasee.Stmt)); {
	case name == aliasee:
		c.errorf(code.Alias, a.Aliasee, "a function cannot be an alias of itself")
	case resolve.IsDefinition(name):
		c.errorf(code.Alias, a.Name, "%s has a body, so it cannot be an alias", phrase.Code(name.Name)).declaredAt(name)
	case c.aliases[name] != nil:
		c.errorf(code.Alias, a.Name, "%s is already an alias", phrase.Code(name.Name)).note(c.aliases[name], "it is made one here")
	case linkage == ast.Extern || linkage == ast.Weak:
		c.errorf(code.Alias, a.Aliasee, "%s is %s, so it cannot have an alias", phrase.Code(aliasee.Name), phrase.Code(linkage))
	case difference != "":
		c.errorf(code.Alias, a, "%s differs from %s in %s", phrase.Code(name.Name), phrase.Code(aliasee.Name), difference)
	}
	c.aliases[name], c.KeepBody = a, true
}

// aliasFunction resolves one of the two names of an .alias. It returns nil unless that is a .func.
func (c *checker) aliasFunction(name *ast.Ident) *Symbol {
	sym := c.resolve(name)
	if sym != nil && (sym.Kind != KindFunction || sym.IsKernel()) {
		c.errorf(code.Alias, name, "%s is %s, but `.alias` is for a `.func`", phrase.Code(name.Name), resolve.Describe(sym)).declaredAt(sym)
		return nil
	}
	return sym
}
