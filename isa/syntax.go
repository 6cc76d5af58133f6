package isa

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Syntax returns f in the manual's notation, as "alloca.type ptr, size{, align};".
// A slot with several modifiers is shown as its [Slot.Placeholder].
func (f Form) Syntax() string { return f.SyntaxWith(f.Slots()) }

// SyntaxWith is [Form.Syntax] with just some of the slots, such as those from [Form.SlotsOn].
func (f Form) SyntaxWith(slots []Slot) string {
	text := string(f.Op())
	for _, slot := range slots {
		text += braced(slot.Placeholder(), slot.Optional)
	}
	return text + operandSyntax(f.Operands())
}

// Syntax returns the mnemonic of v and the names of its operands, in the manual's notation.
func (v *Variant) Syntax() string {
	var operands []Operand
	for i, operand := range v.Form.Operands() {
		if v.Operand(operand.Name) != NoOperand {
			operand.Optional = operand.Optional && v.Form.data().Operands[i].With == nil
			operands = append(operands, operand)
		}
	}
	return string(v.Mnemonic) + operandSyntax(operands)
}

func operandSyntax(operands []Operand) (text string) {
	separator := " "
	for _, operand := range operands {
		name := operand.placeholder()
		switch {
		case operand.Shapes == ShapePaired:
			text += braced("|"+name, operand.Optional)
		case separator == " " && operand.Optional && len(operands) > 1:
			text += " {" + name + ",}"
		default:
			text += braced(separator+name, operand.Optional)
			separator = ", "
		}
	}
	return text + ";"
}

func braced(text string, optional bool) string {
	if optional {
		return "{" + text + "}"
	}
	return text
}

// Placeholder returns what stands for s in a syntax line: its only modifier, or a name made of its label.
func (s Slot) Placeholder() string {
	if len(s.Modifiers) == 1 || s.Name == "" {
		return strings.Join(convert[string](s.Modifiers), "|")
	}
	return "." + lowerFirst(s.Name)
}

func (o Operand) placeholder() string {
	name := lowerFirst(o.Name)
	switch {
	case o.Shapes == ShapeCoords:
		return "[" + name + ", coords]"
	case o.Shapes&(ShapeAddress|ShapeUnified) != 0 && o.Shapes&ShapeReg == 0:
		return "[" + name + "]"
	case o.Shapes == ShapeList:
		return "(" + name + ")"
	}
	return name
}

// Requirements returns the versions and targets that f needs. If a requirement applies only under a condition, its
// Cause is that condition, in the notation of the grammar's facts.
func (f Form) Requirements() (list []Requirement) {
	for _, fact := range f.data().Facts {
		if fact.Gate != nil {
			cause := ""
			if fact.When != nil {
				cause, _, _ = strings.Cut(strings.TrimPrefix(fact.Text, "when "), ": ")
			}
			list = append(list, requirement(fact.Gate, cause))
		}
	}
	return list
}

// Facts returns the facts about the operands of f, its conflicting modifiers and its effects, in the grammar's notation.
func (f Form) Facts() []string {
	return f.factTexts(func(fact *spec.Fact) bool { return fact.Gate == nil && fact.SameFrom == nil && fact.Check == "" })
}

// Meaning returns just those of [Form.Facts] that say what f does.
func (f Form) Meaning() []string {
	return f.factTexts(func(fact *spec.Fact) bool {
		return fact.Effect != nil || fact.Property != nil && fact.Property.Memory != nil
	})
}

// EffectFacts returns the facts that gave v its [Effects], without their conditions.
func (v *Variant) EffectFacts() []string {
	list := v.Form.factTexts(func(fact *spec.Fact) bool {
		return fact.Effect != nil && (fact.When == nil || v.holds(fact.When))
	})
	for i, text := range list {
		if _, clause, conditional := strings.Cut(text, ": "); conditional {
			list[i] = clause
		}
	}
	return list
}

func (f Form) factTexts(wanted func(*spec.Fact) bool) (list []string) {
	for _, fact := range f.data().Facts {
		if wanted(fact) {
			list = append(list, fact.Text)
		}
	}
	return list
}
