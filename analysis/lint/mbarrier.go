package lint

import (
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var mbarrierRule = Rule{
	Code:    "mbarrier",
	Summary: "an mbarrier that is never set up, or that waits for arrivals or bytes that never come",
	run:     findStuckMbarriers,
}

// mbarrier is all that a kernel does with one mbarrier.
type mbarrier struct{ setUps, arrivals, expectations, signals, waits []*access }

type mbarrierPlace struct {
	variable *check.Symbol
	offset   int64
}

func placeOfMbarrier(a *access) (mbarrierPlace, bool) {
	offset, isConstant := a.address.Known().Constant()
	return mbarrierPlace{a.variable, offset}, isConstant && a.variable != nil && a.address.Rest().ID == 0
}

func findStuckMbarriers(p *pass) {
	var order []*mbarrier
	all := map[mbarrierPlace]*mbarrier{}
	for i := range p.accesses {
		a := &p.accesses[i]
		if a.Object != isa.ObjectMbarrier {
			continue
		}
		// An mbarrier at an unknown address may be any of them, and other blocks of a cluster may use ours.
		key, isKnown := placeOfMbarrier(a)
		if !isKnown {
			return
		}
		if all[key] == nil {
			all[key] = &mbarrier{}
			order = append(order, all[key])
		}
		all[key].add(a)
	}
	if len(order) == 0 || !p.kernel || p.hasOpaque() {
		return
	}
	for _, m := range order {
		if len(m.waits) > 0 && !p.isNotSetUp(m) && !p.lacksArrivals(m) {
			p.lacksBytes(m)
		}
	}
}

func (m *mbarrier) add(a *access) {
	switch in := a.in; {
	case in.SetsUp != isa.NoOperand:
		m.setUps = append(m.setUps, a)
	case in.WaitsAt != "":
		m.waits = append(m.waits, a)
	case in.ArrivesAt != "" || in.SignalsAfter != "":
		m.arrivals = append(m.arrivals, a)
	case in.ExpectsBytes == isa.NoOperand:
		m.signals = append(m.signals, a)
	}
	if a.in.ExpectsBytes != isa.NoOperand {
		m.expectations = append(m.expectations, a)
	}
}

func (p *pass) isNotSetUp(m *mbarrier) bool {
	if len(m.setUps) == 0 {
		p.warn(m.waits[0].in, nil, m, "nothing sets up the mbarrier that this waits at, so the wait may end early, or never")
	}
	return len(m.setUps) == 0
}

// lacksArrivals compares the count of an mbarrier with the most arrivals that there can be outside loops.
func (p *pass) lacksArrivals(m *mbarrier) bool {
	setUp := m.setUps[0].in
	wanted, ok := p.values.Operand(setUp.Instruction, setUp.SetsUp).Constant()
	if !ok || len(m.setUps) > 1 || p.widest().launch.axes > 1 {
		return false
	}
	// A wait for the phase before the first ends at once.
	wait := m.waits[0].in
	if operand := wait.Entry.Operand(label.Phase); operand != isa.NoOperand {
		if phase, isKnown := p.values.Operand(wait.Instruction, operand).Constant(); !isKnown || phase != 0 {
			return false
		}
	}
	most := int64(0)
	for _, a := range m.arrivals {
		if p.LoopOf(a.in.Block) != nil || a.in.has(label.Count) || a.in.has(label.CtaMask) {
			return false
		}
		most += int64(p.widest().reachAt(a.in).may.count())
	}
	if most < wanted {
		p.warn(wait, nil, m, "this waits for %s, but at most %d can come, so it never ends", phrase.Count(int(wanted), "arrival"), most).
			note(setUp, "the mbarrier is set up here")
	}
	return most < wanted
}

// lacksBytes compares the bytes that one thread announces with those of the copies that it starts in the same block.
func (p *pass) lacksBytes(m *mbarrier) {
	if len(m.expectations) != 1 || len(m.signals) == 0 {
		return
	}
	expect := m.expectations[0].in
	wanted, ok := p.values.Operand(expect.Instruction, expect.ExpectsBytes).Constant()
	var copied int64
	for _, signal := range m.signals {
		data := p.newAccess(signal.in, &signal.in.accesses[0])
		isLocal := data.Object == "" && data.variable != nil && !signal.in.has(label.CtaMask)
		ok = ok && isLocal && data.bytes > 0 && signal.in.Block == expect.Block && signal.in.Guard == nil && expect.Guard == nil
		copied += data.bytes
	}
	if !ok || copied == wanted {
		return
	}
	outcome := "the wait never ends"
	if copied > wanted {
		outcome = "the wait may end before the data is there, or never"
	}
	p.warn(expect, nil, m, "the mbarrier is told to expect %s, but the copies bring %d, so %s",
		phrase.Count(int(wanted), "byte"), copied, outcome).
		note(m.signals[0].in, "the first copy starts here")
}
