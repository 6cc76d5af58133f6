package isagen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

// source accumulates generated Go code.
type source struct{ strings.Builder }

func (s *source) line(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

// goName turns ".L2::cache_hint" into "L2CacheHint".
func goName(text string) (name string) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

func (set *ISA) modifiers(k kind) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(set.kinds)), func(m string) bool { return set.kinds[m] != k })
}

// Names returns the declarations of package isa's constants.
func (set *ISA) Names() []byte {
	var out source
	taken := maps.Clone(set.handWritten.Names)
	_, ops := set.ops()
	out.line("// The instructions.\nconst (")
	for _, op := range ops {
		out.line("Op%s Op = %q", goName(op), op)
		taken["Op"+goName(op)] = true
	}
	out.line(")\n\n// The forms, named after their rules.\nconst (\n_ Form = iota")
	for _, f := range set.forms {
		out.line("Form%s", f.Name)
		taken["Form"+f.Name] = true
	}
	out.line(")")
	for _, group := range []struct {
		kind kind
		doc  string
	}{{typeKind, "The types."}, {spaceKind, "The state spaces."}, {plainKind, "The other modifiers."}} {
		out.line("\n// %s\nconst (", group.doc)
		for _, modifier := range set.modifiers(group.kind) {
			name := goName(modifier)
			for taken[name] || unicode.IsDigit(rune(name[0])) {
				name = "Mod" + name
			}
			taken[name] = true
			out.line("%s %s = %q", name, group.kind, modifier)
		}
		out.line(")")
	}
	return []byte(out.String())
}

// Labels returns the declarations of package label.
func (set *ISA) Labels() []byte {
	var labels []string
	for _, f := range set.forms {
		labels = append(labels, f.labels()...)
	}
	slices.Sort(labels)
	var out source
	out.line("// The labels.\nconst (")
	for _, label := range slices.Compact(labels) {
		out.line("%s = %[1]q", label)
	}
	out.line(")")
	return []byte(out.String())
}

// Tables returns the declarations of package isa's data. All of it is static, so it costs nothing at start-up.
func (set *ISA) Tables() []byte {
	var out source
	out.line("import %q\n", "github.com/ptxpeg/ptxpeg/internal/spec")
	table(&out, "var versions = [...]spec.Version", set.versions)
	table(&out, "\nvar targets = [...]spec.Target", set.targets)
	table(&out, "\nvar gpus = [...]spec.GPU", set.gpus)
	table(&out, "\nvar targetOptions = [...]spec.Directive", set.options)
	table(&out, "\nvar registers = [...]spec.Register", set.registers)
	table(&out, "\nvar synonyms = [...]spec.Synonym", set.synonyms)
	table(&out, "\nvar hints = [...]spec.Hint", set.hints)
	table(&out, "\nvar directives = [...]spec.Directive", set.directives)
	table(&out, "\nvar pragmas = [...]spec.Directive", set.pragmas)
	table(&out, "\nvar repeatable = [...]Modifier", set.repeatable)
	table(&out, "\nvar declaredTypes = [...]Type", set.literalsOf("TypeName"))
	var types []spec.Type
	for _, name := range set.modifiers(typeKind) {
		types = append(types, *set.types[name])
	}
	table(&out, "\nvar types = [...]spec.Type", types)
	table(&out, "\nvar spaceNames = [...]string", set.modifiers(spaceKind))
	table(&out, "\nvar modifierNames = [...]string", set.modifiers(plainKind))

	forms, ops := set.ops()
	out.line("\nvar ops = [...]spec.Op{")
	for _, op := range ops {
		var numbers []string
		for _, f := range forms[op] {
			numbers = append(numbers, "uint16(Form"+f.Name+")")
		}
		out.line("{Name: %q, Summary: %q, Forms: []uint16{%s}},", op, set.summaries[op], strings.Join(numbers, ", "))
	}
	shared := variables{}
	out.line("}\n\nvar forms = [...]*spec.Form{\nUntyped: {Name: %q, Class: %q},", "Untyped", "other")
	for _, f := range set.forms {
		out.line("Form%s: {\nName: %[1]q, Op: %q, Class: %q, Tied: %t,", f.Name, f.Op, f.Class, f.Tied)
		out.line("Slots: []*spec.Slot{")
		for _, slot := range f.Slots {
			out.line("&%s, // %s", shared.name("slot", *slot), cmp.Or(slot.Name, slot.Modifiers[0]))
		}
		out.line("},\nOperands: []spec.Operand{\n%s},\nFacts: []*spec.Fact{", literals(f.Operands))
		for _, fact := range f.Facts {
			out.line("&%s, // %s", shared.name("fact", *fact), fact.Text)
		}
		out.line("},\n},")
	}
	out.line("}")
	for _, name := range slices.Sorted(maps.Keys(shared)) {
		out.line("\nvar %s = %s", name, shared[name])
	}
	return []byte(out.String())
}

func table[T any](out *source, head string, rows []T) {
	out.line("%s{\n%s}", head, literals(rows))
}

// variables deduplicates slots and facts, by giving each distinct one a Go variable. Many forms share them, and every
// garbage collection has to scan the tables.
type variables map[string]string

func (v variables) name(prefix string, value any) string {
	code := repr.String(value)
	name := peg.StableName(prefix, code)
	v[name] = code
	return name
}

func literals[T any](rows []T) string {
	var out source
	for _, row := range rows {
		out.line("%s,", strings.TrimPrefix(repr.String(row), fmt.Sprintf("%T", row)))
	}
	return out.String()
}
