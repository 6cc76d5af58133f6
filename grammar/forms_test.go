package grammar

import (
	"regexp"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
)

var matchedRule = regexp.MustCompile(`(\w+) matches "`)

// ruleOf returns the form whose rule pigeon matches a statement with, or isa.Untyped if it falls to AnyInstruction.
func ruleOf(source *ast.Source, forms map[string]isa.Form) isa.Form {
	var trace strings.Builder
	Parse(source, Config{Entry: Statements, Pigeon: true, Trace: &trace})
	for _, match := range matchedRule.FindAllStringSubmatch(trace.String(), -1) {
		if form, ok := forms[match[1]]; ok {
			return form
		}
	}
	return isa.Untyped
}

// AnyInstruction gives the same tree as a form's own rule, only slowly. So no other test would notice
// a rule that is never reached, or that disagrees with the tables of package isa.
func TestEveryFormIsMatchedByItsOwnRule(t *testing.T) {
	forms, matched := map[string]isa.Form{}, map[isa.Form]int{}
	for form := range isa.Forms() {
		forms[form.String()] = form
	}
	for _, c := range cases.Instructions(t) {
		source := &ast.Source{Text: strings.TrimSpace(c.Statement)}
		fragment, diagnostics := Parse(source, Config{Entry: Statements, trial: true})
		if len(diagnostics) > 0 || len(fragment.Stmts) != 1 {
			continue
		}
		in, ok := fragment.Stmts[0].(*ast.Instruction)
		if !ok || testing.Short() && matched[in.Form()] > 0 {
			continue
		}
		if in.Guard != nil {
			source.Text = strings.TrimSpace(source.Text[in.Guard.To.Offset():])
		}

		rule := ruleOf(source, forms)
		tuned := &current{state: state{src: source.Text, source: source}}
		_, end := tuned.parseForm(0)
		if (end >= 0) != (rule != isa.Untyped) {
			t.Fatalf("%s: pigeon matches it as %s, but the specialised forms end at %d", source.Text, rule, end)
		}
		if rule != isa.Untyped && rule != in.Form() {
			t.Errorf("%s matches the rule %s, but its form is %s", source.Text, rule, in.Form())
		}
		matched[rule]++
	}
	for form := range isa.Forms() {
		if matched[form] == 0 {
			t.Errorf("no case in testdata/conformance is matched by the rule %s: %s", form, form.Syntax())
		}
	}
}
