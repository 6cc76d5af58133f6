package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// step is the evaluation of one instruction.
type step struct {
	*Values
	*recipe
	in *analysis.Instruction
}

// evaluate works out and stores all that an instruction writes.
func (v *Values) evaluate(in *analysis.Instruction) {
	s := step{v, recipes.Get(in.Entry, recipeOf), in}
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
				result.zeros = s.promisedZeros()
			}
		}
		if in.Guard != nil {
			result = choose(v.Guard(in), result, v.Read(in, r), mix(v.idOf(d), 1))
		}
		v.set(d, result)
	}
}

// resultFor returns what one register gets of the computed value.
func (s step) resultFor(ref analysis.Ref, computed Value) (Value, bool) {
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
func (s step) isScalar(operand int) bool {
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
func (s step) source(n int) Value {
	i := s.sources[n]
	t := s.types[i]
	value := s.operand(s.in, i)
	if value.bits == 0 {
		return unknown(mix(s.idOfInstruction(s.in), uint64(n)), t.Bits, s.spreadOfReads())
	}
	return resize(value, integer{Bits: value.bits}, t.Bits)
}

// widened returns a source in the type of the result.
func (s step) widened(n int) Value {
	return resize(s.source(n), s.types[s.sources[n]], s.types[s.result].Bits)
}

// compute returns the instruction's first result, if the grammar says which operation computes it.
func (s step) compute() (Value, bool) {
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

// field returns the constant start and width of a bit field that lies within the result.
func (s step) field(first int) (start, width int64, ok bool) {
	start, startKnown := s.source(first).Constant()
	width, widthKnown := s.source(first + 1).Constant()
	size := int64(s.types[s.result].Bits)
	return start, width, startKnown && widthKnown && 0 <= start && 0 < width && width <= size-start
}

func (s step) extract() (Value, bool) {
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

func (s step) insert() (Value, bool) {
	start, width, ok := s.field(2)
	if !ok {
		return Value{}, false
	}
	mask := constant(int64(lowMask(uint8(width))<<start), s.types[s.result].Bits)
	field := bitwise(opAnd, shiftLeft(s.source(0), constant(start, 32)), mask)
	return bitwise(opOr, bitwise(opAnd, s.source(1), not(mask)), field), true
}

// shuffle reports true only if the result is uniform: all lanes offer the same value, or all read the same lane.
func (s step) shuffle() (Value, bool) {
	limit, isConstant := s.source(2).Constant()
	broadcasts := s.broadcasts && isConstant && limit == warpSize-1 && s.source(1).level() <= perWarp
	isUniform := s.takesWholeWarp() && (broadcasts || s.source(0).level() <= perWarp)
	return unknown(s.idOfInstruction(s.in), s.types[s.result].Bits, perWarp), isUniform
}

// takesWholeWarp reports whether the instruction's mask names every lane.
func (s step) takesWholeWarp() bool {
	mask, ok := s.Operand(s.in, s.mask).Constant()
	return ok && int32(mask) == -1
}

// windowZeros is how many low bits are 0, at the least, in the generic address at which a state space starts.
const windowZeros = 16

// convertAddress adds or subtracts the start of a state space's window, which is 0 only for global memory.
func (s step) convertAddress(toGeneric bool) Value {
	address := s.source(0)
	isRightKind := address.space == s.space && (address.generic != toGeneric || s.space == inGlobal)
	switch {
	case address.isPure(), !isRightKind && address.isAddress():
		address = unknown(s.idOfInstruction(s.in), address.bits, address.level())
	case address.variable == nil && s.space != inGlobal: // with a variable, the flag generic says which address is meant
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

func (s step) peerAddress() Value {
	own := s.source(0)
	low, count := own.LowBits()
	peer := unknown(s.idOfInstruction(s.in), own.bits, s.spreadOfReads())
	const commonBits = 7 // of the addresses of one variable in two blocks
	peer = peer.endingIn(int64(low), uint8(min(count, commonBits)))
	peer.space, peer.generic = inShared, s.space == 0
	return peer
}

// isInSpace decides an isspacep of a 64-bit generic address that lies in or just after its variable.
// The windows of parameters and constants may lie within that of global memory.
func (s step) isInSpace() (Value, bool) {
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
	return constant(truth(address.space == s.space), 1), address.space == s.space || isApart(address.space) || isApart(s.space)
}

// unknownFor returns the id of an unknown result. Two loads of the same parameter of a kernel get the same one.
func (s step) unknownFor(ref analysis.Ref, d Def) uint64 {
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

// promisedZeros returns how many low bits of a pointer that is loaded from a parameter are 0, by its ".ptr .align".
func (s step) promisedZeros() uint8 {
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

// spreadOfResults returns between which threads the results differ, where they are new unknowns.
func (s step) spreadOfResults() level {
	switch {
	case s.isCollective && (s.mask == isa.NoOperand || s.takesWholeWarp()):
		return perWarp
	case s.isCollective, s.spread == perThread:
		return perThread
	}
	return s.spreadOfReads()
}

func (s step) spreadOfReads() (spread level) {
	for r, ref := range s.in.Refs {
		if ref.Role&isa.RoleRead != 0 && ref.Operand != analysis.GuardOperand {
			spread = max(spread, s.levelOf(s.in, r))
		}
	}
	return spread
}
