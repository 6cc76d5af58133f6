package ast

import (
	"iter"
	"math"
	"math/bits"

	"github.com/ptxpeg/ptxpeg/isa"
)

// Accesses yields the accesses of memory that in makes. Unlike those of its entry, they take the operands into
// account: a size or an alignment that a constant gives is filled in, and elements that are "_" are left out.
func (in *Instruction) Accesses() iter.Seq[isa.Access] {
	return func(yield func(isa.Access) bool) {
		entry := in.Entry()
		for access := range entry.Accesses() {
			access.Bytes += in.byteCount(access.BytesOperand)
			access.Align += in.byteCount(access.AlignOperand)
			// An atomic operation changes all its elements, even where it returns nothing of them.
			if access.Object == "" && access.Loads != access.Stores {
				access.Skipped = in.skippedBytes(access.Bytes / entry.VectorLength())
				access.Bytes -= bits.OnesCount64(access.Skipped)
			}
			if !yield(access) {
				return
			}
		}
	}
}

// byteCount returns the value of operand i if it is a constant that could count bytes, and otherwise 0.
func (in *Instruction) byteCount(i int) int {
	if i == isa.NoOperand {
		return 0
	}
	value, err := Eval(in.Operands[i])
	if err != nil || value.IsFloat() || value.Bits > math.MaxInt32 {
		return 0
	}
	return int(value.Bits)
}

// skippedBytes returns a mask of the bytes that belong to "_" in the vector that in loads or stores.
func (in *Instruction) skippedBytes(elementBytes int) (mask uint64) {
	for _, operand := range in.Operands {
		vector, ok := operand.(*Vector)
		if !ok || len(vector.Elems) != in.VectorLength() {
			continue
		}
		for i, element := range vector.Elems {
			if ShapeOf(element) == isa.ShapeSink {
				mask |= (1<<elementBytes - 1) << (i * elementBytes)
			}
		}
	}
	return mask
}
