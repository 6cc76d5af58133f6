package check

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file checks one operand against its [operandSpec]. Addresses are in address.go, and vectors in vector.go.

// operand dispatches on the shape of e.
func (in *instruction) operand(e ast.Expr, spec *operandSpec) {
	if syntax.IsAbsent(e) {
		in.errorf(code.Malformed, nil, "%s is missing", in.operandName(spec))
		return
	}
	switch e := e.(type) {
	case *ast.Ident:
		in.nameOperand(e, spec)
	case *ast.Address:
		in.address(e, spec)
	case *ast.Vector:
		in.vector(e, spec)
	case *ast.Selector:
		in.selectorOperand(e, spec)
	case *ast.Offset:
		in.offset(e, spec)
	case *ast.Element:
		in.element(e, spec)
	case *ast.Coords:
		in.coords(e, spec)
	case *ast.Paired:
		in.operand(e.X, spec)
	case *ast.Sink:
	case *ast.List:
		astutil.EachName(e, func(name *ast.Ident) { in.resolve(name) })
	default:
		if unary, ok := e.(*ast.Unary); ok && astutil.BaseName(unary.X) != nil {
			in.negatedOperand(unary, spec)
		} else {
			in.immediate(e, spec)
		}
	}
}

// nameOperand checks an operand that is a bare name.
func (in *instruction) nameOperand(name *ast.Ident, spec *operandSpec) {
	if spec.Label {
		in.branchLabel(name, spec.labelKind)
		return
	}
	if spec.EventLabel {
		in.eventLabel(name)
		return
	}
	sym := in.resolve(name)
	switch {
	case sym == nil:
	case sym.Kind == KindRegister:
		in.register(name, sym, sym.Vector, spec)
	case sym.Kind == KindSpecial:
		in.special(name, sym, sym.Vector, spec)
	case sym.Kind == KindVariable && spec.Variable:
		in.addressOf(name, sym, spec)
		in.globalAddress(name, sym, spec)
	case sym.Kind == KindFunction && (spec.Function || spec.typeIsNamed && spec.shapes&isa.ShapeImm != 0 && len(spec.Spaces) == 0):
		in.functionAddress(name, sym)
	default:
		r := in.errorf(code.WrongKind, name, "%s is %s, but %s must be a register", phrase.Code(name.Name), resolve.Describe(sym), in.operandName(spec))
		r.declaredAt(sym)
		if sym.Kind == KindVariable && typeOf(sym)&typeset.Opaque == 0 {
			r.note(nil, "`ld` reads a variable, and `mov` takes its address")
		}
	}
}

// register checks the length and the type of a register. The length is 0 for a scalar.
func (in *instruction) register(at ast.Expr, sym *Symbol, length int, spec *operandSpec) {
	accepts := spec.accepts
	switch {
	case length == 0 && !spec.allowsLength(1) && !in.broadcasts(spec), length > 0 && !slices.Contains(spec.Lengths, length):
		in.wrongLength(at, length, spec).declaredAt(sym)
		return
	case length > 0:
		accepts = in.acceptedElements(spec)
	}
	if typeOf(sym)&accepts == 0 {
		in.wrongType(at, typeOf(sym), spec).declaredAt(sym)
	}
}

// broadcasts reports whether a scalar may stand for a vector, which ptxas allows as the source of mov.
func (in *instruction) broadcasts(spec *operandSpec) bool {
	return spec.Role == isa.RoleRead && isMove(in.variant)
}

// special checks an operand that is a special register. The length is 0 for a scalar.
func (in *instruction) special(at ast.Expr, sym *Symbol, length int, spec *operandSpec) {
	switch {
	case spec.Role&isa.RoleWritten != 0:
		in.errorf(code.Special, at, "%s is a special register, which cannot be written", phrase.Code(sym.Name))
	case !spec.Special:
		in.errorf(code.Special, at, "%s cannot be a special register", in.operandName(spec)).
			note(nil, "copy %s to a register with `mov` first", in.quote(at))
	case length > 0 && !slices.Contains(spec.Lengths, length):
		in.errorf(code.Special, at, "%s is a vector, but %s is not one of its length", phrase.Code(sym.Name), in.operandName(spec)).
			note(nil, "choose a component, as in %s", phrase.Code(sym.Name+".x"))
	case typeset.ReadableAs(*resolve.SpecialRegister(sym))&spec.accepts == 0:
		in.wrongType(at, typeOf(sym), spec)
	}
}

// selectorOperand checks "a.x" or "a.b0".
func (in *instruction) selectorOperand(e *ast.Selector, spec *operandSpec) {
	switch sym := in.selectorBase(e); {
	case sym == nil:
	case spec.Label, spec.EventLabel:
		in.nameOperand(e.X, spec)
	case sym.Kind == KindSpecial:
		in.special(e, sym, 0, spec)
	case sym.Kind == KindRegister:
		in.register(e, sym, 0, spec)
	default:
		in.nameOperand(e.X, &operandSpec{number: spec.number}) // this spec allows nothing, so the name is reported
	}
}

// selectorBase returns the symbol of the a in "a.x" or "a.b0". If a has no such part, it reports an error and returns
// nil.
func (in *instruction) selectorBase(e *ast.Selector) *Symbol {
	sym := in.resolve(e.X)
	if sym == nil {
		return nil
	}
	_, component := e.Component()
	switch {
	case component && sym.Vector == 0:
		in.errorf(code.Selector, e, "%s is not a vector, so it has no %s", phrase.Code(e.X.Name), phrase.Code(e.Sel)).declaredAt(sym)
	case !component && (sym.Vector > 0 || typeOf(sym)&(typeset.B32|typeset.U32|typeset.S32|typeset.F16x2) == 0):
		in.errorf(code.Selector, e, "%s is %s, but only a 32-bit integer register has a %s",
			phrase.Code(e.X.Name), typeOrKind(sym), phrase.Code(e.Sel)).declaredAt(sym)
	default:
		return sym
	}
	return nil
}

