package isa

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/diagutil/code"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Mismatch is the error of an instruction that fits no form.
type Mismatch struct {
	mnemonic Mnemonic
	shapes   []Shape
}

// Explanation says what is wrong with an instruction, and where.
type Explanation struct {
	Code     string // the kind of fault, as in a diagnostic
	Message  string
	Lead     string // if Message ends in a list of modifiers to choose from, the text before that list
	Notes    []string
	Operand  int // the index of the operand at fault, or -1
	From, To int // otherwise, the part of the mnemonic at fault

	// Mended lists corrected mnemonics that the nearest forms accept, if the modifiers are at fault.
	// No correction reorders the modifiers whose position matters.
	Mended []Mnemonic
}

// Error returns the message of [Mismatch.Explain], with a guess at a name that is misspelt.
func (e *Mismatch) Error() string {
	x := e.Explain()
	if x.Code == code.UnknownInstruction {
		return x.Message + guessName(e.mnemonic[:min(len(e.mnemonic), maxMnemonic)], x.To)
	}
	return x.Message
}

// Explain compares the instruction with the forms nearest to it.
func (e *Mismatch) Explain() Explanation {
	m := e.mnemonic[:min(len(e.mnemonic), maxMnemonic)]
	var forms []Form
	for op := range m.ops() {
		forms = append(forms, op.Forms()...)
	}
	if forms == nil {
		return unknownInstruction(m)
	}
	nearest := nearestFits(forms, m, e.shapes)
	best := nearest[0]
	x := Explanation{Operand: -1, To: len(m), Mended: corrections(nearest)}
	switch {
	case best.extra != nil:
		best.explainExtra(&x, nearest, forms)
	case best.missing != nil:
		best.explainMissing(&x, nearest)
	case best.variant == nil:
		best.explainOrder(&x)
	default:
		best.explainOperands(&x, e.shapes, nearest)
	}
	for _, f := range nearest {
		if syntax := "syntax: " + f.form.Syntax(); len(x.Notes) < 3 && !slices.Contains(x.Notes, syntax) {
			x.Notes = append(x.Notes, syntax)
		}
	}
	return x
}

// explainExtra explains the first modifier that has no slot. The list all has every form of the instruction.
func (f *fit) explainExtra(x *Explanation, nearest []*fit, all []Form) {
	extra, name, slots := f.extra[0], phrase.Code(f.name), f.form.data().Slots
	text := phrase.Code(extra.text)
	x.Code, x.From, x.To = code.WrongModifier, extra.at, extra.at+len(extra.text)

	for i, slot := range slices.Backward(slots) {
		switch earlier := f.filled[i].text; {
		case !takes(slot, extra.text) || earlier == "" || f.missing != nil && slotNoun(f.missing[0]) == slotNoun(slot):
			continue
		case extra.text.IsType():
			x.Message = fmt.Sprintf("%s is one type too many for %s", text, name)
		case earlier == extra.text:
			x.Message = text + " is repeated"
		default:
			x.Message = fmt.Sprintf("%s is a second %s: %s already has %s", text, slotNoun(slot), name, phrase.Code(earlier))
		}
		return
	}

	having := slices.DeleteFunc(slices.Clone(all), func(form Form) bool { return !anySlotTakes(form.data().Slots, extra.text) })
	switch rival, qualifiers := f.rival(having), qualifiersOf(extra.text, nearest); {
	case qualifiers != nil:
		x.Message = fmt.Sprintf("%s needs %s in %s", text, phrase.Or(phrase.Codes(qualifiers)), name)
		return
	case !extra.text.known():
		x.Code, x.Message = code.UnknownModifier, "unknown modifier "+text
	case rival != "":
		x.Message = fmt.Sprintf("%s cannot be combined with %s in %s", text, phrase.Code(rival), name)
	case extra.text.IsType():
		x.Message = fmt.Sprintf("%s does not take the type %s", name, text)
	default:
		x.Message = fmt.Sprintf("%s does not take %s", name, text)
	}
	if len(having) > 0 && !strings.Contains(x.Message, "combined") {
		x.Message += f.circumstance(extra.text)
	}
	if f.shifts() {
		x.Notes = append(x.Notes, name+" reads these by position, in the order of its operands")
	} else if f.missing != nil {
		noun, choices := f.describeMissing(nearest)
		x.Notes = append(x.Notes, name+" takes "+noun+choices)
	}
}

