package lint

import (
	"fmt"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// launch has the blocks of threads that the rules try a function on. Few kernels say how they are launched,
// so there are two guesses.
type launch struct {
	// widest has every thread that there may be. What none of them does, no thread does.
	widest *scene
	// likely has only threads that there is reason to expect. What they do wrong, real threads do.
	likely *scene

	axes      int  // how many of a thread's three indices are in use
	isStated  bool // the kernel fixes the size of its blocks
	isBounded bool // it gives a greatest size below that of any block, which is then taken for the size
	isFilled  bool // the likely threads fill a shared array, so there are no others
}

type shape [3]int

// samples keeps the samples of a module, whose functions tend to work out the same things.
type samples map[shape]*flow.Sample

const maxSamples = 6

// likelySide is the length of a row and of a column that any block of several dimensions has.
const likelySide = 2

func (s *samples) of(size shape) *flow.Sample {
	if (*s)[size] == nil {
		if *s == nil || len(*s) == maxSamples {
			*s = samples{}
		}
		(*s)[size] = flow.NewSample(size[0], size[1], size[2])
	}
	return (*s)[size]
}

// widest also works out the rest of [launch].
func (p *pass) widest() *scene {
	if p.launch.widest == nil {
		p.launch.widest = p.newScene(p.samples.of(p.widestShape()))
	}
	return p.launch.widest
}

func (p *pass) likely() *scene {
	if p.launch.likely == nil {
		widest := p.widest()
		switch {
		case p.launch.isStated || p.launch.isBounded && p.launch.axes <= 1:
			p.launch.likely = widest
		case p.launch.axes <= 1:
			p.launch.likely = p.newScene(p.samples.of(shape{p.threadsByArrays(), 1, 1}))
		default:
			p.launch.likely = p.newScene(p.samples.of(shape{likelySide, likelySide, p.launch.axes - 1}))
		}
	}
	return p.launch.likely
}

func (p *pass) widestShape() shape {
	p.launch.axes = p.axesInUse()
	stated := analysis.LaunchOf(p.Graph.Function)
	if size, ok := shapeOf(stated.ReqNTID); ok {
		p.launch.isStated = true
		return size
	}
	size, bounded := shapeOf(stated.MaxNTID)
	p.launch.isBounded = bounded && size[0]*size[1]*size[2] < maxThreads
	switch {
	case p.launch.axes > 1:
		return shape{128, 4, 2}
	case bounded:
		return shape{size[0] * size[1] * size[2], 1, 1}
	}
	return shape{maxThreads, 1, 1}
}

func (p *pass) axesInUse() int {
	axes := 0
	for i := range p.Graph.Instructions {
		in := &p.Graph.Instructions[i]
		for r, ref := range in.Refs {
			if sym := p.Graph.Names[ref.Name].Symbol; sym != nil && sym.Kind == check.KindSpecial {
				axes = max(axes, p.values.Read(in, r).Axes())
			}
		}
	}
	return axes
}

func shapeOf(size [3]int64) (shape, bool) {
	for _, length := range size {
		if length < 1 || length > maxThreads {
			return shape{}, false
		}
	}
	return shape{int(size[0]), int(size[1]), int(size[2])}, size[0]*size[1]*size[2] <= maxThreads
}

// threadsByArrays guesses the size of a block from its shared arrays: one that the threads fill exactly, or whose last
// row they fill, each or each warp with its own part, has been sized for the block. Without one, there are just the
// warps that have work of their own, and no more threads than the arrays allow.
func (p *pass) threadsByArrays() int {
	least, most, isIndexed := warpSize, maxThreads, false
	var filler *access // whose threads fill its variable
	stopsBlock := slices.ContainsFunc(p.notable, func(in instruction) bool { return in.stopsWholeCTA() })
	for i := range p.accesses {
		a := &p.accesses[i]
		isIndexed = isIndexed || a.shared != nil && a.address.Spread() != isa.PerCTA
		if a.shared == nil || a.bytes == 0 {
			continue
		}
		if a.address.Rest().ID != 0 {
			if row := p.mirroredRow(a); row > 0 && row <= most {
				most, filler = row, a
			}
			continue
		}
		threads := p.widest().reachAt(a.in).may
		least = max(least, threads.first()/warpSize*warpSize+warpSize)
		if stopsBlock && threads == firstThreads(warpSize) {
			least = max(least, 2*warpSize) // work for the first warp alone suggests a second
		}
		if a.address.Known().Spread() == isa.PerCTA || !p.spend(most) {
			continue
		}
		if _, high, _ := a.address.Range(); !a.mayLeave(a.address) && (most < maxThreads || high != a.size-a.bytes) {
			continue
		}
		fit, fills := p.threadsThatFit(a, a.users(threads), most)
		if fit < most || fit == most && fills {
			most, filler = fit, nil
			if fills {
				filler = a
			}
		}
	}
	if filler != nil && most%warpSize == 0 && !p.spansBuffers(filler, most) {
		p.launch.isFilled = true
		return max(most, warpSize)
	}
	if slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Together == isa.ThreadsWarpgroup }) {
		least = max(least, warpgroupSize)
	}
	// Scalars suit any number of warps. Only work for a whole warp, with no barrier for the block, suggests that there is one.
	gathersWarp := slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Together != "" })
	if !isIndexed && (stopsBlock || !gathersWarp) {
		least = max(least, 2*warpSize)
	}
	return min(max(most, 2), least)
}

