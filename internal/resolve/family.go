package resolve

import (
	"math"
	"math/bits"
	"strconv"
	"strings"
	"sync"
)

// stem holds what is known about the names that consist of one prefix and a number. For %r1, %r2 and "%r<9>" the prefix
// is "%r".
type stem struct {
	packed  uint64  // the prefix as [fewBytes] packs it, if it is short
	family  *Symbol // the innermost visible family with that prefix, or nil
	singles int     // counts such names that were declared on their own while a family was visible
}

// family is the extra data of a symbol that is declared as "%r<N>".
//
// An inner family hides only as many members as it has: inside "%r<9>" and then "%r<3>", %r5 still belongs to the outer
// one. A look-up therefore goes outwards to the first family that is large enough. It can skip each family that is no
// larger than the last one tried, which leaves a chain of growing families, linked by the field larger.
//
// Blocks can nest thousands deep, and the chain can be as long. So each family also has a jump of 1, 3, 7, 15, … links
// along its chain, which makes a search logarithmic. These are the jump pointers of Myers, "An applicative
// random-access stack" (1983).
type family struct {
	count        uint64
	larger, jump *Symbol
	rank         int32 // how many families follow in the chain

	mutex   sync.Mutex
	members map[uint64]*Symbol // made on demand, since a family may have billions
}

// Member returns the symbol of member i of a family, or nil if s has no such member.
func (s *Symbol) Member(i uint64) *Symbol {
	f := s.asFamily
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
		member.Name, member.Family, member.Index, member.asFamily = s.Name+strconv.FormatUint(i, 10), s, i, nil
		f.members[i] = &member
	}
	return f.members[i]
}

// SplitNumber splits a name such as "%r12" into its prefix and its number. It reports false if either is missing.
func SplitNumber(name string) (prefix string, number uint64, ok bool) {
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

// splitShort is like [SplitNumber] for a name of at most eight bytes, as nearly all registers have. It returns the
// prefix packed by [fewBytes], and math.MaxUint64 if there is no number. It works on all the bytes at once (SIMD within
// a register), because a loop over names of varying length causes many branch mispredictions.
func splitShort(name string) (prefix, number uint64) {
	const (
		zeros = 0x3030303030303030 // '0' in each byte
		tops  = 0x8080808080808080
		above = 0x7676767676767676 // carries a byte of 10 or more into its top bit
	)
	packed := fewBytes(name)
	values := packed<<(uint(8-len(name))*8&63) ^ zeros // the last byte highest, and each digit as its value
	others := (values&^tops + above | values) & tops   // marks the bytes that are not digits
	digitBits := uint(bits.LeadingZeros64(others)) &^ 7
	if digitBits == 0 || digitBits >= uint(len(name))*8 {
		return packed, math.MaxUint64
	}
	prefix = packed & (1<<((uint(len(name))*8-digitBits)&63) - 1)

	// Neighbouring digits are joined into pairs, those into fours, and those into the whole.
	number = values &^ (math.MaxUint64 >> (digitBits & 63))
	number = (number*10 + number>>8) & 0x00FF00FF00FF00FF
	number = (number*100 + number>>16) & 0x0000FFFF0000FFFF
	return prefix, (number*10000 + number>>32) & 0xFFFFFFFF
}

// recentSlot hashes a packed prefix to an index of [table.recent].
func recentSlot(packed uint64) uint64 { return packed * fibonacci >> (64 - recentBits) }

const recentBits = 7

// stem returns the entry for a prefix and caches it in t.recent. It returns nil if no family has had that prefix.
func (t *table) stem(text string) *stem {
	if len(text) > t.longestStem {
		return nil // as for most labels and parameters
	}
	found := t.stems[text]
	if found != nil && len(text) < 8 && strings.IndexByte(text, 0) < 0 {
		t.recent[recentSlot(found.packed)] = found
	}
	return found
}

// Family returns the innermost family with that prefix, or nil.
func (t *table) Family(prefix string) *Symbol {
	if stem := t.stem(prefix); stem != nil {
		return stem.family
	}
	return nil
}

// covering returns the first family from f outwards that has a member with that number.
func covering(f *Symbol, number uint64) *Symbol {
	for f != nil && f.asFamily.count <= number {
		if far := f.asFamily.jump; far != nil && far.asFamily.count <= number {
			f = far
		} else {
			f = f.asFamily.larger
		}
	}
	return f
}

// bindFamily makes sym the innermost family of its prefix.
func (t *table) bindFamily(sym *Symbol) {
	sym.stem = t.stem(sym.Name)
	if sym.stem == nil {
		sym.stem = &stem{}
		if len(sym.Name) < 8 {
			sym.stem.packed = fewBytes(sym.Name)
		}
		t.stems[sym.Name], t.longestStem = sym.stem, max(t.longestStem, len(sym.Name))
	}
	sym.hidden, sym.stem.family = sym.stem.family, sym
	if next := covering(sym.hidden, sym.asFamily.count); next != nil {
		sym.asFamily.link(next)
	}
}

// link puts f at the head of the chain that starts with next.
func (f *family) link(next *Symbol) {
	f.larger, f.jump, f.rank = next, next, next.asFamily.rank+1
	middle := next.asFamily.jump
	if middle == nil || middle.asFamily.jump == nil {
		return
	}
	// Where two jumps of one length follow each other, one new jump covers both.
	end := middle.asFamily.jump
	if next.asFamily.rank-middle.asFamily.rank == middle.asFamily.rank-end.asFamily.rank {
		f.jump = end
	}
}
