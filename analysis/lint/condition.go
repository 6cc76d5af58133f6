package lint

import (
	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// maxTrace is how many instructions a condition or a value is followed back through, along one chain.
const maxTrace = 8

// guardIs returns the threads in which the guard of in has that value.
func (s *scene) guardIs(in instruction, want bool) reach {
	if in.Guard == nil {
		return reach{may: s.threads}
	}
	if len(in.Refs) == 0 || in.Refs[0].Operand != analysis.GuardOperand {
		return s.anyone(byData)
	}
	return s.predicateIs(in, 0, want != in.Guard.Negated, maxTrace)
}

// predicateIs returns the threads in which the register of in.Refs[ref] has that value.
func (s *scene) predicateIs(in instruction, ref int, want bool, depth int) reach {
	value := s.values.Read(in.Instruction, ref)
	if value.Rest().ID == 0 {
		return s.knownIs(value, want)
	}
	if value.Spread() == isa.PerCTA {
		return s.anyone(byInput)
	}
	writer, ok := s.writerOf(in, ref)
	if !ok || depth == 0 {
		return s.anyone(byData)
	}
	switch writer.Computes {
	case isa.OperationElect:
		// Which lane is elected is not promised, and does not matter.
		if want {
			return reach{may: s.threads.and(lanes(1))}
		}
		return reach{may: s.threads.without(lanes(1))}
	case isa.OperationCopy, isa.OperationNot:
		return s.operandIs(writer, 1, want != (writer.Computes == isa.OperationNot), depth-1)
	case isa.OperationAnd, isa.OperationOr:
		a, b := s.operandIs(writer, 1, want, depth-1), s.operandIs(writer, 2, want, depth-1)
		if want == (writer.Computes == isa.OperationAnd) {
			return a.and(b)
		}
		return a.or(b)
	}
	isFirstResult := s.chains.Read(in.Instruction, ref) == s.chains.Written(writer.Instruction, 0) && writer.Refs[0].Operand == 0
	if test, ok := s.values.Comparison(writer.Instruction); ok && isInRange(test, want == isFirstResult) {
		return s.anyone(byRange)
	}
	return s.anyone(byData)
}

func (s *scene) operandIs(in instruction, operand int, want bool, depth int) reach {
	ref := in.refIn(operand)
	if ref < 0 {
		return s.knownIs(s.values.Operand(in.Instruction, operand), want)
	}
	return s.predicateIs(in, ref, want != (ast.ShapeOf(in.Operands[operand]) == isa.ShapeNot), depth)
}

func (s *scene) knownIs(value flow.Value, want bool) (r reach) {
	if n, ok := value.Constant(); ok {
		if (n != 0) == want {
			r.may = s.threads
		}
		return r
	}
	if value.Rest().ID != 0 {
		return s.anyone(byData)
	}
	if value.Spread() == isa.PerCTA && !s.launch.isStated { // it follows from the size of the block, which is a guess
		r.doubt = byInput
		if s.always == s.launch.widest {
			return s.anyone(byInput)
		}
	}
	copy(r.may[:], s.sample.Where(value))
	if !want {
		r.may = s.threads.without(r.may)
	}
	if s.launch.hasUnknownShape() && value.Axes() > 1 {
		r.doubt |= byShape
	}
	return r
}

// isInRange reports whether that result of a comparison says that the thread's index, give or take what all threads
// have in common, is below an unknown.
func isInRange(test flow.Comparison, result bool) bool {
	index, limit := test.Left, test.Right
	if result == test.Negated {
		index, limit = limit, index
	}
	strides, isLinear := index.Strides()
	isLinear = isLinear && (strides[0] == 0 || index.Axes() == 1) // with several indices, a limit may end the first row
	return test.Less && isLinear && index.Rest().Spread == isa.PerCTA && limit.Spread() == isa.PerCTA && limit.Rest().ID != 0
}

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
