package liveness

import "math/bits"

// sets holds bit sets as persistent tries. The set of a block differs little from that of its successor and shares
// the rest, so n registers that are live through n blocks take n log n memory and time, not n².
type sets struct {
	nodes  []node
	costs  []Pressure // the pressure that each member adds
	height int        // the height of every root; a leaf has height 0
	shared set        // nodes from this index on belong to the set being built, and may be changed in place
}

// set is the index of a node.
type set uint32

const empty set = 0

const (
	fanOut   = 8
	fanBits  = 3
	leafBits = 8 // a leaf has 1<<leafBits members
)

type node struct {
	parts    [fanOut]uint32 // the bits of a leaf, or the children of an inner node
	size     int32
	pressure Pressure
}

// span returns the base-2 logarithm of how many members one part of a node at that height covers.
func span(height int) int { return leafBits + (height-1)*fanBits }

// part returns which part of a node at that height covers a member.
func part(member int32, height int) int32 { return member >> span(height) % fanOut }

func (s *sets) reset(members int) {
	s.nodes, s.costs, s.height = append(s.nodes[:0], node{}), s.costs[:0], 0
	for members > 1<<span(s.height+1) {
		s.height++
	}
}

// share freezes all existing sets, and discard drops those that were made since.
func (s *sets) share()   { s.shared = set(len(s.nodes)) }
func (s *sets) discard() { s.nodes = s.nodes[:s.shared] }

func (s *sets) size(a set) int32 { return s.nodes[a].size }

func (s *sets) add(n node) set {
	s.nodes = append(s.nodes, n)
	return set(len(s.nodes) - 1)
}

func (s *sets) has(a set, member int32) bool {
	for height := s.height; height > 0; height-- {
		a = set(s.nodes[a].parts[part(member, height)])
	}
	return s.nodes[a].parts[part(member, 0)]>>(member%32)&1 != 0
}

// put returns the set a with a member added or removed.
func (s *sets) put(a set, member int32, present bool) set {
	if s.has(a, member) == present {
		return a
	}
	size, pressure := int32(1), s.costs[member]
	if !present {
		size, pressure = -1, pressure.times(-1)
	}
	return s.flip(a, s.height, member, size, pressure)
}

// flip toggles a member, and copies the shared nodes on the path to it. It adds size and pressure to each of those nodes.
func (s *sets) flip(a set, height int, member, size int32, pressure Pressure) set {
	if s.size(a)+size == 0 {
		return empty
	}
	if a < s.shared {
		a = s.add(s.nodes[a])
	}
	i := part(member, height)
	changed := s.nodes[a].parts[i] ^ 1<<(member%32)
	if height > 0 {
		changed = uint32(s.flip(set(s.nodes[a].parts[i]), height-1, member, size, pressure))
	}
	n := &s.nodes[a]
	n.parts[i], n.size, n.pressure = changed, n.size+size, n.pressure.plus(pressure)
	return a
}

// union joins two nodes whose lowest possible member is base. If one contains the other, it is returned without a copy.
func (s *sets) union(a, b set, height int, base int32) set {
	if a == b || b == empty {
		return a
	}
	if a == empty {
		return b
	}
	both := s.nodes[a]
	for i, theirs := range s.nodes[b].parts {
		ours, first := both.parts[i], base+int32(i)<<span(height)
		if height > 0 {
			joined := s.union(set(ours), set(theirs), height-1, first)
			both.parts[i] = uint32(joined)
			both.size += s.size(joined) - s.size(set(ours))
			both.pressure = both.pressure.plus(s.nodes[joined].pressure).minus(s.nodes[ours].pressure)
			continue
		}
		both.parts[i] |= theirs
		for added := theirs &^ ours; added != 0; added &= added - 1 {
			both.size++
			both.pressure = both.pressure.plus(s.costs[first+int32(bits.TrailingZeros32(added))])
		}
	}
	switch both.size {
	case s.size(a):
		return a
	case s.size(b):
		return b
	}
	return s.add(both)
}

func (s *sets) each(a set, height int, base int32, yield func(int32) bool) bool {
	for i, p := range s.nodes[a].parts {
		first := base + int32(i)<<span(height)
		if height > 0 && p != 0 && !s.each(set(p), height-1, first, yield) {
			return false
		}
		for ; height == 0 && p != 0; p &= p - 1 {
			if !yield(first + int32(bits.TrailingZeros32(p))) {
				return false
			}
		}
	}
	return true
}
