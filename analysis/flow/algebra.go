package flow

// This file does arithmetic on Values, modulo their width. The operands must be set, and must have the same width.
// If a result cannot be written as the four parts of a Value, it becomes a new unknown.
//
// The known part of a value is its constant plus its function of the thread. A value with no other part is called known.

// add returns a+b.
func add(a, b Value) Value {
	if b.variable != nil || !a.isAddress() {
		a, b = b, a // the address, if there is one, comes first
	}
	addsTwoAddresses := a.variable != nil && b.isAddress()
	staysDistinct := keepsFingerprint(a.rest+b.rest, 1) && keepsFingerprint(a.thread.fingerprint()+b.thread.fingerprint(), 1)
	if addsTwoAddresses || !staysDistinct || isTooDeep(a, b) {
		return opaque(opAdd, integer{Bits: a.bits}, a, b)
	}
	if b.space != noWindow { // the sum of two addresses is not an address
		a.space, a.generic = noWindow, false
	}
	a.offset = signExtend(a.offset+b.offset, a.bits)
	a.thread = sum(a.thread, b.thread)
	a.rest += b.rest
	a.zeros = min(a.zeros, b.zeros)
	a.spread = max(a.spread, b.spread)
	if a.isKnown() {
		return a.knownPart() // the rests may have cancelled, so drop their zeros and spread
	}
	return a
}

// subtract returns a-b. Two addresses in one variable cancel, and leave the distance between them.
func subtract(a, b Value) Value {
	if b.isAddress() {
		if a.variable != b.variable || a.generic != b.generic {
			return opaque(opSub, integer{Bits: a.bits}, a, b)
		}
		a = a.withAddressOf(Value{})
		b.variable = nil
	}
	return add(a, scale(b, -1))
}

// not returns the bitwise complement of a, which is -a-1.
func not(a Value) Value { return add(scale(a, -1), constant(-1, a.bits)) }

