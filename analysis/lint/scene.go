package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

// scene is one block of threads on its way through the function, either on any trip of its loops or on a certain one.
// It says which threads get where.
type scene struct {
	*pass
	values  *flow.Values
	sample  *flow.Sample
	threads threadSet
	reaches map[*analysis.Block]*reach

	footprints footprints

	always *scene // the one for any trip, which may be this one
	first  *scene // the one for the first trip of every loop, once it is made

	loop     *flow.Loop // that is past its first trip, or nil
	previous *scene     // on its trip before
	next     map[*flow.Loop]*scene
}

// reach is the threads that may get to a place. The others surely do not.
type reach struct {
	may   threadSet
	doubt doubt // why some of those may not
	bets  uint8 // how many unknown conditions must hold for that, tests of range aside
}

// doubt is a set of reasons, the weightiest highest.
type doubt uint8

const (
	byInput doubt = 1 << iota // a condition that is unknown, but the same for the whole block
	byRange                   // a test that the thread's index is below an unknown, which a large input passes
	byShape                   // a condition on a second or third index, in a block of unknown shape
	byData                    // any other unknown condition
)

func (r reach) and(o reach) reach {
	const most = 100
	return reach{r.may.and(o.may), r.doubt | o.doubt, min(r.bets+o.bets, most)}
}

func (r reach) or(o reach) reach {
	both := reach{r.may.or(o.may), r.doubt | o.doubt, max(r.bets, o.bets)}
	for _, one := range [...]reach{r, o} {
		if one.may == both.may {
			both.doubt, both.bets = min(both.doubt, one.doubt), min(both.bets, one.bets)
		}
	}
	return both
}

// anyone returns all threads, for a condition that is not known.
func (s *scene) anyone(why doubt) reach {
	if why == byRange {
		return reach{s.threads, why, 0}
	}
	return reach{s.threads, why, 1}
}

func (p *pass) newScene(sample *flow.Sample) *scene {
	s := &scene{pass: p, values: p.values, sample: sample, threads: firstThreads(sample.Len())}
	s.always = s
	return s
}

// firstTrip returns the scene on the first trip of every loop.
func (s *scene) firstTrip() *scene {
	always := s.always
	if always.first == nil {
		always.first = always
		if len(s.Loops()) > 0 {
			always.first = always.withValues(always.values.FirstTrip())
		}
	}
	return always.first
}

// nextTrip returns the scene one trip of a loop later. It starts from the first trip unless s is one of that loop.
func (s *scene) nextTrip(loop *flow.Loop) *scene {
	if s.loop != loop {
		s = s.firstTrip()
	}
	if s.next[loop] == nil {
		if s.next == nil {
			s.next = map[*flow.Loop]*scene{}
		}
		next := s.withValues(s.values.NextTrip(loop))
		next.loop, next.previous, s.next[loop] = loop, s, next
	}
	return s.next[loop]
}

func (s *scene) withValues(values *flow.Values) *scene {
	return &scene{pass: s.pass, values: values, sample: s.sample, threads: s.threads, always: s.always}
}

// reachAt returns the threads that run an instruction.
func (s *scene) reachAt(in instruction) reach {
	if in.Guard == nil {
		return *s.reachOf(in.Block)
	}
	return s.reachOf(in.Block).and(s.guardIs(in, true))
}

func (s *scene) reachOf(b *analysis.Block) *reach {
	if s.loop != nil && !s.loop.Contains(b) {
		return s.firstTrip().reachOf(b)
	}
	if s.reaches[b] == nil {
		if s.reaches == nil {
			s.reaches = map[*analysis.Block]*reach{}
		}
		s.reaches[b] = s.findReach(b)
	}
	return s.reaches[b]
}

func (s *scene) findReach(b *analysis.Block) *reach {
	loop := s.LoopOf(b)
	comesRound := s.loop != nil && b == s.loop.Header
	switch {
	case loop != nil && loop.Irreducible:
		return new(s.anyone(byData))
	case comesRound:
	case b.Index == 0:
		return &reach{may: s.threads}
	default:
		if before := s.dominatorOnSameTrip(b); before != nil && s.PostDominators().Dominates(b, before) {
			return s.reachOf(before)
		}
	}
	var all reach
	for _, pred := range b.Preds {
		if !s.Reaches(pred) || s.Precedes(pred, b) == comesRound {
			continue
		}
		from := s
		if comesRound {
			from = s.previous
		}
		if left := s.LoopOf(pred); left != nil && !left.Contains(b) {
			from = s.always
		}
		all = all.or(from.reachOf(pred).and(from.takes(pred, b)))
	}
	return &all
}

// dominatorOnSameTrip returns the nearest dominator of b that is in no loop which ends before b, or nil.
func (s *scene) dominatorOnSameTrip(b *analysis.Block) *analysis.Block {
	before := s.Dominators().Parent(b)
	for before != nil && s.LoopOf(before) != nil && !s.LoopOf(before).Contains(b) {
		before = s.Dominators().Parent(s.LoopOf(before).Header)
	}
	return before
}

// takes returns the threads that would go from the end of one block to another.
func (s *scene) takes(from, to *analysis.Block) reach {
	if len(from.Instructions) == 0 {
		return s.anyone(byData)
	}
	last := s.lastOf(from)
	if last.Control == "" || len(from.Succs) == 1 && from.Exit == "" {
		return reach{may: s.threads}
	}
	var all reach
	for _, edge := range from.Succs {
		switch {
		case edge.To != to:
		case edge.Kind == analysis.Case:
			all = all.or(s.anyone(byData))
		default:
			all = all.or(s.guardIs(last, edge.Kind != analysis.Fallthrough))
		}
	}
	if isAssertion(from, to) {
		all.doubt, all.bets = 0, 0
	}
	return all
}

// isAssertion reports whether the only other way out of a block aborts the kernel.
func isAssertion(from, to *analysis.Block) bool {
	aborts := func(b *analysis.Block) bool { return b.Exit == analysis.ExitTrap || b.Exit == analysis.ExitNoReturn }
	for _, edge := range from.Succs {
		if edge.To != to && (!aborts(edge.To) || len(edge.To.Succs) > 0) {
			return false
		}
	}
	return from.Exit == "" || aborts(from)
}
