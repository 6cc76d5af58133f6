package check

import (
	"math/bits"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// initializer checks the initial value of v.
func (c *checker) initializer(decl *ast.Declaration, v *ast.Variable) {
	kind := typeset.Of(decl.Type)
	switch {
	case decl.Linkage == ast.Extern:
		c.errorf(code.Initializer, v.Init, "an `.extern` variable cannot have an initialiser")
	case decl.Space != isa.Global && decl.Space.Base() != isa.Const:
		c.errorf(code.Initializer, v.Init, "a %s variable cannot have an initialiser", phrase.Code(decl.Space))
	case kind != 0:
		init := initializerChecker{c, decl, v.Name.Name, kind}
		init.nested(v.Init, layout.Lengths(v))
	}
}

// initializerChecker checks the initial value of one variable. Each method stops at the first error and returns false,
// so that a table of a million wrong values gives one error.
type initializerChecker struct {
	*checker
	decl *ast.Declaration
	name string
	kind typeset.Set
}

// nested checks the value of an array with those dimensions, or of one element if there are none.
func (c *initializerChecker) nested(e ast.Expr, dims []int64) bool {
	list, braced := e.(*ast.InitList)
	switch {
	case syntax.IsAbsent(e):
		return c.fail(nil, "a value is missing")
	case len(dims) == 0 && c.decl.Vector == 0 && c.kind&typeset.Opaque == 0:
		return c.scalar(e)
	case !braced:
		return c.fail(e, "%s needs values in braces here", phrase.Code(c.name))
	case len(dims) == 0 && c.kind&typeset.Opaque != 0:
		if most := len(opaqueFields(c.kind)); len(list.Elems) > most {
			c.errorUnlessNew(code.Initializer, list, "a %s has %d fields, not %d", phrase.Code(c.decl.Type), most, len(list.Elems))
			return c.newer
		}
		return all(list.Elems, c.field)
	}
	count := layout.Elements(list)
	switch {
	case len(dims) == 0 && count != int64(c.decl.Vector):
		return c.fail(list, "a `.v%d` needs %d values, not %d", c.decl.Vector, c.decl.Vector, count)
	case len(dims) == 0:
		return all(list.Elems, c.scalar)
	case dims[0] == 0:
		return c.fail(list, "an array without a size needs at least one value")
	case count > dims[0]:
		return c.fail(list, "%d values are too many for a dimension of %d", count, dims[0])
	}
	return all(list.Elems, func(e ast.Expr) bool { return c.nested(e, dims[1:]) })
}

func all[T any](list []T, ok func(T) bool) bool {
	for _, item := range list {
		if !ok(item) {
			return false
		}
	}
	return true
}

// fail reports an error and returns false.
func (c *initializerChecker) fail(at ast.Node, format string, args ...any) bool {
	c.errorf(code.Initializer, at, format, args...)
	return false
}

// scalar checks the value of one element.
func (c *initializerChecker) scalar(e ast.Expr) bool {
	if syntax.IsAbsent(e) {
		return c.fail(nil, "a value is missing")
	}
	if halves, braced := e.(*ast.InitList); braced && c.kind == typeset.F16x2 {
		return all(halves.Elems, c.half)
	}
	switch e := e.(type) {
	case *ast.IntRun:
		return c.acceptsConstant(e, typeset.IntConstant)
	case *ast.InitList, *ast.Field:
		return c.fail(e, "%s needs a single %s value here", phrase.Code(c.name), c.decl.Type)
	case *ast.Mask:
		return c.mask(e)
	case *ast.Ident, *ast.Generic, *ast.Offset:
		return c.address(e, typeset.U32|typeset.U64)
	}
	value, ok := c.constant(e)
	return ok && c.acceptsConstant(e, typeset.OfConstant(value))
}

// half checks one of the values in the braces of an .f16x2.
func (c *initializerChecker) half(e ast.Expr) bool {
	if _, numbers := e.(*ast.IntRun); numbers {
		return true
	}
	_, ok := c.constant(e)
	return ok
}

// acceptsConstant checks that a constant of the given type can initialise the variable.
func (c *initializerChecker) acceptsConstant(e ast.Expr, value typeset.Set) bool {
	if c.kind&(typeset.F16|typeset.F16x2) != 0 {
		c.errorf(code.Initializer, e, "there are no %s constants", c.decl.Type).
			note(nil, "declare %s as .b%d, and give the bits as an integer", phrase.Code(c.name), c.kind.Bits())
		return false
	}
	if c.kind&typeset.Untyped != 0 || (value == typeset.IntConstant) == (c.kind&typeset.Integers != 0) {
		return true
	}
	return c.fail(e, "%s is %s, but this value is %s", phrase.Code(c.name), c.decl.Type, value.Describe())
}

// mask checks "0xFF00(x)", which selects one byte of an address or an integer.
func (c *initializerChecker) mask(e *ast.Mask) bool {
	c.require(e, "a mask in an initialiser", feature.InitialiserMask)
	mask := e.Mask.Uint64()
	if shift := bits.TrailingZeros64(mask); shift%8 != 0 || mask>>shift != 0xFF {
		return c.fail(e.Mask, "a mask must select one whole byte, as 0xFF and 0xFF00 do")
	}
	switch e.X.(type) {
	case *ast.Ident, *ast.Generic, *ast.Offset:
		return c.address(e.X, typeset.U8|typeset.U32|typeset.U64)
	}
	c.require(e, "a mask of an integer", feature.IntegerMask)
	before := c.errorCount
	c.integer(e.X, "a masked constant")
	return c.errorCount == before && c.acceptsConstant(e, typeset.IntConstant)
}

// address checks "a" or "generic(a)", with or without an offset. Only a variable of one of the types in holders can
// hold it.
func (c *initializerChecker) address(e ast.Expr, holders typeset.Set) bool {
	before, base := c.errorCount, e
	if offset, _ := base.(*ast.Offset); offset != nil {
		c.integer(offset.By, "an offset")
		base = offset.Base
	}
	if generic, _ := base.(*ast.Generic); generic != nil {
		c.require(generic, "`generic`", feature.GenericInitialiser)
		base = generic.X
	}
	name, _ := base.(*ast.Ident)
	switch sym := c.resolve(name); {
	case sym == nil:
	case sym.Stmt == ast.Stmt(c.decl) && sym.Ident.From > name.From && !resolve.Shadows(sym):
		c.errorf(code.Undeclared, name, "%s is not declared", phrase.Code(name.Name)).
			note(sym.Ident, "it is declared here, after this use")
	case sym.Kind == KindFunction && base != e:
		c.errorf(code.Initializer, e, "a function's address takes no offset and no `generic`")
	case sym.Kind != KindFunction && sym.Space != isa.Global && sym.Space.Base() != isa.Const:
		c.errorf(code.Initializer, name, "%s is %s, but an initialiser can only name a function or a .global or .const variable",
			phrase.Code(name.Name), resolve.Describe(sym)).declaredAt(sym)
	case c.kind&holders == 0:
		c.errorf(code.Initializer, e, "%s is %s, but only %s can hold this address",
			phrase.Code(c.name), c.decl.Type, phrase.Or(holders.Names()))
	default:
		c.require(e, "an address in an initialiser", feature.AddressInitialiser)
		if sym.Stmt == ast.Stmt(c.decl) {
			c.warnSelfReference(name)
		}
		if sym.Kind == KindFunction {
			c.require(name, "a function in an initialiser", feature.FunctionInitialiser)
			c.functionAddress(name, sym)
		} else {
			c.pinFeature(feature.SpaceAddressInitialiser)
		}
	}
	return c.errorCount == before
}

// warnSelfReference warns about an initialiser that names a variable of its own declaration, unless every toolkit that
// can read the module allows that.
func (c *initializerChecker) warnSelfReference(name *ast.Ident) {
	r := feature.OwnNameInInitialiser
	c.pinFeature(r)
	if !c.has(r) && !c.skipRequirements && c.firstTime("own name") {
		c.warnf(code.Initializer, name, "an initialiser can name a variable of its own declaration only from CUDA %s on", r.Version.CUDA()).
			note(nil, "older toolkits and drivers refuse it")
	}
}

// field checks "filter_mode = linear".
func (c *initializerChecker) field(e ast.Expr) bool {
	field, _ := e.(*ast.Field)
	if field == nil || field.Name == nil {
		return c.fail(e, "a %s takes named fields, as in `{filter_mode = linear}`", phrase.Code(c.decl.Type))
	}
	if fields := opaqueFields(c.kind); !slices.Contains(fields, field.Name.Name) {
		c.errorUnlessNew(code.Initializer, field.Name, "a %s has no field %s", phrase.Code(c.decl.Type), phrase.Code(field.Name.Name)).
			note(nil, "its fields are %s", phrase.And(fields))
		return c.newer
	}
	switch field.Name.Name {
	case "channel_data_type", "channel_order":
		c.require(field.Name, phrase.Code(field.Name.Name), feature.ChannelFields)
	case "force_unnormalized_coords":
		c.require(field.Name, phrase.Code(field.Name.Name), feature.UnnormalizedField)
	}
	name, _ := field.Value.(*ast.Ident)
	if name == nil {
		_, ok := c.constant(field.Value)
		return ok
	}
	modes := []string{"nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"}
	if !slices.Contains(modes, name.Name) {
		c.errorUnlessNew(code.Initializer, name, "%s is not a mode; the modes are %s", phrase.Code(name.Name), phrase.And(modes))
		return c.newer
	}
	return true
}

// opaqueFields returns the fields that the initialiser of a texture, a sampler or a surface may set.
func opaqueFields(kind typeset.Set) []string {
	image := []string{"width", "height", "depth", "channel_data_type", "channel_order", "array_size"}
	sampling := []string{"filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"}
	switch kind {
	case typeset.Samplerref:
		return append(sampling, "force_unnormalized_coords")
	case typeset.Surfref:
		return append(image, "memory_layout")
	}
	return slices.Concat(image, sampling, []string{"normalized_coords", "num_mipmap_levels", "num_samples"})
}
