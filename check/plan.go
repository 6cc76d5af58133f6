package check

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
	"github.com/ptxpeg/ptxpeg/internal/spec/label"
	"github.com/ptxpeg/ptxpeg/isa"
)

// plan holds everything that follows from an instruction's variant alone. It is computed once for each variant in a
// module, and is valid for one version and target.
type plan struct {
	variant     *isa.Variant
	specs       []operandSpec
	operandRule rule // replaces the general check of the operands, or is nil
	rules       []rule
	unmet       *isa.Requirement

	hasFastPath bool // the general rules can be skipped if [checker.passesFastPath] holds
	typeBits    int  // of its type, if it has one
	exactFloats bool // see [instruction.acceptedElements]
}

// operandSpec says what one operand must be.
type operandSpec struct {
	isa.OperandRule
	number  int         // its position in messages, from 1; the p of "d|p" has the same as d
	accepts typeset.Set // the types that it, or each of its elements, may have
	shapes  isa.Shape   // every shape that the form allows here

	// typeIsNamed says that a modifier gives the operand's type. ptxas is then less strict: it accepts an .f16x2 or a
	// function as an integer, and a register of any size in "a+4".
	typeIsNamed bool

	loads, stores bool // what the instruction does with the memory at this address
	widePointer   bool // as a global or generic address, it needs 64 bits
	labelKind     Kind // of the symbol, if it is a label
	fast          fastPath
}

func newOperandSpec(rule isa.OperandRule, number int) operandSpec {
	spec := operandSpec{OperandRule: rule, number: number}
	for _, t := range rule.Types {
		spec.accepts |= typeset.AcceptedBy(t, rule.Wider)
	}
	if len(rule.Types) == 0 {
		spec.accepts = typeset.Any
	}
	return spec
}

func (spec *operandSpec) allowsLength(n int) bool {
	return len(spec.Lengths) == 0 || slices.Contains(spec.Lengths, n)
}

func (c *checker) newPlan(v *isa.Variant) *plan {
	p := &plan{
		variant: v, operandRule: operandRuleFor(v), rules: rulesFor(v), unmet: c.worstUnmet(v.Requirements),
		typeBits: isa.Type(v.Modifier(label.Type)).Bits(), exactFloats: hasExactFloats(v),
	}
	p.hasFastPath = p.unmet == nil && len(v.Conflicts) == 0 && v.Effects.Control != isa.ControlCall
	p.specs = operandSpecs(v)
	for i := range p.specs {
		p.specs[i].fast = fastPathOf(&p.specs[i], p)
	}
	for _, r := range v.SameFrom {
		c.pinFeature(r)
	}
	return p
}

func operandSpecs(v *isa.Variant) []operandSpec {
	specs, operands, number := make([]operandSpec, len(v.Operands)), v.Form.Operands(), 0
	space := isa.Space(v.Modifier(label.Space))
	for i, rule := range v.Operands {
		if rule.Shape != isa.ShapePaired {
			number++
		}
		spec := newOperandSpec(rule, number)
		for _, operand := range operands {
			if operand.Name == rule.Name {
				spec.shapes = operand.Shapes
			}
		}
		spec.typeIsNamed = rule.Typed
		if !spec.typeIsNamed && len(rule.Types) == 1 && typeset.Of(rule.Types[0])&typeset.Integers != 0 {
			spec.accepts &^= typeset.F16x2
		}
		spec.widePointer = slices.Contains(v.Checks, checkPointerWidth) && (space == isa.Global || space == isa.Generic)
		spec.labelKind = KindLabel
		if v.Effects.Control == isa.ControlIndexed {
			spec.labelKind = KindBranchTable
		}
		specs[i] = spec
	}
	for _, access := range v.Accesses {
		specs[access.Operand].loads, specs[access.Operand].stores = access.Loads, access.Stores
	}
	return specs
}

// worstUnmet chooses the one unmet requirement to report, or returns nil if all are met. It picks the one with the
// latest target, and raises its version to that of any other requirement with the same cause.
func (c *checker) worstUnmet(requirements []isa.Requirement) *isa.Requirement {
	unmet := slices.DeleteFunc(slices.Clone(requirements), func(r isa.Requirement) bool { return c.meets(r) })
	if len(unmet) == 0 {
		return nil
	}
	worst := slices.MaxFunc(unmet, compareRequirements)
	for _, r := range unmet {
		if r.Cause == worst.Cause && !r.Removed && !worst.Removed {
			worst.Version = max(worst.Version, r.Version)
		}
	}
	return &worst
}

func compareRequirements(a, b isa.Requirement) int {
	target := func(r isa.Requirement) (first isa.Target) {
		if len(r.Targets) > 0 {
			first = r.Targets[0]
		}
		return first
	}
	return cmp.Or(compareTargets(target(a), target(b)), cmp.Compare(a.Version, b.Version))
}

// operandRuleFor returns the rule for an instruction whose operands depend on each other, or nil.
func operandRuleFor(v *isa.Variant) rule {
	switch {
	case v.Effects.Control == isa.ControlCall:
		return (*instruction).call
	case isMove(v) && v.Modifier(label.Vec) == "" && typeset.Of(isa.Type(v.Modifier(label.Type)))&typeset.Untyped != 0:
		return (*instruction).moveBits
	}
	return nil
}

// isMove reports whether v copies, packs or unpacks its one source.
func isMove(v *isa.Variant) bool {
	switch v.Effects.Computes {
	case isa.OperationCopy, isa.OperationPack, isa.OperationUnpack:
		return len(v.Operands) == 2
	}
	return false
}
