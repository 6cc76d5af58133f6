package check

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// storage is a set of the types that a value can have: those of constants, and those of declarations.
// The types of instructions, such as .bf16, are many more; [takes] maps them to these.
type storage uint64

// The types of constants have the first bits, and storageTypes has the others in their order.
const (
	intConstant    storage = 1 << iota
	singleConstant         // a 0f literal
	doubleConstant
	firstDeclared

	constants = intConstant | singleConstant | doubleConstant
	anything  = ^storage(0)
)

// storageTypes has the types that the grammar lets a declaration have, in the order in which messages list them.
var storageTypes = slices.SortedStableFunc(isa.DeclaredTypes(), func(a, b isa.Type) int {
	return cmp.Or(cmp.Compare(a.Bits(), b.Bits()), cmp.Compare(a.Lanes(), b.Lanes()))
})

// The sets that rules speak of.
var (
	pred, samplerref, surfref = storageOf(isa.Pred), storageOf(isa.Samplerref), storageOf(isa.Surfref)

	u8, u16, u32, u64 = storageOf(isa.U8), storageOf(isa.U16), storageOf(isa.U32), storageOf(isa.U64)
	s8, s16, s32, s64 = storageOf(isa.S8), storageOf(isa.S16), storageOf(isa.S32), storageOf(isa.S64)
	b32, f32, f64     = storageOf(isa.B32), storageOf(isa.F32), storageOf(isa.F64)
	f16, f16x2        = storageOf(isa.F16), storageOf(isa.F16x2)

	opaque   = sized(0)
	integers = typesWhere(func(t isa.Type) bool { return t.Lanes() == 1 && (t.IsSigned() || t.IsUnsigned()) })
	floats   = typesWhere(func(t isa.Type) bool { return t.Lanes() == 1 && t.IsFloat() })
	untyped  = typesWhere(func(t isa.Type) bool { return t.Bits() >= 8 && t.Lanes() == 1 }) &^ (integers | floats)
	pointers = (untyped | integers) &^ sized(128)

	// gatedTypes cannot be declared in every module.
	gatedTypes = typesWhere(func(t isa.Type) bool { return !t.Requirement().Allows(0, isa.Target{}) }) &^ opaque
)

// storageBits has the size of each of storageTypes.
var storageBits = func() (sizes []int) {
	for _, t := range storageTypes {
		sizes = append(sizes, t.Bits())
	}
	return sizes
}()

func typesWhere(holds func(isa.Type) bool) (set storage) {
	for i, t := range storageTypes {
		if holds(t) {
			set |= firstDeclared << i
		}
	}
	return set
}

// storageOf returns the set of just t, which is empty if nothing can be declared with t.
func storageOf(t isa.Type) storage {
	if i := slices.Index(storageTypes, t); i >= 0 {
		return firstDeclared << i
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
func sized(size int) (set storage) {
	for i, own := range storageBits {
		if own == size {
			set |= firstDeclared << i
		}
	}
	return set
}

// first returns the index in storageTypes of the first declarable type in s, or one beyond them if there is none.
func (s storage) first() int { return bits.TrailingZeros64(uint64(s / firstDeclared)) }

// size returns the bits of the first declarable type in s, or 0. A predicate counts as the 32-bit register that holds it.
func (s storage) size() int {
	switch i := s.first(); {
	case i >= len(storageTypes):
		return 0
	case firstDeclared<<i == pred:
		return 32
	default:
		return storageBits[i]
	}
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
	case t.IsSigned() || t.IsUnsigned():
		kinds = untyped | f16x2 // packed integers
	case !t.IsFloat():
		kinds = anything // packed fixed-point numbers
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
		if i := s.first(); i < len(storageTypes) {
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
