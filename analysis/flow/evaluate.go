package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// evaluator computes the results of one instruction from the values of its operands.
type evaluator struct {
	*Values
	*decoded
	in *analysis.Instruction
}

// evaluate computes and stores the value of each register that an instruction writes.
func (v *Values) evaluate(in *analysis.Instruction) {
	s := evaluator{v, decodedEntries.Get(in.Entry, decode), in}
	computed, isComputed := s.compute()
	spread, spreadKnown := perCTA, false
	for r, ref := range in.Refs {
		d := v.chains.Written(in, r)
		if d == NoDef {
			continue
		}
		result, ok := Value{}, false
		if isComputed {
			result, ok = s.resultFor(ref, computed)
		}
		if !ok {
			if !spreadKnown {
				spread, spreadKnown = s.spreadOfResults(), true
			}
			result = unknown(s.unknownFor(ref, d), v.widths[ref.Name], spread)
			if s.loadSpace == inParam {
				result.zeros = s.declaredAlignment()
			}
		}
		if in.Guard != nil {
			result = choose(v.Guard(in), result, v.Read(in, r), mix(v.idOf(d), 1))
		}
		v.set(d, result)
	}
}

// resultFor returns the part of the computed value that goes to one written register. It reports false if that register
// gets something else, as the carry flag does.
func (s evaluator) resultFor(ref analysis.Ref, computed Value) (Value, bool) {
	t, width := s.types[s.result], s.widths[ref.Name]
	switch {
	case s.operation == isa.OperationCompare && int(ref.Operand) == s.result+1:
		return not(computed), true
	case int(ref.Operand) != s.result:
		return Value{}, false
	case s.operation == isa.OperationUnpack:
		whole := integer{Bits: computed.bits}
		if ref.Element > 0 {
			computed = nonLinear(opShiftRight, whole, computed, constant(int64(ref.Element)*int64(width), 32))
		}
		return resize(computed, whole, width), width < whole.Bits
	case !s.isScalar(s.result):
		return Value{}, false
	}
	return resize(computed, t, width), true
}

// isScalar reports whether an operand is neither a vector in braces nor a vector register.
func (s evaluator) isScalar(operand int) bool {
	if _, inBraces := s.in.Operands[operand].(*ast.Vector); inBraces {
		return false
	}
	count := 0
	for _, ref := range s.in.Refs {
		if int(ref.Operand) == operand {
			count++
		}
	}
	return count <= 1
}

// source returns the nth operand that the instruction reads, in that operand's type.
func (s evaluator) source(n int) Value {
	i := s.sources[n]
	t := s.types[i]
	value := s.operand(s.in, i)
	if value.bits == 0 {
		return unknown(mix(s.idOfInstruction(s.in), uint64(n)), t.Bits, s.spreadOfReads())
	}
	return resize(value, integer{Bits: value.bits}, t.Bits)
}

// widened returns the nth source, converted to the width of the result.
func (s evaluator) widened(n int) Value {
	return resize(s.source(n), s.types[s.sources[n]], s.types[s.result].Bits)
}

