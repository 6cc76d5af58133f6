package lint

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var rangeRule = Rule{
	Code:    "range",
	Summary: "a known value in a register that would be refused as a constant",
	run:     findOutOfRange,
}

func findOutOfRange(p *pass) {
	for _, in := range p.notable {
		for _, l := range in.limits {
			p.examineLimit(in, l)
		}
	}
	for _, b := range p.Order() {
		if last := lastCase(b); last >= 0 && len(b.Instructions) > 0 {
			p.examineLimit(p.lastOf(b), limit{0, []isa.Range{{Min: 0, Max: int64(last), Step: 1}}})
		}
	}
}

// lastCase returns the greatest index that the branch at the end of a block has a label for, or -1.
func lastCase(b *analysis.Block) int {
	last := -1
	for _, edge := range b.Succs {
		if len(edge.Cases) > 0 {
			last = max(last, slices.Max(edge.Cases))
		}
	}
	return last
}

const undefinedThen = "what the instruction does then is undefined"

func (p *pass) examineLimit(in instruction, l limit) {
	if r := in.refIn(l.operand); r < 0 || p.Graph.Names[in.Refs[r].Name].IsPredicate() {
		return
	}
	value, loop := p.values.Operand(in.Instruction, l.operand), p.LoopOf(in.Block)
	n, isConstant := value.Constant()
	switch {
	case isConstant && l.allows(n):
	case isConstant:
		p.breaksLimit(in, l, p.widest())
	case l.refusesLowBits(value) && p.isSurelyRun(in):
		p.warn(in, in.Operands[l.operand], l.operand, "this register never holds %s, as the operand must; %s", l, undefinedThen)
	case value.Rest().ID == 0:
		p.breaksLimit(in, l, p.likely())
	case loop != nil && !loop.Irreducible && p.widest().firstTrip().values.Operand(in.Instruction, l.operand).Rest().ID == 0:
		for _, s := range p.certainTrips(loop) {
			if _, isConstant := s.values.Operand(in.Instruction, l.operand).Constant(); !isConstant || p.breaksLimit(in, l, s) {
				return
			}
		}
	default:
		p.examineUnknown(in, l)
	}
}

// examineUnknown looks at a value that depends on the input, but only within bounds.
func (p *pass) examineUnknown(in instruction, l limit) {
	if bounds, ok := p.intervalOf(in, l.operand, maxTrace); ok && l.refusesAll(bounds) && p.isSurelyRun(in) {
		p.warn(in, in.Operands[l.operand], l.operand, "this register holds from %d to %d, but the operand must be %s; %s",
			bounds.low, bounds.high, l, undefinedThen)
	}
	for _, n := range p.choicesOf(in, l.operand) {
		if l.allows(n) {
			continue
		}
		// Any condition on the way may be the one that rules this choice out.
		if here := p.widest().reachAt(in); here.doubt == 0 && !here.may.isEmpty() {
			p.warn(in, in.Operands[l.operand], l.operand, "this register holds %d for some inputs, but the operand must be %s; %s", n, l, undefinedThen)
			return
		}
	}
}

// breaksLimit warns, and reports true, if a thread of the scene has a value that the limit refuses.
func (p *pass) breaksLimit(in instruction, l limit, s *scene) bool {
	value, here := s.values.Operand(in.Instruction, l.operand), s.reachAt(in)
	_, isConstant := value.Constant()
	if value.Variable() != nil || !isConstant && (here.doubt > byInput || value.UsesBlockSize() && !p.launch.isStated) {
		return false
	}
	column := s.sample.Column(value)
	for thread := range here.may.all() {
		if !l.allows(column.At(thread)) {
			where := ""
			if !isConstant {
				where = " in " + s.threadName(thread)
			}
			p.warn(in, in.Operands[l.operand], l.operand, "this register holds %d%s, but the operand must be %s; %s",
				column.At(thread), where, l, undefinedThen)
			return true
		}
		if isConstant {
			break
		}
	}
	return false
}

// refusesLowBits reports whether the limit is the multiples of a power of two, and a value is none.
func (l limit) refusesLowBits(value flow.Value) bool {
	low, _ := value.LowBits()
	r := l.values[0]
	return len(l.values) == 1 && r.Step > 1 && r.Step&(r.Step-1) == 0 && r.Min%r.Step == 0 && int64(low)%r.Step != 0
}

func (l limit) refusesAll(bounds interval) bool {
	return !slices.ContainsFunc(l.values, func(r isa.Range) bool { return r.Min <= bounds.high && bounds.low <= r.Max })
}

func (l limit) allows(n int64) bool {
	return slices.ContainsFunc(l.values, func(r isa.Range) bool { return r.Contains(n) || r.Contains(int64(uint32(n))) })
}

func (l limit) String() string {
	var parts []string
	for _, r := range l.values {
		switch {
		case r.Min == r.Max:
			parts = append(parts, strconv.FormatInt(r.Min, 10))
		case r.Step > 1:
			parts = append(parts, fmt.Sprintf("a multiple of %d from %d to %d", r.Step, r.Min, r.Max))
		default:
			parts = append(parts, fmt.Sprintf("from %d to %d", r.Min, r.Max))
		}
	}
	return phrase.Or(parts)
}
