package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/feature"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file has the rules for the instructions on textures, samplers and surfaces.

// opaqueHandle checks an operand that names a texture, a sampler or a surface. It must be a variable of one of the
// given types, or a register that holds a handle.
func (in *instruction) opaqueHandle(e ast.Expr, spec *operandSpec, kinds ...isa.Type) {
	sym := in.symbolOf(e)
	if _, plain := e.(*ast.Ident); !plain || sym == nil {
		in.errorf(code.OperandShape, e, "%s needs the name of a %s or of a register here", in.operandName(spec), kinds[0])
		return
	}
	kind := sym.Type
	if sym.Space == isa.Tex { // the old way to declare a texture
		kind = isa.Texref
	}
	switch {
	case sym.Kind != KindVariable:
		in.operandAs(e, spec, isa.OperandRule{Types: append(kinds, isa.U64)})
		in.require(e, "a "+string(kinds[0])+" in a register", feature.OpaqueHandle)
	case !slices.Contains(kinds, kind):
		in.errorf(code.WrongKind, e, "%s is %s, but %s needs a %s here", in.quote(e), resolve.Describe(sym), in.operandName(spec), kinds[0]).declaredAt(sym)
	}
}

// texelFetch checks the "[texture, sampler, {x, y}]" of tex and tld4.
func (in *instruction) texelFetch() {
	e, spec := in.operandByLabel(label.Addr)
	coords, ok := e.(*ast.Coords)
	if !ok {
		return
	}
	in.opaqueHandle(coords.Handle, spec, isa.Texref)
	switch {
	case len(coords.Extra) > 1:
		in.errorf(code.OperandShape, e, "%s holds at most a texture, a sampler and the coordinates", in.operandName(spec))
	case len(coords.Extra) == 1 && in.independentTextures:
		in.opaqueHandle(coords.Extra[0], spec, isa.Samplerref)
	case len(coords.Extra) == 1:
		in.opaqueHandle(coords.Extra[0], spec, isa.Samplerref, isa.Texref)
	case in.independentTextures:
		in.errorf(code.OperandShape, e, "with `texmode_independent`, %s needs a sampler after the texture", in.operandName(spec))
	}
	in.depthCompare()
}

// depthCompare checks a last operand without braces. ptxas reads it as the offsets if its type allows that, and
// otherwise as a depth to compare with.
func (in *instruction) depthCompare() {
	depth, spec := in.operandByLabel(label.Depth)
	if depth == nil {
		return
	}
	volume := in.isCheckedFor(checkVolume)
	if in.variant.Operand(label.Offsets) < 0 {
		if in.isVector(depth) {
			in.operandAs(depth, spec, isa.OperandRule{Types: []isa.Type{isa.S32}, Lengths: spec.Lengths})
			return
		}
		offsets := typeset.U32 | typeset.S32 | typeset.IntConstant
		if !volume {
			offsets |= typeset.B32
		}
		if in.operandType(depth)&offsets != 0 {
			return
		}
	}
	if volume {
		in.errorf(code.OperandShape, depth, "a `.3d` texture has no depth to compare with")
	} else if ctype := in.variant.Modifier(label.CType); !isa.Type(ctype).IsFloat() {
		in.errorf(code.OperandType, depth, "comparing depths needs .f32 coordinates, not %s", ctype)
	}
}

// operandType returns the type of a register or a constant.
func (in *instruction) operandType(e ast.Expr) typeset.Set {
	if sym := in.symbolOf(e); sym != nil {
		return typeOf(sym)
	}
	value, _ := in.constant(e)
	return typeset.OfConstant(value)
}

func (in *instruction) surfaceAccess() {
	e, spec := in.operandByLabel(label.Addr)
	if coords, ok := e.(*ast.Coords); ok {
		in.opaqueHandle(coords.Handle, spec, isa.Surfref)
		in.innerParts(label.Addr, nil)
	}
}

// samplingQuery checks a query of the sampling state. That belongs to the texture, or to a sampler under
// texmode_independent.
func (in *instruction) samplingQuery() {
	if in.independentTextures {
		in.imageQuery(isa.Samplerref)
	} else {
		in.imageQuery(isa.Texref)
	}
}

// imageQuery checks the "[a]" of txq or suq, where a must have one of the given types.
func (in *instruction) imageQuery(kinds ...isa.Type) {
	e, spec := in.operandByLabel(label.Addr)
	address, ok := e.(*ast.Address)
	if !ok || address.Base == nil {
		return
	}
	if address.Offset != nil {
		in.errorf(code.OperandShape, address.Offset, "%s takes no offset", phrase.Code(in.variant.Form.Op()))
	}
	in.opaqueHandle(address.Base, spec, kinds...)
}