// compute returns the instruction's first result, if the grammar says which operation computes it.
func (s evaluator) compute() (Value, bool) {
	if s.operation == "" {
		return Value{}, false
	}
	t := s.types[s.result]
	switch s.operation {
	case isa.OperationCopy:
		return s.source(0), s.isScalar(s.sources[0])
	case isa.OperationUnpack:
		return s.source(0), true
	case isa.OperationConvert:
		return s.widened(0), true
	case isa.OperationAdd:
		return add(s.source(0), s.source(1)), true
	case isa.OperationSub:
		return subtract(s.source(0), s.source(1)), true
	case isa.OperationMul:
		return multiply(s.widened(0), s.widened(1)), true
	case isa.OperationMulAdd:
		return add(multiply(s.widened(0), s.widened(1)), s.source(2)), true
	case isa.OperationShiftLeft:
		return shiftLeft(s.source(0), s.source(1)), true
	case isa.OperationAnd:
		return bitwise(opAnd, s.source(0), s.source(1)), true
	case isa.OperationOr:
		return bitwise(opOr, s.source(0), s.source(1)), true
	case isa.OperationXor:
		return bitwise(opXor, s.source(0), s.source(1)), true
	case isa.OperationNot:
		return not(s.source(0)), true
	case isa.OperationNeg:
		return scale(s.source(0), -1), true
	case isa.OperationAbs:
		return nonLinear(opMax, t, s.source(0), scale(s.source(0), -1)), true
	case isa.OperationCompare:
		return s.compare(), true
	case isa.OperationSelect:
		return choose(s.source(2), s.source(0), s.source(1), s.idOfInstruction(s.in)), true
	case isa.OperationExtract:
		return s.extract()
	case isa.OperationInsert:
		return s.insert()
	case isa.OperationShuffle:
		return s.shuffle()
	case isa.OperationToGeneric, isa.OperationFromGeneric:
		return s.convertAddress(s.operation == isa.OperationToGeneric), true
	case isa.OperationPeerAddress:
		return s.peerAddress(), true
	case isa.OperationInSpace:
		return s.isInSpace()
	case isa.OperationMulHigh, isa.OperationDiv, isa.OperationRem, isa.OperationMin, isa.OperationMax, isa.OperationShiftRight:
		return nonLinear(s.op.Kind, t, s.source(0), s.source(1)), true
	}
	return Value{}, false
}

// field reads the start and the width of a bit field from two sources. It reports false unless both are constants and
// the field lies within the result.
func (s evaluator) field(first int) (start, width int64, ok bool) {
	start, startKnown := s.source(first).Constant()
	width, widthKnown := s.source(first + 1).Constant()
	size := int64(s.types[s.result].Bits)
	return start, width, startKnown && widthKnown && 0 <= start && 0 < width && width <= size-start
}

// extract evaluates an unsigned bfe as a shift and a mask.
func (s evaluator) extract() (Value, bool) {
	t := s.types[s.result]
	start, width, ok := s.field(1)
	if !ok || t.Signed {
		return Value{}, false
	}
	field := s.source(0)
	if start > 0 {
		field = nonLinear(opShiftRight, t, field, constant(start, 32))
	}
	return bitwise(opAnd, field, constant(int64(lowMask(uint8(width))), t.Bits)), true
}

// insert evaluates bfi as a shift and two masks.
func (s evaluator) insert() (Value, bool) {
	start, width, ok := s.field(2)
	if !ok {
		return Value{}, false
	}
	mask := constant(int64(lowMask(uint8(width))<<start), s.types[s.result].Bits)
	field := bitwise(opAnd, shiftLeft(s.source(0), constant(start, 32)), mask)
	return bitwise(opOr, bitwise(opAnd, s.source(1), not(mask)), field), true
}

// shuffle returns an unknown that is the same in a whole warp. It reports false unless all lanes offer the same value,
// or all read the same lane.
func (s evaluator) shuffle() (Value, bool) {
	limit, isConstant := s.source(2).Constant()
	broadcasts := s.broadcasts && isConstant && limit == warpSize-1 && s.source(1).level() <= perWarp
	isUniform := s.takesWholeWarp() && (broadcasts || s.source(0).level() <= perWarp)
	return unknown(s.idOfInstruction(s.in), s.types[s.result].Bits, perWarp), isUniform
}

// takesWholeWarp reports whether the instruction's mask names every lane.
func (s evaluator) takesWholeWarp() bool {
	mask, ok := s.Operand(s.in, s.mask).Constant()
	return ok && int32(mask) == -1
}

// windowZeros is a lower bound on the trailing zeros of the generic address at which a state space starts.
const windowZeros = 16

