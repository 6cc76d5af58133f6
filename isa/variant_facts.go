package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// This file evaluates the facts of a form for one of its variants.

func (v *Variant) holds(c spec.Condition) bool { return v.witness(c) != nil }

// witness returns the first conjunction in c that holds for v, or nil if c is false.
func (v *Variant) witness(c spec.Condition) []spec.Term {
	for _, terms := range c {
		if !slices.ContainsFunc(terms, func(t spec.Term) bool { return v.test(t) == t.Not }) {
			return terms
		}
	}
	return nil
}

// test evaluates t, ignoring t.Not.
func (v *Variant) test(t spec.Term) bool {
	if t.SameAs != "" {
		return v.Modifier(t.Label) == v.Modifier(t.SameAs)
	}
	if v.matching(t) != "" {
		return true
	}
	i := v.Operand(t.Label)
	return i >= 0 && (t.Shapes == 0 || Shape(t.Shapes)&v.Operands[i].Shape != 0)
}

// matching returns the modifier that t tests for, if v has it.
func (v *Variant) matching(t spec.Term) Modifier {
	for _, choice := range v.Modifiers {
		if (t.Label == "" || t.Label == choice.Slot) &&
			(t.Modifiers == nil || slices.Contains(t.Modifiers, string(choice.Modifier))) {
			return choice.Modifier
		}
	}
	return ""
}

// applyFacts fills in v from those facts of its form whose conditions hold. Its modifiers and operands must be set.
func (v *Variant) applyFacts() {
	v.Effects = noEffects()
	accesses := make([]accessDraft, len(v.Operands))
	for _, fact := range v.Form.data().Facts {
		when := v.witness(fact.When)
		switch {
		case when == nil && fact.When != nil: // the fact does not apply
		case fact.Deprecated != nil:
			v.Deprecations = append(v.Deprecations, requirement(fact.Deprecated, v.describeMet(when)))
		case fact.SameFrom != nil:
			v.SameFrom = append(v.SameFrom, requirement(fact.SameFrom, ""))
		case fact.Gate != nil:
			v.Requirements = append(v.Requirements, requirement(fact.Gate, v.describeMet(when)))
		case fact.Check != "":
			v.Checks = append(v.Checks, fact.Check)
		case fact.Effect != nil:
			v.applyEffect(fact.Effect)
		case fact.Property != nil:
			for _, name := range fact.Property.Operands {
				switch i := v.Operand(name); {
				case i == NoOperand:
				case fact.Property.Memory != nil:
					accesses[i].apply(fact.Property.Memory)
				default:
					v.applyProperty(fact.Property, &v.Operands[i])
				}
			}
		case fact.Never || !v.holds(fact.Needs):
			v.Conflicts = append(v.Conflicts, v.conflict(when, fact.Needs))
		}
	}
	for i, draft := range accesses {
		v.addAccess(i, draft)
	}
}

func (v *Variant) applyProperty(p *spec.Property, rule *OperandRule) {
	switch {
	case p.Role == "written":
		rule.Role = RoleWritten
	case p.Role == "updated":
		rule.Role = RoleUpdated
	case p.Types != nil:
		rule.Types, rule.Typed = nil, false // a later fact overrides an earlier one
		rule.Wider = p.Wider
		rule.Label = p.Types[0] == "label"
		rule.EventLabel = p.Types[0] == "event label"
		for _, name := range p.Types {
			rule.Typed = rule.Typed || v.Modifier(name) != ""
			if t := Type(v.literalOrSlot(name)); t != "" && p.Twice {
				rule.Types = append(rule.Types, t.twice())
			} else if t != "" {
				rule.Types = append(rule.Types, t)
			}
		}
	case p.Holds != nil:
		rule.Lengths = nil
		for _, formula := range p.Holds {
			rule.Lengths = append(rule.Lengths, v.evaluate(formula))
		}
	case p.ValuesFrom != nil:
		rule.LaterValues = append(rule.LaterValues, LaterValues{rangesOf(p.Values), requirement(p.ValuesFrom, "")})
	case p.Values != nil:
		rule.Values = rangesOf(p.Values)
	case p.Spaces != nil:
		rule.Spaces = nil
		for _, name := range p.Spaces {
			rule.Spaces = append(rule.Spaces, Space(v.literalOrSlot(name)))
		}
	default:
		rule.Variable = rule.Variable || slices.Contains(p.MayBe, "variable")
		rule.Function = rule.Function || slices.Contains(p.MayBe, "function")
		rule.Special = rule.Special || slices.Contains(p.MayBe, "special")
	}
}

// literalOrSlot resolves a name in a fact, which is either a modifier such as ".u32" or the label of a slot.
func (v *Variant) literalOrSlot(name string) Modifier {
	if strings.HasPrefix(name, ".") {
		return Modifier(name)
	}
	return v.Modifier(name)
}

// evaluate computes a formula from left to right. Division rounds up, and an empty slot counts as 1.
func (v *Variant) evaluate(formula []spec.Step) (result int) {
	for _, step := range formula {
		n := step.Number
		if step.Slot != "" {
			n = max(measure(v.Modifier(step.Slot), step.Part), 1)
		}
		switch step.Operator {
		case '+':
			result += n
		case '-':
			result -= n
		case '*':
			result *= n
		case '/':
			result = (result + n - 1) / n
		}
	}
	return result
}

// measure returns the number that a formula reads from a modifier: 4 for ".v4", or 16 for the part "k" of ".m8n8k16".
func measure(m Modifier, part string) int {
	switch part {
	case "":
		return number(string(m))
	case "bits":
		return Type(m).Bits()
	case "bytes":
		return Type(m).Bits() / 8
	}
	return numberAfter(string(m), part[0])
}
