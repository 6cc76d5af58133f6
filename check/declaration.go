package check

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/isa"
)

// declaration checks a declaration of variables. Parameters are checked in function.go.
func (c *checker) declaration(decl *ast.Declaration) {
	c.declaredType(decl)
	c.declaredSpace(decl)
	c.variableLinkage(decl)
	c.flags(decl, false)
	if decl.Pointee != nil {
		c.errorf(code.Declaration, decl.Pointee, "only a kernel's parameter may have this after its type")
	}
	for _, v := range decl.Variables {
		if !c.variable(decl, v) {
			continue
		}
		c.allocation(decl, v)
		if v.Name.Name == "_" {
			c.errorf(code.Declaration, v.Name, "`_` is not a name")
		}
		if isUnsized(v) && decl.Linkage != ast.Extern && v.Init == nil {
			c.errorf(code.Declaration, v, "%s needs a size, an initialiser or `.extern`", phrase.Code(v.Name.Name))
		}
		if v.Init != nil {
			c.initializer(decl, v)
		}
		if decl.Space == isa.Const && decl.Linkage != ast.Extern {
			c.countConstant(decl, v)
		}
	}
}

// declaredType checks the type, vector length, alignment and attributes of a variable or a parameter.
func (c *checker) declaredType(decl *ast.Declaration) {
	kind := typeset.Of(decl.Type)
	switch {
	case kind == 0:
		c.errorf(code.Declaration, decl, "%s is only for instructions; declare a `.b` type of its size", phrase.Code(decl.Type))
	case kind == typeset.Samplerref && !c.independentTextures:
		c.errorf(code.Declaration, decl, "`.samplerref` needs `texmode_independent` in `.target`")
	case kind&typeset.Opaque != 0:
		c.require(decl, phrase.Code(decl.Type), decl.Type.Requirement())
	}
	switch {
	case decl.Vector == 0:
	case decl.Vector != 2 && decl.Vector != 4:
		c.errorf(code.Declaration, decl, "a declared vector must be `.v2` or `.v4`")
	case kind&(typeset.Pred|typeset.Opaque) != 0:
		c.errorf(code.Declaration, decl, "there are no vectors of %s", phrase.Code(decl.Type))
	case decl.Vector*kind.Bits() > feature.MaxVectorBits:
		c.errorf(code.Declaration, decl, "%s has more than the %d bits that a vector may have",
			phrase.Code(vectorType(decl.Vector, decl.Type)), feature.MaxVectorBits)
	}
	c.alignment(decl.Align)
	var place isa.Place
	if decl.Space == isa.Global {
		place = isa.OnVariable
	}
	c.attributes(decl.Attributes, place)
}

func (c *checker) alignment(align *ast.IntLit) {
	if n, ok := c.uint32Value(align); ok && align != nil && (n == 0 || n&(n-1) != 0) {
		c.errorf(code.Alignment, align, "an alignment must be a power of two")
	}
}

// declaredSpace checks that variables of the declared state space are allowed in the current scope.
func (c *checker) declaredSpace(decl *ast.Declaration) {
	if typeset.Of(decl.Type)&typeset.Opaque != 0 {
		if c.Function != nil || decl.Space != isa.Global {
			c.errorf(code.StateSpace, decl, "a %s must be `.global` at module scope, or a kernel's parameter", phrase.Code(decl.Type))
		}
		return
	}
	switch decl.Space {
	case isa.Global, isa.Shared:
	case isa.Const:
		if decl.Linkage == ast.Extern && slices.ContainsFunc(decl.Variables, isUnsized) {
			c.require(decl, "an `.extern` array without a size in plain `.const`", feature.UnsizedExternConstant)
		}
	case isa.Reg, isa.Local:
		if c.Function == nil {
			c.require(decl, phrase.Code(decl.Space)+" at module scope", feature.ModuleRegisters)
			c.leaveABI(decl, "a "+phrase.Code(decl.Space)+" variable at module scope")
		}
	case isa.Param:
		c.localParam(decl)
	case isa.Tex:
		c.requireModuleScope(decl, "a `.tex` variable")
		c.requireDirective(decl, ".tex")
		if typeset.Of(decl.Type)&(typeset.U32|typeset.U64) == 0 || slices.ContainsFunc(decl.Variables, isArray) {
			c.errorf(code.Declaration, decl, "a `.tex` variable must be one `.u32` or `.u64`")
		}
	default:
		c.constantBank(decl)
	}
}

// localParam checks a .param declaration that is not part of a signature.
func (c *checker) localParam(decl *ast.Declaration) {
	switch {
	case c.Function == nil:
		c.errorf(code.StateSpace, decl, "a `.param` variable must be inside a function")
	case c.Function.Kernel && c.has(feature.ParametersInBody):
		c.require(decl, "a kernel's parameter in its body", feature.ParametersInBody)
	default:
		c.require(decl, "`.param` in a body", feature.CallParameters)
		c.paramAlignment(decl)
	}
}

