package grammar

import (
	"slices"
	"strings"
)

// What the specialised code needs besides the state: see peg.Grammar.Specialise.

// push quadruples the stack as it fills, where append would copy a large one many times as much.
func (p *state) push(value any) {
	if len(p.values) == cap(p.values) {
		p.values = slices.Grow(p.values, 3*len(p.values)+16)
	}
	p.values = append(p.values, value)
}

// peek returns the byte at offset i, or 0 past the end.
func peek(s string, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

// skipTo returns the offset of the first b from offset i on, or else the end.
func skipTo(s string, i int, b byte) int {
	if peek(s, i) == b {
		return i
	}
	if n := strings.IndexByte(s[i:], b); n >= 0 {
		return i + n
	}
	return len(s)
}

// skipFew passes up to three bytes that have 1 in the table. It has no branch on them, since the processor
// cannot guess the length of a number.
func skipFew(s string, i int, table *[256]uint8) int {
	if i+3 > len(s) {
		return i
	}
	three := s[i : i+3]
	a := table[three[0]]
	b := a & table[three[1]]
	return i + int(a+b+b&table[three[2]])
}

// memoTable remembers a rule's latest results. Alternatives re-enter a rule only within one statement,
// so a few entries do, and memory stays flat.
type memoTable [16]memoEntry

type memoEntry struct {
	key   int // the offset, plus one
	end   int
	value any
}

func (t *memoTable) at(offset int) *memoEntry { return &t[uint(offset)%uint(len(t))] }
