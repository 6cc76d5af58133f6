package isagen

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// classify decides whether each modifier is a type, a state space or neither. It then marks the slots whose order
// matters: those that share a modifier, the type slots, and the state space slots.
func (set *ISA) classify() {
	mark := func(modifier string, k kind) {
		if set.kinds[modifier] == "" || k != plainKind {
			set.kinds[modifier] = k
		}
	}
	for _, f := range set.forms {
		for _, slot := range f.Slots {
			for _, modifier := range slot.Modifiers {
				mark(modifier, kindOfLabel(slot.Name))
			}
		}
	}
	for name, k := range map[string]kind{"TypeName": typeKind, "SpaceName": spaceKind} {
		for _, literal := range set.literalsOf(name) {
			mark(literal, k)
		}
	}
	for _, f := range set.forms {
		for i, a := range f.Slots {
			for j, b := range f.Slots[:i] {
				shared := slices.ContainsFunc(a.Modifiers, func(m string) bool { return slices.Contains(b.Modifiers, m) })
				if k := set.kindOf(a.Modifiers); shared || k != plainKind && k == set.kindOf(b.Modifiers) {
					f.order(f.Slots[j], f.Slots[i])
				}
			}
		}
	}
}

// literalsOf returns the texts of a rule that is a choice of literals.
func (set *ISA) literalsOf(rule string) (texts []string) {
	literals, _, _ := set.grammar.Literals(set.grammar.Rule(rule).Expr)
	for _, literal := range literals {
		texts = append(texts, literal.Text)
	}
	return texts
}

func kindOfLabel(label string) kind {
	for _, k := range []kind{typeKind, spaceKind} {
		if strings.HasSuffix(label, string(k)) {
			return k
		}
	}
	return plainKind
}

// kindOf returns the kind that all of modifiers have, or plainKind.
func (set *ISA) kindOf(modifiers []string) kind {
	k := set.kinds[modifiers[0]]
	if slices.ContainsFunc(modifiers, func(m string) bool { return set.kinds[m] != k }) {
		return plainKind
	}
	return k
}

// order records that the order of the slots a and b matters. It merges their two groups, as in a union-find.
func (f *form) order(a, b *spec.Slot) {
	if a.Order == 0 {
		a.Order = 1 + slices.MaxFunc(f.Slots, func(x, y *spec.Slot) int { return x.Order - y.Order }).Order
	}
	old := b.Order
	for i := range f.Slots {
		if slot := f.Slots[i]; slot == b || old != 0 && slot.Order == old {
			slot.Order = a.Order
		}
	}
}
