package render_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/render"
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
		render.Terminal{Out: &got, Colour: colour}.Write(d)
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}
