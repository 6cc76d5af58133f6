package reference

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Variant describes one mnemonic: what each operand must be, what it needs and what it does.
func Variant(v *isa.Variant) string {
	var p paragraph
	p.heading("%s", v.Syntax())
	table := tabwriter.NewWriter(&p, 0, 0, 2, ' ', 0)
	for i, rule := range v.Operands {
		fmt.Fprintf(table, "    %s\t%s\n", OperandName(rule), Operand(v, i))
	}
	table.Flush()
	p.line(fmt.Sprintf("form %s: ", v.Form), needs(v.Requirements)...)
	for _, text := range sentences(v.Form, v.EffectFacts()) {
		p.line("", text)
	}
	return p.String()
}

// OperandName returns the name that an operand has in a syntax line.
func OperandName(rule isa.OperandRule) string { return lowerFirst(rule.Name) }

// Operand says what operand i of v must be, what it is for, and what becomes of it.
func Operand(v *isa.Variant, i int) string {
	rule := v.Operands[i]
	summary, parts := v.Form.OperandSummary(rule.Name), []string{operandKind(v, rule)}
	if summary != "" && parts[0] == anAddress {
		parts = nil // the summary says so
	}
	switch rule.Role {
	case isa.RoleWritten:
		parts = append(parts, "written")
	case isa.RoleUpdated:
		parts = append(parts, "read and written")
	}
	if rule.Values != nil {
		parts = append(parts, "values "+phrase.Or(rangeTexts(rule.Values)))
	}
	for _, access := range v.Accesses {
		if access.Operand == i {
			parts = append(parts, describeAccess(v, access))
		}
	}
	details := strings.Join(parts, "; ")
	if summary != "" && details != "" {
		details = "(" + details + ")"
	}
	return join(" ", summary, details)
}

const anAddress = "an address"

func operandKind(v *isa.Variant, rule isa.OperandRule) string {
	typ := phrase.Or(names(rule.Types))
	if rule.Wider {
		typ += " or wider"
	}
	count, scalar := "1 register", rule.Lengths == nil || slices.Equal(rule.Lengths, []int{1})
	if !scalar {
		count = phrase.Or(names(rule.Lengths)) + " registers"
	}
	switch shapes := allowedShapes(v.Form, rule.Name); {
	case rule.Label, rule.EventLabel:
		return "a label"
	case rule.Shape == isa.ShapeCoords && typ != "":
		return typ + " coordinates, " + count
	case rule.Shape&(isa.ShapeAddress|isa.ShapeCoords) != 0:
		return anAddress
	case rule.Shape == isa.ShapeList:
		return "a list"
	case typ == "":
		return "any type"
	case shapes == isa.ShapeImm:
		return typ + ", a constant"
	case shapes&isa.ShapeImm != 0 && scalar:
		return typ + ", " + count + " or a constant"
	}
	return typ + ", " + count
}

func allowedShapes(form isa.Form, label string) isa.Shape {
	operands := form.Operands()
	return operands[slices.IndexFunc(operands, func(o isa.Operand) bool { return o.Name == label })].Shapes
}

// registers returns how many registers an operand may take.
func registers(rule isa.OperandRule) []int {
	if rule.Lengths == nil && rule.Shape&(isa.ShapeReg|isa.ShapePaired) != 0 && !rule.Label && !rule.EventLabel {
		return []int{1}
	}
	return rule.Lengths
}
