package dump_test

import (
	goast "go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"io"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/alecthomas/repr"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func everyKind(t *testing.T) *ast.Module {
	t.Helper()
	module, err := parser.ParseFile("testdata/kinds.ptx", parser.Lenient())
	if err != nil {
		t.Fatal(err)
	}
	module.Stmts = append(module.Stmts, &ast.UnknownDirective{Text: ".novel 1;"},
		&ast.MetadataSection{Body: &ast.Block{Stmts: []ast.Stmt{&ast.Metadata{}}}})
	return module
}

func dumped(t *testing.T, write func(io.Writer, ast.Stream) error, module ast.Stream) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, module); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// statementKinds reads from the source of package ast which types embed StmtBase.
func statementKinds(t *testing.T) (kinds []string) {
	paths, _ := filepath.Glob(filepath.Join(cases.Root(), "ast", "*.go"))
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := goparser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range goast.Preorder(file) {
			spec, ok := node.(*goast.TypeSpec)
			if ok && strings.HasPrefix(types.ExprString(spec.Type), "struct{StmtBase") {
				kinds = append(kinds, spec.Name.Name)
			}
		}
	}
	if len(kinds) == 0 {
		t.Fatal("found no kind of statement")
	}
	return kinds
}

func TestEveryKindOfStatement(t *testing.T) {
	module := everyKind(t)
	inSample := map[string]bool{"Bad": true} // a module with errors is not dumped
	for node := range ast.Preorder(module) {
		inSample[reflect.TypeOf(node).Elem().Name()] = true
	}
	for _, kind := range statementKinds(t) {
		if !inSample[kind] {
			t.Errorf("ast.%s is new: teach Tree and Repr to show it, and add one to testdata/kinds.ptx", kind)
		}
	}

	dumped(t, dump.Tree, module.Stream())
	if strings.Contains(dumped(t, dump.Repr, module.Stream()), "&ast.Block{Stmts") {
		t.Error("Repr puts a statement that holds a block on one line")
	}
	module.Stmts = append(module.Stmts, &ast.Bad{})
	if dump.Tree(io.Discard, module.Stream()) == nil {
		t.Error("Tree takes a kind of statement that it does not know")
	}
}

// Repr has a quick way for instructions, which must not miss a field.
func TestReprOfInstructions(t *testing.T) {
	module := everyKind(t)
	got := dumped(t, dump.Repr, module.Stream())
	for in := range module.Instructions() {
		want := repr.String(in, repr.NoIndent(), repr.OmitZero(true), repr.Hide[ast.Span](), repr.Hide[ast.StmtBase]())
		if !strings.Contains(got, " "+want+",\n") {
			t.Errorf("the dump lacks %s", want)
		}
	}
}

func TestStreamEqualsTree(t *testing.T) {
	for _, path := range append(cases.Corpus(t), "testdata/kinds.ptx") {
		module, err := parser.ParseFile(path, parser.Lenient())
		if err != nil {
			t.Fatal(err)
		}
		for _, write := range []func(io.Writer, ast.Stream) error{dump.Summary, dump.Tree, dump.Repr} {
			stream := parser.StreamString(path, module.Source.Saved, parser.Lenient())
			if dumped(t, write, stream) != dumped(t, write, module.Stream()) {
				t.Errorf("%s: a stream is dumped otherwise than the tree", path)
			}
		}
	}
}
