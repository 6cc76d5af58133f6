package check

import (
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// header is called for each statement of module scope, and takes the version and the address size from them.
// [checker.targetDirective] takes the target, because a function's body may have a .target too.
func (c *checker) header(stmt ast.Stmt) {
	c.order.Add(stmt)
	switch stmt := stmt.(type) {
	case *ast.Version:
		if !c.hasVersion {
			c.hasVersion = true
			c.versionDirective(stmt)
		}
	case *ast.Target:
		if !c.hasTarget {
			c.hasTarget = true
			c.firstTarget(stmt)
		}
	case *ast.AddressSize:
		c.addressSize(stmt)
	case *ast.Function, *ast.Declaration:
		if c.earlyTarget != nil {
			c.reportIfUnmet(c.earlyTarget, phrase.Code(c.earlyTarget.Name), isa.Requirement{Version: c.targetSince}).inFunction(nil)
			c.earlyTarget = nil
		}
	}
}

// firstTarget turns on the checks of versions and targets, unless the header itself is wrong.
func (c *checker) firstTarget(t *ast.Target) {
	namesArchitecture := func(name *ast.Ident) bool { return name != nil && isArchitecture(name.Name) }
	if len(t.Names) > 0 && c.newer && !slices.ContainsFunc(t.Names, namesArchitecture) {
		return // the architecture may have a new kind of name, so no requirement can be checked
	}
	if len(t.Names) == 0 || !namesArchitecture(t.Names[0]) {
		c.errorf(code.Header, t, "`.target` must start with an architecture, such as `sm_90`")
		return
	}
	c.skipRequirements = !c.hasVersion || c.anyTarget
}

// finishHeader reports header directives that are missing, repeated or out of order.
func (c *checker) finishHeader() {
	for _, fault := range c.order.Faults() {
		c.stmt = fault.Stmt
		c.errorf(code.Header, fault.Span, "%s", fault.Message)
	}
	c.stmt = nil
}

func (c *checker) addressSize(size *ast.AddressSize) {
	c.addressBits = size.Bits
	c.requireDirective(size, ".address_size")
	if size.Bits != 32 && size.Bits != 64 {
		c.errorf(code.Header, size, "`.address_size` must be 32 or 64")
	}
	if size.Bits == 32 && c.declaredOutside == nil {
		c.warnf(code.Deprecated, size, "no current toolkit assembles 32-bit addresses").note(nil, "compile the source for a 64-bit host")
	}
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
		c.errorf(code.TooNew, v, "PTX %s is newer than %s, the last version that ptxpeg knows", v.Number, isa.Newest()).
			note(nil, "a lenient check takes it, and judges the parts that are known")
	default:
		c.errorf(code.Header, v, "there is no PTX version %s", v.Number)
	}
}

func (c *checker) targetDirective(t *ast.Target) {
	for _, name := range t.Names {
		if name == nil {
			continue
		}
		option := targetOptions()[name.Name]
		if option == nil {
			c.architecture(name)
			continue
		}
		c.requireAllOf(name, option)
		switch name.Name {
		case "texmode_independent", "texmode_unified":
			c.textureModeOption(name)
		case "debug":
			c.debug, c.KeepBody = name, true
		}
	}
}

// textureModeOption checks that a module has only one texture mode. The header chooses it, and a .target in a body may
// only repeat it.
func (c *checker) textureModeOption(name *ast.Ident) {
	independent := name.Name == "texmode_independent"
	switch {
	case c.textureMode != nil && c.textureMode.Name != name.Name:
		c.errorf(code.Header, name, "%s conflicts with %s", phrase.Code(name.Name), phrase.Code(c.textureMode.Name)).
			note(c.textureMode, "that mode is chosen here")
	case c.Function == nil:
		c.textureMode, c.independentTextures = name, independent
	case independent && !c.independentTextures:
		c.errorf(code.Header, name, "%s conflicts with `texmode_unified`, which the module has by default", phrase.Code(name.Name))
	}
}

// architecture checks a name such as sm_90 in a .target, and makes it the current target.
func (c *checker) architecture(name *ast.Ident) {
	known := maps.Collect(isa.Targets())
	target, ok := isa.ParseTarget(name.Name)
	switch first, exists := known[target]; {
	case ok && c.targetOverride != isa.Target{}:
		c.highestTarget = c.targetOverride.Number
		c.checkGPU(name, c.targetOverride)
		return
	case !exists && c.newer:
		c.newerTarget = c.newerTarget || ok
		c.warnUnchecked(name, "unknown target "+phrase.Code(name.Name))
	case !exists:
		c.skipRequirements = c.skipRequirements || ok
		c.errorf(code.Header, name, "%s is not a target", phrase.Code(name.Name))
	case c.version >= first:
	case c.Function == nil:
		c.earlyTarget, c.targetSince = name, first
	default:
		c.reportIfUnmet(name, phrase.Code(name.Name), isa.Requirement{Version: first})
	}
	if ok && target != c.target {
		c.highestTarget = max(c.highestTarget, target.Number)
		c.checkGPU(name, target)
		c.target = target
		c.ForgetVariants() // a plan holds for only one target
	}
}
