package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

var divergentRule = Rule{
	Code:    "divergent",
	Summary: "a barrier, or an instruction for a whole warp, that only some of its threads reach",
	run:     findDivergence,
}

// meeting is an instruction that threads must run together.
type meeting struct {
	instruction
	group     int  // how many neighbouring threads must all run this very instruction; 0 if they need not
	isBarrier bool // for more than a warp
	wholeCTA  bool
	callee    string // that it stands in, if the instruction is a call
}

func findDivergence(p *pass) {
	partings := partings{pass: p}
	for _, in := range p.notable {
		m, ok := p.meetingOf(in)
		if !ok || m.Together == isa.ThreadsInMask && p.runsOutsideMask(m) {
			continue
		}
		for _, parting := range partings.before(in) {
			if p.examineParting(m, parting) {
				break
			}
		}
	}
	p.findShortBarriers()
}

func (p *pass) meetingOf(in instruction) (meeting, bool) {
	if sym := p.calleeOf(in); sym != nil {
		known := p.callees[sym.Name]
		isLater := known == nil && sym.Stmt.(*ast.Function).Linkage != ast.Extern
		mayStop := isLater || known != nil && (known.hasBarrier || known.orders && known.alwaysCalls != nil)
		return meeting{in, warpSize, true, true, sym.Name}, mayStop
	}
	m := meeting{instruction: in, wholeCTA: in.stopsWholeCTA()}
	m.isBarrier = m.wholeCTA || in.ArrivesAt == isa.BarrierCTA || in.ArrivesAt == isa.BarrierCluster
	switch in.Together {
	case isa.ThreadsWarpgroup:
		m.group = warpgroupSize
	case isa.ThreadsWarp:
		m.group = warpSize
	case isa.ThreadsInMask:
		m.group = warpSize
		return m, p.values.Operand(in.Instruction, in.Mask).Rest().ID == 0
	}
	return m, m.group > 0 || m.wholeCTA
}

// lanesWith returns the lanes that must run a meeting with a thread that does.
func (s *scene) lanesWith(m meeting, thread int) uint32 {
	if m.Together != isa.ThreadsInMask {
		return allLanes
	}
	return uint32(s.sample.Column(s.values.Operand(m.Instruction, m.Mask)).At(thread))
}

// runsOutsideMask warns if a thread runs a meeting whose mask leaves it out.
func (p *pass) runsOutsideMask(m meeting) bool {
	mask := p.values.Operand(m.Instruction, m.Mask)
	if n, ok := mask.Constant(); ok && uint32(n) == allLanes {
		return false
	}
	s := p.likely()
	here, column := s.reachAt(m.instruction), s.sample.Column(mask)
	if here.doubt > byInput || !p.kernel || p.launch.hasUnknownShape() {
		return false
	}
	for thread := range here.may.all() {
		if column.At(thread)>>(thread%warpSize)&1 == 0 {
			p.warn(m.instruction, m.Operands[m.Mask], nil, "%s runs this, but the mask %#08x leaves it out, so the result is undefined",
				s.threadName(thread), uint32(column.At(thread)))
			return true
		}
	}
	return false
}

// examineParting warns, and reports true, if threads that part there leave the meeting short.
func (p *pass) examineParting(m meeting, at parting) bool {
	if m.group > 0 {
		if found, ok := p.findSplit(m, at, m.group); ok && p.harmsGroup(m, at, found) {
			p.reportSplit(m, at, found)
			return true
		}
	}
	if !m.wholeCTA {
		return false
	}
	found, ok := p.findSplit(m, at, maxThreads)
	if !ok {
		return false
	}
	if p.hasUnevenTrips(p.LoopOf(m.Block)) && p.widest().sharesOutWork(m, at) {
		return false // the step of the loop is the size of the block, so the warps that skip it do not exist
	}
	// Warps may each have their own barrier instruction, and those that exit are not waited for.
	if then := p.fateAfter(m, at); then.meetsApart || !then.needsBarrier {
		return false
	}
	p.reportSplit(m, at, found)
	return true
}

