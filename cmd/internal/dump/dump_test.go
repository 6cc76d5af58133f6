package dump_test

import (
	"io"
	"strings"
	"testing"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func dumped(t *testing.T, write func(io.Writer, ast.Stream) error, module ast.Stream) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, module); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func moduleOf(stmt ast.Stmt) ast.Stream {
	return (&ast.Module{Source: &ast.Source{}, Stmts: []ast.Stmt{stmt}}).Stream()
}

func TestEveryKindOfStatement(t *testing.T) {
	for _, node := range cases.SampleNodes() {
		stmt, ok := node.(ast.Stmt)
		if !ok {
			continue
		}
		_, bad := stmt.(*ast.Bad) // a module with errors is not dumped
		if err := dump.Tree(io.Discard, moduleOf(stmt)); (err != nil) != bad {
			t.Errorf("%s: Tree gives the error %v", cases.NodeName(node), err)
		}
		if strings.Contains(dumped(t, dump.Repr, moduleOf(stmt)), "&ast.Block{Stmts") {
			t.Errorf("%s: Repr puts its block on one line", cases.NodeName(node))
		}
	}
}

func TestReprShowsEveryField(t *testing.T) {
	for c := range cases.FieldChanges() {
		old, ok := c.Old.(ast.Stmt)
		if !ok || c.Layout {
			continue
		}
		if dumped(t, dump.Repr, moduleOf(old)) == dumped(t, dump.Repr, moduleOf(c.New.(ast.Stmt))) {
			t.Errorf("%s is not shown", c.Field)
		}
	}
}

func TestStreamEqualsTree(t *testing.T) {
	summary := func(w io.Writer, module ast.Stream) error { return dump.Summary(w, "k.ptx", module) }
	for _, path := range cases.Corpus(t) {
		module, err := parser.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, write := range []func(io.Writer, ast.Stream) error{summary, dump.Tree, dump.Repr} {
			if dumped(t, write, parser.StreamString(path, module.Source.Saved)) != dumped(t, write, module.Stream()) {
				t.Errorf("%s: a stream is dumped otherwise than the tree", path)
			}
		}
	}
}

func TestInstructionsAreAsReprHasThem(t *testing.T) {
	module, err := parser.ParseFile(cases.Root() + "/testdata/saxpy.ptx")
	if err != nil {
		t.Fatal(err)
	}
	got := dumped(t, dump.Repr, module.Stream())
	for in := range module.Instructions() {
		want := repr.String(in, repr.NoIndent(), repr.OmitZero(true), repr.Hide[ast.Span](), repr.Hide[ast.StmtBase]())
		if !strings.Contains(got, " "+want+",\n") {
			t.Errorf("the dump lacks %s", want)
		}
	}
}
