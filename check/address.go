package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// address checks an operand of the form "[a]", "[a+4]" or "[4]".
func (in *instruction) address(e *ast.Address, spec *operandSpec) {
	if e.Offset != nil {
		in.integer(e.Offset, "an offset")
	}
	if e.Base == nil {
		if !slices.Contains(spec.Spaces, isa.Local) {
			in.errorf(code.Address, e, "a bare number is an address only in `.local`")
		}
		return
	}
	sym := in.addressBase(e.Base, spec)
	if spec.widePointer && sym != nil && canHoldAddress(sym) {
		in.addressWidth(e.Base, e.Base.Name, typeOf(sym).Bits()).declaredAt(sym)
	}
	if e.Unified && sym != nil && sym.Kind == KindVariable && !isUnified(sym) {
		in.errorf(code.Address, e, "%s is not declared `.attribute(.unified(…))`", phrase.Code(e.Base.Name)).declaredAt(sym)
	}
}

func isUnified(variable *Symbol) bool {
	return slices.ContainsFunc(variable.Stmt.(*ast.Declaration).Attributes, func(a *ast.Attribute) bool {
		return a != nil && a.Name == ".unified"
	})
}

// addressBase checks the name that an address starts with, and returns its symbol.
func (in *instruction) addressBase(name *ast.Ident, spec *operandSpec) *Symbol {
	sym := in.resolve(name)
	switch {
	case sym == nil:
	case sym.Kind != KindVariable:
		if !canHoldAddress(sym) {
			in.errorf(code.Address, name, "%s is %s, but an address needs a variable or an integer register",
				phrase.Code(name.Name), typeOrKind(sym)).declaredAt(sym)
		}
	case typeOf(sym)&typeset.Opaque != 0:
		if spec.loads || spec.stores {
			in.errorf(code.WrongKind, name, "%s is %s, which cannot be loaded or stored", phrase.Code(name.Name), resolve.Describe(sym)).
				declaredAt(sym)
		}
	case in.inStateSpace(name, sym, spec) && sym.Space == isa.Param:
		in.paramAccess(name, sym, spec)
	}
	return sym
}

// inStateSpace reports whether the operand can point into the state space of a variable. If not, it reports an error.
func (in *instruction) inStateSpace(name *ast.Ident, sym *Symbol, spec *operandSpec) bool {
	own := sym.Space.Base()
	reaches := func(space isa.Space) bool {
		return space.Base() == own || space == isa.Generic && (own == isa.Global || own == isa.Shared || own == isa.Local)
	}
	if len(spec.Spaces) == 0 || slices.ContainsFunc(spec.Spaces, reaches) {
		return true
	}
	spaces := toStrings(spec.Spaces)
	if i := slices.Index(spaces, string(isa.Generic)); i >= 0 {
		spaces[i] = "generic"
	}
	in.errorf(code.StateSpace, name, "%s is in %s, but %s is a %s address", phrase.Code(name.Name), sym.Space, in.operandName(spec), phrase.Or(spaces)).
		declaredAt(sym)
	return false
}

// isCallParam reports whether sym is a .param variable that a body declares in order to pass a value to or from a call.
func (c *checker) isCallParam(sym *Symbol) bool {
	return sym.Space == isa.Param && !isInSignature(sym) && !c.has(feature.ParametersInBody)
}

// paramAccess checks a load or a store of a .param variable.
func (in *instruction) paramAccess(name *ast.Ident, sym *Symbol, spec *operandSpec) {
	isCallParam := in.isCallParam(sym)
	var problem string
	switch {
	case spec.stores && sym.IsParameter():
		problem = "is an input parameter, which cannot be written"
	case spec.loads && sym.IsResult():
		problem = "is a result, which cannot be read"
	case isCallParam && in.node.Guard != nil:
		problem = "is for a call, so its loads and stores cannot have a guard"
	case isCallParam && in.isCheckedFor(checkKernelParameter):
		problem = "is not a kernel's parameter, so it is not in `.param::entry`"
	case isCallParam && spec.loads && !resolve.IsCallResult(sym, name.Name):
		in.errorf(code.ParamAccess, name, "%s is read, but no call before this has it as its result", phrase.Code(name.Name)).
			declaredAt(sym).note(nil, "a `.param` variable only passes a value to or from a call; use `.local` or a register to keep one")
		return
	case !isCallParam && sym.Owner != nil && sym.Owner.Kernel && in.isCheckedFor(checkCallParameter):
		problem = "is a kernel's parameter, so it is not in `.param::func`"
	default:
		return
	}
	in.errorf(code.ParamAccess, name, "%s %s", phrase.Code(name.Name), problem).declaredAt(sym)
}

