package edit

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
)

// symbolCache holds the symbols of the names in one function, so that a pass resolves each function only once.
type symbolCache struct {
	module *ast.Module
	info   *check.Info
	uses   map[nameUse]*check.Symbol
}

// nameUse is the key of the cache. It includes the spelling, so that a name which was changed in place is resolved
// again.
type nameUse struct {
	node     *ast.Ident
	spelling string
}

// lookUp returns the symbol of a name in fn, or nil. On a miss it resolves the function again, and then the module.
func (c *symbolCache) lookUp(m *ast.Module, fn *ast.Function, name *ast.Ident) *check.Symbol {
	if name == nil {
		return nil
	}
	use := nameUse{name, name.Name}
	if c.uses[use] == nil && c.module == m {
		if _, ok := c.info.Refresh(fn); ok {
			c.read(fn)
		}
	}
	if c.uses[use] == nil { // module scope may have changed
		c.module = m
		c.info = check.Resolve(m)
		c.read(fn)
	}
	return c.uses[use]
}

func (c *symbolCache) read(fn *ast.Function) {
	c.uses = map[nameUse]*check.Symbol{}
	unit := c.info.Unit(fn)
	for i := 0; unit != nil && i < len(unit.Statements); i++ {
		for _, ref := range unit.Statements[i].Refs {
			c.uses[nameUse{ref.Name, ref.Name.Name}] = ref.Symbol
		}
	}
}
