package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// SlotsOn returns the slots of f, each with only those modifiers that are valid on p. It omits a slot that has no such
// modifier, and reports false if the form is not available on p at all.
func (f Form) SlotsOn(p Platform) (slots []Slot, ok bool) {
	d := newDraft(f, p)
	if !d.completes() {
		return nil, false
	}
	for i, slot := range f.Slots() {
		slot.Modifiers = slices.DeleteFunc(slot.Modifiers, func(m Modifier) bool { return !d.with(i, m).completes() })
		if len(slot.Modifiers) > 0 {
			slots = append(slots, slot)
		}
	}
	return slots, true
}

// Forms returns the forms that m fits on p, or would fit with more modifiers after it.
func (m Mnemonic) Forms(p Platform) (forms []Form) {
	for _, d := range m.drafts(p) {
		if !slices.Contains(forms, d.form) && d.completes() {
			forms = append(forms, d.form)
		}
	}
	return forms
}

// Next returns the modifiers that can follow m, such that the result can still be completed to an instruction that is
// valid on p. They are in the grammar's order.
func (m Mnemonic) Next(p Platform) (next []Modifier) {
	for _, d := range m.drafts(p) {
		for i, slot := range d.form.data().Slots {
			for _, text := range slot.Modifiers {
				modifier := Modifier(text)
				if d.open(i) && !slices.Contains(next, modifier) && d.then(i, modifier).completes() {
					next = append(next, modifier)
				}
			}
		}
	}
	return next
}

// Variants returns a variant for each form that m is a complete mnemonic of. Each variant has all the operands that it
// may have, in their simplest shapes. Its requirements leave out those that only an optional operand would add.
func (m Mnemonic) Variants() (variants []*Variant) {
	for op := range m.ops() {
		for _, form := range op.Forms() {
			if bare := bindModifiers(form, m); bare != nil {
				full := *bare
				bare.assumeOperands(false)
				full.assumeOperands(true)
				full.Requirements = bare.Requirements
				variants = append(variants, &full)
			}
		}
	}
	return variants
}

// assumeOperands gives v its required operands, and also its optional ones if optional is set. It then applies the facts.
func (v *Variant) assumeOperands(optional bool) {
	for _, operand := range v.Form.data().Operands {
		present := optional || !operand.Optional
		if operand.With != nil {
			present = v.holds(operand.With)
		}
		if present {
			plainest := Shape(operand.Shapes & -operand.Shapes) // the lowest bit
			v.Operands = append(v.Operands, OperandRule{Name: operand.Name, Shape: plainest, Role: RoleRead})
		}
	}
	v.applyFacts()
}

// draft is a partial assignment of modifiers to the slots of a form. It is the state of the search in [draft.completes].
type draft struct {
	form     Form
	platform Platform
	slots    []Modifier // each is a modifier, undecided, or "" if the slot is to stay empty
}

const undecided Modifier = "?"

func newDraft(f Form, p Platform) draft {
	return draft{f, p, slices.Repeat([]Modifier{undecided}, len(f.data().Slots))}
}

// drafts returns each way to put the modifiers of m into the slots of a form.
func (m Mnemonic) drafts(p Platform) (all []draft) {
	if len(m) > maxMnemonic {
		return nil
	}
	for op := range m.ops() {
		var drafts []draft
		for _, form := range op.Forms() {
			drafts = append(drafts, newDraft(form, p))
		}
		for word := range words(strings.TrimPrefix(string(m), string(op))) {
			var longer []draft
			for _, d := range drafts {
				for i, slot := range d.form.data().Slots {
					if d.open(i) && takes(slot, word) {
						longer = append(longer, d.then(i, word))
					}
				}
			}
			drafts = longer
		}
		all = append(all, drafts...)
	}
	return all
}

func (d draft) open(slot int) bool { return d.slots[slot] == undecided }

func (d draft) with(slot int, m Modifier) draft {
	d.slots = slices.Clone(d.slots)
	d.slots[slot] = m
	return d
}

// then is like [draft.with], for a modifier that is appended to the mnemonic. It also marks as empty the undecided slots
// whose modifiers would have had to come earlier.
func (d draft) then(slot int, m Modifier) draft {
	d = d.with(slot, m)
	slots := d.form.data().Slots
	for i := range slot {
		if d.open(i) && precedes(slots[i], slots[slot]) {
			d.slots[i] = ""
		}
	}
	return d
}

// completes reports whether the undecided slots can be filled without violating a fact. It is a backtracking search that
// prunes a branch at the first violation. It fills the required slots first, since most optional ones can stay empty.
func (d draft) completes() bool {
	if d.broken() {
		return false
	}
	slots, next := d.form.data().Slots, -1
	for i, slot := range slots {
		if d.open(i) && (next < 0 || slots[next].Optional && !slot.Optional) {
			next = i
		}
	}
	if next < 0 || slots[next].Optional && d.with(next, "").completes() {
		return true
	}
	return slices.ContainsFunc(slots[next].Modifiers, func(m string) bool { return d.with(next, Modifier(m)).completes() })
}

// broken reports whether d violates a fact no matter how its undecided slots are filled.
func (d draft) broken() bool {
	form := d.form.data()
	for i, slot := range form.Slots {
		if d.slots[i] == "" && !slot.Optional {
			return true
		}
	}
	for _, fact := range form.Facts {
		switch {
		case fact.Property != nil, fact.Effect != nil: // these forbid nothing
		case fact.When != nil && d.holds(fact.When) != yes: // the fact may not apply
		case fact.Never,
			fact.Needs != nil && d.holds(fact.Needs) == no,
			fact.Gate != nil && !d.platform.Meets(requirement(fact.Gate, "")):
			return true
		}
	}
	return false
}

// truth is a value of Kleene's three-valued logic, in which "and" is min and "or" is max.
type truth int

const (
	no truth = iota - 1
	maybe
	yes
)

func (d draft) holds(c spec.Condition) truth {
	some := no
	for _, terms := range c {
		all := yes
		for _, term := range terms {
			value := d.test(term)
			if term.Not {
				value = -value
			}
			all = min(all, value)
		}
		some = max(some, all)
	}
	return some
}

// test evaluates t, ignoring t.Not. A term about an operand is always "maybe", because a draft has no operands.
func (d draft) test(t spec.Term) truth {
	form, result := d.form.data(), no
	if t.SameAs != "" {
		return d.same(t.Label, t.SameAs)
	}
	if slices.ContainsFunc(form.Operands, func(o spec.Operand) bool { return o.Name == t.Label }) {
		return maybe
	}
	wanted := func(m string) bool { return m != "" && (t.Modifiers == nil || slices.Contains(t.Modifiers, m)) }
	for i, slot := range form.Slots {
		switch {
		case t.Label != "" && t.Label != slot.Name:
		case !d.open(i) && wanted(string(d.slots[i])):
			return yes
		case d.open(i) && slices.ContainsFunc(slot.Modifiers, wanted):
			result = maybe
		}
	}
	return result
}

// same tests whether the slots with the labels a and b hold the same modifier.
func (d draft) same(a, b string) truth {
	chosen := func(label string) Modifier {
		if i := slices.IndexFunc(d.form.data().Slots, func(s *spec.Slot) bool { return s.Name == label }); i >= 0 {
			return d.slots[i]
		}
		return ""
	}
	switch x, y := chosen(a), chosen(b); {
	case x == undecided || y == undecided:
		return maybe
	case x == y:
		return yes
	}
	return no
}
