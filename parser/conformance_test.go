package parser_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

func TestRealFiles(t *testing.T) {
	for _, path := range slices.Concat(cases.Corpus(t), cases.Large(t)) {
		module, err := parser.ParseFile(path)
		if err != nil {
			t.Error(err)
			continue
		}
		checkSpans(t, module)
	}
}

// checkSpans makes sure that each node lies within its parent, and that a name's span is its text.
func checkSpans(t *testing.T, module *ast.Module) {
	t.Helper()
	ast.Walk(spanChecker{t, module, module}, module)
}

type spanChecker struct {
	t      *testing.T
	module *ast.Module
	parent ast.Node
}

func (c spanChecker) Visit(n ast.Node) ast.Visitor {
	if n == nil {
		return nil
	}
	if n.Pos() < c.parent.Pos() || n.End() > c.parent.End() || n.Pos() > n.End() || n.Pos() == 0 {
		c.t.Fatalf("%s: %T at %v is outside its parent at %v", c.module.Source.Position(n.Pos()), n, ast.SpanOf(n), ast.SpanOf(c.parent))
	}
	if name, ok := n.(*ast.Ident); ok && c.module.Source.Text[n.Pos().Offset():n.End().Offset()] != name.Name {
		c.t.Fatalf("%s: the span of %s holds other text", c.module.Source.Position(n.Pos()), name.Name)
	}
	return spanChecker{c.t, c.module, n}
}

func TestModules(t *testing.T) {
	for _, c := range cases.Modules(t) {
		module, err := parser.Parse(c.Name, []byte(c.Text))
		if c.Valid() && err != nil {
			t.Error(err)
		}
		checkSpans(t, module)
	}
}

func TestInstructions(t *testing.T) {
	var badForms, refused int
	for _, c := range cases.Instructions(t) {
		_, err := parser.Parse(c.Name, []byte(c.Text), parser.MaxErrors(0))
		list, _ := errors.AsType[diag.List](err)
		switch {
		case c.Valid() && err != nil:
			t.Error(err)
		case c.Class == "lax":
			if _, err := parser.Parse(c.Name, []byte(c.Text), parser.Lenient()); err != nil {
				t.Error(err)
			}
		case len(list) > 1 || len(list) == 1 && list[0].Position().Line != c.Line:
			t.Errorf("want at most one error, on line %d: %v", c.Line, err)
		case c.Class == "bad-form":
			badForms, refused = badForms+1, refused+len(list)
		}
	}
	// The rest depend on the version or on an operand's value. Package check catches them.
	if refused*100 < badForms*97 {
		t.Errorf("only %d of %d malformed statements are refused", refused, badForms)
	}
}

// The grammar's rules match a statement as written, and isa's tables match it in any order. They must agree.
func TestEveryFormHasACase(t *testing.T) {
	matched := map[isa.Form]bool{}
	for _, c := range cases.Instructions(t) {
		in, err := parser.ParseInstruction(c.Statement)
		if err != nil {
			continue
		}
		matched[in.Form()] = true
	}
	for form := range isa.Forms() {
		if !matched[form] {
			t.Errorf("no case in testdata/conformance matches the form %s: %s", form, form.Syntax())
		}
	}
}
