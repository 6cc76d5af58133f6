package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/feature"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (in *instruction) address(e *ast.Address, w *want) {
	if e.Offset != nil {
		in.integer(e.Offset, "an offset")
	}
	if e.Base == nil {
		if !slices.Contains(w.Spaces, isa.Local) {
			in.errorf(code.Address, e, "a bare number is an address only in `.local`")
		}
		return
	}
	sym := in.pointer(e.Base, w)
	if w.widePointer && sym != nil && canHoldAddress(sym) {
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

// pointer checks the name that an address starts with, and returns its symbol.
func (in *instruction) pointer(name *ast.Ident, w *want) *Symbol {
	sym := in.resolve(name)
	switch {
	case sym == nil:
	case w.accepts != typeset.Any && w.accepts&typeset.Opaque != 0:
		if typeOf(sym)&w.accepts == 0 || sym.Kind == KindVariable && typeOf(sym)&typeset.Opaque == 0 {
			in.wrongType(name, typeOf(sym), w).declaredAt(sym)
		}
	case sym.Kind != KindVariable:
		if !canHoldAddress(sym) {
			in.errorf(code.Address, name, "%s is %s, but an address needs a variable or an integer register",
				phrase.Code(name.Name), typeOrKind(sym)).declaredAt(sym)
		}
	case typeOf(sym)&typeset.Opaque != 0:
		if w.loads || w.stores {
			in.errorf(code.WrongKind, name, "%s is %s, which cannot be loaded or stored", phrase.Code(name.Name), resolve.Describe(sym)).
				declaredAt(sym)
		}
	case in.inSpace(name, sym, w) && sym.Space == isa.Param:
		in.paramAccess(name, sym, w)
	}
	return sym
}

// inSpace checks that a variable lies where the operand points.
func (in *instruction) inSpace(name *ast.Ident, sym *Symbol, w *want) bool {
	own := sym.Space.Base()
	reaches := func(space isa.Space) bool {
		return space.Base() == own || space == isa.Generic && (own == isa.Global || own == isa.Shared || own == isa.Local)
	}
	if len(w.Spaces) == 0 || slices.ContainsFunc(w.Spaces, reaches) {
		return true
	}
	spaces := convert(w.Spaces)
	if i := slices.Index(spaces, string(isa.Generic)); i >= 0 {
		spaces[i] = "generic"
	}
	in.errorf(code.StateSpace, name, "%s is in %s, but %s is a %s address", phrase.Code(name.Name), sym.Space, in.place(w), phrase.Or(spaces)).
		declaredAt(sym)
	return false
}

// isArgument reports whether a .param variable is one that a body declares for a call.
func (c *checker) isArgument(sym *Symbol) bool {
	return sym.Space == isa.Param && !isInSignature(sym) && !c.has(feature.ParametersInBody)
}

// paramAccess checks a load or a store of a .param variable.
func (in *instruction) paramAccess(name *ast.Ident, sym *Symbol, w *want) {
	argument := in.isArgument(sym)
	var fault string
	switch {
	case w.stores && sym.IsParameter():
		fault = "is an input parameter, which cannot be written"
	case w.loads && sym.IsResult():
		fault = "is a result, which cannot be read"
	case argument && in.node.Guard != nil:
		fault = "is for a call, so its loads and stores cannot have a guard"
	case argument && in.isCheckedFor(checkKernelParameter):
		fault = "is not a kernel's parameter, so it is not in `.param::entry`"
	case argument && w.loads && !resolve.IsCallResult(sym):
		in.errorf(code.ParamAccess, name, "%s is read, but no call before this has it as its result", phrase.Code(name.Name)).
			declaredAt(sym).note(nil, "a `.param` variable only passes a value to or from a call; use `.local` or a register to keep one")
		return
	case !argument && sym.Owner != nil && sym.Owner.Kernel && in.isCheckedFor(checkCallParameter):
		fault = "is a kernel's parameter, so it is not in `.param::func`"
	default:
		return
	}
	in.errorf(code.ParamAccess, name, "%s %s", phrase.Code(name.Name), fault).declaredAt(sym)
}

// addressOf checks a variable that stands for its address.
func (in *instruction) addressOf(name *ast.Ident, sym *Symbol, w *want) {
	switch {
	case w.accepts&typeset.IntConstant == 0 || w.accepts&(typeset.Untyped|typeset.Integers) == 0:
		in.errorf(code.OperandType, name, "the address of %s is an integer, but %s needs %s",
			phrase.Code(name.Name), in.place(w), phrase.Or(convert(w.Types))).declaredAt(sym)
	case !in.inSpace(name, sym, w):
	case in.isArgument(sym):
		in.errorf(code.ParamAccess, name, "%s is for a call, so it has no address", phrase.Code(name.Name)).declaredAt(sym)
	case sym.IsResult():
		in.require(name, "the address of a result", feature.ResultAddress)
	case typeOf(sym)&typeset.Opaque != 0 && w.Variable && isMove(in.variant):
		in.require(name, "the handle of a "+string(sym.Type), feature.OpaqueHandle)
		if isa.Type(in.variant.Modifier(label.Type)) != isa.U64 {
			in.errorf(code.OperandType, name, "the handle of a %s needs `mov.u64`", sym.Type)
		}
	}
}

func (c *checker) functionAddress(name *ast.Ident, sym *Symbol) {
	c.available(name, sym)
	if sym.IsKernel() {
		c.require(name, "the address of a kernel", feature.KernelAddress)
	} else {
		c.require(name, "the address of a function", feature.FunctionAddress)
	}
}

// element checks "a[i]", which is an address in memory instructions and stands for that address in others.
func (in *instruction) element(e *ast.Element, w *want) {
	in.index(e.Index)
	switch sym := in.resolve(e.Array); {
	case sym == nil:
	case !isArray(sym.Variable):
		in.errorf(code.Address, e.Array, "%s is not an array", phrase.Code(e.Array.Name)).declaredAt(sym)
	case w.shapes&isa.ShapeAddress == 0:
		in.addressOf(e.Array, sym, w)
		in.globalAddress(e.Array, sym, w)
	default:
		in.pointer(e.Array, w)
	}
}

func (in *instruction) index(e ast.Expr) {
	name := names.Base(e)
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

// coords checks the coordinates of "[handle, …, {x, y}]". The other parts differ from family to family,
// whose rules check them.
func (in *instruction) coords(e *ast.Coords, w *want) {
	if offset, ok := e.Handle.(*ast.Offset); ok && offset != nil {
		in.integer(offset.By, "an offset")
	}
	if name := names.Base(e.Handle); len(w.Spaces) > 0 {
		in.pointer(name, w)
	} else {
		in.resolve(name)
	}
	for _, extra := range e.Extra {
		names.Each(extra, func(name *ast.Ident) { in.resolve(name) })
	}
	switch at, _ := e.At.(*ast.Vector); {
	case at != nil && len(at.Elems) > 1 && w.allowsLength(len(at.Elems)) && in.isCheckedFor(checkTextureIndex):
		// The first coordinate picks a texture, so it is an integer among floats.
		in.expect(&ast.Vector{Span: at.Span, Elems: at.Elems[:1]}, w, isa.OperandRule{Types: []isa.Type{isa.U32}})
		in.expect(&ast.Vector{Span: at.Span, Elems: at.Elems[1:]}, w, isa.OperandRule{Types: []isa.Type{isa.F32, isa.S32}})
	case w.accepts == typeset.Any && len(w.Lengths) == 0:
		names.Each(e.At, func(name *ast.Ident) { in.resolve(name) })
	default:
		in.operand(e.At, w)
	}
}
