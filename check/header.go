package check

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// header checks the order of .version, .target and .address_size, and takes the version.
// The walk takes each target as it meets it, since a function's body may change it.
func (c *checker) header(stmts []ast.Stmt) {
	version, stmts := leading[*ast.Version](stmts)
	first, stmts := leading[*ast.Target](stmts)
	for next := first; next != nil; {
		next, stmts = leading[*ast.Target](stmts)
	}
	size, stmts := leading[*ast.AddressSize](stmts)
	c.version, c.target, c.empty = isa.Newest(), c.override, !slices.ContainsFunc(stmts, declaresName)
	c.wideAddresses = size != nil && size.Bits == 64
	switch {
	case version == nil:
		c.unjudged = true
		c.errorf(codeHeader, ast.Span{From: 1, To: 1}, "a module must start with `.version`")
		return
	case first == nil:
		c.unjudged = true
		c.errorf(codeHeader, version, "`.target` must follow `.version`")
	case len(first.Names) == 0 || first.Names[0] == nil || !isArchitecture(first.Names[0].Name):
		c.unjudged = true
		c.errorf(codeHeader, first, "`.target` must start with an architecture, such as `sm_90`")
	}
	c.versionDirective(version)
	if size != nil {
		c.since(size, "`.address_size`", 23, 0)
		if size.Bits != 32 && size.Bits != 64 {
			c.errorf(codeHeader, size, "`.address_size` must be 32 or 64")
		}
	}
	for _, stmt := range stmts {
		switch stmt.(type) {
		case *ast.Version, *ast.Target, *ast.AddressSize:
			c.errorf(codeHeader, stmt, "this directive is out of place").
				note(nil, "a module starts with one `.version`, then `.target`, then at most one `.address_size`")
		case *ast.Block:
			c.errorf(codeMisplaced, stmt, "a block must be inside a function")
		}
	}
}

// leading cuts off the first statement if it is a T.
func leading[T ast.Stmt](stmts []ast.Stmt) (first T, rest []ast.Stmt) {
	if len(stmts) > 0 {
		if first, ok := stmts[0].(T); ok && !absent.Is(first) {
			return first, stmts[1:]
		}
	}
	return first, stmts
}

func isArchitecture(name string) bool {
	_, ok := isa.ParseTarget(name)
	return ok
}

func (c *checker) versionDirective(v *ast.Version) {
	c.version, c.newer = v.Number, c.lenient && v.Number > isa.Newest()
	switch {
	case c.newer || slices.Contains(slices.Collect(isa.Versions()), v.Number):
	case v.Number > isa.Newest():
		c.errorf(codeHeader, v, "PTX %s is newer than %s, the last version that ptxpeg knows", v.Number, isa.Newest()).
			note(nil, "a lenient check takes it, and judges the parts that are known")
	default:
		c.errorf(codeHeader, v, "there is no PTX version %s", v.Number)
	}
}

func (c *checker) targetDirective(t *ast.Target) {
	var texmode *ast.Ident
	for _, name := range t.Names {
		if name == nil {
			continue
		}
		switch name.Name {
		case "texmode_independent", "texmode_unified":
			if texmode != nil && texmode.Name != name.Name {
				c.errorf(codeHeader, name, "%s conflicts with %s", phrase.Code(name.Name), phrase.Code(texmode.Name))
			}
			texmode, c.independentTextures = name, name.Name == "texmode_independent"
			if c.independentTextures {
				c.since(name, "`texmode_independent`", 15, 0)
			}
		case "debug":
			c.debug = name
			c.since(name, "`debug`", 30, 0)
		case "map_f64_to_f32":
			c.require(name, "`map_f64_to_f32`", isa.Requirement{Targets: []isa.Target{{Number: 13}}, Removed: true})
		default:
			c.architecture(name)
		}
	}
}

func (c *checker) architecture(name *ast.Ident) {
	known := maps.Collect(isa.Targets())
	target, ok := isa.ParseTarget(name.Name)
	switch first, exists := known[target]; {
	case ok && c.override != isa.Target{}:
		return
	case !exists && !c.newer:
		names := []string{"debug", "map_f64_to_f32", "texmode_independent", "texmode_unified"}
		for t := range isa.Targets() {
			names = append(names, t.String())
		}
		c.unjudged = c.unjudged || ok
		c.errorf(codeHeader, name, "%s is not a target", phrase.Code(name.Name)).suggest(name.Name, slices.Values(names))
	case c.version < first && c.needs == nil && !c.empty:
		c.require(name, phrase.Code(name.Name), from(first, 0))
	}
	if ok && target != c.target {
		c.target, c.plans = target, map[isa.Entry]*plan{} // plans hold verdicts for one target
	}
}

func declaresName(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.Function, *ast.Declaration:
		return true
	}
	return false
}
