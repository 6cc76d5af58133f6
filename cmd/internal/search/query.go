package search

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Request is a search as the user has written it. Each string is a list with commas, and an empty one asks nothing.
type Request struct {
	Pattern string // patterns of mnemonics, or registers
	Not     string // patterns of mnemonics
	Class   string
	Space   string // that is accessed or named
	Bits    string // of an access to memory
	Lenient bool   // the patterns may be for instructions that the grammar lacks
}

// Query is a request that has been understood. Many goroutines may use it.
type Query struct {
	any, none []pattern
	registers []register
	classes   []isa.Class
	spaces    []isa.Space
	bytes     []int
}

// Compile returns an error for a request that no instruction can meet, so that a typo does not pass for "no match".
func Compile(r Request) (*Query, error) {
	q := &Query{}
	err := errors.Join(
		each(r.Pattern, func(text string) error {
			if strings.HasPrefix(text, "%") {
				return q.addRegister(text)
			}
			return addPattern(&q.any, text, r.Lenient)
		}),
		each(r.Not, func(text string) error { return addPattern(&q.none, text, r.Lenient) }),
		each(r.Class, q.addClass),
		each(r.Space, q.addSpace),
		each(r.Bits, q.addBits),
	)
	switch {
	case err != nil:
		return nil, err
	case len(q.registers) > 0 && len(q.any) > 0:
		return nil, errors.New("a pattern has either registers or instructions, not both")
	case len(q.any) == 0:
		q.any = []pattern{{}}
	}
	for _, p := range q.any {
		if err := q.checkTogether(p, r.Lenient); err != nil {
			return nil, err
		}
	}
	return q, nil
}

func each(list string, add func(string) error) error {
	if list == "" {
		return nil
	}
	for item := range strings.SplitSeq(list, ",") {
		item = strings.TrimSpace(item)
		if item == "" {
			return fmt.Errorf("%s has an empty item", phrase.Code(list))
		}
		if err := add(item); err != nil {
			return err
		}
	}
	return nil
}

func addPattern(list *[]pattern, text string, lenient bool) error {
	p := parsePattern(text)
	*list = append(*list, p)
	if lenient {
		return nil
	}
	return p.validate()
}

func (q *Query) addClass(name string) error {
	var known []string
	for form := range isa.Forms() {
		if class := string(form.Class()); !slices.Contains(known, class) {
			known = append(known, class)
		}
	}
	if !slices.Contains(known, name) {
		slices.Sort(known)
		return fmt.Errorf("%s is not a class; it must be %s", phrase.Code(name), phrase.Or(known))
	}
	q.classes = append(q.classes, isa.Class(name))
	return nil
}

func (q *Query) addSpace(name string) error {
	space := isa.Space("." + strings.TrimPrefix(name, "."))
	if !slices.Contains([]isa.Space{isa.Global, isa.Shared, isa.Local, isa.Const, isa.Param}, space) {
		return fmt.Errorf("%s is not a state space of memory; it must be global, shared, local, const or param", phrase.Code(name))
	}
	q.spaces = append(q.spaces, space)
	return nil
}

func (q *Query) addBits(text string) error {
	bits, err := strconv.Atoi(text)
	if err != nil || bits < 8 || bits&(bits-1) != 0 {
		return fmt.Errorf("%s is not the width of an access in bits, such as 32 or 128", phrase.Code(text))
	}
	q.bytes = append(q.bytes, bits/8)
	return nil
}

// checkTogether refuses a pattern that the rest of the query rules out.
func (q *Query) checkTogether(p pattern, lenient bool) error {
	for _, excluded := range q.none {
		if excluded.matches(p) {
			return fmt.Errorf("all that matches %s is excluded by %s", phrase.Code(p.String()), phrase.Code(excluded.String()))
		}
	}
	if len(q.classes) > 0 && !lenient && !p.fitsAny(func(form isa.Form) bool { return slices.Contains(q.classes, form.Class()) }) {
		return fmt.Errorf("no instruction that matches %s is of the class %s", phrase.Code(p.String()), phrase.Or(phrase.Codes(q.classes)))
	}
	return nil
}