// harmsGroup reports whether something goes wrong when a warp or a warpgroup is split.
func (p *pass) harmsGroup(m meeting, at parting, found split) bool {
	then := p.fateAfter(m, at)
	switch {
	case then.isUnknown:
		return false
	case m.Together == isa.ThreadsInMask:
		// The others may exit, or run the same instruction in their own arm.
		return then.worksOn && !then.meetsApart
	case m.isBarrier:
		mayBeExit := then.bringsValues && !then.usesSharedApart && !p.hasUnevenTrips(p.LoopOf(m.Block))
		return then.meetsApart || then.needsBarrier || then.worksOn && !mayBeExit
	}
	return found.isCertain || then.worksOn
}

// hasUnevenTrips reports whether the threads of a warp may leave a loop, which may be nil, on different trips.
func (p *pass) hasUnevenTrips(loop *flow.Loop) bool {
	return loop != nil && slices.ContainsFunc(loop.Header.Preds, func(latch *analysis.Block) bool {
		if !loop.Contains(latch) || len(latch.Succs) < 2 || len(latch.Instructions) == 0 {
			return false
		}
		return p.values.Guard(p.lastOf(latch).Instruction).Spread() == isa.PerThread
	})
}

func (p *pass) reportSplit(m meeting, at parting, found split) {
	s := p.widest()
	what, outcome := "this instruction", "its result is undefined"
	switch {
	case m.callee != "":
		what, outcome = "the barrier in this call", "the block may hang, or pass it early"
	case m.isBarrier:
		what, outcome = "this barrier", "the block may hang, or pass it early"
	case m.Together == isa.ThreadsInMask:
		outcome = "the warp may hang, or get undefined values"
	}
	group := map[int]string{warpSize: "warp", warpgroupSize: "warpgroup", maxThreads: "block"}[found.group]
	skips := "may skip"
	if found.isCertain {
		skips = "skips"
	}
	f := p.warn(m.instruction, nil, at.branch.Instruction, "%s %s %s while %s of the same %s runs it, so %s",
		s.threadName(found.absent), skips, what, s.threadName(found.present), group, outcome)
	f.ifBarrierIn = m.callee
	if at.branch != m.instruction {
		f.note(at.branch, "the threads part here")
	}
}

// findShortBarriers looks for a barrier that waits for more threads than ever come to one of its number.
func (p *pass) findShortBarriers() {
	arrivals := map[int64]threadSet{}
	var counted []instruction
	for _, in := range p.notable {
		if in.WaitsAt == isa.BarrierCTA && in.barrierThreads != isa.NoOperand {
			counted = append(counted, in)
		}
	}
	if len(counted) == 0 || !p.kernel || p.hasOpaque() {
		return
	}
	s := p.widest()
	for _, in := range p.notable {
		if in.ArrivesAt != isa.BarrierCTA {
			continue
		}
		id, ok := p.values.Operand(in.Instruction, in.barrierID).Constant()
		if !ok || p.launch.hasUnknownShape() {
			return
		}
		arrivals[id] = arrivals[id].or(s.reachAt(in).may)
	}
	for _, in := range counted {
		id, _ := p.values.Operand(in.Instruction, in.barrierID).Constant()
		wanted, ok := p.values.Operand(in.Instruction, in.barrierThreads).Constant()
		if come := warpsOf(arrivals[id]) * warpSize; ok && int64(come) < wanted && !s.reachAt(in).may.isEmpty() {
			p.warn(in, nil, id, "this barrier waits for %d threads, but at most %d ever reach barrier %d, so the block may hang",
				wanted, come, id)
		}
	}
}

func warpsOf(threads threadSet) (n int) {
	for _, mask := range threads {
		if mask != 0 {
			n++
		}
	}
	return n
}
