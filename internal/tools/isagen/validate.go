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
		if label != "" && (label[0] < 'A' || label[0] > 'Z' || slices.Contains([]string{"Instruction", "Form", "Guard", "Pos", "End"}, label)) {
			set.errorf(f.rule.Line, "the label %s cannot be a field of a view: use another, with a capital letter", label)
		}
		for _, other := range set.forms {
			if other.Op == f.Op && (other.slot(label) != nil && f.slot(label) == nil || other.operand(label) != nil && f.operand(label) == nil) {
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
			if earlier.Op == f.Op && covers(earlier.Slots, f.Slots, slotCovers) && covers(earlier.Operands, f.Operands, operandCovers) && !earlier.Tied {
				set.errorf(f.rule.Line, "%s is hidden by the earlier form %s, which matches all that it does", f.Name, earlier.Name)
			}
		}
	}
}

// covers reports whether narrow matches a subsequence of wide, such that the skipped elements of wide are optional.
func covers[T any](wide, narrow []T, compare func(wide, narrow T) (covered, skippable bool)) bool {
	if len(wide) == 0 {
		return len(narrow) == 0
	}
	next := wide[0]
	if len(narrow) > 0 {
		next = narrow[0]
	}
	covered, skippable := compare(wide[0], next)
	return len(narrow) > 0 && covered && covers(wide[1:], narrow[1:], compare) || skippable && covers(wide[1:], narrow, compare)
}

func slotCovers(wide, narrow *spec.Slot) (covered, skippable bool) {
	lacks := func(m string) bool { return !slices.Contains(wide.Modifiers, m) }
	return !slices.ContainsFunc(narrow.Modifiers, lacks) && (wide.Optional || !narrow.Optional), wide.Optional
}

func operandCovers(wide, narrow spec.Operand) (covered, skippable bool) {
	return narrow.Shapes&^wide.Shapes == 0 && (wide.Optional || !narrow.Optional), wide.Optional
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
			rules, inRule = rules+1, true
		case text == "" || strings.HasPrefix(line, "//"):
			inRule = false
		}
	}
}
