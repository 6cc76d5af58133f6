package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// vector checks the length and the element type of "{a, b, …}".
func (in *instruction) vector(e *ast.Vector, spec *operandSpec) {
	if !spec.allowsLength(len(e.Elems)) {
		in.wrongLength(e, len(e.Elems), spec)
		return
	}
	if kind, at := in.commonElementType(e, spec); kind != 0 && kind&in.acceptedElements(spec) == 0 {
		in.wrongType(at, kind, spec).declaredAt(in.symbolOf(at))
	}
}

// acceptedElements returns the types that the elements of a vector may have. ptxas accepts a vector of integers where
// floats are expected, except as the .f32 of most matrix instructions; see [hasExactFloats].
func (in *instruction) acceptedElements(spec *operandSpec) typeset.Set {
	accepts := spec.accepts
	if accepts&typeset.F32 != 0 && !in.plan.exactFloats {
		accepts |= typeset.U32 | typeset.S32
	}
	if accepts&typeset.F64 != 0 {
		accepts |= typeset.U64 | typeset.S64 | typeset.IntConstant
	}
	return accepts
}

// hasExactFloats reports whether the .f32 vectors of v must really be floats. That holds for all matrix instructions
// except the synchronous sparse mma.
func hasExactFloats(v *isa.Variant) bool {
	if v.Form.Class() != isa.ClassTensor {
		return v.Modifier(label.Matrix) != ""
	}
	return v.Effects.Starts != "" || v.Modifier(label.Sparse) == ""
}

// commonElementType returns the type that the elements of e have together, and an element of that type. If they have
// none, it reports an error and returns 0.
//
// All registers must have the same size, and neighbours must be of the same kind. One untyped register makes the whole
// vector untyped. If there is no register, the last constant decides the type.
func (in *instruction) commonElementType(e *ast.Vector, spec *operandSpec) (kind typeset.Set, at ast.Expr) {
	if kind := in.uniformType(e.Elems); kind != 0 {
		return kind, e.Elems[0]
	}
	var last typeset.Set
	var lastAt ast.Expr
	for _, element := range e.Elems {
		if _, sink := element.(*ast.Sink); sink && in.allowsSink(e, spec) {
			continue
		}
		next := in.typeOfElement(element, spec)
		switch {
		case next == 0:
			return 0, nil
		case last != 0 && !canBeNeighbours(last, next),
			kind&^typeset.Constants != 0 && next&^typeset.Constants != 0 && kind.Bits() != next.Bits():
			in.errorf(code.OperandType, element, "%s is %s, but %s in the same vector is %s",
				in.quote(element), next.Describe(), in.quote(lastAt), last.Describe()).declaredAt(in.symbolOf(element))
			return 0, nil
		case kind == 0, next&typeset.Untyped != 0, kind&typeset.Constants != 0:
			kind, at = next, element
		}
		last, lastAt = next, element
	}
	// ptxas finds no type for the source of a mov that starts with "_" and has only integer constants after that.
	lacksType := kind == typeset.IntConstant && isMove(in.variant) && ast.ShapeOf(e.Elems[0]) == isa.ShapeSink
	if kind == 0 || lacksType {
		in.errorf(code.OperandShape, e, "%s needs at least one register", in.operandName(spec))
		return 0, nil
	}
	return kind, at
}

// canBeNeighbours reports whether two types may stand next to each other in a vector.
func canBeNeighbours(a, b typeset.Set) bool {
	both := a | b
	return a == b || both&typeset.Untyped != 0 || both&^(typeset.Integers|typeset.IntConstant) == 0 ||
		both&^(typeset.Floats|typeset.SingleConstant|typeset.DoubleConstant) == 0
}

// allowsSink reports whether an element of e may be "_". It may in a result, in the source of mov.b32, and in a
// 256-bit vector of st.
func (in *instruction) allowsSink(e *ast.Vector, spec *operandSpec) bool {
	v := in.variant
	isMove32 := isMove(v) && isa.Type(v.Modifier(label.Type)) == isa.B32
	stores256 := v.Form.Class() == isa.ClassStore && v.Effects.Together == "" &&
		len(spec.Types) > 0 && len(e.Elems)*spec.Types[0].Bits() == 256
	return spec.Role&isa.RoleWritten != 0 || isMove32 || stores256
}

// typeOfElement returns the type of an element of a vector. If e cannot be one, it reports why and returns 0. ptxas
// needs only a type here, so it accepts special registers and scalar variables too.
func (in *instruction) typeOfElement(e ast.Expr, spec *operandSpec) typeset.Set {
	var sym *Symbol
	switch element := e.(type) {
	case *ast.Ident:
		sym = in.resolve(element)
		if sym != nil && (typeOf(sym)&^typeset.Opaque == 0 || sym.Vector > 0 || isArray(sym.Variable)) {
			in.errorf(code.WrongKind, e, "%s is %s, which cannot be an element of a vector", in.quote(e), typeOrKind(sym)).declaredAt(sym)
			return 0
		}
	case *ast.Selector:
		if element != nil {
			sym = in.selectorBase(element)
		}
	case *ast.Sink:
		in.errorf(code.OperandShape, e, "`_` cannot be read")
	default:
		if value, ok := in.constant(e); ok && spec.Role&isa.RoleWritten != 0 {
			in.errorf(code.OperandShape, e, "%s is written, so its elements must be registers", in.operandName(spec))
		} else if ok {
			return typeset.OfConstant(value)
		}
	}
	if sym == nil {
		return 0
	}
	if sym.Kind == KindSpecial {
		return typeset.OfSize(typeOf(sym).Bits()) & typeset.Untyped
	}
	return typeOf(sym)
}

// moveBits checks mov with a bit type, where a vector on either side is packed or unpacked.
func (in *instruction) moveBits() {
	operands := in.node.Operands
	side := slices.IndexFunc(operands, in.isVector)
	if side < 0 {
		in.operands()
		return
	}
	e, spec, other := operands[side], &in.plan.specs[side], 1-side
	bits := in.plan.typeBits
	if in.isVector(operands[other]) {
		in.errorf(code.OperandShape, operands[other], "%s cannot both unpack and pack", phrase.Code(in.node.Mnemonic))
		return
	}
	if whole := &in.plan.specs[other]; !in.operandPassesFastPath(operands[other], whole) {
		in.operand(operands[other], whole)
	}

	var length int
	var kind typeset.Set
	if vector, ok := e.(*ast.Vector); ok {
		length = len(vector.Elems)
		kind, _ = in.commonElementType(vector, spec)
	} else {
		sym := in.symbolOf(e)
		length, kind = sym.Vector, typeOf(sym)
	}
	switch {
	case kind == 0:
	case length != 1 && length != 2 && length != 4 || bits/length < 8:
		in.errorf(code.VectorLength, e, "%s cannot be cut into %d parts", phrase.Code(in.variant.Modifier(label.Type)), length)
	case kind&typeset.AcceptedByBits(bits/length) == 0:
		in.errorf(code.OperandType, e, "%s needs %s of %d bits here, but this holds %s",
			phrase.Code(in.node.Mnemonic), phrase.Count(length, "element"), bits/length, kind.Describe())
	}
}

// isVector reports whether e is in braces, or names a vector register.
func (in *instruction) isVector(e ast.Expr) bool {
	if name, _ := e.(*ast.Ident); name != nil {
		sym := in.Lookup(name.Name)
		return sym != nil && sym.Vector > 0 && (sym.Kind == KindRegister || sym.Kind == KindSpecial)
	}
	vector, _ := e.(*ast.Vector)
	return vector != nil
}
