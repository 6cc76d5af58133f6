package check

import (
	"math"
	"strconv"
	"sync"
)

// stem is what the names with one prefix and a number share: "%r" for %r1, %r2 and "%r<9>".
type stem struct {
	text   string
	family *Symbol // the innermost
	plain  int     // how many such names were declared one by one in the scope of a family
}

// family is what the symbol of "%r<N>" has beyond others.
//
// An inner family hides only as many members as it has: inside "%r<9>" and then "%r<3>", %r5 is still the outer
// one's. So a look-up goes outwards to the first family that is large enough. It can leave out those that are no
// larger than the last one that it tried, which gives a chain of growing families, linked by larger.
//
// Blocks nest thousands deep, and such a chain can be as long. So each family also has a jump further along its
// chain, of 1, 3, 7, 15, … links, which lets a search take a logarithmic number of steps. These are the jump
// pointers of Myers, "An applicative random-access stack" (1983).
type family struct {
	count        uint64
	larger, jump *Symbol
	rank         int32 // how many families follow in the chain

	mutex   sync.Mutex
	members map[uint64]*Symbol // those that were asked for
}

// Member returns the symbol of member i of a family, or nil if s has no such member.
func (s *Symbol) Member(i uint64) *Symbol {
	f := s.own
	if f == nil || i >= f.count {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.members == nil {
		f.members = map[uint64]*Symbol{}
	}
	if f.members[i] == nil {
		member := *s
		member.Name, member.Family, member.Index, member.own = s.Name+strconv.FormatUint(i, 10), s, i, nil
		f.members[i] = &member
	}
	return f.members[i]
}

// splitNumber cuts the digits off the end of name. It reports false if there are none.
func splitNumber(name string) (prefix string, number uint64, ok bool) {
	start := len(name)
	for start > 0 && name[start-1]-'0' <= 9 {
		start--
	}
	for i := start; i < len(name); i++ {
		if number > (math.MaxUint64-9)/10 {
			return name[:start], math.MaxUint64, true
		}
		number = number*10 + uint64(name[i]-'0')
	}
	return name[:start], number, 0 < start && start < len(name)
}

// stem returns nil if no family has had that prefix.
func (t *table) stem(text string) *stem {
	slot := 0
	if text != "" {
		slot = (int(text[len(text)-1]) + 27*len(text)) % len(t.recent)
	}
	if found := t.recent[slot]; found != nil && found.text == text {
		return found
	}
	found := t.stems[text]
	if found != nil {
		t.recent[slot] = found
	}
	return found
}

// family returns the innermost family with that prefix, or nil.
func (t *table) family(prefix string) *Symbol {
	if stem := t.stem(prefix); stem != nil {
		return stem.family
	}
	return nil
}

// covering returns the first family from f outwards that has a member with that number.
func covering(f *Symbol, number uint64) *Symbol {
	for f != nil && f.own.count <= number {
		if far := f.own.jump; far != nil && far.own.count <= number {
			f = far
		} else {
			f = f.own.larger
		}
	}
	return f
}

func (t *table) bindFamily(sym *Symbol) {
	sym.stem = t.stem(sym.Name)
	if sym.stem == nil {
		sym.stem = &stem{text: sym.Name}
		t.stems[sym.Name] = sym.stem
	}
	sym.hidden, sym.stem.family = sym.stem.family, sym
	if next := covering(sym.hidden, sym.own.count); next != nil {
		sym.own.link(next)
	}
}

// link puts f at the head of the chain that starts with next.
func (f *family) link(next *Symbol) {
	f.larger, f.jump, f.rank = next, next, next.own.rank+1
	middle := next.own.jump
	if middle == nil || middle.own.jump == nil {
		return
	}
	// Where two jumps of one length follow each other, one new jump covers both.
	end := middle.own.jump
	if next.own.rank-middle.own.rank == middle.own.rank-end.own.rank {
		f.jump = end
	}
}
