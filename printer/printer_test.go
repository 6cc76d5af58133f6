package printer_test

import (
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func read(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func parse(tb testing.TB, text string, options ...parser.Option) *ast.Module {
	tb.Helper()
	m, err := parser.Parse("test.ptx", []byte(text), options...)
	if err != nil {
		tb.Fatalf("%v in\n%.3000s", err, text)
	}
	return m
}

// format prints m, and checks that the text parses to the same tree and prints as itself.
func format(t *testing.T, m *ast.Module, options ...parser.Option) string {
	t.Helper()
	var text strings.Builder
	if err := printer.Fprint(&text, m); err != nil {
		t.Fatal(err)
	}
	again := parse(t, text.String(), options...)
	if !ast.Equal(m, again) {
		t.Fatalf("the text parses to another tree:\n%.3000s", &text)
	}
	if second := printer.String(again); second != text.String() {
		t.Fatalf("a second run changes the text:\n%s", cmp.Diff(text.String(), second))
	}
	return text.String()
}

func TestGolden(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.ptx")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got := format(t, parse(t, read(t, path)))
			golden := strings.TrimSuffix(path, ".ptx") + ".golden"
			if *update {
				if err := os.WriteFile(golden, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(read(t, golden), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// samples returns valid modules by name.
func samples(tb testing.TB) map[string]string {
	texts := map[string]string{}
	own, _ := filepath.Glob("testdata/*.ptx")
	for _, path := range append(own, cases.Corpus(tb)...) {
		texts[filepath.Base(path)] = read(tb, path)
	}
	for _, c := range cases.Modules(tb) {
		if c.Valid() {
			texts[c.Name] = c.Text
		}
	}
	return texts
}

func TestSamplesRoundTrip(t *testing.T) {
	for name, text := range samples(t) {
		t.Run(name, func(t *testing.T) {
			m := parse(t, text)
			if diff := cmp.Diff(comments(m.Source.Text), comments(format(t, m))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestInstructionsRoundTrip(t *testing.T) {
	for _, c := range cases.Instructions(t) {
		if c.Valid() {
			format(t, parse(t, c.Text))
		} else if m, err := parser.Parse(c.Name, []byte(c.Text), parser.Lenient()); err == nil {
			format(t, m, parser.Lenient())
		}
	}
}

func TestManualShowsTheStyle(t *testing.T) {
	_, rest, _ := strings.Cut(read(t, "../docs/fmt.md"), "```ptx\n")
	sample, _, _ := strings.Cut(rest, "```")
	if diff := cmp.Diff(sample, format(t, parse(t, sample))); diff != "" {
		t.Error(diff)
	}
}

func TestParts(t *testing.T) {
	var got []string
	m := parse(t, `.version 8.0 .target sm_80 .entry k(.param .u64 .ptr .global p) {
		.global .attribute(.managed) .u32 a[2] = {1, 2};
		.loc 1 2 3, function_name f, inlined_at 4 5 6
		@!q ret; }`)
	for n := range ast.Preorder(m) {
		switch n.(type) {
		case *ast.Module, ast.Stmt, ast.Expr:
		default:
			got = append(got, printer.String(n))
		}
	}
	want := []string{"(.param .u64 .ptr .global p)", ".ptr .global", "p", ".managed", "a[2] = {1, 2}", "[2]",
		"function_name f, inlined_at 4 5 6", "@!q"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestFaults(t *testing.T) {
	commented := func(text string) ast.Node { return &ast.Module{Tail: []ast.Comment{{Text: text}}} }
	cycle := &ast.Binary{Op: ast.Plus}
	cycle.X, cycle.Y = cycle, cycle
	for name, node := range map[string]ast.Node{
		"nil":               nil,
		"nil pointer":       (*ast.Function)(nil),
		"nil statement":     &ast.Block{Stmts: []ast.Stmt{nil}},
		"nil operand":       &ast.Instruction{Mnemonic: "bra", Operands: []ast.Expr{(*ast.Address)(nil)}},
		"no name":           &ast.Label{Name: &ast.Ident{}},
		"bad":               &ast.Bad{},
		"operator":          &ast.Unary{X: ast.Int(1)},
		"quote":             &ast.StringLit{Value: `a"; trap; "`},
		"bare comment":      commented("trap;"),
		"two lines":         commented("// a\ntrap;"),
		"closed comment":    commented("/* a */ trap; /* b */"),
		"unclosed comment":  commented("/*/"),
		"closed code block": &ast.CodeBlock{Language: &ast.StringLit{}, Text: ".source_end trap;"},
		"cycle":             cycle,
	} {
		if err := printer.Fprint(io.Discard, node); err == nil {
			t.Errorf("%s: no error", name)
		}
		if text := printer.String(node); !strings.Contains(text, "<bad>") || strings.Contains(text, "trap") {
			t.Errorf("%s: printed as %.80q", name, text)
		}
	}
}

func TestWriteError(t *testing.T) {
	r, w := io.Pipe()
	r.CloseWithError(iotest.ErrTimeout)
	if err := printer.Fprint(w, ast.Int(1)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func TestDeepBlocksStayLinear(t *testing.T) {
	const depth = ast.MaxDepth - 1
	m := parse(t, ".version 8.0 .target sm_80 .entry k()"+strings.Repeat("{", depth)+strings.Repeat("}", depth))
	if size := len(format(t, m)); size > 40*depth {
		t.Errorf("%d bytes for %d blocks", size, depth)
	}
}

func BenchmarkFprint(b *testing.B) {
	var modules []*ast.Module
	size := 0
	for _, path := range cases.Large(b) {
		text := read(b, path)
		modules, size = append(modules, parse(b, text)), size+len(text)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for _, m := range modules {
			if err := printer.Fprint(io.Discard, m); err != nil {
				b.Fatal(err)
			}
		}
	}
}
