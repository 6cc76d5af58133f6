package isa

import (
	"slices"
	"strconv"
	"strings"
)

// Modifier is a modifier with its dot, such as ".sat". The empty Modifier means none.
type Modifier string

// Space is a state space, such as ".global".
type Space string

// Generic is the absence of a state space.
const Generic Space = ""

// IsType reports whether m is a [Type].
func (m Modifier) IsType() bool { return Type(m).data().Name != "" }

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
