package reference

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// describeForm gives a form in the manual's notation, with what it needs and what it does.
func describeForm(form isa.Form, on isa.Platform) string {
	var p paragraph
	slots := slotsOn(form, on)
	p.heading("%s", form.SyntaxWith(slots))
	for _, slot := range slots {
		if len(slot.Modifiers) > 1 && slot.Name != "" {
			p.line(slot.Placeholder()+" = { ", strings.Join(names(slot.Modifiers), ", ")+" }")
		}
	}
	causes, byCause := []string{""}, map[string][]isa.Requirement{}
	for _, r := range form.Requirements() {
		if !slices.Contains(causes, r.Cause) {
			causes = append(causes, r.Cause)
		}
		byCause[r.Cause] = append(byCause[r.Cause], r)
	}
	p.line(fmt.Sprintf("form %s: ", form), needs(byCause[""])...)
	for _, cause := range causes[1:] {
		if on.MeetsAll(byCause[cause]) {
			p.line("with "+inWords(form, cause)+": ", needs(byCause[cause])...)
		}
	}
	describeMeaning(&p, form)
	return p.String()
}

func slotsOn(form isa.Form, on isa.Platform) []isa.Slot {
	if on == (isa.Platform{}) {
		return form.Slots()
	}
	slots, _ := form.SlotsOn(on)
	return slots
}

// describeMeaning gives the facts about what a form does, with a line for each condition.
func describeMeaning(p *paragraph, form isa.Form) {
	conditions, clauses := []string{""}, map[string][]string{}
	for _, fact := range form.Meaning() {
		condition, clause := "", fact
		if rest, conditional := strings.CutPrefix(fact, "when "); conditional {
			condition, clause, _ = strings.Cut(rest, ": ")
		}
		if !slices.Contains(conditions, condition) {
			conditions = append(conditions, condition)
		}
		clauses[condition] = append(clauses[condition], clause)
	}
	p.line("does: ", clauses[""]...)
	for _, condition := range conditions[1:] {
		p.line("does with "+inWords(form, condition)+": ", clauses[condition]...)
	}
}

// inWords turns the condition "Hint !Space" into ".L2::cache_hint and no .space".
func inWords(form isa.Form, condition string) string {
	terms := strings.Fields(condition)
	for i, term := range terms {
		term, negated := strings.CutPrefix(term, "!")
		label, values, compares := strings.Cut(term, "=")
		for _, slot := range form.Slots() {
			if slot.Name == label && compares {
				term = slot.Placeholder() + " = " + values
			} else if slot.Name == label {
				term = slot.Placeholder()
			}
		}
		if negated {
			term = "no " + term
		}
		terms[i] = term
	}
	return strings.ReplaceAll(strings.Join(terms, " and "), " and or and ", ", or ")
}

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
	p.line("does: ", effects(v)...)
	return p.String()
}

// OperandName returns the name that an operand has in a syntax line.
func OperandName(rule isa.OperandRule) string { return strings.ToLower(rule.Name[:1]) + rule.Name[1:] }

// Operand says what operand i of v must be, and what becomes of it.
func Operand(v *isa.Variant, i int) string {
	rule := v.Operands[i]
	parts := []string{operandKind(v, rule)}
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
	return strings.Join(parts, "; ")
}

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
	case rule.Label:
		return "a label"
	case rule.Shape == isa.ShapeCoords && typ != "":
		return typ + " coordinates, " + count
	case rule.Shape&(isa.ShapeAddress|isa.ShapeCoords) != 0:
		return "an address"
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
	if rule.Lengths == nil && rule.Shape&(isa.ShapeReg|isa.ShapePaired) != 0 && !rule.Label {
		return []int{1}
	}
	return rule.Lengths
}