// negatedOperand checks "!p" or "-a".
func (in *instruction) negatedOperand(e *ast.Unary, spec *operandSpec) {
	if sym := in.symbolOf(e.X); sym != nil && e.Op == ast.Not && (typeOf(sym) != typeset.Pred || sym.Kind == KindVariable) {
		in.errorf(code.OperandType, e.X, "%s is %s, but `!` is for a .pred register", in.quote(e.X), typeOrKind(sym)).declaredAt(sym)
		return
	}
	in.operand(e.X, spec)
}

// offset checks "a+4" as a value.
func (in *instruction) offset(e *ast.Offset, spec *operandSpec) {
	in.integer(e.By, "an offset")
	name, _ := e.Base.(*ast.Ident)
	switch sym := in.resolve(name); {
	case sym == nil:
	case sym.Kind == KindVariable:
		in.addressOf(name, sym, spec)
	case sym.Kind != KindRegister && sym.Kind != KindSpecial, sym.Vector > 0:
		in.nameOperand(name, spec)
	case !spec.allowsLength(1) && !in.broadcasts(spec):
		in.wrongLength(e, 0, spec)
	case sym.Kind == KindRegister && typeOf(sym)&spec.offsetTypes() == 0:
		in.wrongType(name, typeOf(sym), spec).declaredAt(sym)
	}
}

// offsetTypes returns the types that the "a" of "a+4" may have.
func (spec *operandSpec) offsetTypes() typeset.Set {
	if spec.typeIsNamed {
		return anySize(spec.accepts)
	}
	return spec.accepts
}

// anySize adds to s the types of the same kinds in all other sizes.
func anySize(s typeset.Set) typeset.Set {
	for _, kind := range [...]typeset.Set{typeset.Untyped, typeset.Integers, typeset.Floats} {
		if s&kind != 0 {
			s |= kind
		}
	}
	if s&typeset.IntConstant != 0 {
		s |= typeset.Integers | typeset.F16x2
	}
	return s
}

// immediate checks the type and the range of a constant operand.
func (in *instruction) immediate(e ast.Expr, spec *operandSpec) {
	value, ok := in.constant(e)
	switch kind := typeset.OfConstant(value); {
	case !ok:
	case kind&spec.accepts == 0 || len(spec.Values) > 0 && value.IsFloat() && spec.accepts&typeset.IntConstant != 0:
		in.wrongType(e, kind, spec)
	case !spec.allowsLength(1) && !in.broadcasts(spec):
		in.wrongLength(e, 0, spec)
	case len(spec.Values) > 0 && !value.IsFloat() && !in.hasPlaceholder(e):
		n := value.Int64()
		if !inRanges(spec.Values, n) {
			in.errorUnlessNew(code.OperandValue, e, "%s must be %s, not %d", in.operandName(spec), describeRanges(spec.Values), n)
		}
		for _, later := range spec.LaterValues {
			if inRanges(later.Values, n) {
				in.require(e, "the value "+itoa(n)+" as "+in.operandName(spec), later.Requirement)
			}
		}
	}
}

// wrongType reports an operand of type have, with a note on what would fit.
func (in *instruction) wrongType(at ast.Expr, have typeset.Set, spec *operandSpec) report {
	needs := "an integer"
	if len(spec.Types) > 0 {
		needs = phrase.Or(toStrings(spec.Types))
	}
	if spec.Wider {
		needs += " or wider"
	}
	r := in.errorf(code.OperandType, at, "%s is %s, but %s needs %s", in.quote(at), have.Describe(), in.operandName(spec), needs)
	switch names := spec.accepts.Names(); {
	case have == typeset.IntConstant && spec.accepts&typeset.Constants != 0:
		r.note(nil, "PTX does not convert an integer; write a float, such as `1.0`")
	case have&typeset.Constants != 0 && spec.accepts&typeset.Constants == 0:
		r.note(nil, "it must be in a register")
	case have&typeset.Constants == 0 && len(spec.Types) == 1 && !slices.Equal(names, toStrings(spec.Types)):
		r.note(nil, "a %s register will do", phrase.Or(names))
	}
	return r
}

func toStrings[S ~string](list []S) []string {
	texts := make([]string, len(list))
	for i, s := range list {
		texts[i] = string(s)
	}
	return texts
}

// wrongLength reports an operand of that many elements, or a scalar if length is 0.
func (in *instruction) wrongLength(at ast.Expr, length int, spec *operandSpec) report {
	have := "a scalar"
	if length > 0 {
		have = phrase.Count(length, "element")
	}
	if len(spec.Lengths) == 0 || slices.Equal(spec.Lengths, []int{1}) {
		return in.errorf(code.VectorLength, at, "%s needs a single value, not %s", in.operandName(spec), have)
	}
	if length > 0 {
		have = itoa(length)
	}
	lengths := make([]string, len(spec.Lengths))
	for i, n := range spec.Lengths {
		lengths[i] = itoa(n)
	}
	return in.errorf(code.VectorLength, at, "%s needs %s elements, not %s", in.operandName(spec), phrase.Or(lengths), have)
}

// quote returns an operand for a message.
func (in *instruction) quote(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return phrase.Code(e.Name)
	case *ast.Selector:
		return phrase.Code(e.X.Name + e.Sel)
	case *ast.IntLit:
		return phrase.Code(e.Text)
	case *ast.FloatLit:
		return phrase.Code(e.Text)
	}
	return "this"
}
