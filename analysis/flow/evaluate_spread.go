package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/isa"
)

// spreadOfResults returns between which threads the instruction's unknown results may differ.
func (e evaluator) spreadOfResults() spreadLevel {
	switch {
	case e.isCollective && (e.maskOperand == isa.NoOperand || e.takesWholeWarp()):
		return perWarp
	case e.alwaysDivergent:
		return perThread
	}
	return e.spreadOfSources()
}

// spreadOfSources returns between which threads any operand that the instruction reads may differ.
func (e evaluator) spreadOfSources() (spread spreadLevel) {
	for r, ref := range e.in.Refs {
		if ref.Role&isa.RoleRead != 0 && ref.Operand != analysis.GuardOperand {
			spread = max(spread, e.values.Read(e.in, r).level())
		}
	}
	return spread
}

// shuffle evaluates "shfl d, value, lane, limit, mask". The result is an unknown that is the same in a whole warp, if
// all lanes offer the same value or all read the same lane. Otherwise shuffle reports false.
func (e evaluator) shuffle() (Value, bool) {
	value, lane := e.source(0), e.source(1)
	limit, isConstant := e.source(2).Constant()
	isOneSegment := isConstant && limit == warpSize-1 // any other limit splits the warp, or leaves lanes out
	readsOneLane := e.shufflesByIndex && isOneSegment && lane.level() <= perWarp
	isUniform := e.takesWholeWarp() && (readsOneLane || value.level() <= perWarp)
	return unknown(e.id(), e.resultType().Bits, perWarp), isUniform
}

// takesWholeWarp reports whether the instruction's mask names every lane.
func (e evaluator) takesWholeWarp() bool {
	mask, ok := e.values.Operand(e.in, e.maskOperand).Constant()
	return ok && int32(mask) == -1
}
