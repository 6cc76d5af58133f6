package diff_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

// disguise returns a copy of m without debug data, and with other names for all that its functions declare.
func disguise(m *ast.Module) *ast.Module {
	m = ast.Clone(m)
	targets := slices.DeleteFunc(slices.Clone(ast.Clone(m).Stmts), func(stmt ast.Stmt) bool { return !isTarget(stmt) })
	ast.StripDebug(m)
	for i, stmt := range m.Stmts {
		if isTarget(stmt) { // which must keep its "debug"
			m.Stmts[i], targets = targets[0], targets[1:]
		}
	}
	names := check.Names(m)
	for n := range ast.Preorder(m) {
		if labels, ok := n.(*ast.Family); ok {
			labels.Name.Name = "z" + labels.Name.Name
		} else if name, ok := n.(*ast.Ident); ok && names.Symbol(name) != nil && names.Symbol(name).Owner != nil {
			name.Name = "z" + name.Name
		}
	}
	return m
}

func isTarget(stmt ast.Stmt) bool {
	_, ok := stmt.(*ast.Target)
	return ok
}

// Each change reports whether it could be made to an instruction. None can be undone by a renaming.
var instructionChanges = map[string]func(*ast.Instruction) bool{
	"a guard is negated": func(in *ast.Instruction) bool {
		if in.Guard != nil {
			in.Guard.Negated = !in.Guard.Negated
		}
		return in.Guard != nil
	},
	"a constant grows": func(in *ast.Instruction) bool {
		for n := range ast.Preorder(in) {
			if literal, ok := n.(*ast.IntLit); ok && len(literal.Text) < 5 && literal.Text[0] != '0' {
				literal.Text = "1" + literal.Text
				return true
			}
		}
		return false
	},
	"a modifier is added": func(in *ast.Instruction) bool {
		in.Mnemonic += ".sat"
		return true
	},
}

func TestCorpus(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, path := range cases.Corpus(t) {
		old, err := parser.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := unified(old, disguise(old), 0); got != "" {
			t.Errorf("%s differs from its disguise:\n%s", path, got)
		}
		for name, change := range instructionChanges {
			new := disguise(old)
			all := slices.Collect(new.Instructions())
			changed := len(all) > 0 && slices.ContainsFunc(all[random.IntN(len(all)):], change)
			if changed && changedLines(old, new) != 2 {
				t.Errorf("%s: %s, and the diff is\n%s", path, name, unified(old, new, 0))
			}
		}
	}
}

// The trees may have errors, as in an editor.
func FuzzModules(f *testing.F) {
	for _, path := range cases.Corpus(f) {
		if text, err := os.ReadFile(path); err == nil && len(text) < 4000 {
			f.Add(string(text), string(text[:len(text)*3/4]))
		}
	}
	f.Fuzz(func(t *testing.T, a, b string) {
		old, oldErr := parser.ParseString("a", a, parser.Lenient())
		new, newErr := parser.ParseString("b", b, parser.Lenient())
		if got := unified(old, ast.Clone(old), 0); got != "" {
			t.Fatalf("a module differs from its copy:\n%s", got)
		}
		there, back := unified(old, new, 2), unified(new, old, 2)
		if oldErr == nil && newErr == nil && unifiedTexts(t, a, b) != unified(old, new, 1) {
			t.Fatal("the texts have another diff than the trees")
		}
		if (there == "") != (back == "") || (there == "") != (diff.Modules(old, new).Stats() == nil) {
			t.Fatalf("one way the diff is\n%s\nand the other\n%s", there, back)
		}
	})
}
