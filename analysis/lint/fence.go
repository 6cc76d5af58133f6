package lint

import (
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

var fenceRule = Rule{
	Code:    "fence",
	Summary: "asynchronous work reads what ordinary instructions wrote, with no fence between",
	run: func(p *pass) {
		findMissingProxyFences(p)
		findMissingRegisterFences(p)
	},
}

// fences returns the timeline of the fences of a kind, but for those that are only for global memory.
func (p *pass) fences(kind isa.Fence) *timeline {
	return p.newTimeline(func(in instruction) event {
		if in.Fences != kind || isa.Space(in.Entry.Modifier(label.Space)) == isa.Global {
			return event{}
		}
		return clears
	})
}

// findMissingProxyFences looks for stores to shared memory that the asynchronous proxy then reads.
func findMissingProxyFences(p *pass) {
	if !slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Starts != "" }) {
		return
	}
	reads := p.sharedAccesses(func(a *access) bool { return a.Loads && a.Proxy == isa.FenceAsyncProxy })
	reads = append(reads, p.describedAccesses()...)
	if len(reads) == 0 {
		return
	}
	stores := p.sharedAccesses(func(a *access) bool {
		return a.Stores && a.Proxy == "" && a.in.Starts == "" && !a.in.ReservesTensorMemory
	})
	hasFence := slices.ContainsFunc(p.notable, func(in instruction) bool { return in.Fences == isa.FenceAsyncProxy })
	for pr := range p.fences(isa.FenceAsyncProxy).pairs(stores, reads) {
		// A store at an unknown place counts if the data can come from nowhere else.
		feedsRead := pr.earlier.address.Rest().ID != 0 && !hasFence && p.kernel && p.areOnlyWrites(stores, pr.later)
		if (feedsRead || readsAllOf(pr) || p.likely().meets(pr)) && p.follows(pr) {
			p.reportMissingProxyFence(pr)
		}
	}
	if !hasFence {
		for pr := range p.handOvers(stores, reads) {
			p.reportMissingProxyFence(pr)
		}
	}
}

func (p *pass) reportMissingProxyFence(pr pair) {
	p.warn(pr.later.in, nil, pr.variable, "this reads %s through the asynchronous proxy, which may not yet see an earlier store",
		nameOf(pr.variable)).
		note(pr.earlier.in, "the store is here%s", pr.trip()).
		advise("put `fence.proxy.async` after the store, before the barrier that follows it")
}

// readsAllOf reports whether the later access of a pair covers its whole variable, wherever the earlier may be.
func readsAllOf(pr pair) bool {
	return pr.later.size > 0 && pr.later.bytes >= pr.later.size
}

// findMissingRegisterFences looks at work that needs a fence before its first use of a register,
// and after each ordinary write of one.
func findMissingRegisterFences(p *pass) {
	var t *timeline
	for _, work := range p.notable {
		if work.NeedsFence == "" {
			continue
		}
		if t == nil {
			t = p.fences(work.NeedsFence)
		}
		const advice = "put `wgmma.fence` before it"
		if p.kernel && t.before[work.Index].finished == 0 {
			p.warn(work, nil, nil, "no fence comes before this asynchronous product, so it may use its registers before they are written").
				advise(advice)
			continue
		}
		for r, ref := range work.Refs {
			if !isSource(ref) || !work.isInVector(r) || p.isDebugBuild {
				continue
			}
			if write, ok := t.unfencedWrite(work, p.chains.Read(work.Instruction, r)); ok {
				p.warn(work, nil, nil, "this asynchronous product may not see a register that was written after the last fence").
					note(write, "the register is written here").advise(advice)
				break
			}
		}
	}
}

// unfencedWrite returns the instruction that computes d, if that comes after the last fence before the work.
// A copy or a constant does not count: compilers place those freely, and ptxas moves them.
func (t *timeline) unfencedWrite(work instruction, d flow.Def) (instruction, bool) {
	isPending := func(write instruction) bool { return t.pending(write, work) }
	for range maxTrace {
		if loop := t.LoopOf(work.Block); loop != nil && t.chains.Writer(d) == nil {
			d = t.writtenIn(loop, t.chains.Inputs(d))
			isPending = func(write instruction) bool { return t.pendingNextTrip(write, t.before[work.Index], loop) }
		}
		if d == flow.NoDef {
			break
		}
		writer := t.chains.Writer(d)
		if writer == nil {
			break
		}
		write := t.with(writer)
		if write.Starts != "" || !isPending(write) {
			break
		}
		if write.Computes != isa.OperationCopy && write.Computes != isa.OperationPack && write.Computes != isa.OperationUnpack {
			return write, true
		}
		source := write.refIn(1)
		if source < 0 {
			break
		}
		d = t.chains.Read(writer, source)
	}
	return instruction{}, false
}

// writtenIn returns the one of some Defs that an instruction of the loop writes, or [flow.NoDef].
func (p *pass) writtenIn(loop *flow.Loop, defs []flow.Def) flow.Def {
	for _, d := range defs {
		if writer := p.chains.Writer(d); writer != nil && p.LoopOf(writer.Block) == loop {
			return d
		}
	}
	return flow.NoDef
}
