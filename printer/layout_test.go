package printer_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func TestRandomLineBreaks(t *testing.T) {
	places := regexp.MustCompile(`//.*|"[^"]*"|@@DWARF.*|[,{}()]|\t%`)
	for name, text := range samples(t) {
		if len(text) > 5_000 || strings.Contains(text, "/*") || strings.Contains(text, ".source_begin") {
			continue
		}
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(len(text)), 4))
			wrapped := places.ReplaceAllStringFunc(text, func(token string) string {
				switch {
				case len(token) > 2 || token == "//" || random.IntN(3) > 0:
					return token
				case token == "\t%" || random.IntN(2) == 0:
					return "\n" + token
				}
				return token + "\n"
			})
			for _, text := range []string{wrapped, sprinkle(wrapped, random, 6)} {
				m := parse(t, text)
				var doc strings.Builder
				if err := astjson.Encode(&doc, m); err != nil {
					t.Fatal(err)
				}
				decoded, err := astjson.Decode(strings.NewReader(doc.String()))
				if err != nil {
					t.Fatal(err)
				}
				if diff := cmp.Diff(format(t, m), printer.String(decoded)); diff != "" {
					t.Error(diff)
				}
			}
		})
	}
}

func TestAlignmentAcrossFlushes(t *testing.T) {
	body := strings.Repeat("ret; // a\nmembar.gl; // b\n", 10_000)
	got := format(t, parse(t, ".version 8.0 .target sm_80 .entry k() {\n"+body+"}"))
	if n := strings.Count(got, "\tret;       // a\n"); n != 10_000 {
		t.Errorf("%d comments are aligned", n)
	}
}

func TestLine(t *testing.T) {
	stmts, err := parser.ParseStatements("// a\n@p call (r), /* b */\n f,\n(\nx,\ny\n); // c")
	if got := printer.Line(stmts[0]); err != nil || got != "@p call (r), f, (x, y);" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestStreamsPrintAsTrees(t *testing.T) {
	for name, text := range samples(t) {
		m := parse(t, text)
		whole := printer.String(m)
		ast.StripDebug(m)
		noDebug := printer.String(m)
		ast.StripComments(m)
		stream := func() ast.Stream { return parser.StreamString(name, text) }
		for want, s := range map[string]ast.Stream{
			whole: stream(), noDebug: ast.WithoutDebug(stream()), printer.String(m): ast.WithoutComments(ast.WithoutDebug(stream())),
		} {
			var got strings.Builder
			if err := printer.FprintStream(&got, s); err != nil || got.String() != want {
				t.Errorf("%s: %v\n%s", name, err, cmp.Diff(want, got.String()))
			}
		}
	}
}
