package flow

// This file does arithmetic on Values, modulo their width. The operands must be set, and must have the same width.
// If a result cannot be written as the four parts of a Value, it becomes a new unknown.
//
// The known part of a value is its constant plus its function of the thread. A value with no other part is pure.

// add returns a+b.
func add(a, b Value) Value {
	if b.variable != nil || !a.isAddress() {
		a, b = b, a // the address, if there is one, comes first
	}
	if a.variable != nil && b.isAddress() || isTooDeep(a, b) ||
		!keepsFingerprint(a.rest+b.rest, 1) || !keepsFingerprint(a.thread.identity()+b.thread.identity(), 1) {
		return opaque(opAdd, integer{Bits: a.bits}, a, b)
	}
	if b.space != 0 { // the sum of two addresses is not an address
		a.space, a.generic = 0, false
	}
	a.offset, a.thread = signExtend(a.offset+b.offset, a.bits), sum(a.thread, b.thread)
	a.rest, a.zeros, a.spread = a.rest+b.rest, min(a.zeros, b.zeros), max(a.spread, b.spread)
	if a.isPure() {
		return a.known()
	}
	return a
}

// subtract returns a-b. Two addresses in one variable cancel, and leave the distance between them.
func subtract(a, b Value) Value {
	if b.isAddress() {
		if a.variable != b.variable || a.generic != b.generic {
			return opaque(opSub, integer{Bits: a.bits}, a, b)
		}
		a.variable, b.variable, a.space, a.generic = nil, nil, 0, false // the distance between two addresses
	}
	return add(a, scale(b, -1))
}

// not returns the bitwise complement of a, which is -a-1.
func not(a Value) Value { return add(scale(a, -1), constant(-1, a.bits)) }

// scale returns a times a constant.
func scale(a Value, factor int64) Value {
	switch {
	case factor == 0:
		return constant(0, a.bits)
	case factor == 1:
		return a
	case a.variable != nil || isTooDeep(a) || !keepsFingerprint(a.rest, factor) || !keepsFingerprint(a.thread.identity(), factor):
		return nonLinear(opMul, integer{Bits: a.bits}, a, constant(factor, a.bits))
	}
	a.offset, a.thread, a.rest = signExtend(a.offset*factor, a.bits), scaled(a.thread, factor), a.rest*uint64(factor)
	a.zeros, a.space, a.generic = min(a.zeros+lowZeros(factor), 64), 0, false
	return a
}

// multiply returns a*b, which is linear only if one of them is a constant.
func multiply(a, b Value) Value {
	if n, ok := a.Constant(); ok {
		return scale(b, n)
	}
	if n, ok := b.Constant(); ok {
		return scale(a, n)
	}
	return nonLinear(opMul, integer{Bits: a.bits}, a, b)
}

// shiftLeft returns a<<amount. Unlike a, the amount always has 32 bits.
func shiftLeft(a, amount Value) Value {
	if n, ok := amount.Constant(); ok {
		return scale(a, signExtend(1<<uint32(n), a.bits))
	}
	return nonLinear(opShiftLeft, integer{Bits: a.bits}, a, amount)
}

// bitwise computes and, or and xor. If b has only low bits that are 0 in the variable and the rest of a, then only the
// known part of a changes. This keeps swizzled addresses known.
func bitwise(op operator, a, b Value) Value {
	t := integer{Bits: a.bits}
	if _, isConstant := a.Constant(); isConstant || a.isPure() && !b.isPure() {
		a, b = b, a
	}
	n, isConstant := b.Constant()
	switch {
	case isConstant && (op == opAnd && n == 0 || op == opOr && n == -1):
		return b
	case isConstant && (op == opAnd && n == -1 || op != opAnd && n == 0):
		return a
	case isConstant && op == opXor && n == -1:
		return not(a)
	case a.isPure() || !b.isPure() || isTooDeep(a, b):
		return nonLinear(op, t, a, b)
	}
	touched, limit := b.knownInterval(), int64(lowMask(min(a.zeros, a.bits-1)))
	isLow := touched.min >= 0 && touched.max <= limit
	switch {
	case isLow && op == opAnd:
		return nonLinear(op, t, a.known(), b)
	case isLow, op == opAnd && isConstant && n < 0 && ^n <= limit:
		return a.withKnown(nonLinear(op, t, a.known(), b))
	}
	result := opaque(op, t, a, b)
	const page = 1 << 16
	if op == opAnd && isConstant && n < 0 && ^n < page && !result.isPure() { // an address is rounded down
		result.variable, result.space, result.generic = a.variable, a.space, a.generic
	}
	return result
}

// compareEqual returns the predicate a == b. Equal variables and equal rests cancel.
func compareEqual(a, b Value) Value {
	t := integer{Bits: a.bits}
	if a.rest == b.rest && a.variable == b.variable && a.generic == b.generic {
		return nonLinear(opEqual, t, a.known(), b.known())
	}
	return opaque(opEqual, t, a, b)
}

// nonLinear applies an operator that does not distribute over the parts of a sum. The result is known only if both
// operands are pure.
func nonLinear(op operator, t integer, a, b Value) Value {
	mayBeUndefined := (op == opDiv || op == opRem) && b.mayBeZero()
	if !a.isPure() || !b.isPure() || isTooDeep(a, b) || mayBeUndefined {
		return opaque(op, t, a, b)
	}
	if a.thread != nil || b.thread != nil {
		return symbolic(op, t, resultBits(op, t), a, b)
	}
	return constant(fold(op, t, a.offset, b.offset, 0), resultBits(op, t))
}

