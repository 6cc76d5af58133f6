// Package isagen derives the instruction set from the grammar, and writes the generated parts of
// packages isa and view. docs/notation.md describes what it reads.
package isagen

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

// ISA is all that the grammar says of the instruction set.
type ISA struct {
	grammar             *peg.Grammar
	forms               []*form
	kinds               map[string]kind // the kind of every modifier
	versions            []spec.Version
	gpus                []spec.GPU
	features            []feature
	options             []spec.Directive // of .target
	targets             []spec.Target
	registers           []spec.Register
	types               map[string]*spec.Type
	directives, pragmas []spec.Directive
	repeatable          []string
	synonyms            []spec.Synonym
	hints               []spec.Hint
	summaries           map[string]string // of instructions, special registers and directives, by name
	handWritten         Vocabulary
	errs                []error
}

// kind is the Go type of a modifier's constant.
type kind string

const (
	plainKind kind = "Modifier"
	typeKind  kind = "Type"
	spaceKind kind = "Space"
)

// form is a [spec.Form], with the rules of the grammar that it comes from.
type form struct {
	spec.Form
	rule      *peg.Rule
	classes   [][]*peg.Rule // for each operand, the class rules that it goes through, outermost first
	inherited []*peg.Rule   // the rules whose facts it inherits: its groups, then its modifier rules
}

// Vocabulary is what package isa declares by hand.
type Vocabulary struct {
	Names  map[string]bool
	Values map[string][]string // the values of its string constants, by the name of their type
}

// Derive reads the instruction set from g, and from the comments of its source.
func Derive(g *peg.Grammar, source string, handWritten Vocabulary) (*ISA, error) {
	set := &ISA{grammar: g, kinds: map[string]kind{}, types: map[string]*spec.Type{}, summaries: summaries(source), handWritten: handWritten}
	set.refuseStrayFacts(source)
	set.readPlatforms(g.Rules[0])
	set.collect(g.Rule("Form"), nil)
	// Each stage relies on the ones before it.
	for _, stage := range []func(){set.classify, set.readFacts, set.readDirectives, set.refuseHiddenForms, set.refuseMissingFacts, set.refuseUndescribedGPUs} {
		if set.errs == nil {
			stage()
		}
	}
	return set, errors.Join(set.errs...)
}

func (set *ISA) errorf(line int, format string, args ...any) {
	set.errs = append(set.errs, set.grammar.Errorf(line, format, args...))
}

// collect reads all forms under a rule. Groups are the rules that lead from "Form" to this one.
func (set *ISA) collect(rule *peg.Rule, groups []*peg.Rule) {
	switch {
	case rule.ListsRules():
		for _, member := range rule.Expr.Alternatives() {
			set.collect(set.grammar.Rule(member.Text), append(slices.Clip(groups), rule))
		}
	case slices.ContainsFunc(set.forms, func(f *form) bool { return f.rule == rule }):
		set.errorf(groups[len(groups)-1].Line, "%s is listed twice", rule.Name)
	default:
		set.readForm(rule, groups)
	}
}

func (set *ISA) readForm(rule *peg.Rule, groups []*peg.Rule) {
	var items []*peg.Expr
	if rule.Expr.Kind == peg.Action {
		items = rule.Expr.Subs[0].Items()
	}
	refersTo := func(name string) func(*peg.Expr) bool {
		return func(e *peg.Expr) bool { return e.Kind == peg.Ref && e.Text == name }
	}
	gap, end := slices.IndexFunc(items, refersTo("__")), slices.IndexFunc(items, refersTo("End"))
	if gap < 1 || end != len(items)-1 || items[0].Kind != peg.Literal {
		set.errorf(rule.Line, `%s must be a choice of forms, or a form: "name" modifiers __ operands End {action}`, rule.Name)
		return
	}
	f := &form{Form: spec.Form{Name: rule.Name, Op: items[0].Text, Class: "other"}, rule: rule, inherited: slices.Clone(groups)}
	for _, item := range items[1:gap] {
		set.readSlot(f, item)
	}
	for _, item := range items[gap+1 : end] {
		set.readOperand(f, item)
	}
	set.checkLabels(f)
	set.checkAction(f)
	set.forms = append(set.forms, f)
}

