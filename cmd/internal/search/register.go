package search

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// register is a pattern such as "%r5" or "%tid.x". It also matches a register that is declared without the "%".
type register struct {
	name      string // without the "%"
	component uint8  // as in a [check.Ref]
}

func (q *Query) addRegister(text string) error {
	name, selector, selects := strings.Cut(text[1:], ".")
	r := register{name: name}
	if selects {
		index := strings.Index("xyzwrgba", selector)
		if len(selector) != 1 || index < 0 {
			return fmt.Errorf("no instruction can match %s: a component is `.x`, `.y`, `.z` or `.w`", phrase.Code(text))
		}
		r.component = uint8(index%4 + 1)
	}
	q.registers = append(q.registers, r)
	return nil
}

func (r register) matches(ref check.Ref) bool {
	isRegister := ref.Symbol == nil || ref.Symbol.Kind == check.KindRegister || ref.Symbol.Kind == check.KindSpecial
	overlaps := r.component == 0 || ref.Component == 0 || r.component == ref.Component
	return isRegister && overlaps && strings.TrimPrefix(ref.Name.Name, "%") == r.name
}

// familyName returns "r" for "%r5".
func familyName(name string) string {
	return strings.TrimRight(strings.TrimPrefix(name, "%"), "0123456789")
}

// Declared is the set of a [Query]'s registers that some function declares. "%r5" also counts as declared if a function
// declares "%r" with other numbers.
type Declared map[string]bool

// CheckRegisters returns an error if the query has a register that is neither special nor declared.
func (q *Query) CheckRegisters(declared Declared) error {
	var specials []string
	for special := range isa.Registers() {
		specials = append(specials, special.Name)
	}
	for _, r := range q.registers {
		name := "%" + r.name
		if declared[r.name] || slices.Contains(specials, name) {
			continue
		}
		closest, _ := phrase.Closest(name, slices.Values(specials))
		meant := append(isa.Synonyms(strings.ToLower(name)), closest)[0]
		return errors.New("no instruction can match " + phrase.Code(name) + ": it is not a special register, and nothing declares it" +
			phrase.DidYouMean(meant))
	}
	return nil
}
