package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/absent"
	"github.com/ptxpeg/ptxpeg/internal/code"
	"github.com/ptxpeg/ptxpeg/internal/names"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/resolve"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

func (in *instruction) operand(e ast.Expr, w *want) {
	if absent.Is(e) {
		in.errorf(code.Malformed, nil, "%s is missing", in.place(w))
		return
	}
	switch e := e.(type) {
	case *ast.Ident:
		in.named(e, w)
	case *ast.Address:
		in.address(e, w)
	case *ast.Vector:
		in.vector(e, w)
	case *ast.Selector:
		in.selected(e, w)
	case *ast.Offset:
		in.offset(e, w)
	case *ast.Element:
		in.element(e, w)
	case *ast.Coords:
		in.coords(e, w)
	case *ast.Paired:
		in.operand(e.X, w)
	case *ast.Sink:
	case *ast.List:
		names.Each(e, func(name *ast.Ident) { in.resolve(name) })
	default:
		if unary, ok := e.(*ast.Unary); ok && names.Base(unary.X) != nil {
			in.negated(unary, w)
		} else {
			in.immediate(e, w)
		}
	}
}

func (in *instruction) named(name *ast.Ident, w *want) {
	if w.Label {
		in.branchLabel(name, w.labelKind)
		return
	}
	if w.EventLabel {
		in.eventLabel(name)
		return
	}
	sym := in.resolve(name)
	switch {
	case sym == nil:
	case sym.Kind == KindRegister:
		in.register(name, sym, sym.Vector, w)
	case sym.Kind == KindSpecial:
		in.special(name, sym, sym.Vector, w)
	case sym.Kind == KindVariable && w.Variable:
		in.addressOf(name, sym, w)
		in.globalAddress(name, sym, w)
	case sym.Kind == KindVariable && typeOf(sym)&typeset.Opaque&w.accepts != 0 && w.accepts != typeset.Any:
	case sym.Kind == KindFunction && (w.Function || w.typeIsNamed && w.shapes&isa.ShapeImm != 0 && len(w.Spaces) == 0):
		in.functionAddress(name, sym)
	default:
		r := in.errorf(code.WrongKind, name, "%s is %s, but %s must be a register", phrase.Code(name.Name), resolve.Describe(sym), in.place(w))
		r.declaredAt(sym)
		if sym.Kind == KindVariable && typeOf(sym)&typeset.Opaque == 0 {
			r.note(nil, "`ld` reads a variable, and `mov` takes its address")
		}
	}
}

// register checks a register of that many elements, or a scalar if length is 0.
func (in *instruction) register(at ast.Expr, sym *Symbol, length int, w *want) {
	accepts := w.accepts
	switch {
	case length == 0 && !w.allowsLength(1) && !in.broadcasts(w), length > 0 && !slices.Contains(w.Lengths, length):
		in.wrongLength(at, length, w).declaredAt(sym)
		return
	case length > 0:
		accepts = in.elementsFor(w)
	}
	if typeOf(sym)&accepts == 0 {
		in.wrongType(at, typeOf(sym), w).declaredAt(sym)
	}
}

// broadcasts reports whether a scalar may stand for a vector, which ptxas allows as the source of mov.
func (in *instruction) broadcasts(w *want) bool {
	return w.Role == isa.RoleRead && isMove(in.variant)
}

func (in *instruction) special(at ast.Expr, sym *Symbol, length int, w *want) {
	switch {
	case w.Role&isa.RoleWritten != 0:
		in.errorf(code.Special, at, "%s is a special register, which cannot be written", phrase.Code(sym.Name))
	case !w.Special:
		in.errorf(code.Special, at, "%s cannot be a special register", in.place(w)).
			note(nil, "copy %s to a register with `mov` first", in.quote(at))
	case length > 0 && !slices.Contains(w.Lengths, length):
		in.errorf(code.Special, at, "%s is a vector, but %s is not one of its length", phrase.Code(sym.Name), in.place(w)).
			note(nil, "choose a component, as in %s", phrase.Code(sym.Name+".x"))
	case typeset.ReadableAs(*resolve.SpecialRegister(sym))&w.accepts == 0:
		in.wrongType(at, typeOf(sym), w)
	}
}

// selected checks "a.x" or "a.b0".
func (in *instruction) selected(e *ast.Selector, w *want) {
	switch sym := in.selection(e); {
	case sym == nil:
	case w.Label, w.EventLabel:
		in.named(e.X, w)
	case sym.Kind == KindSpecial:
		in.special(e, sym, 0, w)
	case sym.Kind == KindRegister:
		in.register(e, sym, 0, w)
	default:
		in.named(e.X, &want{number: w.number})
	}
}

