// Package typeset holds sets of the types that a PTX value can have, and says which of them an operand accepts.
package typeset

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Set is a bit set of the types that a value can have: the three kinds of constant, and the types that a declaration
// can have. Instructions have many more types, such as .bf16, and [AcceptedBy] maps those to sets.
type Set uint64

// The kinds of constant have the lowest bits. The declarable types follow, in the order of that list.
const (
	IntConstant    Set = 1 << iota
	SingleConstant     // a 0f literal
	DoubleConstant
	firstDeclarable

	Constants = IntConstant | SingleConstant | DoubleConstant
	Any       = ^Set(0)
)

// declarable has the types that the grammar lets a declaration have, in the order in which messages list them.
var declarable = slices.SortedStableFunc(isa.DeclaredTypes(), func(a, b isa.Type) int {
	return cmp.Or(cmp.Compare(a.Bits(), b.Bits()), cmp.Compare(a.Lanes(), b.Lanes()))
})

// These are the sets that the checker's rules name. Opaque holds the types of textures, samplers and surfaces, Untyped
// holds the .bN types, and Pointers holds the types that can hold an address.
var (
	Pred, Samplerref, Surfref = Of(isa.Pred), Of(isa.Samplerref), Of(isa.Surfref)

	U8, U16, U32, U64 = Of(isa.U8), Of(isa.U16), Of(isa.U32), Of(isa.U64)
	S8, S16, S32, S64 = Of(isa.S8), Of(isa.S16), Of(isa.S32), Of(isa.S64)
	B32, F32, F64     = Of(isa.B32), Of(isa.F32), Of(isa.F64)
	F16, F16x2        = Of(isa.F16), Of(isa.F16x2)

	Opaque   = OfSize(0)
	Integers = typesWhere(func(t isa.Type) bool { return t.Lanes() == 1 && (t.IsSigned() || t.IsUnsigned()) })
	Floats   = typesWhere(func(t isa.Type) bool { return t.Lanes() == 1 && t.IsFloat() })
	Untyped  = typesWhere(func(t isa.Type) bool { return t.Bits() >= 8 && t.Lanes() == 1 }) &^ (Integers | Floats)
	Pointers = (Untyped | Integers) &^ OfSize(128)

	// Gated holds the types that only some versions or targets can declare.
	Gated = typesWhere(func(t isa.Type) bool { return !t.Requirement().Allows(0, isa.Target{}) }) &^ Opaque
)

// declarableBits has the size of each declarable type.
var declarableBits = func() (sizes []int) {
	for _, t := range declarable {
		sizes = append(sizes, t.Bits())
	}
	return sizes
}()

func typesWhere(holds func(isa.Type) bool) (set Set) {
	for i, t := range declarable {
		if holds(t) {
			set |= firstDeclarable << i
		}
	}
	return set
}

// Of returns the set whose only member is t. The set is empty if nothing can be declared with type t.
func Of(t isa.Type) Set {
	if i := slices.Index(declarable, t); i >= 0 {
		return firstDeclarable << i
	}
	return 0
}

// OfConstant returns the set whose only member is the kind of v.
func OfConstant(v ast.Value) Set {
	switch v.Kind {
	case ast.Single:
		return SingleConstant
	case ast.Double:
		return DoubleConstant
	}
	return IntConstant
}

// OfSize returns the declarable types of that many bits.
func OfSize(size int) (set Set) {
	for i, own := range declarableBits {
		if own == size {
			set |= firstDeclarable << i
		}
	}
	return set
}

// first returns the index in declarable of the first such type in s. The result is out of range if s has none.
func (s Set) first() int { return bits.TrailingZeros64(uint64(s / firstDeclarable)) }

// Bits returns the bits of the first declarable type in s, or 0. A predicate counts as the 32-bit register that holds it.
func (s Set) Bits() int {
	switch i := s.first(); {
	case i >= len(declarable):
		return 0
	case firstDeclarable<<i == Pred:
		return 32
	default:
		return declarableBits[i]
	}
}

// AcceptedBy returns the registers and constants that an operand of type t accepts. Wider adds the larger registers
// that ld, st and cvt allow.
func AcceptedBy(t isa.Type, wider bool) Set {
	own, size := Of(t), t.Bits()
	var kinds, extra Set
	switch {
	case own == Pred:
		return Pred | IntConstant
	case own&Opaque != 0:
		return own
	case own&Untyped != 0:
		kinds, extra = Any, AcceptedByBits(size)
	case own&Integers != 0:
		kinds, extra = Untyped|Integers|F16x2, IntConstant
	case own&(F32|F64) != 0:
		kinds, extra = Untyped, own|SingleConstant|DoubleConstant
	case own != 0:
		kinds, extra = Untyped, own
	case t.IsSigned() || t.IsUnsigned():
		kinds = Untyped | F16x2 // packed integers
	case !t.IsFloat():
		kinds = Any // packed fixed-point numbers
	default:
		kinds = Untyped // .bf16, .tf32 and the narrow floats have no registers of their own
	}
	if size < 8 || own == 0 && OfSize(size) == 0 {
		return Any // it is the type of a part of a register
	}
	sizes := OfSize(size)
	for size *= 2; wider && size <= 128; size *= 2 {
		sizes |= OfSize(size)
	}
	return sizes&kinds | extra
}

// AcceptedByBits returns what an operand of type .bN accepts, where N is size.
func AcceptedByBits(size int) Set {
	switch size {
	case 32:
		return OfSize(size) | IntConstant | SingleConstant
	case 64:
		return OfSize(size) | IntConstant | DoubleConstant
	}
	return OfSize(size) | IntConstant
}

// Names lists the declarable types in s.
func (s Set) Names() (names []string) {
	for s &^= Constants; s != 0; s &= s - 1 {
		if i := s.first(); i < len(declarable) {
			names = append(names, string(declarable[i]))
		}
	}
	return names
}

// Describe completes "it is …" in a message, for a set with one member.
func (s Set) Describe() string {
	switch s {
	case IntConstant:
		return "an integer"
	case SingleConstant:
		return "a 32-bit float"
	case DoubleConstant:
		return "a 64-bit float"
	}
	for _, name := range s.Names() {
		return name
	}
	return "of no valid type"
}

// ReadableAs returns the types of the operands that the special register r can be read as. They are the integers of its
// size, and the narrower types that it had in old versions.
func ReadableAs(r isa.Register) Set {
	if r.Type == isa.Pred {
		return Pred
	}
	types := OfSize(r.Type.Bits()) & Integers
	for _, t := range r.Narrower {
		types |= Of(t)
	}
	return types
}
