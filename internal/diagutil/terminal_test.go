package diagutil_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
)

func TestColour(t *testing.T) {
	d := &diag.Diagnostic{
		Severity: diag.Warning, Source: &ast.Source{Name: "a\x1b.ptx", Text: "é\tadd;"}, Span: ast.Span{From: 4, To: 7}, Message: "why",
	}
	for colour, want := range map[bool]string{
		false: "a\\x1b.ptx:1:4: warning: why\n    1 | é    add;\n      |      ^~~\n",
		true: "\x1b[1ma\\x1b.ptx:1:4:\x1b[0m \x1b[1;33mwarning:\x1b[0m \x1b[1mwhy\x1b[0m\n" +
			"    1 | é    add;\n      |      \x1b[1;33m^~~\x1b[0m\n",
	} {
		var got strings.Builder
		diagutil.Terminal{Out: &got, Colour: colour}.Write(d)
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}

func withFixes() *diag.Diagnostic {
	edit := func(from, to ast.Pos, text string) diag.Edit {
		return diag.Edit{Span: ast.Span{From: from, To: to}, Text: text}
	}
	return &diag.Diagnostic{
		Severity: diag.Error, Code: "kind", Message: "why", Span: ast.Span{From: 2, To: 4},
		Source:   &ast.Source{Name: "k.ptx", Text: "\tab c, d;\n\te;"},
		Function: &ast.Function{Name: &ast.Ident{Name: "k"}},
		Fixes: []diag.Fix{
			{Title: "one", Certain: true, Edits: []diag.Edit{edit(2, 4, "x"), edit(8, 9, "y"), edit(12, 13, "z")}},
			{Title: "two", Edits: []diag.Edit{edit(2, 2, "new;\n\t")}},
		},
	}
}

func TestFixesShowTheCorrectedLines(t *testing.T) {
	const want = `k.ptx:1:2: error: why
    1 |     ab c, d;
      |     ^~
  fix: one
    1 |     x c, y;
    2 |     z;
  or: two
    1 |     new;
    + |     ab c, d;
`
	var got strings.Builder
	diagutil.Terminal{Out: &got}.Write(withFixes())
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

func TestJSONKeepsTheTextOfEdits(t *testing.T) {
	const want = `{"file":"k.ptx","line":1,"column":2,"endLine":1,"endColumn":4,"function":"k","severity":"error","code":"kind",` +
		`"message":"why","fixes":[{"title":"two","edits":[{"line":1,"column":2,"endLine":1,"endColumn":2,"text":"new;\n\t"}]}]}` + "\n"
	d := withFixes()
	d.Fixes = d.Fixes[1:]
	var got strings.Builder
	diagutil.JSON{Out: &got}.Write(d)
	if got.String() != want {
		t.Errorf("got %s, want %s", &got, want)
	}
}

func TestNodeWithoutAPlace(t *testing.T) {
	d := withFixes()
	d.Span, d.Fixes, d.Node = ast.Span{}, nil, &ast.Instruction{Mnemonic: "ret"}
	var got strings.Builder
	diagutil.Terminal{Out: &got}.Write(d)
	if want := "k.ptx: in k: error: why\n      | ret;\n"; got.String() != want {
		t.Errorf("got %q, want %q", &got, want)
	}
}