// scale returns a times a constant.
func scale(a Value, factor int64) Value {
	if factor == 0 {
		return constant(0, a.bits)
	}
	if factor == 1 {
		return a
	}
	staysDistinct := keepsFingerprint(a.rest, factor) && keepsFingerprint(a.thread.fingerprint(), factor)
	if a.variable != nil || !staysDistinct || isTooDeep(a) {
		return nonLinear(opMul, integer{Bits: a.bits}, a, constant(factor, a.bits))
	}
	a.offset = signExtend(a.offset*factor, a.bits)
	a.thread = scaled(a.thread, factor)
	a.rest *= uint64(factor)
	a.zeros = min(a.zeros+lowZeros(factor), 64)
	a.space, a.generic = noWindow, false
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

// bitwise computes and, or and xor.
func bitwise(op operator, a, b Value) Value {
	if _, isConstant := a.Constant(); isConstant || a.isKnown() && !b.isKnown() {
		a, b = b, a // the better known operand comes second
	}
	if n, isConstant := b.Constant(); isConstant && (n == 0 || n == -1) {
		return bitwiseIdentity(op, a, b)
	}
	if a.isKnown() || !b.isKnown() || isTooDeep(a, b) {
		return nonLinear(op, integer{Bits: a.bits}, a, b)
	}
	return applyMask(op, a, b)
}

// bitwiseIdentity computes and, or or xor with a constant b whose bits are all 0 or all 1.
func bitwiseIdentity(op operator, a, b Value) Value {
	allOnes := b.offset == -1
	switch {
	case op == opAnd && !allOnes, op == opOr && allOnes:
		return b
	case op == opXor && allOnes:
		return not(a)
	}
	return a
}

// applyMask computes and, or or xor of a value that is partly unknown and a known mask. If the mask affects only low
// bits that are 0 in the variable and the rest of a, then only the known part of a changes. This keeps swizzled
// addresses known.
func applyMask(op operator, a, mask Value) Value {
	t := integer{Bits: a.bits}
	lowBits := int64(lowMask(min(a.zeros, a.bits-1)))
	if bounds := mask.knownInterval(); 0 <= bounds.min && bounds.max <= lowBits {
		known := nonLinear(op, t, a.knownPart(), mask)
		if op == opAnd {
			return known // it clears the variable and the rest
		}
		return a.withKnownPart(known)
	}

	// An "and" with a negative constant rounds down, by clearing the bits of ^n.
	n, isConstant := mask.Constant()
	roundsDown := op == opAnd && isConstant && n < 0
	if roundsDown && ^n <= lowBits {
		return a.withKnownPart(nonLinear(op, t, a.knownPart(), mask))
	}
	const page = 1 << 16 // an address that is aligned to less than this still belongs to its variable
	result := opaque(op, t, a, mask)
	if roundsDown && ^n < page && !result.isKnown() {
		return result.withAddressOf(a)
	}
	return result
}

// compareEqual returns the predicate a == b. Equal variables and equal rests cancel.
func compareEqual(a, b Value) Value {
	t := integer{Bits: a.bits}
	if a.rest == b.rest && a.variable == b.variable && a.generic == b.generic {
		return nonLinear(opEqual, t, a.knownPart(), b.knownPart())
	}
	return opaque(opEqual, t, a, b)
}

// nonLinear applies an operator that does not distribute over the parts of a sum. The result is known only if both
// operands are.
func nonLinear(op operator, t integer, a, b Value) Value {
	mayBeUndefined := (op == opDiv || op == opRem) && b.mayBeZero()
	if !a.isKnown() || !b.isKnown() || isTooDeep(a, b) || mayBeUndefined {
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
	id := hash(hash(operatorID(op, t), a.fingerprint()), b.fingerprint())
	result := unknown(id, resultBits(op, t), max(a.level(), b.level()))
	x, xCount := a.LowBits()
	y, yCount := b.LowBits()
	xZeros, yZeros := min(lowZeros(int64(x)), uint8(xCount)), min(lowZeros(int64(y)), uint8(yCount))
	count := uint8(min(xCount, yCount)) // how many low bits of the result are known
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
	v.offset = low & int64(lowMask(count))
	v.zeros = count
	v.rest = hash(v.rest, uint64(v.offset)) | 1 // moving bits into the offset makes the rest another number
	return v
}

// resize converts a value of type t to another width, by truncating or extending it.
func resize(a Value, t integer, width uint8) Value {
	if width <= t.Bits {
		a.offset = signExtend(a.offset, width)
		a.bits = width
		return a
	}
	if n, ok := a.Constant(); ok {
		return constant(extend(t, n), width)
	}
	bounds := a.knownInterval()
	isNearSmallVariable := a.isSmallAddress() && t.Bits == 32 && bounds.fits(integer{Bits: 24})
	fillsLowBits := 0 <= bounds.min && bounds.max <= int64(lowMask(min(a.zeros, t.Bits-1)))
	switch {
	case a.isKnown() && bounds.fits(t), isNearSmallVariable:
		a.bits = width // the sum cannot overflow
		return a
	case a.isKnown() && !isTooDeep(a):
		return symbolic(opExtend, t, width, a)
	case fillsLowBits && a.knownPart() != constant(0, a.bits):
		// The known part only fills bits that are 0 in the rest, so no carry passes between them.
		return add(resize(a.withKnownPart(Value{}), t, width), knownValue(a.thread, a.offset, width))
	}
	// Any other sum may overflow, so its parts cannot be extended one by one.
	low, count := a.LowBits()
	result := unknown(hash(a.fingerprint(), operatorID(opExtend, t)), width, a.level()).withLowBits(int64(low), uint8(count))
	if t.Bits == 32 && !result.isKnown() {
		return result.withAddressOf(a)
	}
	return result
}

// withAddressOf returns v with the variable and the state space of another value.
func (v Value) withAddressOf(other Value) Value {
	v.variable, v.space, v.generic = other.variable, other.space, other.generic
	return v
}

// isAddress reports whether v was computed from an address.
func (v Value) isAddress() bool { return v.variable != nil || v.space != noWindow }

// isSmallAddress reports whether v is at a known offset from a variable in a small state space, which is any but global
// memory. Such an address fits in 32 bits with room to spare.
func (v Value) isSmallAddress() bool {
	return v.variable != nil && v.rest == 0 && !v.generic && v.space != noWindow && v.space != inGlobal
}

// choose returns a where the predicate is true, and b elsewhere. If the result needs an unknown, it gets the given id.
func choose(predicate, a, b Value, id uint64) Value {
	if n, ok := predicate.Constant(); ok {
		if n != 0 {
			return a
		}
		return b
	}
	differOnlyInKnownPart := a.withKnownPart(Value{}) == b.withKnownPart(Value{})
	if predicate.isKnown() && differOnlyInKnownPart && !a.equal(b) && !isTooDeep(predicate, a, b) {
		return a.withKnownPart(symbolic(opSelect, integer{Bits: a.bits}, a.bits, a.knownPart(), b.knownPart(), predicate))
	}
	return join(a, b, id, predicate.level())
}

// join returns what is known of a value that is either a or b. If they differ, the result is a plus an unknown with the
// given id. The argument choice says between which threads the choice may differ.
//
// A value that is not computed yet, because it comes along a back edge, is ignored.
func join(a, b Value, id uint64, choice spreadLevel) Value {
	switch {
	case !a.isSet():
		return b
	case !b.isSet() || a.equal(b):
		return a
	}
	result := a
	result.rest = id | 1
	result.spread = max(a.spread, b.spread, choice)
	result.zeros = min(a.zeros, b.zeros, lowZeros(a.offset-b.offset))
	if a.thread.fingerprint() != b.thread.fingerprint() {
		result.zeros = min(result.zeros, a.thread.lowZeros(), b.thread.lowZeros())
	}
	if a.thread.varyingFingerprint() != b.thread.varyingFingerprint() {
		result.thread = nil
		result.spread = max(result.spread, a.level(), b.level())
	}
	if a.variable != b.variable || a.generic != b.generic {
		result.variable = nil
	}
	if a.space != b.space || a.generic != b.generic {
		result.space, result.generic = noWindow, false
	}
	return result
}
