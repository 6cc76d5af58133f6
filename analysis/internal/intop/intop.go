// Package intop computes the integer operations of PTX exactly. Constant folding and the interpreter both use it,
// so the two cannot disagree.
//
// [Of] decodes an instruction once, by the "computes" fact of the grammar. [Op.Apply] is then cheap enough to call
// for each thread.
package intop

import (
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Type is an integer type of 1 to 64 bits. A predicate has 1 bit.
type Type struct {
	Bits   uint8
	Signed bool
}

// TypeOf returns the Type that holds the bits of t, or the lowest 64 of them.
func TypeOf(t isa.Type) Type { return Type{uint8(min(t.Bits(), 64)), t.IsSigned()} }

// Extend returns the low bits of n that t holds, sign-extended or zero-extended to 64.
func (t Type) Extend(n uint64) uint64 {
	spare := 64 - t.Bits
	if t.Signed {
		return uint64(int64(n<<spare) >> spare)
	}
	return n << spare >> spare
}

// Kind is an operation, apart from its types.
type Kind uint8

// The operations. Their operands are a, b, c and d, in the order in which the instruction reads them.
const (
	None    Kind = iota
	Convert      // a, which is also what a copy gives
	Add
	Sub
	Mul
	MulHigh // the upper half of a*b
	MulAdd  // a*b + c
	Div
	Rem
	Neg
	Abs
	Min
	Max
	And
	Or
	Xor
	Not
	ShiftLeft
	ShiftRight
	Extract // the c bits of a from bit b up
	Insert  // b, with the d bits from bit c up replaced by the low bits of a
	Select  // a if the predicate c is true, and otherwise b
	Equal
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
)

// Op is an operation with its types.
type Op struct {
	Kind   Kind
	Source Type // of the first operand that it reads
	Result Type // of the first operand that it writes
}

var kinds = map[isa.Operation]Kind{
	isa.OperationCopy: Convert, isa.OperationConvert: Convert, isa.OperationSelect: Select,
	isa.OperationAdd: Add, isa.OperationSub: Sub, isa.OperationNeg: Neg, isa.OperationAbs: Abs,
	isa.OperationMul: Mul, isa.OperationMulHigh: MulHigh, isa.OperationMulAdd: MulAdd,
	isa.OperationDiv: Div, isa.OperationRem: Rem, isa.OperationMin: Min, isa.OperationMax: Max,
	isa.OperationAnd: And, isa.OperationOr: Or, isa.OperationXor: Xor, isa.OperationNot: Not,
	isa.OperationShiftLeft: ShiftLeft, isa.OperationShiftRight: ShiftRight,
	isa.OperationExtract: Extract, isa.OperationInsert: Insert,
}

var comparisons = map[isa.Modifier]Kind{
	isa.Eq: Equal, isa.Ne: NotEqual,
	isa.Lt: Less, isa.Le: LessEqual, isa.Gt: Greater, isa.Ge: GreaterEqual,
	isa.Lo: Less, isa.Ls: LessEqual, isa.Hi: Greater, isa.Hs: GreaterEqual,
}

// KindOf returns the Kind of an operation of the grammar, or None.
func KindOf(operation isa.Operation) Kind { return kinds[operation] }

// Comparison returns the Kind of a comparison's modifier, such as ".lt", or None.
func Comparison(relation isa.Modifier) Kind { return comparisons[relation] }

// Of returns the operation that gives an instruction's first result. It reports false unless the instruction
// computes one integer or predicate from others. A copy or a selection of floats counts too, since it only moves bits.
//
// The caller must handle the carry flag, the second result of a comparison, which is the opposite of the first,
// and a "mov.b64" that packs or unpacks a vector register, which the entry cannot tell from a copy.
func Of(entry isa.Entry) (Op, bool) {
	operation := entry.Effects().Computes
	op := Op{Kind: kinds[operation]}
	if operation == isa.OperationCompare {
		op.Kind = comparisons[entry.Modifier(label.Cmp)]
	}
	if op.Kind == None || entry.VectorLength() > 1 {
		return Op{}, false
	}
	onlyMoves := operation == isa.OperationCopy || operation == isa.OperationSelect
	for i := 0; entry.Role(i) != 0; i++ {
		t := entry.Type(i)
		if t.Bits() == 0 || t.Bits() > 64 || !onlyMoves && (t.IsFloat() || t.Lanes() > 1) {
			return Op{}, false
		}
		first := &op.Source
		if entry.Role(i) == isa.RoleWritten {
			first = &op.Result
		}
		if first.Bits == 0 {
			*first = TypeOf(t)
		}
	}
	return op, true
}
