package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
)

// branchLabel checks the target of bra, or the table of brx.idx. The name must be a symbol of the given kind.
func (in *instruction) branchLabel(name *ast.Ident, kind Kind) {
	if sym := in.resolve(name); sym != nil && sym.Kind != kind {
		in.errorf(code.WrongKind, name, "%s is %s, but %s needs a %s", phrase.Code(name.Name), resolve.Describe(sym),
			phrase.Code(in.variant.Form.Op()), kind).declaredAt(sym)
	}
}

// branchTable checks a .branchtargets directive.
func (c *checker) branchTable(list *ast.BranchTargets) {
	c.requireBody(list, "`.branchtargets`")
	c.requireDirective(list, ".branchtargets")
	empty := true
	for _, target := range list.Targets {
		if name, _ := target.(*ast.Ident); name != nil {
			empty = false
			c.branchTarget(name, name.Name)
		} else if family, _ := target.(*ast.Family); family != nil && family.Name != nil {
			empty = empty && family.Count.Uint64() == 0
			c.branchFamily(family)
		}
	}
	if empty {
		c.errorf(code.Directive, list, "`.branchtargets` needs at least one label")
	}
}

// branchFamily checks "L<N>" in a .branchtargets, and reports its first member that is not a label.
func (c *checker) branchFamily(family *ast.Family) {
	switch found := len(c.LabelRun(family)); {
	case uint64(found) == family.Count.Uint64():
	case c.TooManyLabelLookups():
		c.errorf(code.TooLarge, family, "blocks hide the labels of `L<N>` so often that over %d would be looked up again", resolve.MaxWastedLabels)
	default:
		c.branchTarget(family, family.Name.Name+itoa(found))
	}
}

func (c *checker) branchTarget(at ast.Node, name string) {
	if sym := c.Lookup(name); sym == nil {
		c.undeclared(at, name)
	} else if sym.Kind != KindLabel && sym.Kind != KindBranchTable {
		c.errorf(code.WrongKind, at, "%s is %s, not a label", phrase.Code(name), resolve.Describe(sym)).declaredAt(sym)
	}
}
