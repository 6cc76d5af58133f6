package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Variant is a form with its modifiers and operand shapes chosen, and all that follows from that choice.
type Variant struct {
	Form         Form
	Mnemonic     Mnemonic
	Modifiers    []Choice      // in the order written
	Repeated     []Modifier    // flags that are written twice, which has no effect
	Operands     []OperandRule // one for each operand written
	Requirements []Requirement
	Deprecations []Requirement // ptxas warns from each one's version on, and names its successor
	SameFrom     []Requirement // a module that does not meet one of these gives the instruction another meaning
	Conflicts    []Conflict    // modifiers that the form allows alone, but not together
	Effects      Effects
	Accesses     []Access // in the order of their operands
	Checks       []string // the names of the hand-written rules in package check that apply

	shapes uint64 // of the operands, packed for the cache
}

// Choice is a modifier and the slot that it fills.
type Choice struct {
	Slot     string // empty for some required modifiers
	Modifier Modifier
}

// Conflict is a reason why a [Variant] is invalid on every target.
type Conflict struct {
	Message   string
	Modifier  Modifier // the one to point at, if any
	OfOperand bool     // it depends on the presence or the shape of an operand
}

// OperandRule is what a [Variant] asks of one operand.
type OperandRule struct {
	Name  string // its label
	Shape Shape
	Role  Role
	Types []Type // the allowed types of the operand, its elements or its coordinates; nil for any
	Wider bool   // a wider register is allowed too, as in ld, st and cvt
	Label bool   // it names a label
	// EventLabel says that it names a .metadata_label.
	EventLabel bool

	Lengths []int   // the allowed lengths of a vector or of coordinates; nil if not stated
	Values  []Range // the allowed values of a constant; nil for any
	Spaces  []Space // the state spaces that an address may point into; nil if not stated

	// LaterValues are those of Values that need a later version or target than the instruction does.
	LaterValues []LaterValues

	// Typed says that Types comes from the mnemonic, as for the sources of "add.u32" but not the count of "shr.u32".
	Typed bool

	// These say whether the operand may name a variable, a function or a special register.
	Variable, Function, Special bool
}

// LaterValues are some values of a constant operand, and what a module needs to use them.
type LaterValues struct {
	Values      []Range
	Requirement Requirement
}

// Role says what an instruction does with an operand. An address is only read, whatever happens to the memory.
type Role uint8

// The roles.
const (
	RoleRead Role = 1 << iota
	RoleWritten
	RoleUpdated = RoleRead | RoleWritten
)

// Range is the integers from Min to Max, in steps.
type Range struct{ Min, Max, Step int64 }

// Contains reports whether n is in r.
func (r Range) Contains(n int64) bool {
	return r.Min <= n && n <= r.Max && (r.Step <= 1 || (n-r.Min)%r.Step == 0)
}

func rangesOf(list []spec.Range) (ranges []Range) {
	for _, r := range list {
		ranges = append(ranges, Range(r))
	}
	return ranges
}

// Modifier returns what fills the slot with that label, or "".
func (v *Variant) Modifier(slot string) Modifier {
	for _, choice := range v.Modifiers {
		if choice.Slot == slot {
			return choice.Modifier
		}
	}
	return ""
}

// Operand returns the index of the operand with that label, or [NoOperand].
func (v *Variant) Operand(name string) int {
	for i := range v.Operands {
		if v.Operands[i].Name == name {
			return i
		}
	}
	return NoOperand
}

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
		rule.Types, rule.Wider, rule.Label, rule.Typed = nil, p.Wider, p.Types[0] == "label", false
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
