package diff

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/astutil"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// encoder writes nodes in a canonical form. Two nodes have the same encoding exactly if they differ only in what a
// comparison ignores. The encoding is only compared, and is never shown.
type encoder struct {
	*listing
	text       []byte
	lineLocals []int32 // the local at each placeholder in text

	refs      []check.Ref // the resolved names of the current statement
	next      int         // the index in refs at which the next look-up starts
	prototype bool        // true in a prototype, where parameter names are ignored
}

// placeholder replaces a local name in the encoding. It cannot clash with a name of module scope, as those end in "$".
const placeholder = "%_"

func (s *encoder) start(refs []check.Ref) { s.refs, s.next = refs, 0 }

// ref returns what a name of the current statement resolves to. Names are usually looked up in order, so the search
// continues from the previous one.
func (s *encoder) ref(name *ast.Ident) check.Ref {
	for range s.refs {
		ref := s.refs[s.next]
		s.next = (s.next + 1) % len(s.refs)
		if ref.Name == name {
			return ref
		}
	}
	return check.Ref{}
}

func (s *encoder) name(name *ast.Ident) {
	if name != nil {
		s.symbol(s.ref(name), name.Name)
	}
}

func (s *encoder) symbol(ref check.Ref, written string) {
	s.text = append(s.text, s.encodeName(ref, written)...)
	s.text = append(s.text, '$')
}

// encodeName returns the encoding of a name. For a local, it returns a placeholder and records which local that is.
func (s *encoder) encodeName(ref check.Ref, written string) string {
	sym := ref.Symbol
	if sym == nil || sym.Owner == nil { // a name of module scope, or a special register
		return s.module.nameOf(written) + "$"
	}

	// Each register of a family is a separate local. Any other family is one local, and the member's index is encoded.
	key := keyOf(ref)
	n, known := s.number[key]
	if !known {
		n = int32(len(s.locals))
		s.number[key], s.locals = n, append(s.locals, local{name: sym.Name, declared: sym.Ident})
		if sym.Kind == check.KindRegister {
			s.locals[n].name = written
		}
	}
	s.lineLocals = append(s.lineLocals, n)
	pinned := len(s.pinned) > 0 && s.pinned[stem(written)]
	s.locals[n].used = s.locals[n].used || !ref.Declares || pinned
	switch {
	case pinned:
		return placeholder + written + "_"
	case sym.Kind != check.KindRegister && sym.IsFamily():
		return placeholder + strconv.Itoa(int(ref.Member))
	}
	return placeholder
}

func keyOf(ref check.Ref) localKey {
	if ref.Symbol.Kind != check.KindRegister {
		return localKey{symbol: ref.Symbol}
	}
	return localKey{ref.Symbol, ref.Member}
}

// node encodes any node by printing a normalised copy of it, so that no field of the tree can be overlooked.
func (s *encoder) node(n ast.Node) {
	if bad, ok := n.(*ast.Bad); ok {
		s.text = append(s.text, s.module.textOf(bad)...)
		return
	}
	parameters := map[*ast.Ident]bool{}
	plain := copyOf(n, func(original, copied ast.Node) {
		switch copied := copied.(type) {
		case *ast.Variable:
			parameters[copied.Name] = s.prototype
		case *ast.Ident:
			if parameters[copied] {
				copied.Name = placeholder
			} else {
				copied.Name = s.encodeName(s.ref(original.(*ast.Ident)), copied.Name)
			}
		case *ast.IntLit:
			if value, err := ast.Eval(copied); err == nil {
				copied.Text = strconv.FormatUint(value.Bits, 10)
			}
		}
	})
	s.text = append(s.text, printer.Line(plain)...)
}

func (m *module) textOf(n ast.Node) string {
	if source := m.source; source != nil && 0 < n.Pos() && n.Pos() <= n.End() && n.End().Offset() <= len(source.Text) {
		return source.Text[n.Pos().Offset():n.End().Offset()]
	}
	return printer.Line(n)
}

// copyOf returns a clone of n. It calls change with each node of n and its copy, in source order.
func copyOf(n ast.Node, change func(original, copied ast.Node)) ast.Node {
	originals, clone := slices.Collect(ast.Preorder(n)), ast.Clone(n)
	for copied := range ast.Preorder(clone) {
		change(originals[0], copied)
		originals = originals[1:]
	}
	return clone
}

