package isa

import (
	"strings"
)

// Syntax returns f in the manual's notation, as "alloca.type ptr, size{, align};".
// A slot with several modifiers stands as its [Slot.Placeholder].
func (f Form) Syntax() string {
	text := string(f.Op())
	for _, slot := range f.Slots() {
		text += braced(slot.Placeholder(), slot.Optional)
	}
	separator := " "
	for _, operand := range f.Operands() {
		name := operand.placeholder()
		switch {
		case operand.Shapes == ShapePaired:
			text += braced("|"+name, operand.Optional)
		case separator == " " && operand.Optional && len(f.data().Operands) > 1:
			text, separator = text+" {"+name+",}", " "
		default:
			text, separator = text+braced(separator+name, operand.Optional), ", "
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

// Requirements returns the versions and targets that f needs. One that holds only in some cases has
// those as its Cause, in the notation of the grammar's facts.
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

// Facts returns the other facts that concern f, about its operands and about modifiers that clash,
// as the grammar words them.
func (f Form) Facts() (list []string) {
	for _, fact := range f.data().Facts {
		if fact.Gate == nil {
			list = append(list, fact.Text)
		}
	}
	return list
}
