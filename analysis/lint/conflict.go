package lint

import (
	"cmp"
	"iter"
	"slices"
	"sort"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// pair is two accesses of one variable, of which the earlier is still pending at the later if it leads there.
type pair struct {
	earlier, later *access
	variable       *check.Symbol
	round          *flow.Loop // the later is on the next trip of this loop; nil if on the same
}

// maxFindings is how many faults a rule reports of one variable before it looks no further.
const maxFindings = 16

// pairs yields the pairs of accesses of shared data, with one from each list, that the timeline leaves unordered.
// The body of the loop reports through [pass.warn].
func (t *timeline) pairs(earlier, later []*access) iter.Seq[pair] {
	byVariable := map[*check.Symbol][]*access{}
	for _, b := range later {
		byVariable[b.shared] = append(byVariable[b.shared], b)
	}
	for _, list := range byVariable {
		slices.SortStableFunc(list, func(a, b *access) int { return cmp.Compare(t.finishedAt(a), t.finishedAt(b)) })
	}
	return func(yield func(pair) bool) {
		findings := map[*check.Symbol]int{}
		for _, a := range earlier {
			before := len(t.found)
			if findings[a.shared] < maxFindings && !t.pairsOf(a, byVariable[a.shared], yield) {
				return
			}
			findings[a.shared] += len(t.found) - before
		}
	}
}

func (t *timeline) finishedAt(a *access) int32 { return t.before[a.in.Index].finished }

// pairsOf yields the pairs of one access with those of a list that is sorted by the work that is finished there.
// It reports false if there are to be no more.
func (t *timeline) pairsOf(a *access, list []*access, yield func(pair) bool) bool {
	between := func(least, most int32) []*access {
		from := sort.Search(len(list), func(i int) bool { return t.finishedAt(list[i]) >= least })
		to := sort.Search(len(list), func(i int) bool { return t.finishedAt(list[i]) > most })
		return list[from:max(from, to)]
	}
	now, loop, before := t.before[a.in.Index], t.LoopOf(a.in.Block), len(t.found)
	for _, b := range between(now.finished, now.closed) {
		if !t.spend(8) {
			return false
		}
		if a.order <= b.order && t.outlastsLoops(a, b) && !yield(pair{a, b, a.shared, nil}) {
			return false
		}
		if len(t.found) >= before+maxFindings {
			return true
		}
	}
	if loop == nil || loop.Irreducible || len(t.found) > before || !t.pendingNextTrip(a.in, t.atTop(loop), loop) {
		return true
	}
	for _, b := range between(t.atTop(loop).finished, now.closed) {
		if !t.spend(8) {
			return false
		}
		if loop.Contains(b.in.Block) && t.pendingNextTrip(a.in, t.before[b.in.Index], loop) && !yield(pair{a, b, a.shared, loop}) {
			return false
		}
		if len(t.found) > before {
			break
		}
	}
	return true
}

// outlastsLoops reports whether what an access does on its first trip is what is pending at a later access.
// After a loop that has waits in it, only the last trip is, so the two must not differ.
func (t *timeline) outlastsLoops(a, b *access) bool {
	for loop := t.LoopOf(a.in.Block); loop != nil && !loop.Contains(b.in.Block); loop = loop.Parent {
		if t.within[loop].waits {
			return a.address.Rest().ID == 0 && t.widest().reachAt(a.in).doubt == t.widest().reachOf(loop.Header).doubt
		}
	}
	return true
}

// follows reports whether a thread can run the later access of a pair after the earlier.
func (p *pass) follows(pr pair) bool {
	a, b := pr.earlier.in, pr.later.in
	return (pr.round != nil || p.leadsTo(a, b)) && !p.mayExcludeEachOther(a, b)
}

func (pr pair) trip() string {
	if pr.round != nil {
		return " on the loop's previous trip"
	}
	return ""
}

// footprint is the bytes that each thread of a scene touches in one access.
type footprint struct {
	*access
	scene     *scene
	address   flow.Value // in that scene
	threads   *reach
	low, high int64 // the first byte of all, and the one after the last
	cells     []cell
}

type cell struct {
	at     int64
	thread int
}

// footprints remembers the footprints of a function.
type footprints map[footprintKey]*footprint

type footprintKey struct {
	access *access
	scene  *scene
}

// of returns the footprints of a pair, on the first trip of their loops and for a later one on the second.
// It reports false if the two addresses have different unknowns, so that they cannot be compared.
func (all footprints) of(first *scene, pr pair) (earlier, later *footprint, ok bool) {
	second := first
	if pr.round != nil {
		second = first.nextTrip(pr.round)
	}
	earlier, later = all.get(first, pr.earlier), all.get(second, pr.later)
	return earlier, later, earlier.address.Rest().ID == later.address.Rest().ID
}

func (all footprints) get(s *scene, a *access) *footprint {
	key := footprintKey{a, s}
	if all[key] == nil {
		f := &footprint{access: a, scene: s, address: a.address}
		if a.Object == "" && a.address.Rest().ID != 0 {
			f.address = s.values.Operand(a.in.Instruction, a.Operand)
		}
		all[key] = f
	}
	return all[key]
}

// size returns how many bytes each thread surely touches.
func (f *footprint) size() int64 { return max(f.bytes, f.align, 1) }

func (f *footprint) reach() *reach {
	if f.threads == nil {
		f.threads = new(f.scene.reachAt(f.in))
	}
	return f.threads
}

func (f *footprint) fill() {
	if f.cells != nil {
		return
	}
	threads, column := f.users(f.reach().may), f.scene.sample.Column(f.address)
	f.cells = make([]cell, 0, threads.count())
	for thread := range threads.all() {
		f.cells = append(f.cells, cell{column.At(thread), thread})
	}
	f.scene.spend(4 * len(f.cells))
	slices.SortStableFunc(f.cells, func(a, b cell) int { return cmp.Compare(a.at, b.at) })
	if len(f.cells) > 0 {
		f.low, f.high = f.cells[0].at, f.cells[len(f.cells)-1].at+f.size()
	}
}

func (f *footprint) touches(thread int, at int64) bool {
	return slices.ContainsFunc(f.cells, func(c cell) bool { return c.thread == thread && c.at <= at && at < c.at+f.size() })
}

// overlap is one byte that two threads touch, or one thread twice.
type overlap struct {
	earlier, later int // the threads
	at             int64
}

// overlaps yields where two footprints meet: for each thread of the later, a few of the earlier.
func overlaps(a, b *footprint) iter.Seq[overlap] {
	const few = 3
	return func(yield func(overlap) bool) {
		a.fill()
		b.fill()
		if a.high <= b.low || b.high <= a.low || !a.scene.spend(len(a.cells)+len(b.cells)) {
			return
		}
		spread, rest, size := a.address.Rest().Spread, a.cells, a.size()
		for _, y := range b.cells {
			for len(rest) > 0 && rest[0].at+size <= y.at {
				rest = rest[1:]
			}
			for _, x := range rest[:min(few, len(rest))] {
				if x.at >= y.at+b.size() {
					break
				}
				// Threads have the same address only if they have the same unknowns in it.
				same := spread == isa.PerCTA || x.thread == y.thread || spread == isa.PerWarp && x.thread/warpSize == y.thread/warpSize
				if same && !yield(overlap{x.thread, y.thread, max(x.at, y.at)}) {
					return
				}
			}
		}
	}
}

// meet reports whether two threads surely run the accesses of a pair on the same byte, at least for some input.
func (all footprints) meet(first *scene, pr pair) bool {
	a, b, ok := all.of(first, pr)
	if ok {
		for range overlaps(a, b) {
			return true
		}
	}
	return false
}

// placeOf names the byte of an overlap in a message.
func (f *footprint) placeOf(o overlap) string {
	if f.address.Rest().ID != 0 {
		return "a byte of " + nameOf(f.address.Variable())
	}
	return byteOf(f.address.Variable(), o.at)
}

// sharedAccesses returns the accesses of known shared variables that wanted picks.
func (p *pass) sharedAccesses(wanted func(*access) bool) (list []*access) {
	for i := range p.accesses {
		if a := &p.accesses[i]; a.shared != nil && wanted(a) {
			list = append(list, a)
		}
	}
	return list
}
