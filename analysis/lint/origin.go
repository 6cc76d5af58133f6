package lint

import (
	"math"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The functions here follow an operand back through the instructions that made it, for what a [flow.Value] does not keep.

// sourceOf returns the one unguarded instruction that wrote an operand.
func (p *pass) sourceOf(in instruction, operand int) (instruction, bool) {
	ref := in.refIn(operand)
	if ref < 0 || in.isInVector(ref) {
		return instruction{}, false
	}
	return p.writerOf(in, ref)
}

// onEntering returns the one value that a merge at the top of a loop has on the first trip, or else [flow.NoDef].
func (p *pass) onEntering(loop *flow.Loop, merge flow.Def) flow.Def {
	entering := flow.NoDef
	for d := range p.chains.Merges(loop.Header) {
		if !p.spend(1) {
			break
		}
		if d != merge {
			continue
		}
		for i, input := range p.chains.Inputs(merge) {
			if i < len(loop.Header.Preds) && loop.Contains(loop.Header.Preds[i]) {
				continue
			}
			if entering != flow.NoDef && entering != input {
				return flow.NoDef
			}
			entering = input
		}
	}
	return entering
}

// firstSourceOf is sourceOf, on the first trip if a loop changes the operand.
func (p *pass) firstSourceOf(in instruction, operand int) (instruction, bool) {
	writer, ok := p.sourceOf(in, operand)
	ref, loop := in.refIn(operand), p.LoopOf(in.Block)
	if ok || ref < 0 || loop == nil {
		return writer, ok
	}
	if d := p.onEntering(loop, p.chains.Read(in.Instruction, ref)); d != flow.NoDef {
		if first := p.chains.Writer(d); first != nil && first.Guard == nil {
			return p.with(first), true
		}
	}
	return instruction{}, false
}

// hostPointerIn returns the load of the kernel's argument that an operand adds an index to.
func (p *pass) hostPointerIn(in instruction, operand, depth int) (instruction, bool) {
	writer, ok := p.firstSourceOf(in, operand)
	if !ok || depth == 0 {
		return instruction{}, false
	}
	switch writer.Computes {
	case isa.OperationCopy, isa.OperationConvert, isa.OperationToGeneric, isa.OperationFromGeneric:
		return p.hostPointerIn(writer, 1, depth-1)
	case isa.OperationMulAdd:
		return p.hostPointerIn(writer, 3, depth-1)
	case isa.OperationAdd:
		if p.isIndex(writer, 2) {
			return p.hostPointerIn(writer, 1, depth-1)
		}
		if p.isIndex(writer, 1) {
			return p.hostPointerIn(writer, 2, depth-1)
		}
	}
	return writer, p.loadsHostPointer(writer)
}

// isIndex reports whether an operand is surely no pointer.
func (p *pass) isIndex(in instruction, operand int) bool {
	if value := p.values.Operand(in.Instruction, operand); value.Rest().ID == 0 {
		return value.Variable() == nil
	}
	writer, ok := p.sourceOf(in, operand)
	return ok && (writer.Computes == isa.OperationMul || writer.Computes == isa.OperationShiftLeft)
}

func (p *pass) loadsHostPointer(in instruction) bool {
	const pointerBytes = 8
	if !p.kernel || len(in.accesses) != 1 || in.accesses[0].Bytes != pointerBytes {
		return false
	}
	parameter := p.values.Operand(in.Instruction, in.accesses[0].Operand).Variable()
	if parameter == nil || !parameter.IsParameter() || p.sizeOf(parameter) != pointerBytes {
		return false
	}
	pointee := parameter.Stmt.(*ast.Declaration).Pointee
	return pointee == nil || pointee.Space == isa.Generic || pointee.Space == isa.Global
}

// interval is the least and the greatest that a number can be.
type interval struct{ low, high int64 }

// intervalOf returns bounds on an operand whatever the input is, such as a mask or a remainder sets. For an address they
// are counted from its variable. It reports false unless they lie between 0 and the greatest int32, where nothing wraps round.
func (p *pass) intervalOf(in instruction, operand, depth int) (interval, bool) {
	value := p.values.Operand(in.Instruction, operand)
	if value.Rest().ID == 0 {
		low, high, ok := value.Range()
		return interval{low, high}, ok && low >= 0
	}
	writer, ok := p.sourceOf(in, operand)
	if !ok || depth == 0 || !p.spend(16) {
		return interval{}, false
	}
	result, ok := p.intervalOfResult(writer, depth-1)
	// An address may add a constant to its register.
	added := value.Offset() - p.values.Read(in.Instruction, in.refIn(operand)).Offset()
	result = interval{result.low + added, result.high + added}
	return result, ok && result.low >= 0 && result.high <= math.MaxInt32
}

func (p *pass) intervalOfResult(in instruction, depth int) (interval, bool) {
	if in.Computes == "" || in.Entry.Type(0).IsFloat() || in.Entry.Type(0).Bits() < 32 || in.Entry.Type(0).Lanes() > 1 {
		return interval{}, false
	}
	a, hasA := p.intervalOf(in, 1, depth)
	switch in.Computes {
	case isa.OperationCopy, isa.OperationToGeneric, isa.OperationFromGeneric:
		return a, hasA
	case isa.OperationConvert:
		return a, hasA && in.Entry.Type(1).Bits() >= 32
	}
	b, hasB := p.intervalOf(in, 2, depth)
	switch in.Computes {
	case isa.OperationAnd:
		return interval{0, b.high}, hasB && p.isNumber(in, 1)
	case isa.OperationRem:
		return interval{0, b.high - 1}, hasB && b.low > 0 && (hasA || !in.Entry.Type(0).IsSigned())
	case isa.OperationAdd:
		return interval{a.low + b.low, a.high + b.high}, hasA && hasB
	case isa.OperationOr:
		return interval{max(a.low, b.low), a.high + b.high}, hasA && hasB && p.isNumber(in, 1)
	case isa.OperationMul:
		return interval{a.low * b.low, a.high * b.high}, hasA && hasB
	case isa.OperationMulAdd:
		c, hasC := p.intervalOf(in, 3, depth)
		return interval{a.low*b.low + c.low, a.high*b.high + c.high}, hasA && hasB && hasC
	case isa.OperationShiftLeft:
		return interval{a.low << b.low, a.high << b.high}, hasA && hasB && b.high < 32
	}
	return interval{}, false
}

// isNumber reports whether an operand is not known to be an address.
func (p *pass) isNumber(in instruction, operand int) bool {
	return p.values.Operand(in.Instruction, operand).Variable() == nil
}

// choicesOf returns the constants that a selection on an unknown condition may put in an operand.
func (p *pass) choicesOf(in instruction, operand int) (choices []int64) {
	writer, ok := p.sourceOf(in, operand)
	if !ok || writer.Computes != isa.OperationSelect {
		return nil
	}
	for _, arm := range [...]int{1, 2} {
		if n, isConstant := p.values.Operand(writer.Instruction, arm).Constant(); isConstant {
			choices = append(choices, n)
		}
	}
	return choices
}
