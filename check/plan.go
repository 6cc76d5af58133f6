package check

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/isa"
)

// plan is all that can be worked out from a variant, which is done once for each that a module has.
type plan struct {
	variant *isa.Variant
	wants   []want
	own     rule // checks the operands, where they do not follow the general rules
	rules   []rule
	unmet   *isa.Requirement
}

// want is what one operand must be.
type want struct {
	isa.OperandRule
	number    int       // its place as people count it; the p of "d|p" shares that of d
	accepts   storage   // of it, or of its elements
	registers storage   // a plain register of one of these types needs no further look
	shapes    isa.Shape // all that the form allows here
}

func newWant(rule isa.OperandRule, number int) want {
	w := want{OperandRule: rule, number: number}
	for _, t := range rule.Types {
		w.accepts |= takes(t, rule.Wider)
	}
	if len(rule.Types) == 0 {
		w.accepts = anything
	}
	if !rule.Label && w.allowsLength(1) {
		w.registers = w.accepts
	}
	return w
}

func (w *want) allowsLength(n int) bool { return len(w.Lengths) == 0 || slices.Contains(w.Lengths, n) }

func (c *checker) newPlan(v *isa.Variant) *plan {
	p := &plan{variant: v, wants: make([]want, len(v.Operands)), own: ownRule(v)}
	operands, number := v.Form.Operands(), 0
	for i, rule := range v.Operands {
		if rule.Shape != isa.ShapePaired {
			number++
		}
		p.wants[i] = newWant(rule, number)
		for _, operand := range operands {
			if operand.Name == rule.Name {
				p.wants[i].shapes = operand.Shapes
			}
		}
	}
	for _, rule := range [...]rule{arith(v), memory(v), matrix(v), ctaGroupRule(v)} {
		if rule != nil {
			p.rules = append(p.rules, rule)
		}
	}
	if v.Mnemonic.Has(".f64") {
		c.needs.atLeast(0, 13) // older targets take it, but compute it as .f32
	}
	p.unmet = c.worstUnmet(v.Requirements)
	return p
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
	switch v.Form.Op() {
	case "call":
		return (*instruction).call
	case "mov":
		if v.Modifier("Vec") == "" && storageOf(isa.Type(v.Modifier("Type")))&untyped != 0 {
			return (*instruction).moveBits
		}
	}
	return nil
}
