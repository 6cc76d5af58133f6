package isagen

import (
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// word returns text, which must be the value of a constant of that type in package isa.
func (set *ISA) word(typeName, text string) string {
	if values := set.handWritten.Values[typeName]; !slices.Contains(values, text) {
		refuse("%q is not an isa.%s; those are %s", text, typeName, strings.Join(values, ", "))
	}
	return text
}

// effect reads a clause such as "branches to Target". It returns nil for one of any other kind.
func (r factReader) effect(text string) *spec.Effect {
	for verb, argument := range spec.Verbs() {
		rest, found := strings.CutPrefix(text, string(verb)+" ")
		switch {
		case argument == "" && text == string(verb):
			return &spec.Effect{Verb: verb}
		case argument == "" || !found:
		case argument == spec.AnOperand:
			return &spec.Effect{Verb: verb, Operand: r.known([]string{rest}, "operand")[0]}
		default:
			return &spec.Effect{Verb: verb, Word: r.word(argument, rest)}
		}
	}
	return nil
}

// memory reads what follows the labels in a clause such as "Addr is loaded". It returns nil for one of any
// other kind.
func (r factReader) memory(text string) *spec.Memory {
	for _, use := range []spec.Use{spec.Loaded, spec.Stored, spec.Modified, spec.NotAccessed} {
		if text == "is "+string(use) {
			return &spec.Memory{Use: use}
		}
	}
	after := func(prefix string) string { return strings.TrimPrefix(text, prefix) }
	switch {
	case text == "is atomic":
		return &spec.Memory{Atomic: true}
	case text == "is volatile":
		return &spec.Memory{Volatile: true}
	case strings.HasPrefix(text, "is given by ") && strings.HasSuffix(text, " lanes"):
		return &spec.Memory{Lanes: &spec.Amount{Formula: r.formula(strings.TrimSuffix(after("is given by "), " lanes"))}}
	case strings.HasPrefix(text, "has its data in "):
		return &spec.Memory{Data: r.known([]string{after("has its data in ")}, "operand")[0]}
	case text == "is aligned":
		return &spec.Memory{Align: &spec.Amount{}}
	case strings.HasPrefix(text, "is aligned to "):
		return &spec.Memory{Align: r.amount(after("is aligned to "))}
	case strings.HasPrefix(text, "is limited by "):
		return &spec.Memory{Limit: r.known([]string{after("is limited by ")}, "operand")[0]}
	case strings.HasPrefix(text, "is a "), strings.HasPrefix(text, "is an "):
		return &spec.Memory{Object: r.word("Object", after("is "))}
	case strings.HasPrefix(text, "has ") && strings.HasSuffix(text, " bytes"):
		return &spec.Memory{Bytes: r.amount(strings.TrimSuffix(after("has "), " bytes"))}
	case text == "lies in tmem":
		return &spec.Memory{Space: after("lies in ")}
	case strings.HasPrefix(text, "lies in "):
		return &spec.Memory{Space: r.modifiersOrSlots(after("lies in "), spaceKind)[0]}
	case strings.HasPrefix(text, "points into "):
		return &spec.Memory{Within: r.modifiersOrSlots(after("points into "), spaceKind)}
	case strings.HasPrefix(text, "uses "):
		return &spec.Memory{Proxy: r.word("Fence", after("uses "))}
	}
	return nil
}

func (r factReader) amount(text string) *spec.Amount {
	if r.isOperand(text) {
		return &spec.Amount{Operand: text}
	}
	return &spec.Amount{Formula: r.formula(text)}
}

// refuseMissingFacts reports the forms, types and synonyms that lack a fact which the analyses depend on.
func (set *ISA) refuseMissingFacts() {
	for _, f := range set.forms {
		if lacks := f.lacksMeaning(); lacks != "" {
			set.errorf(f.rule.Line, "the facts of %s must say %s", f.Name, lacks)
		}
	}
	first := set.grammar.Rules[0].Line
	for _, name := range set.modifiers(typeKind) {
		if set.types[name] == nil {
			set.errorf(first, `the type %s needs a fact under the first rule, such as "type %[1]s: 32 bits"`, name)
		}
	}
	for _, synonym := range set.synonyms {
		if !set.isKnownWord(synonym.Meant) {
			set.errorf(first, "%s, which the synonym %s means, is not in the grammar", synonym.Meant, synonym.Word)
		}
	}
}

// isKnownWord reports whether text is a modifier, a special register, a keyword, or an instruction with modifiers.
func (set *ISA) isKnownWord(text string) bool {
	isRegister := func(r spec.Register) bool { return r.Name == text }
	startsWithOp := func(f *form) bool {
		rest, found := strings.CutPrefix(text+".", f.Op+".")
		unknown := func(word string) bool { return word != "" && !f.takes("."+word) }
		return found && !slices.ContainsFunc(strings.Split(rest, "."), unknown)
	}
	return set.hasLiteral(text) || slices.ContainsFunc(set.registers, isRegister) || slices.ContainsFunc(set.forms, startsWithOp)
}

// lacksMeaning describes a required fact that f lacks, or returns "".
func (f *form) lacksMeaning() string {
	var transfersControl, hasEffect, writesOperand, takesLabel bool
	hasUse := map[string]bool{} // the operands of which a fact says what happens to their memory
	for _, fact := range f.Facts {
		switch p := fact.Property; {
		case fact.Effect != nil:
			transfersControl = transfersControl || fact.When == nil && fact.Effect.Verb.IsControl()
			hasEffect = hasEffect || !fact.Effect.Verb.IsPure()
		case p == nil:
		case p.Memory != nil && p.Memory.Use != "" && fact.When == nil:
			for _, name := range p.Operands {
				hasUse[name] = true
			}
			hasEffect = hasEffect || p.Memory.Use == spec.Stored || p.Memory.Use == spec.Modified
		default:
			writesOperand = writesOperand || p.Role != ""
			takesLabel = takesLabel || slices.Contains(p.Types, "label")
		}
	}
	for _, operand := range f.Operands {
		if operand.Shapes&shapeBits("Address", "Unified", "Coords") != 0 && !hasUse[operand.Name] {
			return "whether " + operand.Name + " is loaded, stored, modified or not accessed"
		}
	}
	switch {
	case (f.Class == "control" || takesLabel) && !transfersControl:
		return `where control goes, as "branches to Target" or "returns" does`
	case slices.Contains([]string{"load", "store", "copy", "atomic"}, f.Class) && len(hasUse) == 0:
		return `which operand is loaded or stored`
	case !hasEffect && !writesOperand:
		return `what it does, as "has effects" does, since it writes no operand`
	}
	return ""
}
