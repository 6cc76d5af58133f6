package diff

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// speller writes nodes so that two have the same text exactly if they differ in nothing but what is ignored.
// The text is only ever compared.
type speller struct {
	*listing
	text  []byte
	holes []int32 // the locals of text

	refs      []check.Ref // of the statement
	next      int         // the one that is likely to be asked for
	prototype bool        // the names of parameters mean nothing
}

// hole stands for a local name. No other name is spelt so, as those get a suffix.
const hole = "%_"

func (s *speller) start(refs []check.Ref) { s.refs, s.next = refs, 0 }

// ref returns what a name of the statement stands for.
func (s *speller) ref(name *ast.Ident) check.Ref {
	for range s.refs {
		ref := s.refs[s.next]
		s.next = (s.next + 1) % len(s.refs)
		if ref.Name == name {
			return ref
		}
	}
	return check.Ref{}
}

func (s *speller) name(name *ast.Ident) {
	if name != nil {
		s.symbol(s.ref(name), name.Name)
	}
}

func (s *speller) symbol(ref check.Ref, written string) {
	s.text = append(s.text, s.spelling(ref, written)...)
	s.text = append(s.text, '$')
}

// spelling returns the text for a name, and fills a hole if it is a local's.
func (s *speller) spelling(ref check.Ref, written string) string {
	sym := ref.Symbol
	if sym == nil || sym.Owner == nil { // a name of module scope, or a special register
		return s.module.nameOf(written) + "$"
	}

	// A register stands for itself, and a member of another family for its place in that.
	key := keyOf(ref)
	n, known := s.number[key]
	if !known {
		n = int32(len(s.locals))
		s.number[key], s.locals = n, append(s.locals, local{name: sym.Name, declared: sym.Ident})
		if sym.Kind == check.KindRegister {
			s.locals[n].name = written
		}
	}
	s.holes = append(s.holes, n)
	pinned := len(s.pinned) > 0 && s.pinned[stem(written)]
	s.locals[n].used = s.locals[n].used || !ref.Declares || pinned
	switch {
	case pinned:
		return hole + written + "_"
	case sym.Kind != check.KindRegister && sym.IsFamily():
		return hole + strconv.Itoa(int(ref.Member))
	}
	return hole
}

func keyOf(ref check.Ref) localKey {
	if ref.Symbol.Kind != check.KindRegister {
		return localKey{symbol: ref.Symbol}
	}
	return localKey{ref.Symbol, ref.Member}
}

// node spells any node by way of the printer, so that nothing which the tree holds can be missed.
func (s *speller) node(n ast.Node) {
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
				copied.Name = hole
			} else {
				copied.Name = s.spelling(s.ref(original.(*ast.Ident)), copied.Name)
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

// copyOf returns a clone of n, having called change with each node of n and its copy, in source order.
func copyOf(n ast.Node, change func(original, copied ast.Node)) ast.Node {
	originals, clone := slices.Collect(ast.Preorder(n)), ast.Clone(n)
	for copied := range ast.Preorder(clone) {
		change(originals[0], copied)
		originals = originals[1:]
	}
	return clone
}

// instruction and expr are the short way for what nearly all lines are made of.
func (s *speller) instruction(in *ast.Instruction, entry isa.Entry) {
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

// mnemonic returns the form and what fills each of its slots. So the order of modifiers counts only where it
// decides their slots, as for the two types of cvt.
func (s *speller) mnemonic(in *ast.Instruction, entry isa.Entry) string {
	if entry.Form() == isa.Untyped {
		return string(in.Mnemonic)
	}
	text, known := s.mnemonics[entry]
	if !known {
		var choices []string
		for _, choice := range entry.Variant().Modifiers {
			choices = append(choices, choice.Slot+string(choice.Modifier))
		}
		slices.Sort(choices)
		text = entry.Form().String() + ":" + strings.Join(slices.Compact(choices), ":")
		s.mnemonics[entry] = text
	}
	return text
}

// expr spells an operand or an initialiser whose values are of type t, which may be unknown.
func (s *speller) expr(e ast.Expr, t isa.Type) {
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

// offset leaves out "+0".
func (s *speller) offset(e ast.Expr) {
	if e == nil {
		return
	}
	if value, err := ast.Eval(e); err != nil || value.Bits != 0 {
		s.expr(e, "")
	}
}

func (s *speller) list(open string, elems []ast.Expr, t isa.Type) {
	s.text = append(s.text, open...)
	for _, e := range elems {
		s.expr(e, t)
		s.text = append(s.text, ',')
	}
	s.text = append(s.text, ')')
}

// constant spells the bits that ptxas makes of a value where it needs a t: -1 is 0xFFFFFFFF in 32 bits,
// and 1.0 is 0f3F800000 as an .f32. The reverse does not hold, as ptxas does not widen a 0f literal.
func (s *speller) constant(v ast.Value, t isa.Type) {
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
