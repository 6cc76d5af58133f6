package parser_test

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/internal/diagutil"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func messageFiles(t *testing.T) []string {
	paths, _ := filepath.Glob("testdata/messages/*.ptx")
	if len(paths) == 0 {
		t.Fatal("no files in testdata/messages")
	}
	return paths
}

func errorsOf(src string, options ...parser.Option) diag.List {
	_, err := parser.Parse("in.ptx", []byte(src), options...)
	list, _ := errors.AsType[diag.List](err)
	return list
}

func TestMessages(t *testing.T) {
	for _, path := range messageFiles(t) {
		var got strings.Builder
		all := errorsOf(string(read(t, path)), parser.MaxErrors(0))
		for _, d := range all {
			diagutil.Terminal{Out: &got}.Write(d)
			if d.Code == "" {
				t.Errorf("%v has no code", d)
			}
			for _, fix := range d.Fixes {
				if left := errorsOf(fix.Apply(d.Source), parser.MaxErrors(0)); len(left) >= len(all) || fix.Certain {
					t.Errorf("%v: %q leaves %d errors of %d, and certain is %v", d, fix.Title, len(left), len(all), fix.Certain)
				}
			}
		}
		golden := strings.TrimSuffix(path, ".ptx") + ".golden"
		if *update {
			if err := os.WriteFile(golden, []byte(got.String()), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(string(read(t, golden)), got.String()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}

func TestPartialTree(t *testing.T) {
	module, err := parser.Parse("in.ptx", []byte(kernel("mov.b32 %r1, 0;\naddd.s32 %r1, %r1, 1;\nld.u32 %r1, [a;\nret;")))
	first, ok := errors.AsType[*diag.Diagnostic](err)
	if !ok || first.Position() != (ast.Position{File: "in.ptx", Line: 7, Column: 1}) {
		t.Fatalf("the first error is %v", err)
	}
	var bad []bool
	for _, stmt := range module.Stmts[3].(*ast.Function).Body.Stmts {
		_, isBad := stmt.(*ast.Bad)
		bad = append(bad, isBad)
	}
	if want := []bool{false, true, true, false}; !slices.Equal(bad, want) {
		t.Errorf("the Bad statements are %v, want %v", bad, want)
	}
}

func TestMaxErrors(t *testing.T) {
	src := kernel(strings.Repeat("nosuch;\n", 200))
	for limit, want := range map[int]int{3: 3, 199: 199, 200: 200, 0: 200} {
		list := errorsOf(src, parser.MaxErrors(limit))
		if told := len(list[len(list)-1].Notes) > 0; len(list) != want || told != (want < 200) {
			t.Errorf("MaxErrors(%d): %d errors, and a note of more: %v", limit, len(list), told)
		}
	}
	if got := len(errorsOf(src)); got != diag.DefaultMaxErrors {
		t.Errorf("%d errors by default", got)
	}
}

func TestLenient(t *testing.T) {
	for _, text := range []string{"@!%p1 frob.rn.f128::x %r1|%p2, {a, b}, [c+4], -1;", "add.s33 %r1, %r2, %r3;", "add.s32 %r1;"} {
		warnings := 0
		in, err := parser.ParseInstruction(text, parser.Lenient(), parser.OnWarning(func(*diag.Diagnostic) { warnings++ }))
		if err != nil || in.Form() != isa.Untyped || warnings != 1 {
			t.Fatalf("%s: %v, %v, %d warnings", text, in, err, warnings)
		}
		if got := strings.Join(strings.Fields(printer.String(in)), " "); got != text {
			t.Errorf("%s prints as %s", text, got)
		}
	}
}

func TestDiagnosticsHoldTheirNodeAndFunction(t *testing.T) {
	src := kernel(".loc 1 12 5\n{ addd.s32 a, b, c; }\n.loc 1 5000000000 1") + ".globl .u32 x;\n.file 1 \"k.cu\"\n"
	list := errorsOf(src)
	if len(list) != 3 {
		t.Fatal(list)
	}
	if _, isBad := list[0].Node.(*ast.Bad); !isBad || list[0].Function == nil || !strings.HasSuffix(list[0].Notes[0].Message, "k.cu:12:5") {
		t.Errorf("in a body: %T in %v, with the notes %v", list[0].Node, list[0].Function, list[0].Notes)
	}
	if _, isLoc := list[1].Node.(*ast.Loc); !isLoc {
		t.Errorf("a number that is too large is in a %T", list[1].Node)
	}
	if list[2].Node == nil || list[2].Function != nil {
		t.Errorf("at module scope: %v in %v", list[2].Node, list[2].Function)
	}
}

func TestBadHeaderKeepsItsBody(t *testing.T) {
	module, _ := parser.ParseString("in.ptx", ".version 9.2\n.target sm_90\n.entry k(.param .u33 a)\n{\nret;\n}\n")
	fn, ok := module.Stmts[2].(*ast.Function)
	if !ok || !fn.Kernel || fn.Name.Name != "k" || len(fn.Body.Stmts) != 1 {
		t.Fatalf("the kernel is %#v", module.Stmts[2])
	}
	if _, isBad := fn.Directives[0].(*ast.Bad); !isBad {
		t.Errorf("its header is %#v", fn.Directives[0])
	}
}
