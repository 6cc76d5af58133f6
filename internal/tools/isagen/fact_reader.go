package isagen

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

// factReader parses the facts of one rule, and checks their names against the forms that inherit them.
type factReader struct {
	*ISA
	inheritors []*form
	inClass    bool
}

func (r factReader) clauses(text string) (clauses []clause) {
	if rest, found := strings.CutPrefix(text, "operand "); found {
		// The summary is free text, which may have commas.
		labels, summary, _ := strings.Cut(rest, ": ")
		return []clause{{Fact: spec.Fact{Text: summary}, verb: "operand", labels: r.known(strings.Fields(labels), "operand")}}
	}
	when, rest := splitWhen(text)
	for part := range strings.SplitSeq(rest, ",") {
		words := strings.Fields(part)
		if len(words) == 0 {
			refuse("a clause is missing")
		}
		c := r.clause(words)
		c.Text = joinWhen(when, strings.Join(words, " "))
		if when != "" && c.verb != "" {
			refuse("%q cannot have a condition", c.verb)
		} else if when != "" {
			c.When = r.condition(strings.Fields(when))
		}
		clauses = append(clauses, c)
	}
	return clauses
}

func (r factReader) clause(words []string) (c clause) {
	c.Effect = r.effect(strings.Join(words, " "))
	switch verb, rest := words[0], words[1:]; {
	case c.Effect != nil:
	case verb == "ptx", verb == "removed", strings.HasPrefix(verb, "sm_"):
		c.Gate = &spec.Gate{}
		r.gate(c.Gate, words)
	case verb == "deprecated":
		c.Deprecated = &spec.Gate{}
		r.gate(c.Deprecated, append([]string{"removed"}, rest...))
	case strings.HasPrefix(strings.Join(words, " "), "means the same from "):
		c.SameFrom = &spec.Gate{}
		r.gate(c.SameFrom, words[4:])
	case verb == "never" && len(rest) == 0:
		c.Never = true
	case verb == "checked" && len(rest) > 1 && rest[0] == "for":
		c.Check = strings.Join(rest[1:], " ")
	case verb == "needs":
		c.Needs = r.condition(rest)
	case verb == "fixed", verb == "ordered":
		c.verb, c.labels = verb, r.known(rest, "slot")
	case verb == "class":
		c.verb, c.labels = verb, []string{r.word("Class", strings.Join(rest, " "))}
	default:
		return r.operandClause(words)
	}
	return c
}

// operandVerbs are the words that can follow the labels in a clause about operands, such as "A B is .u32".
var operandVerbs = []string{"is", "holds", "in", "may", "with", "has", "lies", "points", "uses"}

func (r factReader) operandClause(words []string) (c clause) {
	at := slices.IndexFunc(words, func(w string) bool { return slices.Contains(operandVerbs, w) })
	if at < 0 || at == len(words)-1 || (at == 0) != r.inClass {
		refuse("cannot read the clause %q", strings.Join(words, " "))
	}
	operands, verb, rest := r.known(words[:at], "operand"), words[at], strings.Join(words[at+1:], " ")
	if verb == "with" {
		c.verb, c.labels, c.Needs = verb, operands, r.condition(words[at+1:])
		return c
	}
	p := &spec.Property{Operands: operands, Memory: r.memory(verb + " " + rest)}
	switch {
	case p.Memory != nil:
	case verb == "is" && (rest == "written" || rest == "updated"):
		p.Role = rest
	case verb == "is" && (rest == "label" || rest == "event label" || rest == "any"):
		p.Types = []string{rest}
	case verb == "is":
		rest, p.Twice = strings.CutPrefix(rest, "twice ")
		rest, p.Wider = strings.CutSuffix(rest, " or wider")
		p.Types = r.modifiersOrSlots(rest, typeKind)
	case verb == "holds":
		for text := range strings.SplitSeq(rest, "|") {
			p.Holds = append(p.Holds, r.formula(text))
		}
	case verb == "in" && strings.ContainsAny(rest[:1], "-0123456789"):
		values, gate, later := strings.Cut(rest, " from ")
		p.Values = ranges(values)
		if later {
			p.ValuesFrom = &spec.Gate{}
			r.gate(p.ValuesFrom, strings.Fields(gate))
		}
	case verb == "in":
		p.Spaces = r.modifiersOrSlots(rest, spaceKind)
	case verb != "may":
		refuse("cannot read the clause %q", strings.Join(words, " "))
	default:
		p.MayBe = strings.Split(strings.TrimPrefix(rest, "be "), "|")
		for _, what := range p.MayBe {
			if what != "variable" && what != "function" && what != "special" {
				refuse("an operand may be variable, function or special, not %q", what)
			}
		}
	}
	c.Property = p
	return c
}

