package isa

import (
	"slices"
	"strings"
)

// Word is a part of a mnemonic after its name: a [Modifier], a [Type] or a [Space].
type Word interface{ modifier() Modifier }

func (m Modifier) modifier() Modifier { return m }
func (t Type) modifier() Modifier     { return Modifier(t) }
func (s Space) modifier() Modifier    { return Modifier(s) }

// With returns the mnemonic of op with the words in the order given. An empty word adds nothing.
func (op Op) With(words ...Word) Mnemonic {
	m := Mnemonic(op)
	for _, word := range words {
		m += Mnemonic(word.modifier())
	}
	return m
}

// With returns m with word inserted before the trailing types. It returns m itself if m already has that word.
// To add a type, or another word whose position matters, use [Op.With] or [Mnemonic.Replace].
func (m Mnemonic) With(word Word) Mnemonic {
	if m.Has(word.modifier()) {
		return m
	}
	at := len(m)
	for _, last := range slices.Backward(slices.Collect(m.Modifiers())) {
		if !last.IsType() {
			break
		}
		at -= len(last)
	}
	return m[:at] + Mnemonic(word.modifier()) + m[at:]
}

// Without returns m without word.
func (m Mnemonic) Without(word Word) Mnemonic { return m.Replace(word, Modifier("")) }

// Replace returns m with each occurrence of the word from replaced by the word to.
func (m Mnemonic) Replace(from, to Word) Mnemonic {
	name, _, _ := strings.Cut(string(m), ".")
	changed := Mnemonic(name)
	for word := range words(string(m)) {
		if word == from.modifier() {
			word = to.modifier()
		}
		changed += Mnemonic(word)
	}
	return changed
}
