package lint

import (
	"fmt"
	"slices"
	"strconv"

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
}

func (p *pass) examineLimit(in instruction, l limit) {
	if r := in.refIn(l.operand); r < 0 || p.Graph.Names[in.Refs[r].Name].IsPredicate() {
		return
	}
	value := p.values.Operand(in.Instruction, l.operand)
	n, isConstant := value.Constant()
	if isConstant && l.allows(n) {
		return
	}
	s := p.widest().firstTrip()
	if !isConstant {
		s = p.likely().firstTrip()
		value = s.values.Operand(in.Instruction, l.operand)
		_, isConstant = value.Constant()
	}
	here := s.reachAt(in)
	if value.Rest().ID != 0 || value.Variable() != nil || !isConstant && (here.doubt > byInput || value.UsesBlockSize() && !p.launch.isStated) {
		return
	}
	column := s.sample.Column(value)
	for thread := range here.may.all() {
		if l.allows(column.At(thread)) {
			continue
		}
		where := ""
		if !isConstant {
			where = " in " + s.threadName(thread)
		}
		p.warn(in, in.Operands[l.operand], l.operand, "this register holds %d%s, but the operand must be %s; what the instruction does then is undefined",
			column.At(thread), where, l)
		return
	}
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
