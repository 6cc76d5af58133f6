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

// start moves on to the statement that has these resolved names.
func (enc *encoder) start(refs []check.Ref) { enc.refs, enc.next = refs, 0 }

// ref returns what a name of the current statement resolves to. Names are usually looked up in order, so the search
// continues from the previous one.
func (enc *encoder) ref(name *ast.Ident) check.Ref {
	for range enc.refs {
		ref := enc.refs[enc.next]
		enc.next = (enc.next + 1) % len(enc.refs)
		if ref.Name == name {
			return ref
		}
	}
	return check.Ref{}
}

func (enc *encoder) encodeIdent(name *ast.Ident) {
	if name != nil {
		enc.encodeSymbol(enc.ref(name), name.Name)
	}
}

func (enc *encoder) encodeSymbol(ref check.Ref, written string) {
	enc.text = append(enc.text, enc.canonicalName(ref, written)...)
	enc.text = append(enc.text, '$')
}

// canonicalName returns the encoding of a name. For a local, it returns a placeholder and records which local that is.
func (enc *encoder) canonicalName(ref check.Ref, written string) string {
	sym := ref.Symbol
	if sym == nil || sym.Owner == nil { // a name of module scope, or a special register
		return enc.module.nameOf(written) + "$"
	}

	// Each register of a family is a separate local. Any other family is one local, and the member's index is encoded.
	key := keyOf(ref)
	n, known := enc.number[key]
	if !known {
		n = int32(len(enc.locals))
		enc.number[key] = n
		enc.locals = append(enc.locals, local{name: sym.Name, declared: sym.Ident})
		if sym.Kind == check.KindRegister {
			enc.locals[n].name = written
		}
	}
	enc.lineLocals = append(enc.lineLocals, n)
	pinned := len(enc.pinned) > 0 && enc.pinned[stem(written)]
	if pinned || !ref.Declares {
		enc.locals[n].used = true
	}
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

// encodeNode encodes any node by printing a normalised copy of it, so that no field of the tree can be overlooked.
func (enc *encoder) encodeNode(n ast.Node) {
	if bad, ok := n.(*ast.Bad); ok {
		enc.text = append(enc.text, enc.module.textOf(bad)...)
		return
	}
	parameters := map[*ast.Ident]bool{}
	plain := copyOf(n, func(original, copied ast.Node) {
		switch copied := copied.(type) {
		case *ast.Variable:
			parameters[copied.Name] = enc.prototype
		case *ast.Ident:
			if parameters[copied] {
				copied.Name = placeholder
			} else {
				copied.Name = enc.canonicalName(enc.ref(original.(*ast.Ident)), copied.Name)
			}
		case *ast.IntLit:
			if value, err := ast.Eval(copied); err == nil {
				copied.Text = strconv.FormatUint(value.Bits, 10)
			}
		}
	})
	enc.text = append(enc.text, printer.Line(plain)...)
}

func (m *module) textOf(n ast.Node) string {
	if source := m.source; source != nil && 0 < n.Pos() && n.Pos() <= n.End() && n.End().Offset() <= len(source.Text) {
		return source.Text[n.Pos().Offset():n.End().Offset()]
	}
	return printer.Line(n)
}

// copyOf returns a clone of n. It calls change with each node of n and its copy, in source order.
func copyOf(n ast.Node, change func(original, copied ast.Node)) ast.Node {
	originals := slices.Collect(ast.Preorder(n))
	clone := ast.Clone(n)
	for copied := range ast.Preorder(clone) {
		change(originals[0], copied)
		originals = originals[1:]
	}
	return clone
}

// encodeInstruction and [encoder.encodeExpr] are a fast path that avoids the printer for most lines.
func (enc *encoder) encodeInstruction(in *ast.Instruction, entry isa.Entry) {
	if in.Guard != nil {
		enc.text = strconv.AppendBool(append(enc.text, '@'), in.Guard.Negated)
		enc.encodeIdent(in.Guard.Pred)
	}
	enc.text = append(enc.text, enc.canonicalMnemonic(in, entry)...)
	for i, operand := range in.Operands {
		enc.text = append(enc.text, ' ')
		enc.encodeExpr(operand, entry.Type(i))
	}
}

// canonicalMnemonic encodes an instruction's form and the modifier in each of its slots. The order of modifiers therefore
// matters only where it decides their slots, as for the two types of cvt.
func (enc *encoder) canonicalMnemonic(in *ast.Instruction, entry isa.Entry) string {
	if entry.Form() == isa.Untyped {
		return string(in.Mnemonic)
	}
	return *mnemonics.Get(entry, describeEntry)
}

var mnemonics astutil.VariantCache[string]

func describeEntry(entry isa.Entry) string {
	var choices []string
	for _, choice := range entry.Variant().Modifiers {
		choices = append(choices, choice.Slot+string(choice.Modifier))
	}
	slices.Sort(choices)
	return entry.Form().String() + ":" + strings.Join(slices.Compact(choices), ":")
}

// encodeExpr encodes an operand or an initialiser whose values have type t. The type is empty if it is unknown.
func (enc *encoder) encodeExpr(e ast.Expr, t isa.Type) {
	switch e := ast.Unwrap(e).(type) {
	case nil:
	case *ast.Ident:
		enc.encodeIdent(e)
	case *ast.Selector:
		enc.encodeIdent(e.X)
		if component, ok := e.Component(); ok { // .x is .r
			enc.text = append(enc.text, '.', "xyzw"[component])
		} else {
			enc.text = append(enc.text, e.Sel...)
		}
	case *ast.Address:
		enc.text = strconv.AppendBool(append(enc.text, '['), e.Unified)
		enc.encodeIdent(e.Base)
		enc.encodeOffset(e.Offset)
	case *ast.Offset:
		enc.encodeExpr(e.Base, "")
		enc.text = append(enc.text, '+')
		enc.encodeOffset(e.By)
	case *ast.Vector:
		enc.encodeList("{", e.Elems, t)
	case *ast.List:
		enc.encodeList("(", e.Elems, "")
	case *ast.InitList:
		enc.encodeList("={", e.Elems, t)
	case *ast.IntRun:
		for i, n := range e.Values {
			if i > 0 {
				enc.text = append(enc.text, ',')
			}
			enc.encodeConstant(ast.Value{Kind: ast.Signed, Bits: uint64(n)}, t)
		}
	case ast.Expr:
		if value, err := ast.Eval(e); err == nil {
			enc.encodeConstant(value, t)
		} else {
			enc.encodeNode(e)
		}
	}
}

// encodeOffset encodes the offset of an address, so that "[a+0]" equals "[a]".
func (enc *encoder) encodeOffset(e ast.Expr) {
	if e == nil {
		return
	}
	if value, err := ast.Eval(e); err != nil || value.Bits != 0 {
		enc.encodeExpr(e, "")
	}
}

func (enc *encoder) encodeList(open string, elems []ast.Expr, t isa.Type) {
	enc.text = append(enc.text, open...)
	for _, e := range elems {
		enc.encodeExpr(e, t)
		enc.text = append(enc.text, ',')
	}
	enc.text = append(enc.text, ')')
}

// encodeConstant encodes the bits that ptxas produces for a value of type t. For example, -1 equals 0xFFFFFFFF in 32
// bits, and 1.0 equals 0f3F800000 as an .f32. The last two differ as an .f64, because ptxas does not widen a 0f literal.
func (enc *encoder) encodeConstant(v ast.Value, t isa.Type) {
	bits := t.Bits()
	untyped := !t.IsFloat() && !t.IsSigned() && !t.IsUnsigned()
	fillsType := v.Kind == ast.Single && bits == 32 || v.Kind == ast.Double && bits == 64
	switch {
	case !v.IsFloat():
		v.Kind = ast.Signed
		isNarrow := 8 <= bits && bits < 64
		if n := v.Int64(); isNarrow && -1<<(bits-1) <= n && n < 0 {
			v.Bits &= 1<<bits - 1
		}
	case v.Kind == ast.Double && t == isa.F32 && !math.IsNaN(v.Float64()):
		v = ast.Value{Kind: ast.Single, Bits: uint64(math.Float32bits(float32(v.Float64())))}
	case untyped && fillsType: // a .b32 or a .b64 takes just the bits
		v.Kind = ast.Signed
	}
	enc.text = strconv.AppendUint(append(enc.text, '#', '0'+byte(v.Kind)), v.Bits, 16)
}
