// Package reference describes PTX in English, from the grammar's facts. The isa command and an editor's hovers use it.
package reference

import (
	"errors"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Selection holds the instructions, registers, directives, pragmas and versions that the user asked about.
type Selection struct {
	Platform     isa.Platform
	Instructions []Instruction
	Registers    []isa.Register
	Directives   []isa.Directive
	Pragmas      []isa.Directive
	Versions     []isa.Version
}

// Instruction holds the selected forms of one instruction.
type Instruction struct {
	Op       isa.Op
	Forms    []isa.Form
	Variants []*isa.Variant // one for each form, if a whole mnemonic was named
}

// all selects everything that is available on p.
func all(p isa.Platform) *Selection {
	s := &Selection{Platform: p, Versions: slices.Collect(isa.Versions())}
	for op := range isa.Ops() {
		s.addForms(op, op.Forms())
	}
	s.Registers = slices.DeleteFunc(slices.Collect(isa.Registers()), func(r isa.Register) bool { return !p.Meets(r.Requirement) })
	lacks := func(d isa.Directive) bool { return !p.MeetsAll(d.Requirements) }
	s.Directives = slices.DeleteFunc(slices.Collect(isa.Directives()), lacks)
	s.Pragmas = slices.DeleteFunc(slices.Collect(isa.Pragmas()), lacks)
	return s
}

// Find looks up the names among the things that are available on p. With no names, it selects all of them.
// A name may be that of an instruction, a special register, a directive, a pragma, or a version such as "9.2".
// An instruction's name may have modifiers, as in "mul.wide", or be the prefix of several names, as "tcgen05" is.
func Find(names []string, p isa.Platform) (*Selection, error) {
	if len(names) == 0 {
		return all(p), nil
	}
	s := &Selection{Platform: p}
	for _, name := range names {
		if s.add(name) {
			continue
		}
		if anywhere := new(Selection); anywhere.add(name) {
			return nil, errors.New(p.Target.String() + " does not have " + phrase.Code(name))
		}
		return nil, unknown(name)
	}
	return s, nil
}

// add selects everything that matches the name, and reports whether anything does.
func (s *Selection) add(name string) bool {
	for v := range isa.Versions() {
		if v.String() == name {
			s.Versions = append(s.Versions, v)
			return true
		}
	}
	count := func() int { return len(s.Instructions) + len(s.Registers) + len(s.Directives) + len(s.Pragmas) }
	before := count()
	vector, _, _ := strings.Cut(name, ".")
	for r := range isa.Registers() {
		if (r.Name == name || r.Name == vector && r.Length > 0) && s.Platform.Meets(r.Requirement) {
			s.Registers = append(s.Registers, r)
		}
	}
	if d, ok := isa.LookupDirective(name); ok && s.Platform.MeetsAll(d.Requirements) {
		s.Directives = append(s.Directives, d)
	}
	if d, _, ok := isa.LookupPragma(name); ok && s.Platform.MeetsAll(d.Requirements) {
		s.Pragmas = append(s.Pragmas, d)
	}
	s.addInstructions(isa.Mnemonic(name))
	return count() > before
}

func (s *Selection) addInstructions(m isa.Mnemonic) {
	op := m.Op()
	if string(op) == string(m) && op.Forms() != nil {
		s.addForms(op, op.Forms())
		return
	}
	if s.addVariants(m) {
		return
	}
	forms := m.Forms(s.Platform)
	for other := range isa.Ops() {
		if strings.HasPrefix(string(other), string(m)+".") {
			s.addForms(other, other.Forms())
		} else {
			s.addForms(other, slices.DeleteFunc(slices.Clone(forms), func(f isa.Form) bool { return f.Op() != other }))
		}
	}
}

func (s *Selection) addForms(op isa.Op, forms []isa.Form) {
	if s.Platform != (isa.Platform{}) {
		possible := isa.Mnemonic(op).Forms(s.Platform)
		forms = slices.DeleteFunc(forms, func(f isa.Form) bool { return !slices.Contains(possible, f) })
	}
	if len(forms) > 0 {
		s.Instructions = append(s.Instructions, Instruction{Op: op, Forms: forms})
	}
}

// addVariants selects the variants that m is a complete and valid mnemonic of, and reports whether there are any.
func (s *Selection) addVariants(m isa.Mnemonic) bool {
	variants, possible := m.Variants(), m.Forms(s.Platform)
	var in Instruction
	for _, v := range variants {
		if slices.Contains(possible, v.Form) && completeAsItIs(v) {
			in.Op = v.Form.Op()
			in.Forms = append(in.Forms, v.Form)
			in.Variants = append(in.Variants, v)
		}
	}
	if in.Forms != nil {
		s.Instructions = append(s.Instructions, in)
	}
	return in.Forms != nil
}

// completeAsItIs reports whether v needs no other modifier. A conflict about an operand is no obstacle, since
// v has operands that an instruction may leave out or write in another shape.
func completeAsItIs(v *isa.Variant) bool {
	return !slices.ContainsFunc(v.Conflicts, func(c isa.Conflict) bool { return !c.OfOperand })
}

// unknown returns the error for a name that matches nothing on any platform.
func unknown(name string) error {
	var names []string
	switch {
	case name != "" && strings.Trim(name, "0123456789.") == "":
		return errors.New("unknown version " + phrase.Code(name) + "; the newest that ptxpeg knows is PTX " + isa.Newest().String())
	case strings.HasPrefix(name, "%"):
		for r := range isa.Registers() {
			names = append(names, r.Name)
		}
		return suggest("unknown special register", name, names)
	case strings.HasPrefix(name, "."):
		for d := range isa.Directives() {
			names = append(names, d.Name)
		}
		return suggest("unknown directive", name, names)
	}
	for _, v := range isa.Mnemonic(name).Variants() {
		if v.Conflicts != nil {
			return errors.New(v.Conflicts[0].Message)
		}
	}
	_, err := isa.Resolve(isa.Mnemonic(name), nil)
	return err
}

func suggest(problem, name string, names []string) error {
	meant, _ := phrase.Closest(name, slices.Values(names))
	if synonyms := isa.Synonyms(name); synonyms != nil {
		meant = synonyms[0]
	}
	return errors.New(problem + " " + phrase.Code(name) + phrase.DidYouMean(meant))
}