// selection returns what e selects from, if that has such a part.
func (in *instruction) selection(e *ast.Selector) *Symbol {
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

// negated checks "!p" or "-a".
func (in *instruction) negated(e *ast.Unary, w *want) {
	if sym := in.symbolOf(e.X); sym != nil && e.Op == ast.Not && (typeOf(sym) != typeset.Pred || sym.Kind == KindVariable) {
		in.errorf(code.OperandType, e.X, "%s is %s, but `!` is for a .pred register", in.quote(e.X), typeOrKind(sym)).declaredAt(sym)
		return
	}
	in.operand(e.X, w)
}

// offset checks "a+4" as a value.
func (in *instruction) offset(e *ast.Offset, w *want) {
	in.integer(e.By, "an offset")
	name, _ := e.Base.(*ast.Ident)
	switch sym := in.resolve(name); {
	case sym == nil:
	case sym.Kind == KindVariable:
		in.addressOf(name, sym, w)
	case sym.Kind != KindRegister && sym.Kind != KindSpecial, sym.Vector > 0:
		in.named(name, w)
	case !w.allowsLength(1) && !in.broadcasts(w):
		in.wrongLength(e, 0, w)
	case sym.Kind == KindRegister && typeOf(sym)&w.offsetTypes() == 0:
		in.wrongType(name, typeOf(sym), w).declaredAt(sym)
	}
}

// offsetTypes returns the types that the "a" of "a+4" may have.
func (w *want) offsetTypes() typeset.Set {
	if w.typeIsNamed {
		return anySize(w.accepts)
	}
	return w.accepts
}

// anySize widens s to all the sizes of its kinds.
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

func (in *instruction) immediate(e ast.Expr, w *want) {
	value, ok := in.constant(e)
	switch kind := typeset.OfConstant(value); {
	case !ok:
	case kind&w.accepts == 0 || len(w.Values) > 0 && value.IsFloat() && w.accepts&typeset.IntConstant != 0:
		in.wrongType(e, kind, w)
	case !w.allowsLength(1) && !in.broadcasts(w):
		in.wrongLength(e, 0, w)
	case len(w.Values) > 0 && !value.IsFloat() && !in.isUnknown(e):
		n := value.Int64()
		if !inRanges(w.Values, n) {
			in.errorUnlessNew(code.OperandValue, e, "%s must be %s, not %d", in.place(w), describeRanges(w.Values), n)
		}
		for _, later := range w.LaterValues {
			if inRanges(later.Values, n) {
				in.require(e, "the value "+itoa(n)+" as "+in.place(w), later.Requirement)
			}
		}
	}
}

func describeRanges(ranges []isa.Range) string {
	texts := make([]string, len(ranges))
	for i, r := range ranges {
		switch {
		case r.Min == r.Max:
			texts[i] = itoa(r.Min)
		case r.Max == math.MaxInt64 && r.Step <= 1:
			texts[i] = "at least " + itoa(r.Min)
		case r.Step > 1:
			texts[i] = fmt.Sprintf("from %d to %d in steps of %d", r.Min, r.Max, r.Step)
		default:
			texts[i] = fmt.Sprintf("from %d to %d", r.Min, r.Max)
		}
	}
	return phrase.Or(texts)
}

func (in *instruction) wrongType(at ast.Expr, have typeset.Set, w *want) report {
	needs := "an integer"
	if len(w.Types) > 0 {
		needs = phrase.Or(convert(w.Types))
	}
	if w.Wider {
		needs += " or wider"
	}
	r := in.errorf(code.OperandType, at, "%s is %s, but %s needs %s", in.quote(at), have.Describe(), in.place(w), needs)
	switch names := w.accepts.Names(); {
	case have == typeset.IntConstant && w.accepts&typeset.Constants != 0:
		r.note(nil, "PTX does not convert an integer; write a float, such as `1.0`")
	case have&typeset.Constants != 0 && w.accepts&typeset.Constants == 0:
		r.note(nil, "it must be in a register")
	case have&typeset.Constants == 0 && len(w.Types) == 1 && !slices.Equal(names, convert(w.Types)):
		r.note(nil, "a %s register will do", phrase.Or(names))
	}
	return r
}

func convert[S ~string](list []S) []string {
	texts := make([]string, len(list))
	for i, s := range list {
		texts[i] = string(s)
	}
	return texts
}

// wrongLength reports an operand of that many elements, or a scalar if length is 0.
func (in *instruction) wrongLength(at ast.Expr, length int, w *want) report {
	have := "a scalar"
	if length > 0 {
		have = phrase.Count(length, "element")
	}
	if len(w.Lengths) == 0 || slices.Equal(w.Lengths, []int{1}) {
		return in.errorf(code.VectorLength, at, "%s needs a single value, not %s", in.place(w), have)
	}
	if length > 0 {
		have = itoa(length)
	}
	lengths := make([]string, len(w.Lengths))
	for i, n := range w.Lengths {
		lengths[i] = itoa(n)
	}
	return in.errorf(code.VectorLength, at, "%s needs %s elements, not %s", in.place(w), phrase.Or(lengths), have)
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
