package isa

import (
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Type is a data type, such as ".u32".
type Type string

// Bits returns the size of a value of t, including all lanes and their padding. It is 32 for ".f16x2".
// A predicate has 1 bit, and an opaque or unknown type has 0.
func (t Type) Bits() int { return t.data().Bits }

// Lanes returns how many values t packs: 2 for ".f16x2", and 1 for most.
func (t Type) Lanes() int { return max(t.data().Lanes, 1) }

// IsFloat reports whether the lanes of t are floating-point numbers.
func (t Type) IsFloat() bool { return t.data().Kind == spec.Float }

// IsSigned reports whether the lanes of t are signed integers.
func (t Type) IsSigned() bool { return t.data().Kind == spec.Signed }

// IsUnsigned reports whether the lanes of t are unsigned integers. It is false for a bit type such as ".b32".
func (t Type) IsUnsigned() bool { return t.data().Kind == spec.Unsigned }

// DeclaredTypes yields the types that a declaration may have. The others are only for instructions.
func DeclaredTypes() iter.Seq[Type] { return slices.Values(declaredTypes[:]) }

// Requirement returns what a module needs to declare a variable of type t.
func (t Type) Requirement() Requirement { return requirement(&t.data().Declared, "") }

var unknownType spec.Type

func (t Type) data() *spec.Type {
	i, found := slices.BinarySearchFunc(types[:], string(t), func(known spec.Type, name string) int {
		return strings.Compare(known.Name, name)
	})
	if !found {
		return &unknownType
	}
	return &types[i]
}

// twice returns the type of t's kind with twice its size, or "".
func (t Type) twice() Type {
	half := t.data()
	for _, whole := range types {
		if whole.Bits == 2*half.Bits && whole.Kind == half.Kind && whole.Lanes == half.Lanes {
			return Type(whole.Name)
		}
	}
	return ""
}
