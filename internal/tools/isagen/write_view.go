package isagen

import (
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

// Views returns the declarations of package view's types, and of the code that fills them.
func (set *ISA) Views() []byte {
	var out, byForm, byType source
	out.line("import (\n%q\n%q\n)", "github.com/ptxpeg/ptxpeg/ast", "github.com/ptxpeg/ptxpeg/isa")
	forms, ops := set.ops()
	for _, op := range ops {
		set.writeView(&out, op, viewFields(forms[op]), len(forms[op]))
		var constants []string
		for _, f := range forms[op] {
			constants = append(constants, "isa.Form"+f.Name)
		}
		byForm.line("case %s:\nvar v %s\nv.read(in, e)\nreturn v", strings.Join(constants, ", "), goName(op))
		byType.line("case *%s:\nreturn e.Form().Op() == isa.Op%[1]s && v.read(in, e)", goName(op))
	}
	out.line("\nfunc newView(in *ast.Instruction, e isa.Entry) View {\nswitch e.Form() {\n%s}\nreturn nil\n}", byForm.String())
	out.line("\nfunc readInto(view any, in *ast.Instruction, e isa.Entry) bool {\nswitch v := view.(type) {\n%s}\nreturn false\n}", byType.String())
	return []byte(out.String())
}

func (set *ISA) writeView(out *source, op string, fields []*viewField, forms int) {
	var modifiers, operands source
	name := goName(op)
	out.line("\n// %s is a view of %s.", name, strings.TrimSuffix(op+": "+set.summaries[op], ": "))
	out.line("type %s struct {\n*ast.Instruction\n", name)
	for _, field := range fields {
		typ, value, doc := set.access(field)
		if field.forms < forms && typ != "bool" {
			doc += "; optional"
		}
		out.line("%s %s // %s", field.name, typ, doc)
		cases := &modifiers
		if field.modifiers == nil {
			cases = &operands
		}
		cases.line("case %q:\nv.%[1]s = %s", field.name, value)
	}
	out.line("}\n\nfunc (%s) view() {}", name)
	out.line("\nfunc (v *%s) read(in *ast.Instruction, e isa.Entry) bool {\nv.Instruction = in", name)
	if modifiers.Len() > 0 {
		out.line("for c := range e.Modifiers() {\nswitch c.Slot {\n%s}\n}", modifiers.String())
	}
	if operands.Len() > 0 {
		out.line("for i, x := range in.Operands {\nswitch e.Label(i) {\n%s}\n}", operands.String())
	}
	out.line("return true\n}")
}

// viewFields returns the modifiers and then the operands, each in the order of their first use.
func viewFields(forms []*form) (fields []*viewField) {
	find := func(name string, optional bool) *viewField {
		at := slices.IndexFunc(fields, func(f *viewField) bool { return f.name == name })
		if at < 0 {
			at = len(fields)
			fields = append(fields, &viewField{name: name})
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

// access returns the Go type of a field, the expression that computes it, and its comment. In the generated code,
// c is the modifier's isa.Choice and x is the operand.
func (set *ISA) access(field *viewField) (typ, value, doc string) {
	if field.modifiers == nil {
		names := field.shapes.Names()
		doc = strings.Join(names, ", ")
		switch {
		case field.shapes&^shapeBits("Address", "Unified") == 0:
			return "*ast.Address", "x.(*ast.Address)", doc
		case len(names) == 1 && field.shapes&shapeBits("Coords", "Vector", "List") != 0:
			return "*ast." + names[0], "x.(*ast." + names[0] + ")", doc
		case field.shapes&shapeBits("Paired") != 0:
			return "ast.Expr", "unpaired(x)", doc
		}
		return "ast.Expr", "x", doc
	}
	const listed = 8
	doc = strings.Join(field.modifiers[:min(listed, len(field.modifiers))], " ")
	if len(field.modifiers) > listed {
		doc += " …"
	}
	switch k := set.kindOf(field.modifiers); {
	case k != plainKind:
		return "isa." + string(k), "isa." + string(k) + "(c.Modifier)", doc
	case len(field.modifiers) == 1:
		return "bool", "true", doc
	}
	return "isa.Modifier", "c.Modifier", doc
}
