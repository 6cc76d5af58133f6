package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Platform is what an instruction must be valid on. A field that is zero sets no limit.
type Platform struct {
	Version Version
	Target  Target
}

// Meets reports whether p is not ruled out by r.
func (p Platform) Meets(r Requirement) bool {
	switch {
	case r.Removed && (p.Version == 0 && r.Version > 0 || p.Target == Target{} && r.Targets != nil):
		return true
	case p.Version == 0:
		p.Version = Newest()
	}
	if p.Target == (Target{}) {
		r.Targets = nil
	}
	return r.Allows(p.Version, p.Target)
}

// MeetsAll reports whether p meets each of the requirements.
func (p Platform) MeetsAll(requirements []Requirement) bool {
	return !slices.ContainsFunc(requirements, func(r Requirement) bool { return !p.Meets(r) })
}

// SlotsOn returns the slots of f with just the modifiers that some valid instruction has on p, less the slots
// that are left with none. It reports false if p lacks the form.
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

// Next returns the modifiers that can follow m on the way to an instruction that is valid on p, in the
// grammar's order.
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

// Variants returns a variant for each form that has just the modifiers of m. Each has every operand that it
// may have with them, in its plainest shape, but not the requirements that its optional operands would add.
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

func (v *Variant) assumeOperands(optional bool) {
	for _, operand := range v.Form.data().Operands {
		present := optional || !operand.Optional
		if operand.With != nil {
			present = v.holds(operand.With)
		}
		if present {
			plainest := Shape(operand.Shapes & -operand.Shapes)
			v.Operands = append(v.Operands, OperandRule{Name: operand.Name, Shape: plainest, Role: RoleRead})
		}
	}
	v.applyFacts()
}

// draft is a form with some of its slots decided.
type draft struct {
	form     Form
	platform Platform
	slots    []Modifier // undecided where nothing is chosen yet, and "" in a slot that stays empty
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

// then is [draft.with] for the modifier that is written next. It shuts the slots that had to come before it.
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

// completes reports whether the open slots can be filled so that no fact is broken. It is a backtracking search
// that leaves a branch at the first broken fact. Required slots go first, since most optional ones can stay empty.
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

// broken reports whether d is invalid however it goes on.
func (d draft) broken() bool {
	form := d.form.data()
	for i, slot := range form.Slots {
		if d.slots[i] == "" && !slot.Optional {
			return true
		}
	}
	for _, fact := range form.Facts {
		if fact.Property != nil || fact.Effect != nil || fact.When != nil && d.holds(fact.When) != yes {
			continue
		}
		if fact.Never || fact.Needs != nil && d.holds(fact.Needs) == no ||
			fact.Gate != nil && !d.platform.Meets(requirement(fact.Gate, "")) {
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

// test evaluates t without its negation. What it asks of an operand may always hold.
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
