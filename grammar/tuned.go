package grammar

import (
	"slices"
	"strings"
)

// This file has the run-time support for tuned_gen.go, the specialised parser that peg.Grammar.Specialise generates.

// push adds a value to the stack. It quadruples a full stack, because append grows a large slice in small steps and
// would copy it many more times.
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

// skipFew skips up to three bytes whose entries in the table are 1. It has no branches on those bytes, because the
// processor cannot predict the length of a number.
func skipFew(s string, i int, table *[256]uint8) int {
	if i+3 > len(s) {
		return i
	}
	three := s[i : i+3]
	a := table[three[0]]
	b := a & table[three[1]]
	return i + int(a+b+b&table[three[2]])
}

// memoTable is the packrat memo for one rule, as a direct-mapped cache. Alternatives re-enter a rule only within one
// statement, so a few entries are enough, and memory does not grow with the input.
type memoTable [16]memoEntry

type memoEntry struct {
	key   int // the offset, plus one
	end   int
	value any
}

func (t *memoTable) at(offset int) *memoEntry { return &t[uint(offset)%uint(len(t))] }
