package lint

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

var misalignedRule = Rule{
	Code:    "misaligned",
	Summary: "an access that its address's known bits or its variable's alignment do not allow",
	run:     findMisaligned,
}

func findMisaligned(p *pass) {
	var recent [4]*access
	for i := range p.accesses {
		a := &p.accesses[i]
		if a.align <= 1 || a.Object != "" && a.Object != isa.ObjectMbarrier || isAligned(a.address, a.align) {
			continue
		}
		if !p.hasBadLowBits(a) && !p.hasWeakVariable(a) && !p.hasBadStep(a) {
			for _, previous := range recent {
				p.contradicts(previous, a)
			}
		}
		recent[i%len(recent)] = a
	}
}

func distance(bytes int64) string { return phrase.Count(int(max(bytes, -bytes)), "byte") }

func isAligned(address flow.Value, align int64) bool {
	low, count := address.LowBits()
	return count >= bits.TrailingZeros64(uint64(align)) && int64(low)&(align-1) == 0
}

// hasBadLowBits looks for a thread whose address is off, or for two whose addresses cannot both be right.
func (p *pass) hasBadLowBits(a *access) bool {
	if isAligned(a.address.Known(), a.align) {
		return false
	}
	rest := a.address.Rest()
	sure := min(a.align, int64(1)<<min(rest.Zeros, 32)) // the rest is a multiple of this
	if rest.ID == 0 && a.variable != nil && a.variable.Space.Base() != isa.Param {
		sure = a.align // a variable that does not start so is no better
	}
	if (rest.Spread != isa.PerCTA || a.address.Known().Spread() == isa.PerCTA) && isAligned(a.address.Known(), sure) {
		return false
	}
	s := p.likely()
	here := s.reachAt(a.in)
	if here.may.isEmpty() {
		s = p.widest()
		here = s.reachAt(a.in)
	}
	threads, column := a.users(here.may), s.sample.Column(a.address)
	first, bad, odd := threads.first(), threadSet{}, -1
	for thread := range threads.all() {
		if column.At(thread)&(sure-1) != 0 {
			bad.add(thread)
		}
		if odd < 0 && (column.At(thread)-column.At(first))&(a.align-1) != 0 {
			odd = thread
		}
	}
	// An unknown condition may be just the test that keeps the wrong threads away.
	if here.doubt&byData != 0 && bad != threads {
		return false
	}
	switch thread := bad.first(); {
	case thread >= 0 && bad == threads && odd < 0:
		p.warnMisaligned(a, "it is %d past a multiple of %d", column.At(thread)&(sure-1), sure)
	case thread >= 0:
		p.warnMisaligned(a, "in %s it is %d past a multiple of %d", s.threadName(thread), column.At(thread)&(sure-1), sure)
	case odd >= 0 && rest.Spread == isa.PerCTA:
		p.warnMisaligned(a, "those of %s and %s are %s apart", s.threadName(first), s.threadName(odd), distance(column.At(odd)-column.At(first)))
	default:
		return false
	}
	return true
}

// hasWeakVariable looks for a variable that is declared with less alignment than the access needs.
// Dynamic shared memory starts where the driver puts it, and ptxas splits the loads of a parameter as it needs to.
func (p *pass) hasWeakVariable(a *access) bool {
	variable := a.variable
	if variable == nil || variable.Space.Base() == isa.Param {
		return false
	}
	extent, address := extentOf(variable), a.address
	if extent.Align >= a.align || extent.Size == 0 || a.isShared() && a.isOrdinary() && !p.canBeDisplaced(variable, a.align) {
		return false
	}
	if address.Rest().ID != 0 {
		address = p.widest().firstTrip().values.Operand(a.in.Instruction, a.Operand)
	}
	if address.Rest().ID != 0 && !p.addsMultiple(a) || !p.isSurelyRun(a.in) {
		return false
	}
	p.warnMisaligned(a, "%s is aligned only to %d", nameOf(variable), extent.Align).
		noteDeclaration(variable).advise("declare it with `.align %d`", a.align)
	return true
}

// isOrdinary reports whether a is a load or a store such as a compiler makes of a cast pointer.
func (a *access) isOrdinary() bool {
	opensAssembly := func(c ast.Comment) bool { return strings.Contains(c.Text, "begin inline asm") }
	trivia := a.in.Base().Trivia
	return a.in.Starts == "" && a.in.Together == "" && (trivia == nil || !slices.ContainsFunc(trivia.Before, opensAssembly))
}

