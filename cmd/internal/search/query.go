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

// Request is a search as the user wrote it. Each string is a comma-separated list. An empty list does not restrict the
// search.
type Request struct {
	Pattern string // patterns of mnemonics, or registers
	Not     string // patterns of mnemonics
	Class   string
	Space   string // state spaces that an instruction accesses or names
	Bits    string // widths of a memory access
	Lenient bool   // allow patterns for instructions that the grammar lacks
}

// Query is a parsed and validated [Request]. It is safe for concurrent use.
type Query struct {
	include, exclude []pattern
	registers        []register
	classes          []isa.Class
	spaces           []isa.Space
	bytes            []int
}

// Compile parses a request. It returns an error if no instruction can ever satisfy it, so that a typo is not mistaken
// for "no match".
func Compile(r Request) (*Query, error) {
	q := &Query{}
	err := errors.Join(
		forEachItem(r.Pattern, func(text string) error {
			if strings.HasPrefix(text, "%") {
				return q.addRegister(text)
			}
			return addPattern(&q.include, text, r.Lenient)
		}),
		forEachItem(r.Not, func(text string) error { return addPattern(&q.exclude, text, r.Lenient) }),
		forEachItem(r.Class, q.addClass),
		forEachItem(r.Space, q.addSpace),
		forEachItem(r.Bits, q.addBits),
	)
	switch {
	case err != nil:
		return nil, err
	case len(q.registers) > 0 && len(q.include) > 0:
		return nil, errors.New("a pattern can list either registers or instructions, but not both")
	case len(q.include) == 0:
		q.include = []pattern{{}}
	}
	for _, p := range q.include {
		if err := q.checkConflicts(p, r.Lenient); err != nil {
			return nil, err
		}
	}
	return q, nil
}

func forEachItem(list string, add func(string) error) error {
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

// checkConflicts returns an error if the rest of the query excludes everything that p matches.
func (q *Query) checkConflicts(p pattern, lenient bool) error {
	for _, excluded := range q.exclude {
		if excluded.matches(p) {
			return fmt.Errorf("everything that matches %s is excluded by %s", phrase.Code(p.String()), phrase.Code(excluded.String()))
		}
	}
	if len(q.classes) > 0 && !lenient && !p.fitsAny(func(form isa.Form) bool { return slices.Contains(q.classes, form.Class()) }) {
		return fmt.Errorf("no instruction that matches %s is of the class %s", phrase.Code(p.String()), phrase.Or(phrase.Codes(q.classes)))
	}
	return nil
}
