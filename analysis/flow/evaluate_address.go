package flow

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
)

// Each state space is mapped to a window of the generic address space. A generic address is the base of that window
// plus an offset within the state space. The base of global memory is 0, and the others are unknown.

// windowZeros is a lower bound on the trailing zeros of a window's base.
const windowZeros = 16

// convertAddress evaluates cvta, which adds or subtracts the base of a window.
func (e evaluator) convertAddress(toGeneric bool) Value {
	address := e.source(0)
	isExpectedKind := address.space == e.space && (address.generic != toGeneric || e.space == inGlobal)
	switch {
	case address.isKnown(), address.isAddress() && !isExpectedKind:
		// The source is a plain number, or an address in the wrong space, so the result may be anything.
		address = unknown(e.id(), address.bits, address.level())
	case address.variable != nil, e.space == inGlobal:
		// Nothing is added. The field generic says which of a variable's two addresses is meant.
	default:
		// The base is the same unknown in every cvta of this space, so converting there and back cancels.
		base := unknown(hash(uint64(e.space), 3), address.bits, perCTA)
		base.zeros = windowZeros
		if !toGeneric {
			base = scale(base, -1)
		}
		address.space = noWindow
		address = add(address, base)
	}
	address.zeros = min(address.zeros, windowZeros)
	address.space, address.generic = e.space, toGeneric
	if e.space == inLocal { // each thread has its own local memory
		address.spread = perThread
	}
	return address
}

// peerAddress evaluates mapa, which gives the same location in the shared memory of another block.
func (e evaluator) peerAddress() Value {
	const commonBits = 7 // a variable's addresses in two blocks agree in this many low bits
	own := e.source(0)
	low, count := own.LowBits()
	peer := unknown(e.id(), own.bits, e.spreadOfSources()).withLowBits(int64(low), uint8(min(count, commonBits)))
	peer.space = inShared
	peer.generic = e.space == noWindow
	return peer
}

// isInSpace evaluates isspacep, and reports whether the answer is certain.
func (e evaluator) isInSpace() (Value, bool) {
	address := e.values.Operand(e.in, e.sourceOperands[0])
	if !address.staysInWindow() {
		return Value{}, false
	}
	// Parameters and constants may count as global memory too, so "no" is certain only for an exclusive window.
	isInside := address.space == e.space
	isCertain := isInside || address.space.isExclusive() || e.space.isExclusive()
	return constant(predicateValue(isInside), 1), isCertain
}

// isExclusive reports whether a window overlaps no other.
func (w window) isExclusive() bool { return w == inShared || w == inLocal }

// staysInWindow reports whether v is a generic address that lies in the window of its variable in every thread.
func (v Value) staysInWindow() bool {
	if !v.generic || v.bits < 64 || v.variable == nil || v.rest != 0 {
		return false
	}
	limit := extentOf(v.variable).Size
	if v.space.isExclusive() {
		limit = max(limit, 1<<windowZeros) // these two windows are far larger than the memory behind them
	}
	low, high, bounded := v.Range()
	return bounded && 0 <= low && high < limit
}

// loadedParameter refines result, the unknown that an ld.param writes to one register, if the address is fixed.
func (e evaluator) loadedParameter(ref analysis.Ref, result Value) Value {
	address := e.values.Operand(e.in, e.loadOperand)
	if !address.isFixedAddress() {
		return result
	}
	if address.offset == 0 {
		result.zeros = e.promisedZeros(address)
	}

	// A kernel's parameters never change, so loads of the same bytes get the same id.
	if address.space == inParam {
		t := e.types[max(ref.Operand, 0)]
		address.offset += int64(ref.Element) * int64(t.Bits/8)
		t.Signed = t.Signed && t.Bits < result.bits // the sign matters only in a wider register
		result = withRestID(result, hash(address.fingerprint(), operatorID(opExtend, t)))
	}
	return result
}

// promisedZeros returns the trailing zeros of the pointer that is loaded from a parameter with ".ptr .align". It is 0
// for any other parameter.
func (e evaluator) promisedZeros(parameter Value) uint8 {
	if parameter.variable == nil {
		return 0
	}
	decl, ok := parameter.variable.Stmt.(*ast.Declaration)
	if !ok || decl.Pointee == nil || decl.Pointee.Align == nil || !e.isScalar(e.resultOperand) {
		return 0
	}
	return lowZeros(int64(max(decl.Pointee.Align.Uint64(), 1)))
}
