package analysis

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// SizeOf returns the size and the alignment in bytes of v, which decl declares at module scope, in a body or
// as a parameter. For a family such as "a<4>" they are those of one member. Dynamic shared memory and
// an opaque type have no size.
func SizeOf(decl *ast.Declaration, v *ast.Variable) (size, align int64) {
	extent := layout.Of(decl, v)
	return extent.Size, extent.Align
}

// Data is what a variable holds when its module is loaded.
type Data struct {
	Size, Align int64 // as [SizeOf] gives them
	// Bytes has the contents as far as the initialiser goes. The rest of a .global or .const variable is zero. The
	// bytes that Addresses covers are zero here too.
	Bytes     []byte
	Addresses []Address // sorted by Offset
}

// Address is a relocation: a range of [Data] that the loader fills with the address of a variable or a function.
type Address struct {
	Offset int64 // in the variable
	// The range gets Size bytes of the address, starting at its byte number First. A mask such as 0xFF00(a) selects one
	// byte.
	Size, First int

	Name    *ast.Ident // whose address it is
	Addend  int64
	Generic bool // it is written generic(Name)
}

// DataOf returns the initial contents of v, which decl declares. They are the bytes that ptxas writes:
// values follow each other with no gap, even where an inner pair of braces has too few.
// The error for a value that is not constant is an [*ast.EvalError].
func DataOf(decl *ast.Declaration, v *ast.Variable) (*Data, error) {
	w := dataWriter{Data: &Data{}, t: decl.Type, element: decl.Type.Bits() / 8}
	w.Size, w.Align = SizeOf(decl, v)
	if v.Init == nil || w.element == 0 {
		return w.Data, nil
	}
	if err := w.write(v.Init); err != nil {
		return nil, err
	}
	return w.Data, nil
}

type dataWriter struct {
	*Data
	t       isa.Type
	element int // the bytes of one value
}

func (w *dataWriter) full() bool { return int64(len(w.Bytes)) >= w.Size }

func (w *dataWriter) write(e ast.Expr) error {
	switch e := e.(type) {
	case *ast.InitList:
		for _, element := range e.Elems {
			if err := w.write(element); err != nil {
				return err
			}
		}
		return nil
	case *ast.IntRun:
		for _, n := range e.Values {
			w.put(ast.Value{Kind: ast.Signed, Bits: uint64(n)})
		}
		return nil
	case *ast.Mask:
		return w.masked(e)
	}
	if isAddress(e) {
		return w.address(e, Address{Size: w.element})
	}
	value, err := ast.Eval(e)
	w.put(value)
	return err
}

func isAddress(e ast.Expr) bool {
	switch e.(type) {
	case *ast.Ident, *ast.Generic, *ast.Offset:
		return true
	}
	return false
}

func (w *dataWriter) masked(e *ast.Mask) error {
	mask := e.Mask.Uint64()
	shift := bits.TrailingZeros64(mask)
	if isAddress(e.X) {
		return w.address(e.X, Address{Size: 1, First: shift / 8})
	}
	value, err := ast.Eval(e.X)
	w.put(ast.Value{Kind: ast.Unsigned, Bits: value.Bits & mask >> shift})
	return err
}

func (w *dataWriter) address(e ast.Expr, relocation Address) error {
	if offset, ok := e.(*ast.Offset); ok {
		addend, err := ast.Eval(offset.By)
		if err != nil {
			return err
		}
		relocation.Addend = addend.Int64()
		e = offset.Base
	}
	if generic, ok := e.(*ast.Generic); ok {
		relocation.Generic = true
		e = generic.X
	}
	relocation.Name, _ = e.(*ast.Ident)
	relocation.Offset = int64(len(w.Bytes))
	if !w.full() {
		w.Addresses = append(w.Addresses, relocation)
	}
	w.put(ast.Value{})
	return nil
}

// put appends a value. A negative integer is sign-extended to fill 128 bits.
func (w *dataWriter) put(value ast.Value) {
	if w.full() {
		return
	}
	low, high := value.BitsAs(w.t), uint64(0)
	if value.Kind == ast.Signed && value.Int64() < 0 {
		high = math.MaxUint64
	}
	var wide [16]byte
	binary.LittleEndian.PutUint64(wide[:], low)
	binary.LittleEndian.PutUint64(wide[8:], high)
	w.Bytes = append(w.Bytes, wide[:min(w.element, len(wide))]...)
}
