package cases

import (
	goast "go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// declaredKinds returns the structs of package ast that embed Span or StmtBase.
func declaredKinds(t *testing.T) (names []string) {
	paths, _ := filepath.Glob("../../ast/*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for n := range goast.Preorder(file) {
			if spec, ok := n.(*goast.TypeSpec); ok && spec.Name.Name != "StmtBase" && embedsSpan(spec.Type) {
				names = append(names, spec.Name.Name)
			}
		}
	}
	return names
}

func embedsSpan(t goast.Expr) bool {
	s, ok := t.(*goast.StructType)
	return ok && slices.ContainsFunc(s.Fields.List, func(f *goast.Field) bool {
		id, ok := f.Type.(*goast.Ident)
		return ok && f.Names == nil && (id.Name == "Span" || id.Name == "StmtBase")
	})
}

func TestEveryKindIsListed(t *testing.T) {
	var listed []string
	for _, n := range SampleNodes() {
		listed = append(listed, NodeName(n))
	}
	if diff := cmp.Diff(slices.Sorted(slices.Values(declaredKinds(t))), listed); diff != "" {
		t.Errorf("the function empty must list these kinds, in order:\n%s", diff)
	}
}

func TestEachChangeIsOne(t *testing.T) {
	for c := range FieldChanges() {
		if reflect.DeepEqual(c.Old, c.New) {
			t.Errorf("%s does not change", c.Field)
		}
	}
}
