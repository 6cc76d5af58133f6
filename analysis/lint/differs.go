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
	if test, ok := s.values.Comparison(writer.Instruction); ok && !s.canSplit(test, a, b) && !s.takesInput(writer, 1) && !s.takesInput(writer, 2) {
		return false
	}
	if s.Graph.Names[in.Refs[ref].Name].IsPredicate() {
		if writer.Computes == isa.OperationAnd || writer.Computes == isa.OperationOr {
			return s.eitherDiffers(writer, a, b, depth-1)
		}
	} else if !s.takesInput(writer, 1) {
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

// takesInput reports whether an operand is just what a thread has loaded from global memory, which may be anything.
func (s *scene) takesInput(in instruction, operand int) bool {
	ref := in.refIn(operand)
	if ref < 0 || s.values.Read(in.Instruction, ref).Spread() != isa.PerThread {
		return false
	}
	load, ok := s.writerOf(in, ref)
	return ok && len(load.accesses) == 1 && load.accesses[0].Space == isa.Global
}

// eitherDiffers is differs for two joined conditions. One that differs is enough if the other tests a range,
// as with the two coordinates of a thread.
func (s *scene) eitherDiffers(in instruction, a, b, depth int) bool {
	found := false
	for r, source := range in.Refs {
		switch {
		case !isSource(source) || s.values.Read(in.Instruction, r).Spread() == isa.PerCTA:
		case s.differs(in, r, a, b, depth):
			found = true
		case s.predicateIs(in, r, in.Computes == isa.OperationAnd, depth).doubt != byRange:
			return false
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

// lowBitsDiffer is differs for what an instruction keeps of its first source, by a constant mask or a common modulus.
func (s *scene) lowBitsDiffer(in instruction, a, b int) bool {
	value := s.values.Operand(in.Instruction, 1)
	modulus, ok := s.values.Operand(in.Instruction, 2).Constant()
	if !ok && in.Computes == isa.OperationRem && value.Rest().ID == 0 && s.values.Operand(in.Instruction, 2).Spread() == isa.PerCTA {
		modulus, ok = maxThreads, true // the input may make it as large
	}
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
