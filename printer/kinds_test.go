package printer_test

import (
	"io"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/printer"
)

func TestEveryKindPrints(t *testing.T) {
	for _, n := range cases.SampleNodes() {
		_, bad := n.(*ast.Bad)
		if err := printer.Fprint(io.Discard, n); (err != nil) != bad {
			t.Errorf("%s: got the error %v", cases.NodeName(n), err)
		}
		if _, comment := n.(*ast.Comment); !comment && strings.ContainsAny(printer.Line(n), "\n\t*") {
			t.Errorf("%s: Line gives %q", cases.NodeName(n), printer.Line(n))
		}
	}
}

func TestEveryFieldPrints(t *testing.T) {
	for c := range cases.FieldChanges() {
		// Whether layout shows depends on what is around it, so other tests see to that.
		placesNode := strings.HasPrefix(c.Field, "Comment.") && c.Field != "Comment.Text" || c.Field == "Flag.Place"
		if !c.Layout && !placesNode && printer.String(c.Old) == printer.String(c.New) {
			t.Errorf("%s is not printed", c.Field)
		}
	}
}

func TestFlagsStayInPlace(t *testing.T) {
	one := []*ast.IntLit{{Text: "1"}}
	got := printer.String(&ast.Declaration{
		Space: ".param", Type: ".u64", Pointee: &ast.Pointee{Ptr: true}, Variables: []*ast.Variable{{Name: &ast.Ident{Name: "p"}}},
		Flags: []*ast.Flag{
			{Name: ".a"}, {Name: ".b", Args: one}, {Name: ".c", Place: ast.BeforeType, Args: one, Parens: true},
			{Name: ".d", Place: ast.AfterType, Text: "x,y", Parens: true}, {Name: ".e", Place: ast.BeforeName},
		},
	})
	if want := ".a .b 1 .param .c(1) .u64 .d(x,y) .ptr .e p;"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
