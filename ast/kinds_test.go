package ast_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/kinds"
)

func TestEveryKindUnwraps(t *testing.T) {
	for _, n := range kinds.All() {
		if ast.Unwrap(struct{ ast.Node }{n}) != n {
			t.Errorf("%s lacks the method self", kinds.Name(n))
		}
	}
}

func TestWalkKnowsEveryField(t *testing.T) {
	for _, n := range kinds.All() {
		if got, want := slices.Collect(ast.Preorder(n)), nodesByReflection(n); !slices.Equal(want, got) {
			t.Errorf("%s: Preorder yields %d nodes, and the fields hold %d", kinds.Name(n), len(got), len(want))
		}
	}
}

func TestCloneKnowsEveryField(t *testing.T) {
	untouched := kinds.All()
	for i, n := range kinds.All() {
		clone := ast.Clone(n)
		if !reflect.DeepEqual(n, clone) {
			t.Errorf("%s: the clone differs", kinds.Name(n))
		}
		wipe(clone)
		if !reflect.DeepEqual(n, untouched[i]) {
			t.Errorf("%s: wiping the clone changes the original", kinds.Name(n))
		}
	}
}

func TestEqualKnowsEveryField(t *testing.T) {
	for c := range kinds.Changes() {
		if !ast.Equal(c.Old, ast.Clone(c.Old)) || ast.Equal(c.Old, c.New) != c.Layout {
			t.Errorf("Equal is wrong about %s", c.Field)
		}
	}
}

func TestStripCommentsKnowsEveryField(t *testing.T) {
	for _, n := range kinds.All() {
		ast.StripComments(n)
		eachField(reflect.ValueOf(n), func(v reflect.Value) {
			if c, ok := v.Interface().(ast.Comment); ok && kinds.Name(n) != "Comment" {
				t.Errorf("%s stays", c.Text)
			}
		})
	}
}

func TestStripDebugKnowsEveryStatement(t *testing.T) {
	removed := []string{"Dwarf", "File", "Loc", "SourceSection"}
	kept := []string{
		"AddressSize", "Alias", "Bad", "Block", "BranchTargets", "CallPrototype", "CallTargets", "Declaration", "Directive",
		"Function", "Instruction", "Label", "Metadata", "MetadataSection", "Pragma", "Target", "UnknownDirective", "Version",
		"Section", "Data", "DataRows", "CodeBlock", // these go by the section that they are in
	}
	for _, n := range kinds.All() {
		if stmt, ok := n.(ast.Stmt); ok {
			m := &ast.Module{Stmts: []ast.Stmt{stmt}}
			ast.StripDebug(m)
			if want := [][]string{removed, kept}[len(m.Stmts)]; !slices.Contains(want, kinds.Name(n)) {
				t.Errorf("is %s about debugging? StripDebug leaves %d of it", kinds.Name(n), len(m.Stmts))
			}
		}
	}
}

// Compilers put a comment at many statements, so this decides how large a whole tree is.
func TestTriviaStaysSmall(t *testing.T) {
	if size := reflect.TypeFor[ast.Trivia]().Size(); size > 64 {
		t.Errorf("it takes %d bytes", size)
	}
}
