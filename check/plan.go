package check

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/label"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
	"github.com/ptxpeg/ptxpeg/isa"
)

// plan is all that can be worked out from a variant, which is done once for each that a module has.
type plan struct {
	variant *isa.Variant
	wants   []want
	own     rule // checks the operands, where they do not follow the general rules
	rules   []rule
	unmet   *isa.Requirement

	routine     bool // an instruction with routine operands needs only the rules; see [checker.isRoutine]
	bits        int  // of its type, if it has one
	exactFloats bool // see [instruction.elementsFor]
}

// want is what one operand must be.
type want struct {
	isa.OperandRule
	number  int         // its place as people count it; the p of "d|p" shares that of d
	accepts typeset.Set // of it, or of its elements
	shapes  isa.Shape   // all that the form allows here

	// Where the instruction itself names the operand's type, ptxas is lax: it takes an .f16x2 or a function
	// as an integer, and a register of any size in "a+4".
	typeIsNamed bool

	loads, stores bool // what the instruction does with the memory at this address
	widePointer   bool // as a global or generic address, it needs 64 bits
	labelKind     Kind // of the symbol, if it is a label
	routine       routine
}

func newWant(rule isa.OperandRule, number int) want {
	w := want{OperandRule: rule, number: number}
	for _, t := range rule.Types {
		w.accepts |= typeset.AcceptedBy(t, rule.Wider)
	}
	if len(rule.Types) == 0 {
		w.accepts = typeset.Any
	}
	return w
}

func (w *want) allowsLength(n int) bool { return len(w.Lengths) == 0 || slices.Contains(w.Lengths, n) }

func (c *checker) newPlan(v *isa.Variant) *plan {
	p := &plan{
		variant: v, own: ownRule(v), rules: rulesFor(v), unmet: c.worstUnmet(v.Requirements),
		bits: isa.Type(v.Modifier(label.Type)).Bits(), exactFloats: hasExactFloats(v),
	}
	p.routine = p.unmet == nil && len(v.Conflicts) == 0 && v.Effects.Control != isa.ControlCall
	p.wants = wantsOf(v)
	for i := range p.wants {
		p.wants[i].routine = routineOf(&p.wants[i], p)
	}
	for _, r := range v.SameFrom {
		c.keepMeaning(r)
	}
	return p
}

func wantsOf(v *isa.Variant) []want {
	wants, operands, number := make([]want, len(v.Operands)), v.Form.Operands(), 0
	space := isa.Space(v.Modifier(label.Space))
	for i, rule := range v.Operands {
		if rule.Shape != isa.ShapePaired {
			number++
		}
		w := newWant(rule, number)
		for _, operand := range operands {
			if operand.Name == rule.Name {
				w.shapes = operand.Shapes
			}
		}
		w.typeIsNamed = rule.Typed
		if !w.typeIsNamed && len(rule.Types) == 1 && typeset.Of(rule.Types[0])&typeset.Integers != 0 {
			w.accepts &^= typeset.F16x2
		}
		w.widePointer = slices.Contains(v.Checks, checkPointerWidth) && (space == isa.Global || space == isa.Generic)
		w.labelKind = KindLabel
		if v.Effects.Control == isa.ControlIndexed {
			w.labelKind = KindBranchTable
		}
		wants[i] = w
	}
	for _, access := range v.Accesses {
		wants[access.Operand].loads, wants[access.Operand].stores = access.Loads, access.Stores
	}
	return wants
}

// worstUnmet returns the requirement to report, or nil: that of the latest target, with any version
// that has the same cause.
func (c *checker) worstUnmet(requirements []isa.Requirement) *isa.Requirement {
	unmet := slices.DeleteFunc(slices.Clone(requirements), func(r isa.Requirement) bool { return c.meets(r) })
	if len(unmet) == 0 {
		return nil
	}
	worst := slices.MaxFunc(unmet, compareDemands)
	for _, r := range unmet {
		if r.Cause == worst.Cause && !r.Removed && !worst.Removed {
			worst.Version = max(worst.Version, r.Version)
		}
	}
	return &worst
}

func compareDemands(a, b isa.Requirement) int {
	target := func(r isa.Requirement) (first isa.Target) {
		if len(r.Targets) > 0 {
			first = r.Targets[0]
		}
		return first
	}
	return cmp.Or(compareTargets(target(a), target(b)), cmp.Compare(a.Version, b.Version))
}

func ownRule(v *isa.Variant) rule {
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