// unwrap takes apart an item of the shape "Label:Inner?".
func unwrap(e *peg.Expr) (label string, optional bool, inner *peg.Expr) {
	if e.Kind == peg.Labeled {
		label, e = e.Text, e.Subs[0]
	}
	if e.Kind == peg.Optional {
		optional, e = true, e.Subs[0]
	}
	return label, optional, e
}

func (set *ISA) readSlot(f *form, item *peg.Expr) {
	label, optional, inner := unwrap(item)
	literals, rules, ok := set.grammar.Literals(inner)
	if !ok {
		set.errorf(item.Line, "a modifier slot must be a literal or a choice of literals")
	}
	slot := &spec.Slot{Name: label, Optional: optional}
	for _, literal := range literals {
		if strings.LastIndexByte(literal.Text, '.') != 0 {
			set.errorf(literal.Line, "%q must be one whole modifier, from its dot on", literal.Text)
		}
		if !slices.Contains(slot.Modifiers, literal.Text) {
			slot.Modifiers = append(slot.Modifiers, literal.Text)
		}
	}
	for _, rule := range rules {
		if !slices.Contains(f.inherited, rule) {
			f.inherited = append(f.inherited, rule)
		}
	}
	f.Slots = append(f.Slots, slot)
}

func (set *ISA) readOperand(f *form, item *peg.Expr) {
	label, optional, inner := unwrap(item)
	shapes, classes := set.shapes(inner)
	if label == "" || shapes == 0 {
		set.errorf(item.Line, "an operand must be a label and an operand class, as in A:Src")
	}
	f.Operands = append(f.Operands, spec.Operand{Name: label, Shapes: shapes, Optional: optional})
	f.classes = append(f.classes, classes)
}

// shapes returns the shapes that e allows, and the class rules that it refers to. It returns 0 if e is not an operand class.
func (set *ISA) shapes(e *peg.Expr) (shapes spec.Shape, classes []*peg.Rule) {
	for _, alt := range e.Alternatives() {
		rule := set.grammar.Rule(alt.Text)
		if alt.Kind != peg.Ref || rule.Nests {
			return 0, nil
		}
		if bit := slices.Index(spec.ShapeNames[:], alt.Text); bit >= 0 {
			shapes |= 1 << bit
			continue
		}
		more, inner := set.shapes(rule.Expr)
		if more == 0 {
			return 0, nil
		}
		shapes |= more
		classes = slices.Concat(classes, []*peg.Rule{rule}, inner)
	}
	return shapes, classes
}

func (f *form) labels() (labels []string) {
	for _, slot := range f.Slots {
		if slot.Name != "" {
			labels = append(labels, slot.Name)
		}
	}
	for _, operand := range f.Operands {
		labels = append(labels, operand.Name)
	}
	return labels
}

func (f *form) slot(label string) *spec.Slot {
	if i := slices.IndexFunc(f.Slots, func(s *spec.Slot) bool { return s.Name == label }); i >= 0 {
		return f.Slots[i]
	}
	return nil
}

func (f *form) operand(label string) *spec.Operand {
	if i := slices.IndexFunc(f.Operands, func(o spec.Operand) bool { return o.Name == label }); i >= 0 {
		return &f.Operands[i]
	}
	return nil
}

func (f *form) takes(modifier string) bool {
	return slices.ContainsFunc(f.Slots, func(s *spec.Slot) bool { return slices.Contains(s.Modifiers, modifier) })
}

// ops returns the forms of each instruction, and the instructions' names in order.
func (set *ISA) ops() (forms map[string][]*form, names []string) {
	forms = map[string][]*form{}
	for _, f := range set.forms {
		forms[f.Op] = append(forms[f.Op], f)
	}
	return forms, slices.Sorted(maps.Keys(forms))
}

var summaryLine = regexp.MustCompile(`(?m)^ *// (.+?): (.*?)\.?$`)

// summaries returns the text of each comment line like "ld: load from memory." by the names before its colon.
func summaries(source string) map[string]string {
	found := map[string]string{}
	for _, match := range summaryLine.FindAllStringSubmatch(source, -1) {
		for name := range strings.SplitSeq(match[1], ", ") {
			if found[name] == "" {
				found[name] = match[2]
			}
		}
	}
	return found
}
