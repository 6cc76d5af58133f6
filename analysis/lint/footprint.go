package lint

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

// footprint is the bytes that each thread of a scene touches in one access.
type footprint struct {
	*access
	scene   *scene
	address flow.Value // in that scene
	threads *reach
	cells   []cell // in ascending order, once they are needed
	gap     int64  // the least between two of them
}

// cell is where one thread's access starts, without the address's offset.
type cell struct{ at, thread int32 }

// footprints remembers the footprints of one scene.
type footprints struct {
	of   map[*access]*footprint
	last *footprint // whose cells were made; the copies of an unrolled access can share them
}

// footprintsOf returns the footprints of a pair, on the first trip of their loops and for a later one on the second.
// It reports false if the two addresses have different unknowns, so that they cannot be compared.
func (s *scene) footprintsOf(pr pair) (earlier, later *footprint, ok bool) {
	first := s.firstTrip()
	second := first
	if pr.round != nil {
		second = first.nextTrip(pr.round)
	}
	earlier, later = first.footprintOf(pr.earlier), second.footprintOf(pr.later)
	return earlier, later, earlier.address.Rest().ID == later.address.Rest().ID
}

func (s *scene) footprintOf(a *access) *footprint {
	f := s.footprints.of[a]
	if f == nil {
		f = &footprint{access: a, scene: s, address: a.address}
		if a.Object == "" && a.address.Rest().ID != 0 {
			f.address = s.values.Operand(a.in.Instruction, a.Operand)
		}
		if s.footprints.of == nil {
			s.footprints.of = map[*access]*footprint{}
		}
		s.footprints.of[a] = f
	}
	return f
}

// length returns how many bytes each thread surely touches.
func (f *footprint) length() int64 { return max(f.bytes, f.align, 1) }

func (f *footprint) reach() *reach {
	if f.threads == nil {
		f.threads = f.scene.reachOf(f.in.Block)
		if f.in.Guard != nil {
			f.threads = new(f.scene.reachAt(f.in))
		}
	}
	return f.threads
}

func (f *footprint) start(c cell) int64 { return int64(c.at) + f.address.Offset() }

// extent returns the first byte that any thread touches, and the one after the last.
func (f *footprint) extent() (low, high int64) {
	f.fill()
	if len(f.cells) == 0 {
		return 0, 0
	}
	return f.start(f.cells[0]), f.start(f.cells[len(f.cells)-1]) + f.length()
}

func (f *footprint) fill() {
	if f.cells != nil {
		return
	}
	threads, all := f.users(f.reach().may), &f.scene.footprints
	if all.last != nil && all.last.address.Known().DiffersByConstant(f.address.Known()) && all.last.users(all.last.reach().may) == threads {
		f.cells, f.gap = all.last.cells, all.last.gap
		return
	}
	column := f.scene.sample.Column(f.address)
	f.cells = make([]cell, 0, threads.count())
	for thread := range threads.all() {
		f.cells = append(f.cells, cell{int32(column.At(thread) - f.address.Offset()), int32(thread)})
	}
	f.scene.spend(4 * len(f.cells))
	slices.SortFunc(f.cells, func(a, b cell) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.thread, b.thread)) })
	f.gap = math.MaxInt64
	for i := 1; i < len(f.cells); i++ {
		f.gap = min(f.gap, int64(f.cells[i].at)-int64(f.cells[i-1].at))
	}
	all.last = f
}

func (f *footprint) touches(thread int, at int64) bool {
	return slices.ContainsFunc(f.cells, func(c cell) bool {
		return int(c.thread) == thread && f.start(c) <= at && at < f.start(c)+f.length()
	})
}

// isInFirstWarp reports whether a thread is of the first warp to run the access. A later one may not exist,
// and meet another access only because the next buffer was taken for a part of this one.
func (f *footprint) isInFirstWarp(thread int) bool {
	return thread/warpSize == f.reach().may.first()/warpSize
}

// isBelow reports whether f ends before another starts, in a block of any size.
func (f *footprint) isBelow(other *footprint) bool {
	_, high, ok := f.address.Range()
	low, _, alsoOK := other.address.Range()
	return ok && alsoOK && high+f.length() <= low
}

// interleavesWith reports whether both step through memory with a period in which each has its own bytes.
func (f *footprint) interleavesWith(other *footprint) bool {
	_, zeros := f.address.Known().LowBits()
	_, otherZeros := other.address.Known().LowBits()
	period := int64(1) << min(zeros, otherZeros, 30)
	gap := (other.address.Offset() - f.address.Offset()) & (period - 1)
	return gap >= f.length() && period-gap >= other.length()
}

// hasOwnSlotsWith is a quick test of whether two footprints are the same, and give each thread its own bytes.
func (f *footprint) hasOwnSlotsWith(other *footprint) bool {
	if !f.address.DiffersByConstant(other.address) || f.address.Offset() != other.address.Offset() {
		return false
	}
	length := max(f.length(), other.length())
	if strides, isPlain := f.address.Strides(); isPlain && f.scene.launch.axes == 1 {
		return max(strides[0], -strides[0]) >= length
	}
	f.fill()
	return f.gap >= length && other.reach().may.without(f.users(f.reach().may)).isEmpty()
}

// overlap is one byte that two threads touch, or one thread twice.
type overlap struct {
	earlier, later int // the threads
	at             int64
}

// overlaps yields where two footprints meet: for each thread of the later, the first two and the last of the earlier.
func overlaps(a, b *footprint) iter.Seq[overlap] {
	return func(yield func(overlap) bool) {
		if a.isBelow(b) || b.isBelow(a) || a.interleavesWith(b) {
			return
		}
		aLow, aHigh := a.extent()
		bLow, bHigh := b.extent()
		if aHigh <= bLow || bHigh <= aLow || !a.scene.spend(len(a.cells)+len(b.cells)) {
			return
		}
		aOffset, aLength, spread := a.address.Offset(), a.length(), a.address.Rest().Spread
		bOffset, bLength := b.address.Offset(), b.length()
		from, to := 0, 0 // the cells of a that meet the one of b in hand
		for _, y := range b.cells {
			start := bOffset + int64(y.at)
			for to < len(a.cells) && aOffset+int64(a.cells[to].at) < start+bLength {
				to++
			}
			for from < to && aOffset+int64(a.cells[from].at)+aLength <= start {
				from++
			}
			for i := from; i < to; i++ {
				if i == from+2 {
					i = to - 1
				}
				x := a.cells[i]
				if shareUnknowns(spread, x, y) && !yield(overlap{int(x.thread), int(y.thread), max(aOffset+int64(x.at), start)}) {
					return
				}
			}
		}
	}
}

// shareUnknowns reports whether two threads have the same rest in their addresses, if that has such a spread.
func shareUnknowns(spread isa.Spread, x, y cell) bool {
	return x.thread == y.thread || spread == isa.PerCTA || spread == isa.PerWarp && x.thread/warpSize == y.thread/warpSize
}

// meets reports whether the accesses of a pair touch one byte, at least for some input.
func (s *scene) meets(pr pair) bool {
	if a, b, ok := s.footprintsOf(pr); ok {
		for range overlaps(a, b) {
			return true
		}
	}
	return false
}

// placeOf names the byte of an overlap in a message.
func (f *footprint) placeOf(o overlap) string {
	if f.address.Rest().ID != 0 {
		return "a byte of " + nameOf(f.shared)
	}
	return byteOf(f.shared, o.at)
}