func (c *checker) paramAlignment(decl *ast.Declaration) {
	if decl.Align.Uint64() > feature.MaxParameterAlignment {
		c.errorf(code.Alignment, decl.Align, "a function's parameter can be aligned to %d bytes at most", feature.MaxParameterAlignment)
	}
}

// constantBank checks a state space of the old form ".const[N]", and refuses any space that declaredSpace does not
// know.
func (c *checker) constantBank(decl *ast.Declaration) {
	digits, banked := strings.CutPrefix(string(decl.Space), ".const[")
	bank, err := strconv.ParseUint(strings.TrimSuffix(digits, "]"), 0, 64)
	isSized := func(v *ast.Variable) bool { return !isUnsized(v) }
	switch {
	case !banked:
		c.errorf(code.StateSpace, decl, "nothing can be declared in %s", phrase.Code(decl.Space))
	case !c.meets(feature.ConstantBanks):
		c.require(decl, "a constant bank", feature.ConstantBanks)
	case err != nil || bank > feature.LastConstantBank:
		c.errorf(code.StateSpace, decl, "the constant banks are 0 to %d", feature.LastConstantBank)
	case bank > 0 && (decl.Linkage != ast.Extern || slices.ContainsFunc(decl.Variables, isSized)):
		c.errorf(code.StateSpace, decl, "a constant bank other than 0 holds only `.extern` arrays without a size")
	case bank > 0:
		c.require(decl, "a constant bank", feature.LaterConstantBanks)
	}
}

func (c *checker) variableLinkage(decl *ast.Declaration) {
	switch {
	case decl.Linkage == "":
	case c.Function != nil:
		c.errorf(code.Linkage, decl, "a variable inside a function cannot be %s", phrase.Code(decl.Linkage))
	case decl.Linkage == ast.Common && (decl.Space != isa.Global || typeset.Of(decl.Type)&typeset.Opaque != 0):
		c.errorf(code.Linkage, decl, "`.common` is only for `.global` data")
	case decl.Linkage == ast.Extern && !(decl.Space == isa.Shared && slices.ContainsFunc(decl.Variables, isUnsized)):
		c.noteExtern() // dynamic shared memory is .extern too, but needs no linker
	default:
		c.requireDirective(decl, string(decl.Linkage))
	}
}

// variable checks the name, count and dimensions of a variable or a parameter. It reports whether v has a name.
func (c *checker) variable(decl *ast.Declaration, v *ast.Variable) bool {
	if v == nil || v.Name == nil {
		c.errorf(code.Malformed, decl, "a name is missing")
		return false
	}
	c.uint32Value(v.Count)
	switch {
	case v.Count != nil && (isArray(v) || v.Init != nil):
		c.errorf(code.Declaration, v, "a family of names cannot be arrays or have an initialiser")
	case isArray(v) && decl.Space == isa.Reg:
		c.errorf(code.Declaration, v, "a register cannot be an array").
			note(nil, "%s declares N registers", phrase.Code(v.Name.Name+"<N>"))
	case typeset.Of(decl.Type)&typeset.Gated == 0:
	case decl.Vector == 0 && !(decl.Type == isa.B128 && isArray(v)): // ptxas accepts vectors and .b128 arrays in any version
		c.require(v, phrase.Code(decl.Type), decl.Type.Requirement())
	}
	for i, dim := range v.Dims {
		if i > 0 && (dim == nil || dim.Size.Uint64() == 0) {
			c.errorf(code.Declaration, dim, "only the first dimension of an array may be without a size")
		}
	}
	return true
}

// allocation checks that the state space can hold v. The parameters of a prototype need no memory, and are exempt.
func (c *checker) allocation(decl *ast.Declaration, v *ast.Variable) {
	switch {
	case decl.Type == isa.Pred && decl.Space != isa.Reg:
		c.errorf(code.StateSpace, v, "a predicate must be in `.reg`")
	case !isArray(v) && decl.Space == isa.Param && (decl.Vector > 0 || decl.Type == isa.F16x2):
		c.errorf(code.StateSpace, v, "a `.param` variable cannot be %s, unless it is an array",
			phrase.Code(vectorType(decl.Vector, decl.Type)))
	}
}

func isArray(v *ast.Variable) bool { return v != nil && len(v.Dims) > 0 }

// isUnsized reports whether v is "a[]", or "a[0]", which means the same.
func isUnsized(v *ast.Variable) bool {
	return isArray(v) && (v.Dims[0] == nil || v.Dims[0].Size.Uint64() == 0)
}

// countConstant adds v to the module's .const data, and reports the variable that passes the limit.
func (c *checker) countConstant(decl *ast.Declaration, v *ast.Variable) {
	before := c.constantBytes
	c.constantBytes = layout.Add(before, layout.Of(decl, v).Size)
	if before <= feature.MaxConstantBytes && c.constantBytes > feature.MaxConstantBytes {
		c.errorf(code.TooLarge, v.Name, "%s brings the module's `.const` data to %d bytes; the limit is %d",
			phrase.Code(v.Name.Name), c.constantBytes, feature.MaxConstantBytes)
	}
}
