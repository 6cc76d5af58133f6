package check

import (
	"math/bits"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// storage is a set of the types that a value can have: those of declarations, and those of constants.
// The types of instructions, such as .bf16, are many more; [takes] maps them to these.
type storage uint32

const (
	pred storage = 1 << iota
	b8
	u8
	s8
	b16
	u16
	s16
	f16
	b32
	u32
	s32
	f32
	f16x2
	b64
	u64
	s64
	f64
	b128
	texref
	samplerref
	surfref
	intConstant
	singleConstant // a 0f literal
	doubleConstant

	untyped   = b8 | b16 | b32 | b64 | b128
	integers  = u8 | s8 | u16 | s16 | u32 | s32 | u64 | s64
	floats    = f16 | f32 | f64
	opaque    = texref | samplerref | surfref
	constants = intConstant | singleConstant | doubleConstant
	pointers  = (untyped | integers) &^ b128
	anything  = ^storage(0)
)

// storageTypes is in the order of the bits.
var storageTypes = [...]isa.Type{
	".pred", ".b8", ".u8", ".s8", ".b16", ".u16", ".s16", ".f16", ".b32", ".u32", ".s32", ".f32", ".f16x2",
	".b64", ".u64", ".s64", ".f64", ".b128", ".texref", ".samplerref", ".surfref",
}

// storageOf returns the set of just t, which is empty if nothing can be declared with t.
func storageOf(t isa.Type) storage {
	for i, declarable := range storageTypes {
		if t == declarable {
			return 1 << i
		}
	}
	return 0
}

func constantStorage(v ast.Value) storage {
	switch v.Kind {
	case ast.Single:
		return singleConstant
	case ast.Double:
		return doubleConstant
	}
	return intConstant
}

// sized returns the declarable types of that many bits.
func sized(size int) storage {
	switch size {
	case 8:
		return b8 | u8 | s8
	case 16:
		return b16 | u16 | s16 | f16
	case 32:
		return b32 | u32 | s32 | f32 | f16x2
	case 64:
		return b64 | u64 | s64 | f64
	case 128:
		return b128
	}
	return 0
}

// size returns the bits of the first type in s. A predicate counts as the 32-bit register that holds it.
func (s storage) size() int {
	switch first := s & -s; {
	case first == pred:
		return 32
	case first < b16:
		return 8
	case first < b32:
		return 16
	case first < b64:
		return 32
	case first < b128:
		return 64
	}
	return 128
}

// takes returns what may stand for an operand of type t. Wider adds the registers that ld, st and cvt allow.
func takes(t isa.Type, wider bool) storage {
	own, size := storageOf(t), t.Bits()
	var kinds, extra storage
	switch {
	case own == pred:
		return pred | intConstant
	case own&opaque != 0:
		return own
	case own&untyped != 0:
		kinds, extra = anything, takesBits(size)
	case own&integers != 0:
		kinds, extra = untyped|integers|f16x2, intConstant
	case own&(f32|f64) != 0:
		kinds, extra = untyped, own|singleConstant|doubleConstant
	case own != 0:
		kinds, extra = untyped, own
	case t == ".s2f6x2":
		kinds = anything
	case !t.IsFloat() && (t.IsSigned() || t.IsUnsigned()):
		kinds = untyped | f16x2 // packed integers
	default:
		kinds = untyped // .bf16, .tf32 and the narrow floats have no registers of their own
	}
	if size < 8 || own == 0 && sized(size) == 0 {
		return anything // it is the type of a part of a register
	}
	sizes := sized(size)
	for size *= 2; wider && size <= 128; size *= 2 {
		sizes |= sized(size)
	}
	return sizes&kinds | extra
}

// takesBits returns what may stand for an operand of type .bN, for that N.
func takesBits(size int) storage {
	switch size {
	case 32:
		return sized(size) | intConstant | singleConstant
	case 64:
		return sized(size) | intConstant | doubleConstant
	}
	return sized(size) | intConstant
}

// typeNames lists the declarable types in s.
func (s storage) typeNames() (names []string) {
	for s &^= constants; s != 0; s &= s - 1 {
		if i := bits.TrailingZeros32(uint32(s)); i < len(storageTypes) {
			names = append(names, string(storageTypes[i]))
		}
	}
	return names
}

// describe completes "it is …" for a set of one.
func (s storage) describe() string {
	switch s {
	case intConstant:
		return "an integer"
	case singleConstant:
		return "a 32-bit float"
	case doubleConstant:
		return "a 64-bit float"
	}
	for _, name := range s.typeNames() {
		return name
	}
	return "of no valid type"
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }
