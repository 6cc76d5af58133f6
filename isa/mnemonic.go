package isa

import (
	"iter"
	"strings"
)

// Mnemonic is an instruction's name and its modifiers in the order written, with no space between them:
// "ld.global.u32".
type Mnemonic string

// Op returns the longest instruction name that m starts with, or else its first word.
func (m Mnemonic) Op() Op {
	for op := range m.ops() {
		return op
	}
	word, _, _ := strings.Cut(string(m), ".")
	return Op(word)
}

// ops yields the instruction names that m starts with, longest first.
func (m Mnemonic) ops() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		for end := len(m); end > 0; end = strings.LastIndexByte(string(m[:end]), '.') {
			if op := Op(m[:end]); op.data().Name != "" && !yield(op) {
				return
			}
		}
	}
}

// Modifiers yields what follows the name, types and state spaces included.
func (m Mnemonic) Modifiers() iter.Seq[Modifier] { return words(string(m[len(m.Op()):])) }

// Has reports whether mod is one of the dotted words of m. Those include the later words of a name such as "cp.async".
func (m Mnemonic) Has(mod Modifier) bool {
	for word := range words(string(m)) {
		if word == mod {
			return true
		}
	}
	return false
}

// Types yields the types of m, in order.
func (m Mnemonic) Types() iter.Seq[Type] { return wordsAs[Type](m, Modifier.IsType) }

// Spaces yields the state spaces of m, in order.
func (m Mnemonic) Spaces() iter.Seq[Space] { return wordsAs[Space](m, Modifier.IsSpace) }

func wordsAs[T ~string](m Mnemonic, is func(Modifier) bool) iter.Seq[T] {
	return func(yield func(T) bool) {
		for word := range words(string(m)) {
			if is(word) && !yield(T(word)) {
				return
			}
		}
	}
}

// words yields each part of s that starts with a dot.
func words(s string) iter.Seq[Modifier] {
	return func(yield func(Modifier) bool) {
		for start := strings.IndexByte(s, '.'); start >= 0 && start < len(s); {
			end := start + 1
			for end < len(s) && s[end] != '.' {
				end++
			}
			if !yield(Modifier(s[start:end])) {
				return
			}
			start = end
		}
	}
}
