package isagen

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// checkLabels makes sure that the labels of f can be the fields of its instruction's view.
func (set *ISA) checkLabels(f *form) {
	if len(f.Operands) > spec.MaxOperands {
		set.errorf(f.rule.Line, "a form may have at most %d operands", spec.MaxOperands)
	}
	for _, label := range f.labels() {
		if label == "" {
			continue // readOperand has reported it
		}
		isExported := 'A' <= label[0] && label[0] <= 'Z'
		isTaken := slices.Contains([]string{"Instruction", "Form", "Guard", "Pos", "End"}, label)
		if !isExported || isTaken {
			set.errorf(f.rule.Line, "the label %s cannot be a field of a view: use another, with a capital letter", label)
		}
		for _, other := range set.forms {
			isSlotOnlyThere := other.slot(label) != nil && f.slot(label) == nil
			isOperandOnlyThere := other.operand(label) != nil && f.operand(label) == nil
			if other.Op == f.Op && (isSlotOnlyThere || isOperandOnlyThere) {
				set.errorf(f.rule.Line, "%s labels a modifier in one of %s and %s, and an operand in the other", label, f.Name, other.Name)
			}
		}
	}
}

// checkAction makes sure that the action builds the form that the rule describes.
func (set *ISA) checkAction(f *form) {
	action := f.rule.Expr.Code
	expected := []string{"isa.Form" + f.Name}
	for _, operand := range f.Operands {
		expected = append(expected, operand.Name)
		if !slices.Contains(action.Uses, operand.Name) {
			set.errorf(f.rule.Line, "the action of %s drops the operand %s", f.Name, operand.Name)
			return
		}
	}
	passed := slices.DeleteFunc(slices.Clone(action.Uses), func(name string) bool { return !slices.Contains(action.Params, name) })
	if !slices.Equal(passed, expected[1:]) || !slices.Contains(action.Uses, ".Form"+f.Name) {
		set.errorf(f.rule.Line, "the action of %s must be { return p.instr(%s) }", f.Name, strings.Join(expected, ", "))
	}
}

// refuseHiddenForms reports each form that the parser would never choose, because an earlier form matches the same text.
func (set *ISA) refuseHiddenForms() {
	for i, f := range set.forms {
		for _, earlier := range set.forms[:i] {
			if earlier.hides(f) {
				set.errorf(f.rule.Line, "%s is hidden by the earlier form %s, which matches all that it does", f.Name, earlier.Name)
			}
		}
	}
}

// hides reports whether f matches all that a later form does. A form with tied operands hides none, because its action
// passes an instruction that breaks the tie on to the other forms.
func (f *form) hides(later *form) bool {
	slotIsOptional := func(s *spec.Slot) bool { return s.Optional }
	operandIsOptional := func(o spec.Operand) bool { return o.Optional }
	return f.Op == later.Op && !f.Tied &&
		covers(f.Slots, later.Slots, slotCovers, slotIsOptional) &&
		covers(f.Operands, later.Operands, operandCovers, operandIsOptional)
}

// covers reports whether narrow matches a subsequence of wide, such that the skipped elements of wide are optional.
func covers[T any](wide, narrow []T, coversOne func(wide, narrow T) bool, isOptional func(T) bool) bool {
	if len(wide) == 0 {
		return len(narrow) == 0
	}
	if len(narrow) > 0 && coversOne(wide[0], narrow[0]) && covers(wide[1:], narrow[1:], coversOne, isOptional) {
		return true
	}
	return isOptional(wide[0]) && covers(wide[1:], narrow, coversOne, isOptional)
}

func slotCovers(wide, narrow *spec.Slot) bool {
	lacks := func(m string) bool { return !slices.Contains(wide.Modifiers, m) }
	return !slices.ContainsFunc(narrow.Modifiers, lacks) && (wide.Optional || !narrow.Optional)
}

func operandCovers(wide, narrow spec.Operand) bool {
	return narrow.Shapes&^wide.Shapes == 0 && (wide.Optional || !narrow.Optional)
}

var (
	// nearFact is a comment that was probably meant as a fact: "// : ptx 7.0", "///: ptx 7.0", "    // ptx 7.0".
	nearFact = regexp.MustCompile(`^[^"']*(//[ \t/]+:|//;)|^[ \t]+// *(ptx \d|sm_\d|when .*: |class \w+$)`)
	ruleHead = regexp.MustCompile(`^\w`)
)

// refuseStrayFacts reports misspelt facts, which would be ignored, and misplaced ones, which would apply to the wrong rule.
func (set *ISA) refuseStrayFacts(source string) {
	rules, inRule := 0, false
	for i, line := range strings.Split(source, "\n") {
		text := strings.TrimSpace(line)
		switch {
		case nearFact.MatchString(line):
			set.errorf(i+1, `this looks like a fact, but those start with "//:"`)
		case strings.HasPrefix(text, "//:"):
			// The facts of the first rule are many, and come in paragraphs.
			if !inRule && rules > 1 || strings.HasPrefix(line, "//:") {
				set.errorf(i+1, "a fact stands indented below its rule, with no empty line between them")
			}
		case ruleHead.MatchString(line) && i+1 >= set.grammar.Rules[0].Line:
			rules++
			inRule = true
		case text == "" || strings.HasPrefix(line, "//"):
			inRule = false
		}
	}
}
