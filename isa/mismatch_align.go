package isa

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// This file finds the forms that are nearest to an invalid instruction. It aligns the instruction's modifiers with
// the slots of each form in every possible way, and scores each alignment like a weighted edit distance.

// fit is one alignment of an instruction's modifiers with the slots of a form.
type fit struct {
	form    Form
	name    string // the instruction's name and its fixed modifiers
	filled  []word // by slot
	extra   []word // modifiers left with no slot
	missing []*spec.Slot
	variant *Variant // set if the modifiers are right, so that only the operands can be wrong
	cost    int
}

// word is a modifier and its offset in the mnemonic.
type word struct {
	text Modifier
	at   int
}

// What each kind of mistake adds to the cost of a fit. The likelier the mistake, the less it costs.
const (
	costForgotten = 2 // a lone modifier, such as .sync or a rounding mode
	costShape     = 2
	costCount     = 3 // of operands
	costOrder     = 5
	costModifier  = 6 // one too many, one missing, or one in place of another
	costType      = 1 // added when the extra modifier is a type, since people rarely get those wrong
)

// nearestFits returns the cheapest fits of m to the forms. There is at least one.
func nearestFits(forms []Form, m Mnemonic, shapes []Shape) []*fit {
	var a aligner
	for _, form := range forms {
		data := form.data()
		a.fit = fit{form: form, filled: make([]word, len(data.Slots))}
		a.operandCost = operandCost(data.Operands, shapes)
		a.words = a.words[:0]
		at := len(data.Op)
		for text := range words(string(m[at:])) {
			a.words = append(a.words, word{text, at})
			at += len(text)
		}
		a.variant = bindModifiers(form, m)
		a.assign(0, a.variant == nil)
	}
	return a.nearest
}

func operandCost(operands []spec.Operand, shapes []Shape) int {
	if least, most := operandCounts(operands); countOperands(shapes) < least || countOperands(shapes) > most {
		return costCount
	}
	if wrongShape(operands, shapes) >= 0 {
		return costShape
	}
	return 0
}

// aligner finds the fits of a form by backtracking.
type aligner struct {
	fit         // the one being built
	words       []word
	operandCost int
	nearest     []*fit
}

// assign tries each free slot for word n, and recurses on the later words. A word that fits no slot is extra.
// If mayDrop is set, one word that does fit may be treated as extra too, which frees its slot for a later word.
func (a *aligner) assign(n int, mayDrop bool) {
	if len(a.nearest) > 0 && costModifier*len(a.extra) > a.nearest[0].cost {
		return
	}
	if n == len(a.words) {
		a.keep()
		return
	}
	placed := false
	for i, slot := range a.form.data().Slots {
		if a.filled[i].text == "" && takes(slot, a.words[n].text) && a.keepsPosition(i) {
			placed = true
			a.filled[i] = a.words[n]
			a.assign(n+1, mayDrop)
			a.filled[i] = word{}
		}
	}
	if !placed || mayDrop {
		a.extra = append(a.extra, a.words[n])
		a.assign(n+1, mayDrop && !placed)
		a.extra = a.extra[:len(a.extra)-1]
	}
}

// keepsPosition reports whether slot i can be filled now without reordering the slots whose position matters.
func (a *aligner) keepsPosition(i int) bool {
	slots := a.form.data().Slots
	for j := i + 1; j < len(slots) && slots[i].Order != 0; j++ {
		if slots[j].Order == slots[i].Order && a.filled[j].text != "" {
			return false
		}
	}
	return true
}

// keep records the fit that has been built, unless a cheaper one is known.
func (a *aligner) keep() {
	f, data := a.fit, a.form.data()
	for i, slot := range data.Slots {
		if f.filled[i].text == "" && !slot.Optional {
			f.missing = append(f.missing, slot)
		}
	}
	if i := slices.IndexFunc(f.missing, isTypeSlot); i > 0 && len(f.extra) == 0 {
		f.missing[0], f.missing[i] = f.missing[i], f.missing[0] // report the type first, since the other modifiers depend on it
	}
	if f.variant != nil {
		f.extra, f.missing = nil, nil
	}
	f.cost = f.modifierCost() + a.operandCost
	if len(a.nearest) > 0 && f.cost > a.nearest[0].cost {
		return
	}
	if len(a.nearest) > 0 && f.cost < a.nearest[0].cost {
		a.nearest = nil
	}
	// The search goes on to change its own lists. An empty list of extras must become nil.
	f.filled = slices.Clone(f.filled)
	f.extra = append([]word(nil), f.extra...)
	f.name = data.Op
	for i, w := range f.filled {
		if data.Slots[i].Fixed && w.at == len(f.name) {
			f.name += string(w.text)
		}
	}
	a.nearest = append(a.nearest, &f)
}

