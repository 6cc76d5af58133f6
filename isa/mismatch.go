package isa

import (
	"fmt"
	"slices"
	"strings"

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
	Message  string
	Notes    []string
	Operand  int // the index of the operand at fault, or -1
	From, To int // otherwise, the part of the mnemonic at fault
}

func (e *Mismatch) Error() string { return e.Explain().Message }

// Explain compares the instruction with the forms nearest to it.
func (e *Mismatch) Explain() Explanation {
	m := e.mnemonic[:min(len(e.mnemonic), maxMnemonic)]
	var fits, nearest []*fit
	for op := range m.ops() {
		for _, form := range op.Forms() {
			fits = append(fits, newFit(form, m, e.shapes))
		}
	}
	if x, likely := unknownInstruction(m); fits == nil || likely {
		return x
	}
	least := slices.MinFunc(fits, func(a, b *fit) int { return a.cost - b.cost }).cost
	for _, f := range fits {
		if f.cost == least {
			nearest = append(nearest, f)
		}
	}

	best, x := nearest[0], Explanation{Operand: -1, To: len(m)}
	switch {
	case best.extra != nil:
		best.explainExtra(&x, nearest, fits)
	case best.missing != nil:
		x.Message = phrase.Code(best.name) + " needs " + best.describeMissing(nearest)
	case best.variant == nil:
		best.explainOrder(&x)
	default:
		best.explainOperands(&x, e.shapes, nearest)
	}
	for _, f := range nearest[:min(len(nearest), 3)] {
		x.Notes = union(x.Notes, []string{"syntax: " + f.form.Syntax()})
	}
	return x
}

// fit is how near an instruction comes to one form.
type fit struct {
	form    Form
	name    string // the instruction's name and its fixed modifiers
	filled  []word // by slot
	extra   []word // modifiers left with no slot
	missing []*spec.Slot
	variant *Variant // if the modifiers are right
	cost    int
}

// word is a modifier and its offset in the mnemonic.
type word struct {
	text Modifier
	at   int
}

func newFit(form Form, m Mnemonic, shapes []Shape) *fit {
	data := form.data()
	f := &fit{form: form, name: data.Op, filled: make([]word, len(data.Slots)), variant: bindModifiers(form, m)}
	at := len(data.Op)
	for text := range words(string(m[at:])) {
		if slot := f.freeSlot(text); slot < 0 {
			f.extra = append(f.extra, word{text, at})
		} else {
			f.filled[slot] = word{text, at}
			if data.Slots[slot].Fixed && at == len(f.name) {
				f.name += string(text)
			}
		}
		at += len(text)
	}
	for i := range data.Slots {
		if f.filled[i].text == "" && !data.Slots[i].Optional {
			f.missing = append(f.missing, data.Slots[i])
		}
	}

	// A wrong modifier is both one too many and one missing, yet a single slip.
	f.cost = 6*max(len(f.extra), len(f.missing)) + min(len(f.extra), len(f.missing))
	if f.variant != nil {
		f.extra, f.missing, f.cost = nil, nil, 0
	} else if f.cost == 0 {
		f.cost = 5 // the order is wrong
	} else if f.cost == 6 && f.extra == nil && len(f.missing[0].Modifiers) == 1 {
		f.cost = 2 // a word such as .sync is forgotten more often than an operand is added
	}
	if least, most := operandCounts(data.Operands); countOperands(shapes) < least || countOperands(shapes) > most {
		f.cost += 3
	} else if wrongShape(data.Operands, shapes) >= 0 {
		f.cost += 2
	}
	return f
}

// freeSlot returns an empty slot that takes m, a required one if there is any, or -1.
func (f *fit) freeSlot(m Modifier) int {
	free := -1
	for i, slot := range f.form.data().Slots {
		if f.filled[i].text == "" && takes(slot, m) {
			if !slot.Optional {
				return i
			} else if free < 0 {
				free = i
			}
		}
	}
	return free
}

func (f *fit) explainExtra(x *Explanation, nearest, all []*fit) {
	extra, name, slots := f.extra[0], phrase.Code(f.name), f.form.data().Slots
	text := phrase.Code(extra.text)
	x.From, x.To = extra.at, extra.at+len(extra.text)

	for i, slot := range slices.Backward(slots) {
		switch earlier := f.filled[i].text; {
		case !takes(slot, extra.text) || f.missing != nil && slotNoun(f.missing[0]) == slotNoun(slot):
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

	// The likeliest slip is a wrong word for a slot that is still empty.
	var wanted, others []string
	for _, near := range nearest {
		if near.missing != nil && slices.Contains(near.extra, extra) {
			wanted = union(wanted, near.missing[0].Modifiers)
		}
	}
	for _, other := range all {
		for _, slot := range other.form.data().Slots {
			others = union(others, slot.Modifiers)
		}
	}
	switch rival := f.rival(extra.text, all); {
	case !extra.text.known():
		meant, _ := phrase.Closest(string(extra.text), slices.Values(union(slices.Clone(wanted), others)))
		x.Message = "unknown modifier " + text + phrase.DidYouMean(meant)
	case rival != "":
		x.Message = fmt.Sprintf("%s cannot be combined with %s in %s", text, phrase.Code(rival), name)
	case extra.text.IsType():
		x.Message = fmt.Sprintf("%s does not take the type %s here", name, text)
	default:
		x.Message = fmt.Sprintf("%s does not take %s", name, text)
	}
	if wanted != nil {
		x.Notes = append(x.Notes, name+" takes "+f.describeMissing(nearest))
	}
}

// rival returns a modifier of the instruction that no form has along with m, if any form has m.
func (f *fit) rival(m Modifier, all []*fit) Modifier {
	having := slices.DeleteFunc(slices.Clone(all), func(other *fit) bool { return !anySlotTakes(other.form.data().Slots, m) })
	for _, w := range f.filled {
		together := func(other *fit) bool { return anySlotTakes(other.form.data().Slots, w.text) }
		if w.text != "" && len(having) > 0 && !slices.ContainsFunc(having, together) {
			return w.text
		}
	}
	return ""
}

// describeMissing words the first missing slot, with what all the nearest forms would take there.
func (f *fit) describeMissing(nearest []*fit) string {
	var choices []string
	for _, near := range nearest {
		if near.missing != nil && slotNoun(near.missing[0]) == slotNoun(f.missing[0]) {
			choices = union(choices, near.missing[0].Modifiers)
		}
	}
	switch len(choices) {
	case 0:
		return "another modifier"
	case 1:
		return phrase.Code(choices[0])
	}
	return "a " + slotNoun(f.missing[0]) + ": " + listModifiers(choices)
}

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
	case "Scope", "Shape", "Mode":
		return strings.ToLower(slot.Name)
	}
	return "modifier of this kind"
}

func (f *fit) explainOrder(x *Explanation) {
	slots := f.form.data().Slots
	x.Message = "the modifiers of " + phrase.Code(f.name) + " are in the wrong order"
	for i, early := range f.filled {
		for j, late := range f.filled[i+1:] {
			if early.text != "" && late.text != "" && late.at < early.at && precedes(slots[i], slots[i+1+j]) {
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
