package isagen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

// clause is one part of a fact. Most become a spec.Fact; the others change the form itself.
type clause struct {
	spec.Fact
	verb   string // "fixed", "ordered", "with", "class" or "operand"
	labels []string
}

// factError is a mistake in a fact. The small parsers below panic with one, and readFact reports it.
type factError string

func refuse(format string, args ...any) { panic(factError(fmt.Sprintf(format, args...))) }

// readFact calls read, and reports any [factError] at the line of the fact.
func (set *ISA) readFact(fact peg.Fact, read func()) {
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case factError:
			set.errorf(fact.Line, "%s", recovered)
		default:
			panic(recovered)
		}
	}()
	read()
}

// readFacts gives each form its own facts and those that it inherits.
func (set *ISA) readFacts() {
	inheritors := map[*peg.Rule][]*form{}
	isClass := map[*peg.Rule]bool{}
	for _, f := range set.forms {
		for _, rule := range append(slices.Clip(f.inherited), f.rule) {
			inheritors[rule] = append(inheritors[rule], f)
		}
		for _, class := range slices.Concat(f.classes...) {
			inheritors[class] = append(inheritors[class], f)
			isClass[class] = true
		}
	}
	clauses := map[*peg.Rule][]clause{}
	for _, rule := range set.grammar.Rules[1:] {
		for _, fact := range rule.Facts {
			if isNamedFact(fact) {
				continue
			}
			set.readFact(fact, func() {
				if inheritors[rule] == nil {
					refuse("facts belong under a form, a group, an operand class or a modifier rule that a form uses")
				}
				reader := factReader{set, inheritors[rule], isClass[rule]}
				clauses[rule] = append(clauses[rule], reader.clauses(fact.Text)...)
			})
		}
	}
	for _, f := range set.forms {
		for i, classes := range f.classes {
			for _, class := range slices.Backward(classes) {
				shapes, _ := set.shapes(class.Expr)
				for _, c := range clauses[class] {
					f.apply(c.about(f.Operands[i], shapes))
				}
			}
		}
		for _, rule := range append(slices.Clip(f.inherited), f.rule) {
			for _, c := range clauses[rule] {
				f.apply(c)
			}
		}
		f.applyDefaultType()
	}
}

// about applies the clause of an operand class to one operand, so that "is written" becomes "D is written".
// Shapes are those that the class allows.
func (c clause) about(operand spec.Operand, shapes spec.Shape) clause {
	if c.Property == nil {
		return c
	}
	property := *c.Property
	property.Operands = []string{operand.Name}
	when, text := splitWhen(c.Text)
	c.Property, c.Text = &property, joinWhen(when, operand.Name+" "+text)
	if property.Holds != nil && c.When == nil && shapes != operand.Shapes {
		// In "Src / Braced", the length of Braced says nothing of a Src.
		c.When = spec.Condition{{{Label: operand.Name, Shapes: shapes}}}
	}
	return c
}

func splitWhen(text string) (when, rest string) {
	if text, conditional := strings.CutPrefix(text, "when "); conditional {
		when, rest, _ = strings.Cut(text, ": ")
		return when, rest
	}
	return "", text
}

func joinWhen(when, rest string) string {
	if when == "" {
		return rest
	}
	return "when " + when + ": " + rest
}