// mayBeZero reports whether the known part of v may be 0 in some thread.
func (v Value) mayBeZero() bool {
	if v.thread == nil {
		return v.offset == 0
	}
	values := v.knownInterval()
	return values.min <= 0 || !values.fits(integer{Bits: v.bits})
}

func resultBits(op operator, t integer) uint8 {
	if op == opEqual || op == opLess {
		return 1
	}
	return t.Bits
}

// opaque returns a new unknown for the result of an operator, with the low bits that follow from those of its operands.
// The same operator on the same operands gives the same unknown.
func opaque(op operator, t integer, a, b Value) Value {
	id := mix(mix(operatorID(op, t), a.fingerprint()), b.fingerprint())
	result := unknown(id, resultBits(op, t), max(a.level(), b.level()))
	x, xCount := a.LowBits()
	y, yCount := b.LowBits()
	xZeros, yZeros := min(lowZeros(int64(x)), uint8(xCount)), min(lowZeros(int64(y)), uint8(yCount))
	count := uint8(min(xCount, yCount))
	switch op {
	case opAnd:
		count = max(count, xZeros, yZeros)
	case opMul:
		count = min(max(count, xZeros+yZeros), t.Bits)
	case opShiftLeft:
		return result.withLowBits(0, xZeros)
	case opMin, opMax:
		return result.withLowBits(int64(x), min(count, lowZeros(int64(x^y))))
	case opOr:
		count = max(count, lowZeros(^int64(x)), lowZeros(^int64(y)))
	case opAdd, opXor:
	default:
		return result
	}
	return result.withLowBits(fold(op, t, int64(x), int64(y), 0), count)
}

// withLowBits returns the unknown v, given that its lowest count bits are those of low.
func (v Value) withLowBits(low int64, count uint8) Value {
	if count >= v.bits {
		return constant(low, v.bits)
	}
	v.offset, v.zeros = low&int64(lowMask(count)), count
	v.rest = mix(v.rest, uint64(v.offset)) | 1 // moving bits into the offset makes the rest another number
	return v
}

// resize converts a value of type t to another width, by truncating or extending it.
func resize(a Value, t integer, width uint8) Value {
	if width <= t.Bits {
		a.offset, a.bits = signExtend(a.offset, width), width
		return a
	}
	if n, ok := a.Constant(); ok {
		return constant(extend(t, n), width)
	}
	switch known := a.knownInterval(); {
	case a.isPure() && known.fits(t), a.isSmallAddress() && known.fits(integer{Bits: 24}) && t.Bits == 32:
		a.bits = width // the sum cannot overflow
		return a
	case a.isPure() && !isTooDeep(a):
		return symbolic(opExtend, t, width, a)
	case known.min >= 0 && known.max <= int64(lowMask(min(a.zeros, t.Bits-1))) && a.known() != constant(0, a.bits):
		// The known part only fills bits that are 0 in the rest, so no carry passes between them.
		return add(resize(a.withKnown(Value{}), t, width), pure(a.thread, a.offset, width))
	}
	// Any other sum may overflow, so its parts cannot be extended one by one.
	low, count := a.LowBits()
	result := unknown(mix(a.fingerprint(), operatorID(opExtend, t)), width, a.level()).withLowBits(int64(low), uint8(count))
	if t.Bits == 32 && !result.isPure() {
		result.variable, result.space, result.generic = a.variable, a.space, a.generic
	}
	return result
}

// isAddress reports whether v was computed from an address.
func (v Value) isAddress() bool { return v.variable != nil || v.space != 0 }

// isSmallAddress reports whether v is at a known offset from a variable in a small state space, which is any but global
// memory. Such an address fits in 32 bits with room to spare.
func (v Value) isSmallAddress() bool {
	return v.variable != nil && v.rest == 0 && !v.generic && v.space != 0 && v.space != inGlobal
}

// choose returns a where the predicate is true, and b elsewhere. If the result needs an unknown, it gets the given id.
func choose(predicate, a, b Value, id uint64) Value {
	if n, ok := predicate.Constant(); ok {
		if n != 0 {
			return a
		}
		return b
	}
	alike := a.withKnown(Value{}) == b.withKnown(Value{})
	if predicate.isPure() && alike && !a.equal(b) && !isTooDeep(predicate, a, b) {
		return a.withKnown(symbolic(opSelect, integer{Bits: a.bits}, a.bits, a.known(), b.known(), predicate))
	}
	return join(a, b, id, predicate.level())
}

// join returns what is known of a value that is either a or b. If they differ, the result is a plus an unknown with the
// given id. The level choice says between which threads the choice may differ.
//
// A value that is not computed yet, because it comes along a back edge, is ignored.
func join(a, b Value, id uint64, choice level) Value {
	switch {
	case a.bits == 0:
		return b
	case b.bits == 0 || a.equal(b):
		return a
	}
	result := a
	result.rest, result.spread = id|1, max(a.spread, b.spread, choice)
	result.zeros = min(a.zeros, b.zeros, lowZeros(a.offset-b.offset))
	if a.thread.identity() != b.thread.identity() {
		result.zeros = min(result.zeros, a.thread.lowZeros(), b.thread.lowZeros())
	}
	if a.thread.varyingIdentity() != b.thread.varyingIdentity() {
		result.thread, result.spread = nil, max(result.spread, a.level(), b.level())
	}
	if a.variable != b.variable || a.generic != b.generic {
		result.variable = nil
	}
	if a.space != b.space || a.generic != b.generic {
		result.space, result.generic = 0, false
	}
	return result
}
