package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
)

// differs reports whether the register of in.Refs[ref] is sure to differ between two threads, at least for some input.
// It is so if their indices go into it, if they load it from different places, or if an atomic operation gives it.
func (s *scene) differs(in instruction, ref, a, b, depth int) bool {
	value := s.values.Read(in.Instruction, ref)
	if value.Spread() == isa.PerCTA || !s.spend(16) {
		return false
	}
	if spread := value.Rest().Spread; spread == isa.PerCTA || spread == isa.PerWarp && a/warpSize == b/warpSize {
		column := s.sample.Column(value)
		return column.At(a) != column.At(b)
	}
	writer, ok := s.writerOf(in, ref)
	if ok && writer.class == isa.ClassAtomic {
		return true
	}
	if !ok || depth == 0 || writer.Result != "" || writer.Together != "" {
		return false
	}
	if test, ok := s.values.Comparison(writer.Instruction); ok && !s.canSplit(test, a, b) {
		return false
	}
	if !s.Graph.Names[in.Refs[ref].Name].IsPredicate() {
		switch writer.Computes {
		case isa.OperationAnd, isa.OperationRem:
			return s.lowBitsDiffer(writer, a, b)
		case isa.OperationShiftRight, isa.OperationDiv, isa.OperationMulHigh, isa.OperationExtract,
			isa.OperationMin, isa.OperationMax, isa.OperationSelect, isa.OperationSub, isa.OperationXor:
			return false // these often make one value of many
		}
	}
	// A source that varies in some other way may make up for the difference, as in a sum over a warp.
	found := false
	for r, source := range writer.Refs {
		if isSource(source) && s.values.Read(writer.Instruction, r).Spread() != isa.PerCTA {
			if !s.differs(writer, r, a, b, depth-1) {
				return false
			}
			found = true
		}
	}
	return found
}

// canSplit reports whether one side of a comparison is common to all threads, and fine enough to fall between two.
// Where both sides vary, they may vary alike.
func (s *scene) canSplit(test flow.Comparison, a, b int) bool {
	if test.Left.Spread() != isa.PerCTA && test.Right.Spread() != isa.PerCTA {
		return false
	}
	left, right := test.Left.Rest(), test.Right.Rest()
	if left.Spread != isa.PerCTA || right.Spread != isa.PerCTA {
		return true
	}
	x, y := s.sample.Column(test.Left), s.sample.Column(test.Right)
	coarse := min(left.Zeros, right.Zeros)
	return (x.At(a)-y.At(a))>>coarse != (x.At(b)-y.At(b))>>coarse
}

// lowBitsDiffer is differs for what an instruction keeps of its first source, by a constant mask or modulus.
func (s *scene) lowBitsDiffer(in instruction, a, b int) bool {
	value := s.values.Operand(in.Instruction, 1)
	modulus, ok := s.values.Operand(in.Instruction, 2).Constant()
	if in.Computes == isa.OperationAnd {
		modulus++
		ok = ok && modulus&(modulus-1) == 0
	}
	if !ok || modulus < 2 || value.Rest().Spread != isa.PerCTA {
		return false
	}
	column := s.sample.Column(value)
	return (column.At(a)-column.At(b))%modulus != 0
}