// qualifiersOf returns the endings, such as "::cta", with which m would fill a missing slot of one of the fits.
func qualifiersOf(m Modifier, fits []*fit) (endings []string) {
	for _, f := range fits {
		for _, slot := range f.missing {
			if takes(slot, m) {
				return nil // it is only in the wrong place
			}
			for _, choice := range slot.Modifiers {
				if ending, ok := strings.CutPrefix(choice, string(m)+"::"); ok {
					endings = union(endings, []string{"::" + ending})
				}
			}
		}
	}
	return endings
}

// circumstance returns the end of a message about a modifier that only other forms accept, such as " for `.u32`".
func (f *fit) circumstance(m Modifier) string {
	var types string
	for _, w := range f.filled {
		if w.text.IsType() {
			types += string(w.text)
		}
	}
	if types == "" || m.IsType() || m.IsSpace() {
		return " in this place"
	}
	return " for " + phrase.Code(types)
}

// rival returns a modifier of the instruction that none of the given forms accepts. It returns "" if there is no such
// modifier, or no form.
func (f *fit) rival(forms []Form) Modifier {
	for _, w := range f.filled {
		has := func(form Form) bool { return anySlotTakes(form.data().Slots, w.text) }
		if w.text != "" && len(forms) > 0 && !slices.ContainsFunc(forms, has) {
			return w.text
		}
	}
	return ""
}

// explainMissing explains the first required slot that is empty, and adds a note for each further one.
func (f *fit) explainMissing(x *Explanation, nearest []*fit) {
	noun, choices := f.describeMissing(nearest)
	lead := phrase.Code(f.name) + " needs " + noun
	x.Code, x.Message = code.MissingModifier, lead+choices
	if noun != "" {
		x.Lead = lead
	}
	if slices.ContainsFunc(nearest, func(near *fit) bool { return len(near.missing) == 1 }) {
		return
	}
	for _, slot := range f.missing[1:] {
		noun, choices := describeSlot(slot, slot.Modifiers)
		x.Notes = append(x.Notes, "it also needs "+noun+choices)
	}
}

// describeMissing describes the first missing slot, and lists the modifiers that any of the nearest forms accepts there.
func (f *fit) describeMissing(nearest []*fit) (noun, choices string) {
	var all []string
	for _, near := range nearest {
		if near.missing != nil && slotNoun(near.missing[0]) == slotNoun(f.missing[0]) {
			all = union(all, near.missing[0].Modifiers)
		}
	}
	return describeSlot(f.missing[0], all)
}

// describeSlot returns a noun such as "a type: " and the list of modifiers. The noun is empty if there is only one.
func describeSlot(slot *spec.Slot, modifiers []string) (noun, choices string) {
	switch noun = slotNoun(slot); {
	case len(modifiers) == 1:
		noun = ""
	case noun == anyNoun:
		noun = "one of "
	case strings.ContainsAny(noun[:1], "aeiou"):
		noun = "an " + noun + ": "
	default:
		noun = "a " + noun + ": "
	}
	return noun, listModifiers(modifiers)
}

const anyNoun = "modifier of this kind"

func slotNoun(slot *spec.Slot) string {
	switch first := Modifier(slot.Modifiers[0]); {
	case first.IsType():
		return "type"
	case first.IsSpace():
		return "state space"
	}
	switch slot.Name {
	case "Rnd":
		return "rounding mode"
	case "Sem":
		return "memory order"
	case "Vec":
		return "vector size"
	case "Cmp":
		return "comparison"
	case "Geom":
		return "geometry"
	case "Cache":
		return "cache operator"
	case "Scope", "Shape", "Mode", "Operation", "Layout":
		return strings.ToLower(slot.Name)
	}
	return anyNoun
}

// explainOrder is for an instruction that has the right modifiers in an order that ptxas refuses.
func (f *fit) explainOrder(x *Explanation) {
	slots := f.form.data().Slots
	x.Code, x.Message = code.ModifierOrder, "the modifiers of "+phrase.Code(f.name)+" are in the wrong order"
	for i, early := range f.filled {
		for _, late := range f.filled[i+1:] {
			if early.text != "" && late.text != "" && late.at < early.at && slots[i].Fixed {
				x.Message = phrase.Code(early.text) + " must come before " + phrase.Code(late.text)
				x.From, x.To = early.at, early.at+len(early.text)
				return
			}
		}
	}
}

func union(list, more []string) []string {
	for _, s := range more {
		if !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	return list
}
