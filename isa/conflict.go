package isa

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// This file puts the conditions of facts into English, for the messages of conflicts and the causes of requirements.

func lowerFirst(label string) string { return strings.ToLower(label[:1]) + label[1:] }

var shapeNouns = [len(spec.ShapeNames)]string{
	"a register", "a constant", "a name plus a constant", "`_`", "a negated predicate", "a negated register",
	"a register with a lane selector", "an address in `[ ]`", "a `.unified` address", "an array element",
	"coordinates as in `[a, {x, y}]`", "a vector in `{ }`", "a second result after `|`", "a list in `( )`",
}

// describe lists the shapes in s. It leaves out the rare ones that a common shape in the set stands for well enough.
func (s Shape) describe() string {
	if s&ShapeReg != 0 {
		s &^= ShapeOffset
	}
	if s&ShapeAddress != 0 {
		s &^= ShapeElement | ShapeUnified
	}
	if s == 0 {
		return "this expression"
	}
	return phrase.Or(spec.Shape(s).Pick(&shapeNouns))
}

// describeMet describes terms that hold for v, as in "`.sat` with `.f16`".
func (v *Variant) describeMet(terms []spec.Term) string {
	var with, without []string
	for _, t := range terms {
		if t.Not && t.SameAs == "" {
			without = append(without, v.describeWanted(t))
		} else {
			with = append(with, v.describeFound(t))
		}
	}
	if with == nil && without != nil {
		with = []string{phrase.Code(v.Form.Op())}
	}
	text := strings.Join(with[:min(1, len(with))], "")
	if len(with) > 1 {
		text += " with " + phrase.And(with[1:])
	}
	if without != nil {
		text += " without " + phrase.Or(without)
	}
	return text
}

// describeFound names the modifier or the operand of v that t tests.
func (v *Variant) describeFound(t spec.Term) string {
	switch {
	case t.SameAs != "":
		return phrase.Code(v.Modifier(t.Label)) + " and " + phrase.Code(v.Modifier(t.SameAs))
	case v.matching(t) != "":
		return phrase.Code(v.matching(t))
	case t.Shapes != 0:
		return v.Operands[v.Operand(t.Label)].Shape.describe() + " as " + phrase.Code(lowerFirst(t.Label))
	}
	return "the operand " + phrase.Code(lowerFirst(t.Label))
}

// describeWanted names what v would need for t to hold, ignoring t.Not.
func (v *Variant) describeWanted(t spec.Term) string {
	slots := v.Form.data().Slots
	switch slot := slices.IndexFunc(slots, func(s *spec.Slot) bool { return s.Name == t.Label }); {
	case t.SameAs != "":
		return "the same `." + lowerFirst(t.Label) + "` and `." + lowerFirst(t.SameAs) + "`"
	case t.Modifiers != nil:
		return listModifiers(t.Modifiers)
	case slot >= 0:
		return listModifiers(slots[slot].Modifiers)
	case t.Shapes != 0:
		return Shape(t.Shapes).describe() + " as " + phrase.Code(lowerFirst(t.Label))
	}
	return "the operand " + phrase.Code(lowerFirst(t.Label))
}

func listModifiers(modifiers []string) string {
	const most = 24
	if len(modifiers) > most {
		return strings.Join(phrase.Codes(modifiers[:most]), ", ") + ", …"
	}
	return phrase.Or(phrase.Codes(modifiers))
}

// conflict explains why v violates the fact "when WHEN: needs NEEDS". The terms in when hold for v, and needs does not.
func (v *Variant) conflict(when []spec.Term, needs spec.Condition) Conflict {
	c := Conflict{Message: phrase.Code(v.Form.Op())}
	c.OfOperand = slices.ContainsFunc(slices.Concat(append(slices.Clip(needs), when)...), func(t spec.Term) bool {
		return slices.ContainsFunc(v.Form.data().Operands, func(o spec.Operand) bool { return o.Name == t.Label })
	})
	if when != nil {
		c.Message = v.describeMet(when)
	}
	for _, t := range slices.Backward(when) {
		if m := v.matching(t); m != "" {
			c.Modifier = m
		}
	}
	var wanted, unwanted []string
	for _, terms := range needs {
		var lacks, has []string
		for _, t := range terms {
			switch {
			case v.test(t) != t.Not: // this term holds
			case t.Not:
				has = append(has, v.describeFound(t))
			default:
				lacks = append(lacks, v.describeWanted(t))
			}
		}
		if has != nil {
			unwanted = has
		} else if all := strings.Join(lacks, " together with "); !slices.Contains(wanted, all) {
			wanted = append(wanted, all)
		}
	}
	switch {
	case wanted != nil:
		c.Message += " needs " + strings.Join(wanted, "; or else ")
	case unwanted != nil:
		c.Message += " cannot be combined with " + phrase.Or(unwanted)
	default:
		c.Message += " is not allowed in " + phrase.Code(v.Mnemonic)
	}
	return c
}
