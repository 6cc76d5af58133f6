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
	test, ok := s.values.Comparison(writer.Instruction)
	if !ok {
		return s.anyone(byData)
	}
	if isInRange(test, want == isFirstResult) {
		return s.anyone(byRange)
	}
	if choice, equalsIf, ok := s.choiceBehind(writer, test); ok {
		isEqual := want == isFirstResult != test.Negated
		return s.operandIs(choice, 3, isEqual == equalsIf, depth-1)
	}
	return s.anyone(byData)
}

// choiceBehind sees through a predicate that has been turned into a number and back, as inline assembly must return it.
// It returns the selection of that number, and the value of its predicate for which the test finds equality.
func (s *scene) choiceBehind(compare instruction, test flow.Comparison) (choice instruction, equalsIf, ok bool) {
	wanted, isConstant := test.Right.Constant()
	if test.Less || !isConstant || compare.refIn(1) < 0 {
		return instruction{}, false, false
	}
	choice, ok = s.writerOf(compare, compare.refIn(1))
	if !ok || choice.Computes != isa.OperationSelect {
		return instruction{}, false, false
	}
	ifTrue, isKnown := s.values.Operand(choice.Instruction, 1).Constant()
	ifFalse, isAlsoKnown := s.values.Operand(choice.Instruction, 2).Constant()
	return choice, ifTrue == wanted, isKnown && isAlsoKnown && (ifTrue == wanted) != (ifFalse == wanted)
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
