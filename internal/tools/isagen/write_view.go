package isagen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// viewField is one label of an instruction, over all its forms.
type viewField struct {
	name      string
	modifiers []string
	shapes    spec.Shape
	forms     int // how many forms require it
}

// Views returns the declarations of package view's types.
func (set *ISA) Views() []byte {
	var out, dispatch source
	out.line("import (\n%q\n%q\n)", "github.com/ptxpeg/ptxpeg/ast", "github.com/ptxpeg/ptxpeg/isa")
	forms, ops := set.ops()
	for _, op := range ops {
		name := goName(op)
		out.line("\n// %s is a view of %s.", name, strings.TrimSuffix(op+": "+set.summaries[op], ": "))
		out.line("type %s struct {\n*ast.Instruction\n", name)
		dispatch.line("case isa.Op%s:\nreturn %[1]s{\nInstruction: r.in,", name)
		for _, field := range viewFields(forms[op]) {
			typ, read, doc := set.access(field)
			if field.forms < len(forms[op]) && typ != "bool" {
				doc += "; optional"
			}
			out.line("%s %s // %s", field.name, typ, doc)
			dispatch.line("%s: %s,", field.name, fmt.Sprintf(read, field.name))
		}
		out.line("}\n\nfunc (%s) op() isa.Op { return isa.Op%[1]s }", name)
		dispatch.line("}")
	}
	out.line("\nfunc (r reader) view() View {\nswitch r.variant.Form().Op() {\n%s}\nreturn nil\n}", dispatch.String())
	return []byte(out.String())
}

// viewFields returns the modifiers and then the operands, each in the order of their first use.
func viewFields(forms []*form) (fields []*viewField) {
	find := func(name string, optional bool) *viewField {
		at := slices.IndexFunc(fields, func(f *viewField) bool { return f.name == name })
		if at < 0 {
			at, fields = len(fields), append(fields, &viewField{name: name})
		}
		if !optional {
			fields[at].forms++
		}
		return fields[at]
	}
	for _, f := range forms {
		for _, slot := range f.Slots {
			if slot.Name != "" {
				field := find(slot.Name, slot.Optional)
				field.modifiers = slices.Compact(slices.Sorted(slices.Values(append(field.modifiers, slot.Modifiers...))))
			}
		}
	}
	for _, f := range forms {
		for _, operand := range f.Operands {
			find(operand.Name, operand.Optional).shapes |= operand.Shapes
		}
	}
	return fields
}

// access returns a field's Go type, the format of the code that reads it, and its comment.
func (set *ISA) access(field *viewField) (typ, read, doc string) {
	if field.modifiers == nil {
		names := field.shapes.Names()
		typ = "ast.Expr"
		if field.shapes&^shapeBits("Address", "Unified") == 0 {
			typ = "*ast.Address"
		} else if len(names) == 1 && field.shapes&shapeBits("Coords", "Vector", "List") != 0 {
			typ = "*ast." + names[0]
		}
		return typ, "operand[" + typ + "](r, %q)", strings.Join(names, ", ")
	}
	const listed = 8
	doc = strings.Join(field.modifiers[:min(listed, len(field.modifiers))], " ")
	if len(field.modifiers) > listed {
		doc += " …"
	}
	switch k := set.kindOf(field.modifiers); {
	case k != plainKind:
		return "isa." + string(k), "isa." + string(k) + "(r.variant.Modifier(%q))", doc
	case len(field.modifiers) == 1:
		return "bool", `r.variant.Modifier(%q) != ""`, doc
	}
	return "isa.Modifier", "r.variant.Modifier(%q)", doc
}
