package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// This file has the transfer function of the analysis, which gives the values that an instruction writes from those that
// it reads. If the grammar says which operation the instruction computes, that operation is applied to the Values of the
// sources, with the arithmetic of algebra.go. Any other result is a new unknown. Addresses are handled in
// evaluate_address.go, and evaluate_spread.go says whether an unknown differs between threads.

// evaluator is the transfer function for one instruction.
type evaluator struct {
	*decoded // what the grammar says about the instruction
	in       *analysis.Instruction
	values   *Values
}

// evaluate computes and stores the value of each register that an instruction writes.
func (v *Values) evaluate(in *analysis.Instruction) {
	e := evaluator{decodedEntries.Get(in.Entry, decode), in, v}
	computed, isComputed := e.compute()

	// All unknown results have the same spread. It is found only once, since an mma has hundreds of operands.
	var spread spreadLevel
	hasSpread := false

	for r, ref := range in.Refs {
		d := v.chains.Written(in, r)
		if d == NoDef {
			continue
		}
		var result Value
		ok := false
		if isComputed {
			result, ok = e.resultFor(ref, computed)
		}
		if !ok {
			if !hasSpread {
				spread, hasSpread = e.spreadOfResults(), true
			}
			result = unknown(v.idOf(d), v.widths[ref.Name], spread)
			if e.loadSpace == inParam {
				result = e.loadedParameter(ref, result)
			}
		}
		if in.Guard != nil { // the register keeps its old value where the guard is false
			result = choose(v.Guard(in), result, v.Read(in, r), hash(v.idOf(d), 1))
		}
		v.set(d, result)
	}
}

// compute returns the instruction's first result. It reports false if the result is an unknown.
func (e evaluator) compute() (Value, bool) {
	if e.operation == "" {
		return Value{}, false
	}
	t := e.resultType()
	switch e.operation {
	case isa.OperationCopy:
		return e.source(0), e.isScalar(e.sourceOperands[0])
	case isa.OperationUnpack:
		return e.source(0), true // resultFor cuts it into its elements
	case isa.OperationConvert:
		return e.widened(0), true
	case isa.OperationAdd:
		return add(e.source(0), e.source(1)), true
	case isa.OperationSub:
		return subtract(e.source(0), e.source(1)), true
	case isa.OperationMul:
		return multiply(e.widened(0), e.widened(1)), true
	case isa.OperationMulAdd:
		return add(multiply(e.widened(0), e.widened(1)), e.source(2)), true
	case isa.OperationShiftLeft:
		return shiftLeft(e.source(0), e.source(1)), true
	case isa.OperationAnd:
		return bitwise(opAnd, e.source(0), e.source(1)), true
	case isa.OperationOr:
		return bitwise(opOr, e.source(0), e.source(1)), true
	case isa.OperationXor:
		return bitwise(opXor, e.source(0), e.source(1)), true
	case isa.OperationNot:
		return not(e.source(0)), true
	case isa.OperationNeg:
		return scale(e.source(0), -1), true
	case isa.OperationAbs:
		return nonLinear(opMax, t, e.source(0), scale(e.source(0), -1)), true
	case isa.OperationCompare:
		return e.compare(), true
	case isa.OperationSelect:
		return choose(e.source(2), e.source(0), e.source(1), e.id()), true
	case isa.OperationExtract:
		return e.extractField()
	case isa.OperationInsert:
		return e.insertField()
	case isa.OperationShuffle:
		return e.shuffle()
	case isa.OperationToGeneric, isa.OperationFromGeneric:
		return e.convertAddress(e.operation == isa.OperationToGeneric), true
	case isa.OperationPeerAddress:
		return e.peerAddress(), true
	case isa.OperationInSpace:
		return e.isInSpace()
	case isa.OperationMulHigh, isa.OperationDiv, isa.OperationRem, isa.OperationMin, isa.OperationMax, isa.OperationShiftRight:
		return nonLinear(e.integerOp.Kind, t, e.source(0), e.source(1)), true
	}
	return Value{}, false
}

