package grammar

import "slices"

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

// skip returns the end of the run of bytes from offset i that have 1 in the table. It takes the first four
// without a branch, since the processor cannot guess the length of a number.
func skip(s string, i int, table *[256]uint8) int {
	if i+4 <= len(s) {
		four := s[i : i+4]
		a := table[four[0]]
		b := a & table[four[1]]
		c := b & table[four[2]]
		if i += int(a + b + c); c&table[four[3]] == 0 {
			return i
		}
	}
	for i < len(s) && table[s[i]] != 0 {
		i++
	}
	return i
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