// instruction encodes an instruction. This and [encoder.expr] are a fast path that avoids the printer for most lines.
func (s *encoder) instruction(in *ast.Instruction, entry isa.Entry) {
	if in.Guard != nil {
		s.text = strconv.AppendBool(append(s.text, '@'), in.Guard.Negated)
		s.name(in.Guard.Pred)
	}
	s.text = append(s.text, s.mnemonic(in, entry)...)
	for i, operand := range in.Operands {
		s.text = append(s.text, ' ')
		s.expr(operand, entry.Type(i))
	}
}

// mnemonic encodes an instruction's form and the modifier in each of its slots. The order of modifiers therefore
// matters only where it decides their slots, as for the two types of cvt.
func (s *encoder) mnemonic(in *ast.Instruction, entry isa.Entry) string {
	if entry.Form() == isa.Untyped {
		return string(in.Mnemonic)
	}
	return *mnemonics.Get(entry, encodeMnemonic)
}

var mnemonics astutil.VariantCache[string]

func encodeMnemonic(entry isa.Entry) string {
	var choices []string
	for _, choice := range entry.Variant().Modifiers {
		choices = append(choices, choice.Slot+string(choice.Modifier))
	}
	slices.Sort(choices)
	return entry.Form().String() + ":" + strings.Join(slices.Compact(choices), ":")
}

// expr encodes an operand or an initialiser whose values have type t. The type is empty if it is unknown.
func (s *encoder) expr(e ast.Expr, t isa.Type) {
	switch e := ast.Unwrap(e).(type) {
	case nil:
	case *ast.Ident:
		s.name(e)
	case *ast.Selector:
		s.name(e.X)
		if component, ok := e.Component(); ok { // .x is .r
			s.text = append(s.text, '.', "xyzw"[component])
		} else {
			s.text = append(s.text, e.Sel...)
		}
	case *ast.Address:
		s.text = strconv.AppendBool(append(s.text, '['), e.Unified)
		s.name(e.Base)
		s.offset(e.Offset)
	case *ast.Offset:
		s.expr(e.Base, "")
		s.text = append(s.text, '+')
		s.offset(e.By)
	case *ast.Vector:
		s.list("{", e.Elems, t)
	case *ast.List:
		s.list("(", e.Elems, "")
	case *ast.InitList:
		s.list("={", e.Elems, t)
	case *ast.IntRun:
		for i, n := range e.Values {
			if i > 0 {
				s.text = append(s.text, ',')
			}
			s.constant(ast.Value{Kind: ast.Signed, Bits: uint64(n)}, t)
		}
	case ast.Expr:
		if value, err := ast.Eval(e); err == nil {
			s.constant(value, t)
		} else {
			s.node(e)
		}
	}
}

// offset encodes the offset of an address, so that "[a+0]" equals "[a]".
func (s *encoder) offset(e ast.Expr) {
	if e == nil {
		return
	}
	if value, err := ast.Eval(e); err != nil || value.Bits != 0 {
		s.expr(e, "")
	}
}

func (s *encoder) list(open string, elems []ast.Expr, t isa.Type) {
	s.text = append(s.text, open...)
	for _, e := range elems {
		s.expr(e, t)
		s.text = append(s.text, ',')
	}
	s.text = append(s.text, ')')
}

// constant encodes the bits that ptxas produces for a value of type t. For example, -1 equals 0xFFFFFFFF in 32 bits,
// and 1.0 equals 0f3F800000 as an .f32. The last two differ as an .f64, because ptxas does not widen a 0f literal.
func (s *encoder) constant(v ast.Value, t isa.Type) {
	bits, untyped := t.Bits(), !t.IsFloat() && !t.IsSigned() && !t.IsUnsigned()
	switch {
	case !v.IsFloat():
		v.Kind = ast.Signed
		if n := v.Int64(); 8 <= bits && bits < 64 && -1<<(bits-1) <= n && n < 0 {
			v.Bits &= 1<<bits - 1
		}
	case v.Kind == ast.Double && t == isa.F32 && !math.IsNaN(v.Float64()):
		v = ast.Value{Kind: ast.Single, Bits: uint64(math.Float32bits(float32(v.Float64())))}
	case untyped && (v.Kind == ast.Single && bits == 32 || v.Kind == ast.Double && bits == 64):
		v.Kind = ast.Signed
	}
	s.text = strconv.AppendUint(append(s.text, '#', '0'+byte(v.Kind)), v.Bits, 16)
}
