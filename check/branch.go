package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
)

// label checks the target of bra, or the list of brx.idx.
func (in *instruction) label(name *ast.Ident) {
	kind := KindLabel
	if in.variant.Form.Op() == "brx.idx" {
		kind = KindBranchTable
	}
	if sym := in.resolve(name); sym != nil && sym.Kind != kind {
		in.errorf(codeWrongKind, name, "%s is %s, but %s needs a %s", phrase.Code(name.Name), sym.describe(),
			phrase.Code(in.variant.Form.Op()), kind).declaredAt(sym)
	}
}

// maxSpeltLabels bounds the labels that are looked up for all the "L<N>" of a module, since each of those
// few bytes can stand for every label of its function.
const maxSpeltLabels = 1 << 22

func (c *checker) branchTable(table *ast.BranchTargets) {
	c.inBody(table, "`.branchtargets`")
	c.since(table, "`.branchtargets`", 60, 30)
	empty := true
	for target, sym := range c.branchTargets(table) {
		empty = false
		if target.ident == nil {
			if c.speltLabels++; c.speltLabels > maxSpeltLabels {
				break
			}
		}
		if sym == nil {
			c.undeclared(target.at, target.text)
		} else if sym.Kind != KindLabel && sym.Kind != KindBranchTable {
			c.errorf(codeWrongKind, target.at, "%s is %s, not a label", phrase.Code(target.text), sym.describe()).declaredAt(sym)
		}
	}
	if empty {
		c.errorf(codeDirective, table, "`.branchtargets` needs at least one label")
	}
}