// addressOf checks an operand in which the name of a variable stands for its address.
func (in *instruction) addressOf(name *ast.Ident, sym *Symbol, spec *operandSpec) {
	switch {
	case spec.accepts&typeset.IntConstant == 0 || spec.accepts&(typeset.Untyped|typeset.Integers) == 0:
		in.errorf(code.OperandType, name, "the address of %s is an integer, but %s needs %s",
			phrase.Code(name.Name), in.operandName(spec), phrase.Or(toStrings(spec.Types))).declaredAt(sym)
	case !in.inStateSpace(name, sym, spec):
	case in.isCallParam(sym):
		in.errorf(code.ParamAccess, name, "%s is for a call, so it has no address", phrase.Code(name.Name)).declaredAt(sym)
	case sym.IsResult():
		in.require(name, "the address of a result", feature.ResultAddress)
	case typeOf(sym)&typeset.Opaque != 0 && spec.Variable && isMove(in.variant):
		in.require(name, "the handle of a "+string(sym.Type), feature.OpaqueHandle)
		if isa.Type(in.variant.Modifier(label.Type)) != isa.U64 {
			in.errorf(code.OperandType, name, "the handle of a %s needs `mov.u64`", sym.Type)
		}
	}
}

// functionAddress checks an operand or an initial value in which the name of a function stands for its address.
func (c *checker) functionAddress(name *ast.Ident, sym *Symbol) {
	c.checkRuntimeFunction(name, sym)
	if sym.IsKernel() {
		c.require(name, "the address of a kernel", feature.KernelAddress)
	} else {
		c.require(name, "the address of a function", feature.FunctionAddress)
	}
}

// element checks "a[i]". In a memory instruction that is an address to access, and elsewhere it is that address as a
// value.
func (in *instruction) element(e *ast.Element, spec *operandSpec) {
	in.index(e.Index)
	switch sym := in.resolve(e.Array); {
	case sym == nil:
	case !isArray(sym.Variable):
		in.errorf(code.Address, e.Array, "%s is not an array", phrase.Code(e.Array.Name)).declaredAt(sym)
	case spec.shapes&isa.ShapeAddress == 0:
		in.addressOf(e.Array, sym, spec)
		in.globalAddress(e.Array, sym, spec)
	default:
		in.addressBase(e.Array, spec)
	}
}

// index checks the i of "a[i]".
func (in *instruction) index(e ast.Expr) {
	name := astutil.BaseName(e)
	if name == nil {
		in.integer(e, "an index")
		return
	}
	if offset, ok := e.(*ast.Offset); ok {
		in.integer(offset.By, "an offset")
	}
	if sym := in.resolve(name); sym != nil && sym.Kind != KindVariable && !canHoldAddress(sym) {
		in.errorf(code.Address, name, "%s is %s, but an index must be an integer", phrase.Code(name.Name), typeOrKind(sym)).declaredAt(sym)
	}
}

// coords checks the coordinates in "[handle, …, {x, y}]", and resolves the names of the other parts. What those must be
// depends on the instruction, so its rule checks them.
func (in *instruction) coords(e *ast.Coords, spec *operandSpec) {
	if offset, _ := e.Handle.(*ast.Offset); offset != nil {
		in.integer(offset.By, "an offset")
	}
	if name := astutil.BaseName(e.Handle); len(spec.Spaces) > 0 {
		in.addressBase(name, spec)
	} else {
		in.resolve(name)
	}
	for _, extra := range e.Extra {
		astutil.EachName(extra, func(name *ast.Ident) { in.resolve(name) })
	}
	switch at, _ := e.At.(*ast.Vector); {
	case at != nil && len(at.Elems) > 1 && spec.allowsLength(len(at.Elems)) && in.isCheckedFor(checkTextureIndex):
		// The first coordinate picks a texture, so it is an integer among floats.
		in.operandAs(&ast.Vector{Span: at.Span, Elems: at.Elems[:1]}, spec, isa.OperandRule{Types: []isa.Type{isa.U32}})
		in.operandAs(&ast.Vector{Span: at.Span, Elems: at.Elems[1:]}, spec, isa.OperandRule{Types: []isa.Type{isa.F32, isa.S32}})
	case spec.accepts == typeset.Any && len(spec.Lengths) == 0:
		astutil.EachName(e.At, func(name *ast.Ident) { in.resolve(name) })
	default:
		in.operand(e.At, spec)
	}
}