// addsMultiple reports whether an address is its variable plus a multiple of the alignment, and so no better aligned than that.
func (p *pass) addsMultiple(a *access) bool {
	sum, ok := p.sourceOf(a.in, a.Operand)
	if !ok || sum.Computes != isa.OperationAdd {
		return false
	}
	base, index := p.values.Operand(sum.Instruction, 1), p.values.Operand(sum.Instruction, 2)
	if base.Variable() == nil {
		base, index = index, base
	}
	return base.Rest().ID == 0 && isAligned(index, a.align)
}

// canBeDisplaced reports whether some order of the function's shared variables leaves one of them off an alignment.
// Shared memory itself starts well aligned, and much working code relies on that.
func (p *pass) canBeDisplaced(variable *check.Symbol, align int64) bool {
	return p.spend(len(p.Graph.Names)) && slices.ContainsFunc(p.Graph.Names, func(name analysis.Name) bool {
		other := name.Symbol
		return other != nil && other != variable && other.Space.Base() == isa.Shared && extentOf(other).Size%align != 0
	})
}

// isSurelyRun reports whether some thread runs in, at least for some input.
func (p *pass) isSurelyRun(in instruction) bool {
	here := p.widest().reachAt(in)
	return !here.may.isEmpty() && here.doubt&byData == 0
}

// hasBadStep looks for an address that each trip of a loop moves by too little.
func (p *pass) hasBadStep(a *access) bool {
	// Working out two trips for every pointer would be slow, so only those that the loop itself advances are tried.
	if _, isComputed := p.sourceOf(a.in, a.Operand); isComputed && a.variable == nil {
		return false
	}
	loop := p.LoopOf(a.in.Block)
	if loop == nil || a.in.Guard != nil || !p.PostDominators().Dominates(a.in.Block, loop.Header) {
		return false
	}
	first := p.widest().firstTrip()
	second := first.nextTrip(loop)
	x, y := first.values.Operand(a.in.Instruction, a.Operand), second.values.Operand(a.in.Instruction, a.Operand)
	if x.Rest().ID != y.Rest().ID {
		return false
	}
	thread := a.users(second.reachAt(a.in).may).first()
	if thread < 0 {
		return false
	}
	step := second.sample.Column(y).At(thread) - first.sample.Column(x).At(thread)
	if step&(a.align-1) == 0 {
		return false
	}
	p.warnMisaligned(a, "each trip of the loop moves it by %d", step)
	return true
}

// contradicts looks at two neighbouring accesses from one unknown pointer, which no value of it aligns both.
func (p *pass) contradicts(previous, a *access) {
	if previous == nil || previous.in.Block != a.in.Block || previous.in.Guard != nil || a.in.Guard != nil {
		return
	}
	align, apart := min(a.align, previous.align), a.address.Offset()-previous.address.Offset()
	if apart&(align-1) == 0 || !keepInStep(a.address, previous.address, align) {
		return
	}
	s := p.widest()
	if thread := s.reachAt(a.in).may.first(); thread >= 0 {
		apart = s.sample.Column(a.address).At(thread) - s.sample.Column(previous.address).At(thread)
		p.warnMisaligned(a, "it is %s from one that must be a multiple of %d", distance(apart), align).note(previous.in, "that one is used here")
	}
}

// keepInStep reports whether two addresses differ only by their offsets and by multiples of an alignment.
func keepInStep(x, y flow.Value, align int64) bool {
	stepsWhole := func(v flow.Value) bool {
		_, count := v.Known().LowBits()
		return count >= bits.TrailingZeros64(uint64(align))
	}
	return x.DiffersByConstant(y) || x.Variable() == y.Variable() && x.Rest().ID == y.Rest().ID && stepsWhole(x) && stepsWhole(y)
}

func (p *pass) warnMisaligned(a *access, format string, args ...any) *finding {
	return p.warn(a.in, a.operand(), a.address.Variable(),
		"this %s needs an address that is a multiple of %d, but %s; a misaligned address stops the kernel",
		a.noun(), a.align, fmt.Sprintf(format, args...))
}