// convertAddress evaluates cvta. It adds or subtracts the generic address at which the state space starts, which is 0
// only for global memory.
func (s evaluator) convertAddress(toGeneric bool) Value {
	address := s.source(0)
	isRightKind := address.space == s.space && (address.generic != toGeneric || s.space == inGlobal)
	switch {
	case address.isPure(), !isRightKind && address.isAddress():
		address = unknown(s.idOfInstruction(s.in), address.bits, address.level())
	case address.variable == nil && s.space != inGlobal: // a variable needs no offset, since the field generic says which address is meant
		start := unknown(mix(uint64(s.space), 3), address.bits, perCTA)
		start.zeros, address.space = windowZeros, 0
		if !toGeneric {
			start = scale(start, -1)
		}
		address = add(address, start)
	}
	address.zeros = min(address.zeros, windowZeros)
	address.space, address.generic = s.space, toGeneric
	if s.space == inLocal {
		address.spread = perThread
	}
	return address
}

// peerAddress evaluates mapa, which gives the same location in the shared memory of another block.
func (s evaluator) peerAddress() Value {
	own := s.source(0)
	low, count := own.LowBits()
	peer := unknown(s.idOfInstruction(s.in), own.bits, s.spreadOfReads())
	const commonBits = 7 // a variable's addresses in two blocks agree in this many low bits
	peer = peer.withLowBits(int64(low), uint8(min(count, commonBits)))
	peer.space, peer.generic = inShared, s.space == 0
	return peer
}

// isInSpace evaluates isspacep, and reports whether the answer is certain. That needs a 64-bit generic address within
// or near a known variable. Even then, parameters and constants may count as global memory too.
func (s evaluator) isInSpace() (Value, bool) {
	isApart := func(w window) bool { return w == inShared || w == inLocal }
	address := s.Operand(s.in, s.sources[0])
	limit := extentOf(address.variable).Size
	if isApart(address.space) {
		limit = max(limit, 1<<windowZeros) // these two windows are far larger than the memory behind them
	}
	low, high, bounded := address.Range()
	if !address.generic || address.bits < 64 || address.variable == nil || address.rest != 0 || !bounded || low < 0 || high >= limit {
		return Value{}, false
	}
	return constant(predicateValue(address.space == s.space), 1), address.space == s.space || isApart(address.space) || isApart(s.space)
}

// unknownFor returns the id of an unknown result. Two loads of the same kernel parameter get the same id.
func (s evaluator) unknownFor(ref analysis.Ref, d Def) uint64 {
	if s.loadSpace == inParam {
		if address := s.Operand(s.in, s.load.Operand); address.space == inParam && address.isFixedAddress() {
			t := s.types[max(ref.Operand, 0)]
			address.offset += int64(ref.Element) * int64(t.Bits/8)
			t.Signed = t.Signed && t.Bits < s.widths[ref.Name] // the sign matters only in a wider register
			return mix(address.fingerprint(), operatorID(opExtend, t))
		}
	}
	return s.idOf(d)
}

// declaredAlignment returns the trailing zeros that a parameter's ".ptr .align" promises for the pointer loaded from
// it.
func (s evaluator) declaredAlignment() uint8 {
	address := s.Operand(s.in, s.load.Operand)
	if address.variable == nil || address.offset != 0 || !address.isFixedAddress() {
		return 0
	}
	decl, ok := address.variable.Stmt.(*ast.Declaration)
	if !ok || decl.Pointee == nil || decl.Pointee.Align == nil || !s.isScalar(s.result) {
		return 0
	}
	return lowZeros(int64(max(decl.Pointee.Align.Uint64(), 1)))
}

// spreadOfResults returns between which threads the instruction's unknown results may differ.
func (s evaluator) spreadOfResults() level {
	switch {
	case s.isCollective && (s.mask == isa.NoOperand || s.takesWholeWarp()):
		return perWarp
	case s.isCollective, s.spread == perThread:
		return perThread
	}
	return s.spreadOfReads()
}

// spreadOfReads returns between which threads any operand that the instruction reads may differ.
func (s evaluator) spreadOfReads() (spread level) {
	for r, ref := range s.in.Refs {
		if ref.Role&isa.RoleRead != 0 && ref.Operand != analysis.GuardOperand {
			spread = max(spread, s.Read(s.in, r).level())
		}
	}
	return spread
}
