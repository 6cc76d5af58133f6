package isa

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// fit is one way to put the modifiers of an instruction in the slots of a form.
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

// What each kind of mistake adds to the cost of a fit. The likelier the mistake, the less it costs.
const (
	costForgotten = 2 // a lone modifier, such as .sync or a rounding mode
	costShape     = 2
	costCount     = 3 // of operands
	costOrder     = 5
	costModifier  = 6 // one too many, one missing, or one in place of another
	costType      = 1 // more, for blaming a type: people know the types that they mean
)

// nearestFits returns the cheapest fits of m to the forms. There is at least one.
func nearestFits(forms []Form, m Mnemonic, shapes []Shape) []*fit {
	var a aligner
	for _, form := range forms {
		data := form.data()
		a.fit = fit{form: form, filled: make([]word, len(data.Slots))}
		a.words, a.operandCost = a.words[:0], operandCost(data.Operands, shapes)
		at := len(data.Op)
		for text := range words(string(m[at:])) {
			a.words = append(a.words, word{text, at})
			at += len(text)
		}
		a.variant = bindModifiers(form, m)
		a.place(0, a.variant == nil)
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
	fit         // under way
	words       []word
	operandCost int
	nearest     []*fit
}

// place tries each free slot for word n and those after it. A word that has none is extra, and so may one
// other be, to make room.
func (a *aligner) place(n int, mayGiveWay bool) {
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
			a.filled[i], placed = a.words[n], true
			a.place(n+1, mayGiveWay)
			a.filled[i] = word{}
		}
	}
	if !placed || mayGiveWay {
		a.extra = append(a.extra, a.words[n])
		a.place(n+1, mayGiveWay && !placed)
		a.extra = a.extra[:len(a.extra)-1]
	}
}

// keepsPosition reports whether slot i may be filled now, if it is one of those that are read by position.
func (a *aligner) keepsPosition(i int) bool {
	slots := a.form.data().Slots
	for j := i + 1; j < len(slots) && slots[i].Order != 0; j++ {
		if slots[j].Order == slots[i].Order && a.filled[j].text != "" {
			return false
		}
	}
	return true
}

// keep records the fit under way, unless a cheaper one is known.
func (a *aligner) keep() {
	f, data := a.fit, a.form.data()
	for i, slot := range data.Slots {
		if f.filled[i].text == "" && !slot.Optional {
			f.missing = append(f.missing, slot)
		}
	}
	if i := slices.IndexFunc(f.missing, isTypeSlot); i > 0 && len(f.extra) == 0 {
		f.missing[0], f.missing[i] = f.missing[i], f.missing[0] // the type decides on the rest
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
	f.name, f.filled, f.extra = data.Op, slices.Clone(f.filled), append([]word(nil), f.extra...)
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

// corrections returns the mnemonics that the fits lead to.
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

// shifts reports whether correcting f would move a modifier that is read by position: its extra modifier is of the
// same kind as a missing one, and stands on the other side of one that stays.
func (f *fit) shifts() bool {
	slots := f.form.data().Slots
	for _, missing := range f.missing {
		belongs := func(slot *spec.Slot) bool { return slot.Order == missing.Order && takes(slot, f.extra[0].text) }
		if f.extra == nil || missing.Order == 0 || !f.extra[0].text.IsType() && !f.extra[0].text.IsSpace() && !slices.ContainsFunc(slots, belongs) {
			continue
		}
		place := slices.IndexFunc(slots, func(slot *spec.Slot) bool { return slot == missing })
		for i, w := range f.filled {
			if w.text != "" && slots[i].Order == missing.Order && (i < place) != (w.at < f.extra[0].at) {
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

// slotsAsWritten returns the filled and the missing slots: the fixed ones, and then the others in the order of
// their modifiers. A missing one stands before the first that follows it in the manual.
func (f *fit) slotsAsWritten() (order []int) {
	slots := f.form.data().Slots
	place := make([]int, len(slots))
	next := maxMnemonic
	for i, slot := range slices.Backward(slots) {
		if f.filled[i].text != "" {
			place[i], next = f.filled[i].at, min(next, f.filled[i].at)
		} else {
			place[i] = next
		}
		if slot.Fixed {
			next = 0
			place[i] = 0
		}
		if f.filled[i].text != "" || !slot.Optional {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(place[i], place[j]), cmp.Compare(i, j)) })
	return order
}
