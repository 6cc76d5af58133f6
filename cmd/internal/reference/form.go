package reference

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// describeForm gives a form's syntax in the manual's notation, and says what its operands are, what it needs and what it does.
func describeForm(form isa.Form, on isa.Platform) string {
	var p paragraph
	slots := slotsOn(form, on)
	p.heading("%s", form.SyntaxWith(slots))
	for _, slot := range slots {
		if len(slot.Modifiers) > 1 && slot.Name != "" {
			p.set(slot.Placeholder(), names(slot.Modifiers))
		}
	}
	meaning := meaningOf(form)
	table := tabwriter.NewWriter(&p, 0, 0, 2, ' ', 0)
	for _, operand := range form.Operands() {
		fmt.Fprintf(table, "    %s\t%s\n", lowerFirst(operand.Name), join("; ", form.OperandSummary(operand.Name), meaning.memory[operand.Name]))
	}
	table.Flush()
	describeRequirements(&p, form, on)
	for _, text := range sentences(form, meaning.effects[""]) {
		p.line("", text)
	}
	for _, condition := range meaning.conditions {
		if texts := sentences(form, meaning.effects[condition]); texts != nil {
			p.line("With "+inWords(form, condition)+", ", lowerFirst(strings.Join(texts, " ")))
		}
	}
	return p.String()
}

func slotsOn(form isa.Form, on isa.Platform) []isa.Slot {
	if on == (isa.Platform{}) {
		return form.Slots()
	}
	slots, _ := form.SlotsOn(on)
	return slots
}

// describeRequirements gives what the form needs, and then a line for each choice of modifiers that needs more.
func describeRequirements(p *paragraph, form isa.Form, on isa.Platform) {
	causes, byCause := []string{""}, map[string][]isa.Requirement{}
	for _, r := range form.Requirements() {
		if !slices.Contains(causes, r.Cause) {
			causes = append(causes, r.Cause)
		}
		byCause[r.Cause] = append(byCause[r.Cause], r)
	}
	p.line(fmt.Sprintf("form %s: ", form), needs(byCause[""])...)
	for _, cause := range causes[1:] {
		if on.MeetsAll(byCause[cause]) && !implies(byCause[""], byCause[cause]) {
			p.line("with "+inWords(form, cause)+": ", needs(byCause[cause])...)
		}
	}
}

// implies reports whether every version and target that meets the first requirements also meets the others.
func implies(first, others []isa.Requirement) bool {
	for version := range isa.Versions() {
		for target := range isa.Targets() {
			if p := (isa.Platform{Version: version, Target: target}); p.MeetsAll(first) && !p.MeetsAll(others) {
				return false
			}
		}
	}
	return true
}

// formMeaning is the facts about what a form does, sorted by what they are about.
type formMeaning struct {
	conditions []string            // in the grammar's order, without the empty one
	effects    map[string][]string // by their condition
	memory     map[string]string   // for each operand, what always happens to the memory that it refers to
}

// memoryUses translates the facts that say what happens to memory. The size and the alignment of an access depend on
// the modifiers, so only [Variant] gives those.
var memoryUses = map[string]string{
	"is loaded": "the memory is read", "is stored": "the memory is written", "is modified": "the memory is read and written",
	"is not accessed": "",
}

func meaningOf(form isa.Form) formMeaning {
	m := formMeaning{effects: map[string][]string{}, memory: map[string]string{}}
	for _, fact := range form.Meaning() {
		condition, clause := "", fact
		if rest, conditional := strings.CutPrefix(fact, "when "); conditional {
			condition, clause, _ = strings.Cut(rest, ": ")
		}
		// A fact about memory starts with the labels of operands, and those start with capitals.
		words := strings.Fields(clause)
		labels := words[:slices.IndexFunc(words, func(word string) bool { return word == lowerFirst(word) })]
		if len(labels) == 0 {
			m.addEffect(condition, clause)
		} else if use, isUse := memoryUses[strings.Join(words[len(labels):], " ")]; isUse {
			for _, label := range labels {
				if condition != "" {
					use = "" // it is not the same for all choices
				}
				m.memory[label] = use
			}
		}
	}
	return m
}

func (m *formMeaning) addEffect(condition, clause string) {
	if condition != "" && !slices.Contains(m.conditions, condition) {
		m.conditions = append(m.conditions, condition)
	}
	m.effects[condition] = append(m.effects[condition], clause)
}

// inWords turns the condition "Hint !Space" into ".L2::cache_hint and no .space".
func inWords(form isa.Form, condition string) string {
	var alternatives []string
	for terms := range strings.SplitSeq(condition, " or ") {
		var texts []string
		for term := range strings.FieldsSeq(terms) {
			term, negated := strings.CutPrefix(term, "!")
			if text := termInWords(form, term); negated {
				texts = append(texts, "no "+text)
			} else {
				texts = append(texts, text)
			}
		}
		alternatives = append(alternatives, strings.Join(texts, " and "))
	}
	return strings.Join(alternatives, ", or ")
}

// shapesInWords has, for each shape, the words to put before an operand's name, as in "braces around `a`".
var shapesInWords = map[string]string{
	"Vector": "braces around", "Address": "brackets around", "Unified": ".unified after", "Sink": "`_` as", "Imm": "constant", "Reg": "register",
}

func termInWords(form isa.Form, term string) string {
	label, values, compares := strings.Cut(term, "=")
	for _, slot := range form.Slots() {
		switch {
		case slot.Name == label && compares:
			return slot.Placeholder() + " = " + oneOf(values)
		case slot.Name == label:
			return slot.Placeholder()
		}
	}
	if hasOperand(form, label) {
		return join(" ", shapesInWords[values], phrase.Code(lowerFirst(label)))
	}
	return oneOf(term)
}

// oneOf turns ".a|.b" into "one of { .a, .b }", and leaves a single modifier as it is.
func oneOf(modifiers string) string {
	if !strings.Contains(modifiers, "|") {
		return modifiers
	}
	return "one of { " + strings.ReplaceAll(modifiers, "|", ", ") + " }"
}

func lowerFirst(label string) string { return strings.ToLower(label[:1]) + label[1:] }

// join is [strings.Join] for the texts that are not empty.
func join(separator string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), separator)
}