// mirroredRow returns n for an access of some row at n-1-tid, if that is whole warps, and else 0.
func (p *pass) mirroredRow(a *access) int {
	strides, isPlain := a.address.Strides()
	step, last := -strides[0], a.address.Offset()
	if !isPlain || step <= 0 || last <= 0 || last%step != 0 || a.address.Rest().Spread != isa.PerCTA || a.size == 0 {
		return 0
	}
	if row := last/step + 1; row%warpSize == 0 && row*step < a.size && a.size%(row*step) == 0 {
		return int(row)
	}
	return 0
}

// spansBuffers reports whether so many threads fill a variable only by running on from its first buffer into others.
// It has several if asynchronous work starts in its middle, or if all threads step alike from an unknown place in it.
func (p *pass) spansBuffers(filler *access, threads int) bool {
	strides, _ := filler.address.Strides()
	if max(strides[0], -strides[0])*int64(threads) != filler.size {
		return false
	}
	return slices.ContainsFunc(p.accesses, func(a access) bool {
		if a.shared != filler.shared {
			return false
		}
		if a.address.Spread() == isa.PerCTA {
			return a.in.Starts != "" && (a.address.Offset() != 0 || a.address.Rest().ID != 0)
		}
		if own, _ := a.address.Strides(); own != strides || a.address.Rest().ID == 0 || a.address.Rest().Spread != isa.PerCTA {
			return false
		}
		here := p.widest().reachAt(a.in)
		return here.doubt <= byInput && here.may.has(0) && here.may.has(threads-1)
	})
}

// threadsThatFit returns the first of the threads that would leave the variable of an access, looking no further
// than limit. It also reports whether those before it fill the variable, or its last row.
func (p *pass) threadsThatFit(a *access, threads threadSet, limit int) (fit int, fills bool) {
	size, column := a.size, p.widest().sample.Column(a.address)
	for thread := range threads.all() {
		switch at := column.At(thread); {
		case thread > limit:
			return maxThreads, false
		case at < 0:
			return thread, thread > 0 && column.At(thread-1) == 0
		case size > 0 && at > size-a.bytes:
			row := at - column.At(threads.first())
			return thread, row >= size || at == size && row > 0 && size%row == 0
		}
	}
	last := threads.last()
	return maxThreads, last >= maxThreads-warpSize && column.At(last) == size-a.bytes && column.At(last-warpSize) < column.At(last)
}

// isRuledOut reports whether a thread is beyond those that fill a shared array.
func (p *pass) isRuledOut(thread int) bool {
	return thread >= p.likely().sample.Len() && p.launch.isFilled
}

// hasUnknownShape reports whether the function uses several indices, in blocks whose sides it does not give.
func (l *launch) hasUnknownShape() bool { return l.axes > 1 && !l.isStated }

// threadName names a thread of the scene in a message.
func (s *scene) threadName(thread int) string {
	index, last := s.sample.Index(thread), s.sample.Index(s.sample.Len()-1)
	switch {
	case last[1] == 0 && last[2] == 0:
		return fmt.Sprintf("thread %d", thread)
	case s.launch.axes < 3:
		return fmt.Sprintf("thread (%d,%d)", index[0], index[1])
	}
	return fmt.Sprintf("thread (%d,%d,%d)", index[0], index[1], index[2])
}