func isTypeSlot(slot *spec.Slot) bool { return Modifier(slot.Modifiers[0]).IsType() }

func (f *fit) modifierCost() int {
	extra, missing := len(f.extra), len(f.missing)
	switch {
	case f.variant != nil:
		return 0
	case extra == 0 && missing == 0:
		return costOrder
	case extra == 0 && missing == 1 && !isTypeSlot(f.missing[0]):
		return costForgotten
	}
	if extra == 0 && missing == 2 && isTypeSlot(f.missing[0]) && !isTypeSlot(f.missing[1]) {
		return costModifier // without the type, nobody could know what else is needed
	}
	cost := costModifier*max(extra, missing) + min(extra, missing)
	for _, w := range f.extra {
		if w.text.IsType() {
			cost += costType
		}
	}
	return cost
}

// maxCorrections bounds [Explanation.Mended], which grows with the product of the missing slots.
const maxCorrections = 160

// corrections returns the valid mnemonics that result from dropping each fit's extra modifier and adding its missing ones.
func corrections(fits []*fit) (list []Mnemonic) {
	for _, f := range fits {
		if f.variant != nil || len(f.extra) > 1 || len(f.missing) > 3 || f.shifts() {
			continue
		}
		for _, m := range f.completions() {
			if len(list) < maxCorrections && !slices.Contains(list, m) && bindModifiers(f.form, m) != nil {
				list = append(list, m)
			}
		}
	}
	return list
}

// shifts reports whether correcting f would move a modifier whose position matters. That happens, for example,
// if the extra modifier is a type on one side of a correct type, and the empty type slot is on the other side.
func (f *fit) shifts() bool {
	if f.extra == nil {
		return false
	}
	extra := f.extra[0]
	slots := f.form.data().Slots
	for _, missing := range f.missing {
		// Slots with the same Order form a group within which position matters, and 0 means that it does not.
		takesExtra := func(slot *spec.Slot) bool { return slot.Order == missing.Order && takes(slot, extra.text) }
		extraIsPositional := extra.text.IsType() || extra.text.IsSpace() || slices.ContainsFunc(slots, takesExtra)
		if missing.Order == 0 || !extraIsPositional {
			continue
		}
		missingAt := slices.Index(slots, missing)
		for i, w := range f.filled {
			changesSides := (i < missingAt) != (w.at < extra.at)
			if w.text != "" && slots[i].Order == missing.Order && changesSides {
				return true
			}
		}
	}
	return false
}

// completions spells f without its extra modifier, and with each choice for its missing ones.
func (f *fit) completions() []Mnemonic {
	slots := f.form.data().Slots
	list := []Mnemonic{Mnemonic(f.form.data().Op)}
	for _, i := range f.slotsAsWritten() {
		choices := slots[i].Modifiers
		if text := f.filled[i].text; text != "" {
			choices = []string{string(text)}
		}
		var longer []Mnemonic
		for _, start := range list {
			for _, choice := range choices {
				moved := f.filled[i].text == "" && f.extra != nil && f.extra[0].text == Modifier(choice)
				if !moved && len(longer) < maxCorrections {
					longer = append(longer, start+Mnemonic(choice))
				}
			}
		}
		list = longer
	}
	return list
}

// slotsAsWritten returns the indexes of the filled and the missing slots, in the order for a corrected mnemonic.
// The fixed slots come first, and the others keep the order in which they were written. A missing slot goes before
// the first filled slot that follows it in the manual.
func (f *fit) slotsAsWritten() (order []int) {
	slots := f.form.data().Slots
	offsets := make([]int, len(slots))
	next := maxMnemonic
	for i, slot := range slices.Backward(slots) {
		if f.filled[i].text != "" {
			offsets[i] = f.filled[i].at
			next = min(next, offsets[i])
		} else {
			offsets[i] = next
		}
		if slot.Fixed {
			next = 0
			offsets[i] = 0
		}
		if f.filled[i].text != "" || !slot.Optional {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(offsets[i], offsets[j]), cmp.Compare(i, j)) })
	return order
}
