package edit

import (
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Address returns a new .u64 register, and the instructions that put the address of a memory access into it. The access
// comes from [ast.Instruction.Accesses] of in, which is an instruction of the function fn in m. Insert the returned
// instructions before in.
//
// The address is in the state space of the access, so it is generic if the access is. The operand may be a register of
// any width, a variable or a number, with or without an offset, or an element of an array. Address fails for a texture,
// a tensor, a matrix descriptor, and the parameters of calls and device functions.
func (r *Registers) Address(m *ast.Module, fn *ast.Function, in *ast.Instruction, access isa.Access) (*ast.Ident, []ast.Stmt, error) {
	if m == nil || fn == nil || fn.Body == nil || in == nil || access.Operand < 0 || access.Operand >= len(in.Operands) {
		return nil, nil, refusal(m, in, "the access is not one of an instruction in a function")
	}
	b := addressBuilder{registers: r, module: m, function: fn, generic: access.Space == isa.Generic}
	var address *ast.Ident
	switch operand := ast.Unwrap(in.Operands[access.Operand]).(type) {
	case *ast.Address:
		address = b.sum(operand.Base, operand.Offset)
	case *ast.Element:
		address = b.element(operand)
	default:
		b.fail(in, "%s accesses %s, which has no plain address", phrase.Code(in.Mnemonic), access.Object)
	}
	if b.err != nil {
		return nil, nil, b.err
	}
	return address, b.code, nil
}

// addressBuilder emits the code for one address. It keeps its first error, and returns dummy registers after that.
type addressBuilder struct {
	registers *Registers
	module    *ast.Module
	function  *ast.Function
	generic   bool

	code []ast.Stmt
	err  error
}

func (b *addressBuilder) fail(at ast.Node, format string, args ...any) {
	if b.err == nil {
		err := refusal(b.module, at, format, args...)
		err.Function = b.function
		b.err = err
	}
}

// emit adds an instruction whose result goes into a new register of type t, and returns that register.
func (b *addressBuilder) emit(t isa.Type, mnemonic isa.Mnemonic, sources ...ast.Expr) *ast.Ident {
	if b.err != nil {
		return Name("")
	}
	result, err := b.registers.New(b.function, t)
	b.err = err
	b.code = append(b.code, Instruction(mnemonic, append([]ast.Expr{result}, sources...)...))
	return result
}

func unsigned(bits int) isa.Type { return isa.Type(".u" + strconv.Itoa(bits)) }

// sum returns a register with base+offset. Either may be nil.
func (b *addressBuilder) sum(base *ast.Ident, offset ast.Expr) *ast.Ident {
	if base == nil {
		return b.emit(isa.U64, isa.OpMov.With(isa.U64), offset)
	}
	value, t := b.valueOf(base)
	// The offset is added in the width of the base, because compilers rely on the sum wrapping around.
	if offset != nil {
		value = b.emit(t, isa.OpAdd.With(t), value, offset)
	}
	switch {
	case t != isa.U64:
		return b.emit(isa.U64, isa.OpCvt.With(isa.U64, t), value)
	case value == base:
		return b.emit(isa.U64, isa.OpMov.With(isa.U64), value)
	}
	return value
}

// valueOf returns a register that holds the value of a name, and that register's type. The value of a variable is its
// address.
func (b *addressBuilder) valueOf(name *ast.Ident) (*ast.Ident, isa.Type) {
	sym := b.symbolOf(name)
	switch t := unsigned(sym.Type.Bits()); {
	case sym.Kind == check.KindRegister && t == isa.U8: // add has no such type
		if sym.Type.IsSigned() {
			t = isa.S8
		}
		return b.emit(isa.U64, isa.OpCvt.With(isa.U64, t), name), isa.U64
	case sym.Kind == check.KindRegister:
		return name, t
	case sym.Kind == check.KindSpecial:
		return b.emit(t, isa.OpMov.With(t), name), t
	case sym.Space == isa.Param && !(sym.IsParameter() && b.function.Kernel):
		b.fail(name, "%s is a parameter of a call or of a device function, so it has no .param address", phrase.Code(name.Name))
	}
	t := unsigned(b.module.AddressSize())
	if b.generic {
		return b.emit(t, isa.OpCvta.With(sym.Space.Base(), t), name), t
	}
	return b.emit(t, isa.OpMov.With(t), name), t
}

// element returns a register with the address of "array[index]".
func (b *addressBuilder) element(e *ast.Element) *ast.Ident {
	index := e.Index
	switch written := ast.Unwrap(e.Index).(type) {
	case *ast.Ident:
		index = b.sum(written, nil)
	case *ast.Offset:
		base, _ := written.Base.(*ast.Ident)
		index = b.sum(base, written.By)
	}
	array := b.symbolOf(e.Array)
	stride := int64(array.Type.Bits() / 8 * max(array.Vector, 1))
	return b.emit(isa.U64, isa.OpMad.With(isa.Lo, isa.U64), index, ast.Int(stride), b.sum(e.Array, nil))
}

func (b *addressBuilder) symbolOf(name *ast.Ident) *check.Symbol {
	sym := b.registers.symbols.lookUp(b.module, b.function, name)
	if sym == nil {
		b.fail(name, "the address has a name that is not declared in its function")
		return &check.Symbol{}
	}
	return sym
}
