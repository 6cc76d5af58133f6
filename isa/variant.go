package isa

import (
	"slices"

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

// clone returns a copy of v that shares no memory which a caller could change.
func (v *Variant) clone() *Variant {
	c := *v
	c.Modifiers = slices.Clone(v.Modifiers)
	c.Repeated = slices.Clone(v.Repeated)
	c.Operands = cloneEach(v.Operands, OperandRule.clone)
	c.Requirements = cloneEach(v.Requirements, Requirement.clone)
	c.Deprecations = cloneEach(v.Deprecations, Requirement.clone)
	c.SameFrom = cloneEach(v.SameFrom, Requirement.clone)
	c.Conflicts = slices.Clone(v.Conflicts)
	c.Accesses = slices.Clone(v.Accesses)
	c.Checks = slices.Clone(v.Checks)
	return &c
}

func (o OperandRule) clone() OperandRule {
	o.Types = slices.Clone(o.Types)
	o.Lengths = slices.Clone(o.Lengths)
	o.Values = slices.Clone(o.Values)
	o.Spaces = slices.Clone(o.Spaces)
	o.LaterValues = cloneEach(o.LaterValues, LaterValues.clone)
	return o
}

func (l LaterValues) clone() LaterValues {
	return LaterValues{slices.Clone(l.Values), l.Requirement.clone()}
}

func (r Requirement) clone() Requirement {
	r.Targets = slices.Clone(r.Targets)
	return r
}

func cloneEach[T any](list []T, clone func(T) T) []T {
	list = slices.Clone(list)
	for i := range list {
		list[i] = clone(list[i])
	}
	return list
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
