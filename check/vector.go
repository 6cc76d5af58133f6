package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (in *instruction) vector(e *ast.Vector, w *want) {
	if !w.allowsLength(len(e.Elems)) {
		in.wrongLength(e, len(e.Elems), w)
		return
	}
	if kind, at := in.elementType(e, w); kind != 0 && kind&in.elementsFor(w) == 0 {
		in.wrongType(at, kind, w).declaredAt(in.symbolOf(at))
	}
}

// elementsFor returns the types that a vector may have. ptxas takes a vector of integers as one of floats,
// except for the .f32 of matrices other than those of a sparse mma.
func (in *instruction) elementsFor(w *want) typeset.Set {
	accepts := w.accepts
	if accepts&typeset.F32 != 0 && !in.plan.exactFloats {
		accepts |= typeset.U32 | typeset.S32
	}
	if accepts&typeset.F64 != 0 {
		accepts |= typeset.U64 | typeset.S64 | typeset.IntConstant
	}
	return accepts
}

// hasExactFloats reports whether v is on matrices, and not a sparse multiply that finishes at once.
func hasExactFloats(v *isa.Variant) bool {
	if v.Form.Class() != isa.ClassTensor {
		return v.Modifier(label.Matrix) != ""
	}
	return v.Effects.Starts != "" || v.Modifier(label.Sparse) == ""
}

// elementType returns the one type that the elements of e have together, and an element of that type.
// It is 0 if they have none, which it reports.
//
// Registers must be of one size, and neighbours of one kind. A single untyped one makes the whole untyped.
// Constants count only where there is no register.
func (in *instruction) elementType(e *ast.Vector, w *want) (kind typeset.Set, at ast.Expr) {
	if kind := in.uniformType(e.Elems); kind != 0 {
		return kind, e.Elems[0]
	}
	var last typeset.Set
	var lastAt ast.Expr
	for _, element := range e.Elems {
		if _, sink := element.(*ast.Sink); sink && in.allowsSink(e, w) {
			continue
		}
		next := in.elementStorage(element, w)
		switch {
		case next == 0:
			return 0, nil
		case last != 0 && !agree(last, next), kind&^typeset.Constants != 0 && next&^typeset.Constants != 0 && kind.Bits() != next.Bits():
			in.errorf(code.OperandType, element, "%s is %s, but %s in the same vector is %s",
				in.quote(element), next.Describe(), in.quote(lastAt), last.Describe()).declaredAt(in.symbolOf(element))
			return 0, nil
		case kind == 0, next&typeset.Untyped != 0, kind&typeset.Constants != 0 && next&typeset.Constants == 0:
			kind, at = next, element
		}
		last, lastAt = next, element
	}
	if kind == 0 {
		in.errorf(code.OperandShape, e, "%s needs at least one register", in.place(w))
	}
	return kind, at
}

// agree reports whether two types may stand next to each other in a vector.
func agree(a, b typeset.Set) bool {
	both := a | b
	return a == b || both&typeset.Untyped != 0 || both&^(typeset.Integers|typeset.IntConstant) == 0 ||
		both&^(typeset.Floats|typeset.SingleConstant|typeset.DoubleConstant) == 0
}

// allowsSink holds for results, for the 256-bit vectors of st, and for what mov.b32 packs.
func (in *instruction) allowsSink(e *ast.Vector, w *want) bool {
	return w.Role&isa.RoleWritten != 0 || isMove(in.variant) && in.variant.Modifier(label.Vec) == "" && isa.Type(in.variant.Modifier(label.Type)) == isa.B32 ||
		in.variant.Form.Class() == isa.ClassStore && in.variant.Effects.Together == "" && len(w.Types) > 0 && len(e.Elems)*w.Types[0].Bits() == 256
}

// elementStorage returns the type of an element, or reports why it cannot be one and returns 0.
// ptxas asks only for a type here, so it takes special registers and scalar variables too.
func (in *instruction) elementStorage(e ast.Expr, w *want) typeset.Set {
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
			sym = in.selection(element)
		}
	case *ast.Sink:
		in.errorf(code.OperandShape, e, "`_` cannot be read")
	default:
		if value, ok := in.constant(e); ok && w.Role&isa.RoleWritten != 0 {
			in.errorf(code.OperandShape, e, "%s is written, so its elements must be registers", in.place(w))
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
	e, w, other := operands[side], &in.plan.wants[side], 1-side
	bits := in.plan.bits
	if in.isVector(operands[other]) {
		in.errorf(code.OperandShape, operands[other], "%s cannot both unpack and pack", phrase.Code(in.node.Mnemonic))
		return
	}
	if whole := &in.plan.wants[other]; !in.isRoutineOperand(operands[other], whole) {
		in.operand(operands[other], whole)
	}

	var length int
	var kind typeset.Set
	if vector, ok := e.(*ast.Vector); ok {
		length = len(vector.Elems)
		kind, _ = in.elementType(vector, w)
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

func (in *instruction) isVector(e ast.Expr) bool {
	if name, ok := e.(*ast.Ident); ok && name != nil {
		sym := in.Lookup(name.Name)
		return sym != nil && sym.Vector > 0 && (sym.Kind == KindRegister || sym.Kind == KindSpecial)
	}
	vector, _ := e.(*ast.Vector)
	return vector != nil
}
