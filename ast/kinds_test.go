package ast_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func TestEveryKindUnwraps(t *testing.T) {
	for _, n := range cases.SampleNodes() {
		if ast.Unwrap(struct{ ast.Node }{n}) != n {
			t.Errorf("%s lacks the method self", cases.NodeName(n))
		}
	}
}

func TestWalkKnowsEveryField(t *testing.T) {
	for _, n := range cases.SampleNodes() {
		if got, want := slices.Collect(ast.Preorder(n)), nodesByReflection(n); !slices.Equal(want, got) {
			t.Errorf("%s: Preorder yields %d nodes, and the fields hold %d", cases.NodeName(n), len(got), len(want))
		}
	}
}

func TestCloneKnowsEveryField(t *testing.T) {
	untouched := cases.SampleNodes()
	for i, n := range cases.SampleNodes() {
		clone := ast.Clone(n)
		if !reflect.DeepEqual(n, clone) {
			t.Errorf("%s: the clone differs", cases.NodeName(n))
		}
		wipe(clone)
		if !reflect.DeepEqual(n, untouched[i]) {
			t.Errorf("%s: wiping the clone changes the original", cases.NodeName(n))
		}
	}
}

func TestEqualKnowsEveryField(t *testing.T) {
	for c := range cases.FieldChanges() {
		if !ast.Equal(c.Old, ast.Clone(c.Old)) || ast.Equal(c.Old, c.New) != c.Layout {
			t.Errorf("Equal is wrong about %s", c.Field)
		}
	}
}

func TestStripCommentsKnowsEveryField(t *testing.T) {
	for _, n := range cases.SampleNodes() {
		ast.StripComments(n)
		eachField(reflect.ValueOf(n), func(v reflect.Value) {
			if c, ok := v.Interface().(ast.Comment); ok && cases.NodeName(n) != "Comment" {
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
	for _, n := range cases.SampleNodes() {
		if stmt, ok := n.(ast.Stmt); ok {
			m := &ast.Module{Stmts: []ast.Stmt{stmt}}
			ast.StripDebug(m)
			if want := [][]string{removed, kept}[len(m.Stmts)]; !slices.Contains(want, cases.NodeName(n)) {
				t.Errorf("is %s about debugging? StripDebug leaves %d of it", cases.NodeName(n), len(m.Stmts))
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
