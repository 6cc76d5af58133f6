package isagen

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// apply adds a clause to f. An inherited clause may name labels and modifiers that f lacks, and those are ignored.
func (f *form) apply(c clause) {
	switch c.verb {
	case "":
		f.addFact(c.Fact)
	case "class":
		f.Class = c.labels[0]
	case "operand":
		for _, label := range c.labels {
			if operand := f.operand(label); operand != nil {
				operand.Summary = c.Text
			}
		}
	case "with":
		for _, label := range c.labels {
			if operand := f.operand(label); operand != nil && operand.Optional {
				operand.With, f.Tied = c.Needs, true
			}
		}
	default:
		var previous *spec.Slot
		for _, label := range c.labels {
			switch slot := f.slot(label); {
			case slot == nil:
			case c.verb == "fixed":
				slot.Fixed = true
			case previous != nil:
				f.order(previous, slot)
			default:
				previous = slot
			}
		}
	}
}

// addFact specialises a fact to f and adds it, unless it can never apply to f.
func (f *form) addFact(fact spec.Fact) {
	if fact.When != nil {
		var always bool
		fact.When, always = f.simplify(fact.When)
		if fact.When == nil && !always {
			return
		}
	}
	if fact.Needs != nil {
		var always bool
		fact.Needs, always = f.simplify(fact.Needs)
		if always {
			return
		}
		fact.Never = fact.Needs == nil
	}
	if fact.Property != nil {
		property := *fact.Property
		property.Operands = slices.DeleteFunc(slices.Clone(property.Operands), func(name string) bool { return f.operand(name) == nil })
		if len(property.Operands) == 0 {
			return
		}
		fact.Property = &property
	}
	if fact.Effect != nil && fact.Effect.Operand != "" && f.operand(fact.Effect.Operand) == nil {
		return
	}
	_, text := splitWhen(fact.Text)
	switch {
	case fact.Never:
		text = "never"
	case fact.Needs != nil:
		text = "needs " + conditionText(fact.Needs)
	}
	fact.Text = joinWhen(conditionText(fact.When), text)
	f.Facts = append(f.Facts, &fact)
}

// conditionText writes c in the notation again, with modifiers and shapes in place of the rules that list them.
func conditionText(c spec.Condition) string {
	var lists []string
	for _, terms := range c {
		var words []string
		for _, t := range terms {
			word := t.SameAs + strings.Join(slices.Concat(t.Modifiers, t.Shapes.Names()), "|")
			word = strings.Trim(t.Label+"="+word, "=")
			if t.Not {
				word = "!" + word
			}
			words = append(words, word)
		}
		lists = append(lists, strings.Join(words, " "))
	}
	return strings.Join(lists, " or ")
}

// simplify partially evaluates c: it drops the terms that have the same value for every instruction of f.
// If rest is nil, then c is constant, and always is its value.
func (f *form) simplify(c spec.Condition) (rest spec.Condition, always bool) {
lists:
	for _, terms := range c {
		var kept []spec.Term
		for _, term := range terms {
			switch term, possible := f.narrow(term); {
			case term.Not && f.certain(term):
				continue lists
			case possible:
				kept = append(kept, term)
			case !term.Not, term.LeftOut:
				continue lists
			}
		}
		if kept == nil {
			return nil, true
		}
		rest = append(rest, kept)
	}
	return rest, false
}

// narrow removes from t the modifiers that f lacks. It reports whether t can still hold, ignoring t.Not.
func (f *form) narrow(t spec.Term) (_ spec.Term, possible bool) {
	slot := f.slot(t.Label)
	switch {
	case t.SameAs != "":
		return t, true
	case t.Modifiers == nil:
		operand := f.operand(t.Label)
		return t, slot != nil || operand != nil && (t.Shapes == 0 || t.Shapes&operand.Shapes != 0)
	}
	t.Modifiers = slices.DeleteFunc(slices.Clone(t.Modifiers), func(m string) bool {
		return !f.takes(m) || t.Label != "" && (slot == nil || !slices.Contains(slot.Modifiers, m))
	})
	return t, len(t.Modifiers) > 0
}

// certain reports whether t holds for every instruction of f, ignoring t.Not.
func (f *form) certain(t spec.Term) bool {
	return t.SameAs == "" && slices.ContainsFunc(f.Slots, func(slot *spec.Slot) bool {
		other := func(m string) bool { return t.Modifiers != nil && !slices.Contains(t.Modifiers, m) }
		return !slot.Optional && (t.Label == slot.Name || t.Label == "") && !slices.ContainsFunc(slot.Modifiers, other)
	})
}

// applyDefaultType adds the fact "is Type" for each value operand that has no unconditional fact about its type.
func (f *form) applyDefaultType() {
	if f.slot("Type") == nil {
		return
	}
	property := &spec.Property{Types: []string{"Type"}}
	for _, operand := range f.Operands {
		typed := slices.ContainsFunc(f.Facts, func(fact *spec.Fact) bool {
			p := fact.Property
			return fact.When == nil && p != nil && p.Types != nil && slices.Contains(p.Operands, operand.Name)
		})
		if !typed && operand.Shapes&shapeBits("Address", "Unified", "Coords", "List") == 0 {
			property.Operands = append(property.Operands, operand.Name)
		}
	}
	if property.Operands != nil {
		text := strings.Join(property.Operands, " ") + " is Type"
		f.Facts = slices.Insert(f.Facts, 0, &spec.Fact{Text: text, Property: property})
	}
}

func shapeBits(names ...string) (shapes spec.Shape) {
	for _, name := range names {
		shapes |= 1 << slices.Index(spec.ShapeNames[:], name)
	}
	return shapes
}
