package program

import (
	"math/bits"

	"github.com/ptxpeg/ptxpeg/analysis/internal/intop"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Func computes one result of an instruction for one thread, from the sources in their order.
// A source may have any bits above those of its type, and a predicate is its lowest bit.
type Func func(a, b, c, d uint64) uint64

func identity(a, _, _, _ uint64) uint64 { return a }

func negation(a, _, _, _ uint64) uint64 { return ^a }

func bit(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

// integer returns an operation of package intop. A division by zero gives 0.
func integer(op intop.Op) Func {
	return func(a, b, c, d uint64) uint64 {
		result, _ := op.Apply(a, b, c, d)
		return result
	}
}

// funcsOf returns a Func for each result of an instruction, of which the carry flag is the last.
// It returns nil if the grammar does not say how they are computed.
func funcsOf(entry isa.Entry) []Func {
	effects := entry.Effects()
	switch effects.Computes {
	case isa.OperationCompare, isa.OperationCompareAndCombine, isa.OperationSet:
		return comparisonFuncs(entry)
	}
	t := intop.TypeOf(entry.Type(1))
	var result Func
	if op, ok := intop.Of(entry); ok {
		result = integer(op)
	} else if result = otherFunc(entry, t); result == nil {
		result = floatFunc(effects.Computes, entry.Type(0), entry.Type(1), entry.Modifier(label.Rnd))
	}
	switch {
	case result == nil:
		return nil
	case effects.WritesCarry:
		return []Func{result, carryOut(effects.Computes, t.Bits)}
	}
	return []Func{result}
}

// carryOut returns the carry of an addition or the borrow of a subtraction. The flag that comes in is c, or else 0.
func carryOut(operation isa.Operation, width uint8) Func {
	spare := 64 - width
	if operation == isa.OperationSub || operation == isa.OperationSubWithBorrow {
		return func(a, b, c, _ uint64) uint64 {
			_, borrow := bits.Sub64(a<<spare, b<<spare, c&1)
			return borrow
		}
	}
	return func(a, b, c, _ uint64) uint64 {
		// The ones in the spare bits pass the incoming carry on.
		_, carry := bits.Add64(a<<spare|(1<<spare-1), b<<spare, c&1)
		return carry
	}
}

// comparisonFuncs returns the results of setp and set.
func comparisonFuncs(entry isa.Entry) []Func {
	t, relation := entry.Type(entry.Operand(label.A)), entry.Modifier(label.Cmp)
	compare := floatComparison(t, relation)
	if !t.IsFloat() {
		compare = integer(intop.Op{Kind: intop.Comparison(relation), Source: intop.TypeOf(t), Result: intop.Type{Bits: 1}})
	}
	if compare == nil {
		return nil
	}
	combine := identity
	if operation, ok := boolOps[entry.Modifier(label.BoolOp)]; ok {
		combine = combiner(operation, isa.Pred)
	}
	holds := compare
	if entry.Modifier(label.BoolOp) != "" {
		holds = func(a, b, c, _ uint64) uint64 { return combine(compare(a, b, 0, 0), c, 0, 0) }
	}
	if entry.Effects().Computes != isa.OperationSet {
		return []Func{holds, func(a, b, c, _ uint64) uint64 { return combine(^compare(a, b, 0, 0), c, 0, 0) }}
	}
	truth := ^uint64(0)
	if entry.Type(0).IsFloat() {
		if !isPlainFloat(entry.Type(0)) {
			return nil
		}
		truth = FloatBits(entry.Type(0).Bits(), 1)
	}
	return []Func{func(a, b, c, _ uint64) uint64 { return holds(a, b, c, 0) * truth }}
}

var boolOps = map[isa.Modifier]isa.Operation{".and": isa.OperationAnd, ".or": isa.OperationOr, ".xor": isa.OperationXor}

// combiner returns how an atomic operation or a reduction combines the old value a with its operands b and c.
func combiner(operation isa.Operation, t isa.Type) Func {
	integerType := intop.TypeOf(t)
	x := integerType.Extend
	switch {
	case t.IsFloat():
		return floatFunc(operation, t, t, "")
	case operation == isa.OperationExchange:
		return func(_, b, _, _ uint64) uint64 { return b }
	case operation == isa.OperationCompareAndSwap:
		return func(a, b, c, _ uint64) uint64 { return choose(x(a) == x(b), c, a) }
	case operation == isa.OperationIncrement:
		return func(a, b, _, _ uint64) uint64 { return choose(x(a) >= x(b), 0, a+1) }
	case operation == isa.OperationDecrement:
		return func(a, b, _, _ uint64) uint64 { return choose(x(a) == 0 || x(a) > x(b), b, a-1) }
	case intop.KindOf(operation) != intop.None:
		return integer(intop.Op{Kind: intop.KindOf(operation), Source: integerType, Result: integerType})
	}
	return nil
}

func choose(condition bool, ifTrue, ifFalse uint64) uint64 {
	if condition {
		return ifTrue
	}
	return ifFalse
}

// otherFunc returns the operations on integers and addresses that package intop lacks. The first source has type t.
func otherFunc(entry isa.Entry, t intop.Type) Func {
	unsigned, spare := intop.Type{Bits: t.Bits}, 64-int(t.Bits)
	low24 := intop.Type{Bits: 24, Signed: t.Signed}.Extend
	// count reads a shift or a width, which either wraps around or stops at 32.
	wraps := entry.Modifier(label.Mode) == ".wrap"
	count := func(n uint64) uint64 { return choose(wraps, n&31, min(uint64(uint32(n)), 32)) }

	switch entry.Effects().Computes {
	case isa.OperationAddWithCarry:
		return func(a, b, c, _ uint64) uint64 { return a + b + c&1 }
	case isa.OperationSubWithBorrow:
		return func(a, b, c, _ uint64) uint64 { return a - b - c&1 }
	case isa.OperationMulHighAdd:
		high := integer(intop.Op{Kind: intop.MulHigh, Source: t, Result: t})
		return func(a, b, c, _ uint64) uint64 { return high(a, b, 0, 0) + c }
	case isa.OperationMul24, isa.OperationMulAdd24:
		return func(a, b, c, _ uint64) uint64 { return low24(a)*low24(b) + c }
	case isa.OperationCountOnes:
		return func(a, _, _, _ uint64) uint64 { return uint64(bits.OnesCount64(unsigned.Extend(a))) }
	case isa.OperationCountLeadingZeros:
		return func(a, _, _, _ uint64) uint64 { return uint64(bits.LeadingZeros64(unsigned.Extend(a)) - spare) }
	case isa.OperationReverseBits:
		return func(a, _, _, _ uint64) uint64 { return bits.Reverse64(a << spare) }
	case isa.OperationFindHighestBit:
		asShift := entry.Modifier(label.ShiftAmt) != ""
		return func(a, _, _, _ uint64) uint64 {
			a = t.Extend(a)
			length := uint64(bits.Len64(choose(t.Signed && int64(a) < 0, ^a, a)))
			return choose(asShift && length > 0, uint64(t.Bits)-length, length-1)
		}
	case isa.OperationFindNthBit:
		return findNthBit
	case isa.OperationExtend:
		return func(a, b, _, _ uint64) uint64 { return intop.Type{Bits: uint8(count(b)), Signed: t.Signed}.Extend(a) }
	case isa.OperationBitMask:
		return func(a, b, _, _ uint64) uint64 { return (1<<count(b) - 1) << count(a) }
	case isa.OperationLogicalNot:
		return func(a, _, _, _ uint64) uint64 { return bit(t.Extend(a) == 0) }
	case isa.OperationTruthTable:
		return truthTable
	case isa.OperationFunnelShift:
		if entry.Modifier(label.Direction) == ".l" {
			return func(a, b, c, _ uint64) uint64 { return join(a, b) << count(c) >> 32 }
		}
		return func(a, b, c, _ uint64) uint64 { return join(a, b) >> count(c) }
	case isa.OperationPermute:
		return permute
	case isa.OperationSelectBySign:
		return func(a, b, c, _ uint64) uint64 { return choose(int32(c) >= 0, a, b) }
	}
	return addressFunc(entry, unsigned)
}

func join(low, high uint64) uint64 { return high<<32 | uint64(uint32(low)) }

// findNthBit returns the position of the nth set bit, counted from a base. A negative n counts downwards.
func findNthBit(mask, base, nth, _ uint64) uint64 {
	n, step, at := int(int32(nth)), 1, int(uint32(base))
	if n < 0 {
		n, step = -n, -1
	}
	for ; 0 <= at && at < 32; at += step {
		if isSet := mask>>at&1 != 0; isSet && n <= 1 {
			return uint64(at)
		} else if isSet {
			n--
		} else if n == 0 {
			break
		}
	}
	return ^uint64(0)
}

func truthTable(a, b, c, table uint64) (result uint64) {
	for row := range 8 {
		if table>>row&1 != 0 {
			result |= choose(row&4 != 0, a, ^a) & choose(row&2 != 0, b, ^b) & choose(row&1 != 0, c, ^c)
		}
	}
	return result
}

// permute picks a byte for each 4 bits of the selector. The highest of those bits asks for the byte's sign.
func permute(a, b, selector, _ uint64) (result uint64) {
	for i := range 4 {
		picked := uint8(join(a, b) >> (selector >> (4 * i) & 7 * 8))
		if selector>>(4*i)&8 != 0 {
			picked = uint8(int8(picked) >> 7)
		}
		result |= uint64(picked) << (8 * i)
	}
	return result
}

// addressFunc returns the operations that convert and test addresses.
func addressFunc(entry isa.Entry, t intop.Type) Func {
	space := isa.Space(entry.Modifier(label.Space)).Base()
	window := map[isa.Space]uint64{isa.Shared: SharedWindow, isa.Local: LocalWindow}[space]
	switch operation := entry.Effects().Computes; {
	case operation == isa.OperationPeerAddress:
		const rankMask = WindowSize - 1<<RankShift
		return func(a, rank, _, _ uint64) uint64 { return t.Extend(a)&^rankMask | rank<<RankShift&rankMask }
	case operation == isa.OperationInSpace && window != 0:
		return func(a, _, _, _ uint64) uint64 { return bit(a-window < WindowSize) }
	case operation == isa.OperationInSpace && space == isa.Global:
		return func(a, _, _, _ uint64) uint64 { return bit(a-LocalWindow >= 2*WindowSize) }
	case operation != isa.OperationToGeneric && operation != isa.OperationFromGeneric:
		return nil
	case window == 0:
		return identity
	case operation == isa.OperationToGeneric:
		return func(a, _, _, _ uint64) uint64 { return window + a%WindowSize }
	}
	return func(a, _, _, _ uint64) uint64 { return a % WindowSize }
}

// pack returns the operation that joins up to four elements of a given width, the lowest first.
func pack(width int) Func {
	element := intop.Type{Bits: uint8(width)}.Extend
	return func(a, b, c, d uint64) uint64 {
		return element(a) | element(b)<<width | element(c)<<(2*width) | element(d)<<(3*width)
	}
}

// unpack returns the operation that takes the element at a bit position.
func unpack(position int) Func { return func(a, _, _, _ uint64) uint64 { return a >> position } }