func (r factReader) isSlot(label string) bool {
	return slices.ContainsFunc(r.inheritors, func(f *form) bool { return f.slot(label) != nil })
}

func (r factReader) isOperand(label string) bool {
	return slices.ContainsFunc(r.inheritors, func(f *form) bool { return f.operand(label) != nil })
}

// known returns labels, after checking that each is the label of a slot or of an operand, as what says.
func (r factReader) known(labels []string, what string) []string {
	for _, label := range labels {
		if what == "slot" && !r.isSlot(label) || what == "operand" && !r.isOperand(label) {
			refuse("no form here has the %s %s", what, label)
		}
	}
	return labels
}

func (r factReader) modifiersOrSlots(text string, k kind) []string {
	names := strings.Split(text, "|")
	for _, name := range names {
		if r.kinds[name] != k && !r.isSlot(name) {
			refuse("%q is neither a slot here nor an isa.%s", name, k)
		}
	}
	return names
}

func (r factReader) condition(words []string) spec.Condition {
	condition := spec.Condition{nil}
	for _, word := range words {
		if last := &condition[len(condition)-1]; word == "or" {
			condition = append(condition, nil)
		} else {
			*last = append(*last, r.term(word))
		}
	}
	if slices.ContainsFunc(condition, func(terms []spec.Term) bool { return terms == nil }) {
		refuse("a condition is missing")
	}
	return condition
}

func (r factReader) term(word string) (t spec.Term) {
	word, t.LeftOut = strings.CutPrefix(word, "~")
	word, t.Not = strings.CutPrefix(word, "!")
	t.Not = t.Not || t.LeftOut
	label, values, compares := strings.Cut(word, "=")
	switch known := r.isSlot(label) || r.isOperand(label); {
	case compares && !known:
		refuse("no form here has the label %s", label)
	case known:
		t.Label = label
	default:
		values = word
	}
	if values == "" {
		return t
	}
	if r.isSlot(values) {
		t.SameAs = values
		return t
	}
	for value := range strings.SplitSeq(values, "|") {
		r.addValue(&t, value)
	}
	return t
}

func (r factReader) addValue(t *spec.Term, value string) {
	if strings.HasPrefix(value, ".") {
		if !slices.ContainsFunc(r.inheritors, func(f *form) bool { return f.takes(value) }) {
			refuse("no form here has the modifier %s", value)
		}
		t.Modifiers = append(t.Modifiers, value)
		return
	}
	if r.grammar.Rule(value) == nil {
		refuse("%s is neither a label here nor a rule", value)
	}
	ref := &peg.Expr{Kind: peg.Ref, Text: value}
	shapes, _ := r.shapes(ref)
	literals, _, _ := r.grammar.Literals(ref)
	if literals == nil && (shapes == 0 || t.Label == "") {
		refuse("%s is neither a label here nor a choice of modifiers", value)
	}
	t.Shapes |= shapes
	for _, literal := range literals {
		t.Modifiers = append(t.Modifiers, literal.Text)
	}
}

var formulaStep = regexp.MustCompile(`^([-+*/])(?:(\d+)|([A-Z]\w*)(?:\.(m|n|k|bits|bytes))?)`)

func (r factReader) formula(text string) (steps []spec.Step) {
	for rest := "+" + strings.ReplaceAll(text, " ", ""); rest != ""; {
		match := formulaStep.FindStringSubmatch(rest)
		if match == nil || match[0] == "/0" {
			refuse("cannot read the formula %q", text)
		}
		step := spec.Step{Operator: match[1][0], Slot: match[3], Part: match[4]}
		if step.Slot == "" {
			step.Number = int(integer(match[2]))
		} else {
			r.known([]string{step.Slot}, "slot")
		}
		steps, rest = append(steps, step), rest[len(match[0]):]
	}
	return steps
}

func ranges(text string) (list []spec.Range) {
	for part := range strings.SplitSeq(text, "|") {
		bounds, step, stepped := strings.Cut(part, " by ")
		if !stepped {
			step = "1"
		}
		low, high, wide := strings.Cut(bounds, "..")
		if !wide {
			high = low
		}
		list = append(list, spec.Range{Min: integer(low), Max: integer(high), Step: integer(step)})
	}
	return list
}

func integer(text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 0, 64)
	if err != nil {
		refuse("%q is not an integer", text)
	}
	return n
}
