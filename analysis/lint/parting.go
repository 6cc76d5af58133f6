package lint

import (
	"math/bits"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

// parting is a guard that may differ between threads, and that decides whether they get to some instruction.
type parting struct {
	branch       instruction     // or that instruction itself
	toward, away *analysis.Block // nil for the instruction's own guard; away is nil too where threads exit
	stays        bool            // the value of the guard that leads toward it
}

// partings finds the partings before each block, through control dependence.
type partings struct {
	*pass
	ofBlock map[*analysis.Block][]parting
}

// maxPartings is how many of the nearest partings are looked at.
const maxPartings = 8

func (all *partings) before(in instruction) []parting {
	list := all.beforeBlock(in.Block)
	if all.hasVaryingGuard(in) {
		return append([]parting{{branch: in, stays: true}}, list...)
	}
	return list
}

func (all *partings) beforeBlock(b *analysis.Block) []parting {
	if list, known := all.ofBlock[b]; known || !all.spend(256) {
		return list
	}
	if all.ofBlock == nil {
		all.ofBlock = map[*analysis.Block][]parting{}
	}
	var list []parting
	add := func(found ...parting) {
		for _, one := range found {
			if len(list) < maxPartings && !slices.Contains(list, one) {
				list = append(list, one)
			}
		}
	}
	controllers := all.Controllers(b)
	all.spend(16 * len(controllers))
	for _, controller := range controllers {
		if found, ok := all.partingAt(controller, b); ok {
			add(found)
		}
	}
	all.ofBlock[b] = list // for the way round a loop
	for _, controller := range controllers {
		add(all.beforeBlock(controller)...)
	}
	all.ofBlock[b] = list
	return list
}

func (p *pass) partingAt(controller, b *analysis.Block) (parting, bool) {
	if len(controller.Instructions) == 0 || len(controller.Succs) > 2 {
		return parting{}, false
	}
	found := parting{branch: p.lastOf(controller), toward: p.wayTo(controller, b)}
	for _, edge := range controller.Succs {
		if edge.To == found.toward {
			found.stays = edge.Kind != analysis.Fallthrough
		} else {
			found.away = edge.To
		}
	}
	return found, p.hasVaryingGuard(found.branch) && found.toward != nil && !isAssertion(controller, found.toward)
}

func (p *pass) hasVaryingGuard(in instruction) bool {
	return p.chains.Guard(in.Instruction) != flow.NoDef && p.values.Guard(in.Instruction).Spread() != isa.PerCTA
}

// wayTo returns the successor by which a block decides for one that is control dependent on it.
func (p *pass) wayTo(controller, b *analysis.Block) *analysis.Block {
	for _, edge := range controller.Succs {
		if p.PostDominators().Dominates(b, edge.To) {
			return edge.To
		}
	}
	return nil
}

// split is two threads of one group, of which only one comes to a meeting.
type split struct {
	present, absent int
	group           int
	isCertain       bool // it does not depend on the input
}

// findSplit looks for a group of that size whose threads go both ways at a parting.
func (p *pass) findSplit(m meeting, at parting, group int) (split, bool) {
	found, ok := p.widest().splitAt(m, at, group)
	if loop := p.LoopOf(m.Block); !ok && m.wholeCTA && loop != nil && loop == p.LoopOf(at.branch.Block) {
		found, ok = p.widest().firstTrip().splitAt(m, at, group)
		ok = ok && found.isCertain
	}
	return found, ok
}

func (s *scene) splitAt(m meeting, at parting, group int) (split, bool) {
	if !s.spend(maxThreads / 4) {
		return split{}, false
	}
	here, there := s.reachOf(at.branch.Block), s.reachAt(m.instruction)
	stay, leave := s.guardIs(at.branch, at.stays), s.guardIs(at.branch, !at.stays)
	if (here.doubt|stay.doubt)&byShape != 0 && group < maxThreads {
		return split{}, false
	}
	present := here.may.and(stay.may).and(there.may)
	absent := here.may.and(leave.may).without(there.may)
	if loop := s.LoopOf(at.branch.Block); loop != nil && at.away != nil && !loop.Contains(at.away) {
		absent = here.may.without(stay.may) // they have been there, but do not come again
	}
	if found, ok := s.certainSplit(m, &present, &absent, group); ok {
		return found, true
	}
	thread := present.first()
	if thread < 0 || stay.doubt|leave.doubt <= byInput {
		return split{}, false
	}
	var others threadSet
	warp := thread / warpSize
	others[warp] = present[warp] & leave.may[warp] & s.lanesWith(m, thread) &^ (1 << (thread % warpSize))
	candidates := []int{others.first(), others.last()}
	// Shared memory that differs between warps often says what each is for.
	next := thread + warpSize
	if group == maxThreads && next < maxThreads && present.has(next) && leave.may.has(next) && !s.isLoaded(at.branch, 0, maxTrace, isa.Shared) {
		candidates = append(candidates, next)
	}
	for _, other := range candidates {
		if other >= 0 && s.differs(at.branch, 0, thread, other, maxTrace) {
			return split{thread, other, group, false}, !s.sharesOutWork(m, at)
		}
	}
	return split{}, false
}

// certainSplit looks for a group that has threads of both sets.
func (s *scene) certainSplit(m meeting, present, absent *threadSet, group int) (split, bool) {
	if absent.isEmpty() {
		return split{}, false
	}
	warps := group / warpSize
	for warp, mask := range present {
		if mask == 0 {
			continue
		}
		thread, start := warp*warpSize+bits.TrailingZeros32(mask), warp-warp%warps
		for partner := start; partner < start+warps; partner++ {
			if absent[partner] == 0 {
				continue
			}
			if missing := absent[partner] & s.lanesWith(m, thread); missing != 0 {
				other := partner*warpSize + bits.TrailingZeros32(missing)
				// Compilers unroll a loop for blocks of any size, with other ways through it for threads that this one lacks.
				isReal := !s.isRuledOut(thread) && (s.LoopOf(m.Block) == nil || !s.isRuledOut(other))
				return split{thread, other, group, true}, (other < thread || s.isLaunched(other)) && isReal
			}
		}
	}
	return split{}, false
}

// isLaunched reports whether a thread that a test leaves out can be taken to exist. A test that leaves out
// only high warps may be there for larger blocks than are ever launched.
func (s *scene) isLaunched(thread int) bool {
	const commonBlock = 128
	return thread%warpSize != 0 || thread < commonBlock || s.launch.axes > 1 || thread < s.likely().sample.Len()
}

// sharesOutWork reports whether a parting may be the test of a loop that spreads work over the grid. Such loops often
// have barriers in them, and count on an amount of work that is a multiple of the block.
func (s *scene) sharesOutWork(m meeting, at parting) bool {
	isAhead := func(loop *flow.Loop) bool {
		return at.toward != nil && s.Dominators().Dominates(at.toward, loop.Header)
	}
	if s.LoopOf(m.Block) == nil && s.spend(len(s.Loops())) && !slices.ContainsFunc(s.Loops(), isAhead) {
		return false
	}
	if s.staysForBarrier(m, at) {
		return false
	}
	writer, ok := s.writerOf(at.branch, 0)
	if ok && writer.Computes == isa.OperationNot && writer.refIn(1) >= 0 {
		writer, ok = s.writerOf(writer, writer.refIn(1))
	}
	if !ok || writer.class != isa.ClassCompare {
		return true
	}
	test, _ := s.firstTrip().values.Comparison(writer.Instruction)
	loop := s.LoopOf(at.branch.Block)
	decidesTrips := loop == nil || loop != s.LoopOf(m.Block) || at.away != nil && !loop.Contains(at.away)
	isGlobalIndex := func(v flow.Value) bool { return v.Axes() > 0 && v.Rest().ID != 0 }
	return s.launch.axes > 1 || isGlobalIndex(test.Left) || isGlobalIndex(test.Right) ||
		decidesTrips && (s.countsBlocks(writer, 1) || s.countsBlocks(writer, 2))
}

// staysForBarrier reports whether threads that skip a barrier come to another on the same trip of its loop.
// Then the author has reckoned with idle threads.
func (s *scene) staysForBarrier(m meeting, at parting) bool {
	loop := s.LoopOf(m.Block)
	if !m.wholeCTA || loop == nil || loop != s.LoopOf(at.branch.Block) || at.away == nil || !loop.Contains(at.away) {
		return false
	}
	return s.spend(len(s.notable)) && slices.ContainsFunc(s.notable, func(in instruction) bool {
		return in.stopsWholeCTA() && s.LoopOf(in.Block) == loop && s.inOrder(m.instruction, in) && s.PostDominators().Dominates(in.Block, at.away)
	})
}

// countsBlocks reports whether an operand may be meant as a multiple of the block's size.
func (p *pass) countsBlocks(in instruction, operand int) bool {
	value := p.values.Operand(in.Instruction, operand)
	if n, isConstant := value.Constant(); isConstant {
		return n > 0 && (n%warpSize == 0 || (n+1)%warpSize == 0) // compilers turn "<" into "<="
	}
	if value.Spread() != isa.PerCTA || in.refIn(operand) < 0 {
		return false
	}
	product, ok := p.writerOf(in, in.refIn(operand))
	isFactor := func(operand int) bool { return p.values.Operand(product.Instruction, operand).UsesBlockSize() }
	return value.UsesBlockSize() || ok && product.Computes == isa.OperationMul && (isFactor(1) || isFactor(2))
}
