package isa

import (
	"slices"
	"strconv"
	"strings"
)

// Modifier is a modifier with its dot, such as ".sat". The empty Modifier means none.
type Modifier string

// Type is a data type, such as ".u32".
type Type string

// Space is a state space, such as ".global".
type Space string

// Generic is the absence of a state space.
const Generic Space = ""

// IsType reports whether m is a [Type].
func (m Modifier) IsType() bool { return contains(typeNames[:], string(m)) }

// IsSpace reports whether m is a [Space].
func (m Modifier) IsSpace() bool { return contains(spaceNames[:], string(m)) }

func (m Modifier) known() bool {
	return m.IsType() || m.IsSpace() || contains(modifierNames[:], string(m))
}

func contains(sorted []string, s string) bool {
	_, found := slices.BinarySearch(sorted, s)
	return found
}

// Base returns s without its qualifier or bank: ".shared" for ".shared::cta".
func (s Space) Base() Space {
	if i := strings.IndexAny(string(s), ":["); i >= 0 {
		return s[:i]
	}
	return s
}

// Bits returns the size of a value of t, all its lanes together: 32 for ".f16x2". A predicate has 1 bit,
// and an opaque type none.
func (t Type) Bits() int {
	element, lanes := string(t), 1
	if i := strings.LastIndexByte(element, 'x'); i >= 0 {
		element, lanes = element[:i], number(element[i:])
	}
	switch {
	case t == ".pred":
		return 1
	case strings.HasPrefix(element, ".e"), strings.HasPrefix(element, ".ue"):
		// Exponent, mantissa, padding and sign; anything above 4 bits takes a byte.
		if number(element)+numberAfter(element, 'm')+numberAfter(element, 'p') < 4 {
			return 4 * lanes
		}
		return 8 * lanes
	case element == ".s2f6":
		return 8 * lanes
	}
	return number(element) * lanes
}

// number returns the first number in s, or 0.
func number(s string) int {
	const digits = "0123456789"
	start := strings.IndexAny(s, digits)
	if start < 0 {
		return 0
	}
	s = s[start:]
	n, _ := strconv.Atoi(s[:len(s)-len(strings.TrimLeft(s, digits))])
	return n
}

// numberAfter returns the first number after letter in s, or 0.
func numberAfter(s string, letter byte) int {
	_, rest, _ := strings.Cut(s, string(rune(letter)))
	return number(rest)
}

// twice returns the type of t's kind with twice its size.
func (t Type) twice() Type {
	return Type(strings.TrimRight(string(t), "0123456789") + strconv.Itoa(2*t.Bits()))
}