// resultFor returns what one written register gets of the value that compute returned. It reports false if that
// register gets something else, as the carry flag does.
func (e evaluator) resultFor(ref analysis.Ref, computed Value) (Value, bool) {
	width := e.values.widths[ref.Name]
	switch {
	case e.operation == isa.OperationCompare && int(ref.Operand) == e.resultOperand+1: // the q of "setp p|q"
		return not(computed), true
	case int(ref.Operand) != e.resultOperand:
		return Value{}, false
	case e.operation == isa.OperationUnpack: // an element of "mov.b64 {low, high}, whole"
		whole := integer{Bits: computed.bits}
		if ref.Element > 0 {
			computed = nonLinear(opShiftRight, whole, computed, constant(int64(ref.Element)*int64(width), 32))
		}
		return resize(computed, whole, width), width < whole.Bits
	case !e.isScalar(e.resultOperand):
		return Value{}, false
	}
	return resize(computed, e.resultType(), width), true // the register may be wider than the instruction's type
}

// id returns the id for an unknown that the instruction computes.
func (e evaluator) id() uint64 { return e.values.idOfInstruction(e.in) }

func (e evaluator) resultType() integer { return e.types[e.resultOperand] }

// isScalar reports whether an operand is neither a vector in braces nor a vector register.
func (e evaluator) isScalar(operand int) bool {
	if _, inBraces := e.in.Operands[operand].(*ast.Vector); inBraces {
		return false
	}
	count := 0
	for _, ref := range e.in.Refs {
		if int(ref.Operand) == operand {
			count++
		}
	}
	return count <= 1
}

// source returns the nth operand that the instruction reads, in that operand's type.
func (e evaluator) source(n int) Value {
	operand := e.sourceOperands[n]
	width := e.types[operand].Bits
	value := e.values.operand(e.in, operand)
	if !value.isSet() {
		return unknown(hash(e.id(), uint64(n)), width, e.spreadOfSources())
	}
	return resize(value, integer{Bits: value.bits}, width)
}

// widened returns the nth source, converted to the width of the result.
func (e evaluator) widened(n int) Value {
	return resize(e.source(n), e.types[e.sourceOperands[n]], e.resultType().Bits)
}

// relations expresses each comparison as "<" or "==", by swapping its operands or negating its result.
var relations = map[intop.Kind]struct{ less, swapped, negated bool }{
	intop.Equal:        {},
	intop.NotEqual:     {negated: true},
	intop.Less:         {less: true},
	intop.GreaterEqual: {less: true, negated: true},
	intop.Greater:      {less: true, swapped: true},
	intop.LessEqual:    {less: true, swapped: true, negated: true},
}

// compare evaluates a comparison of two integers.
func (e evaluator) compare() Value {
	relation := relations[e.integerOp.Kind]
	left, right := e.source(0), e.source(1)
	if relation.swapped {
		left, right = right, left
	}
	var result Value
	if relation.less {
		result = nonLinear(opLess, e.integerOp.Source, left, right)
	} else {
		result = compareEqual(left, right)
	}
	if relation.negated {
		return not(result)
	}
	return result
}

// bitField reads the start and the width of a bit field from the sources first and first+1. It reports false unless
// both are constants and the field lies within the result.
func (e evaluator) bitField(first int) (start, width int64, ok bool) {
	start, startKnown := e.source(first).Constant()
	width, widthKnown := e.source(first + 1).Constant()
	fits := 0 <= start && 0 < width && width <= int64(e.resultType().Bits)-start
	return start, width, startKnown && widthKnown && fits
}

// extractField evaluates an unsigned bfe as a shift and a mask.
func (e evaluator) extractField() (Value, bool) {
	t := e.resultType()
	start, width, ok := e.bitField(1)
	if !ok || t.Signed {
		return Value{}, false
	}
	field := e.source(0)
	if start > 0 {
		field = nonLinear(opShiftRight, t, field, constant(start, 32))
	}
	return bitwise(opAnd, field, constant(int64(lowMask(uint8(width))), t.Bits)), true
}

// insertField evaluates bfi as a shift and two masks.
func (e evaluator) insertField() (Value, bool) {
	start, width, ok := e.bitField(2)
	if !ok {
		return Value{}, false
	}
	mask := constant(int64(lowMask(uint8(width))<<start), e.resultType().Bits)
	field := bitwise(opAnd, shiftLeft(e.source(0), constant(start, 32)), mask)
	return bitwise(opOr, bitwise(opAnd, e.source(1), not(mask)), field), true
}
