package ast_test

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func blockOf(tb testing.TB, text string) *ast.Block {
	tb.Helper()
	stmts, err := parser.ParseStatements(text)
	if err != nil {
		tb.Fatal(err)
	}
	return &ast.Block{Stmts: stmts}
}

func moduleAt(tb testing.TB, path string) *ast.Module {
	tb.Helper()
	m, err := parser.ParseFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// everyKind returns modules that have every kind of node, and comments in every place.
func everyKind(tb testing.TB) []*ast.Module {
	var modules []*ast.Module
	for _, name := range []string{"kinds", "comments", "rare"} {
		modules = append(modules, moduleAt(tb, "../printer/testdata/"+name+".ptx"))
	}
	return modules
}

func oneLine(n ast.Node) string { return strings.Join(strings.Fields(printer.String(n)), " ") }

// eachField calls f for each field and list element below v that is part of the tree.
func eachField(v reflect.Value, f func(reflect.Value)) {
	if _, ok := v.Interface().(*ast.Source); ok {
		return
	}
	if v.CanSet() {
		f(v)
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			eachField(v.Elem(), f)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			eachField(v.Field(i), f)
		}
	case reflect.Slice:
		for i := range v.Len() {
			eachField(v.Index(i), f)
		}
	}
}

// nodesByReflection returns root and the nodes that its fields hold, at any depth.
func nodesByReflection(root ast.Node) []ast.Node {
	nodes := []ast.Node{root}
	eachField(reflect.ValueOf(root), func(v reflect.Value) {
		if n, ok := v.Interface().(ast.Node); ok && v.Kind() != reflect.Struct && !v.IsNil() {
			nodes = append(nodes, n)
		}
	})
	return nodes
}

// wipe empties every field at and below n.
func wipe(n ast.Node) {
	var fields []reflect.Value
	eachField(reflect.ValueOf(n), func(v reflect.Value) { fields = append(fields, v) })
	for _, v := range fields {
		v.SetZero()
	}
}

func TestWalkReachesEveryNodeInOrder(t *testing.T) {
	for _, m := range everyKind(t) {
		want := nodesByReflection(m)
		if got := slices.Collect(ast.Preorder(m)); !slices.Equal(want, got) {
			t.Errorf("%s: Preorder yields %d nodes, and the fields hold %d", m.Source.Name, len(got), len(want))
		}
	}
}

type depthRecorder struct {
	depth int
	log   *[]int
}

func (r depthRecorder) Visit(n ast.Node) ast.Visitor {
	if n == nil {
		*r.log = append(*r.log, -r.depth)
		return nil
	}
	if *r.log = append(*r.log, r.depth); ast.Equal(n, &ast.Label{Name: &ast.Ident{Name: "skip"}}) {
		return nil
	}
	return depthRecorder{r.depth + 1, r.log}
}

func TestWalkVisitors(t *testing.T) {
	var log []int
	ast.Walk(depthRecorder{0, &log}, blockOf(t, "skip: bra a; ret;"))
	if want := []int{0, 1, 1, 2, -3, -2, 1, -2, -1}; !slices.Equal(log, want) {
		t.Errorf("got %v, want %v", log, want)
	}
}

func TestCloneSharesNothing(t *testing.T) {
	for _, m := range everyKind(t) {
		want, clone := printer.String(m), ast.Clone(m)
		if !reflect.DeepEqual(m, clone) {
			t.Error("the clone differs")
		}
		wipe(clone)
		if printer.String(m) != want {
			t.Error("wiping the clone changes the original")
		}
	}
	if ast.Clone((*ast.Guard)(nil)) != nil || ast.Clone[ast.Expr](nil) != nil {
		t.Error("the clone of nil is not nil")
	}
}

// Each field in turn is emptied. Nothing may panic, and Equal must see it exactly when the code changes.
func TestEmptiedFields(t *testing.T) {
	code := func(m *ast.Module) string {
		m = ast.Clone(m)
		ast.StripComments(m)
		return strings.Join(strings.Fields(printer.String(m)), "")
	}
	for _, m := range everyKind(t) {
		original := ast.Clone(m)
		want := code(original)
		eachField(reflect.ValueOf(m), func(v reflect.Value) {
			saved := reflect.New(v.Type()).Elem()
			saved.Set(v)
			empties := []reflect.Value{reflect.Zero(v.Type())}
			if v.Kind() == reflect.Interface && !v.IsNil() {
				empties = append(empties, reflect.Zero(v.Elem().Type()))
			}
			for _, empty := range empties {
				v.Set(empty)
				_ = astjson.Encode(io.Discard, m)
				_ = printer.Fprint(io.Discard, m)
				ast.StripDebug(ast.Clone(m))
				if same := code(m) == want; ast.Equal(m, original) != same || ast.Equal(original, m) != same {
					t.Errorf("with %s %v emptied, Equal is not %t", v.Type(), saved, same)
				}
			}
			v.Set(saved)
		})
	}
}

func TestEqual(t *testing.T) {
	list := func(elems ...ast.Expr) ast.Node { return &ast.InitList{Elems: elems} }
	run := func(values ...int64) ast.Expr { return &ast.IntRun{Values: values} }
	block := func(stmts ...ast.Stmt) ast.Node { return &ast.Block{Stmts: stmts} }
	rows := func(values ...int64) ast.Stmt { return &ast.DataRows{Type: ".b8", Values: values} }
	row := func(values ...ast.Expr) ast.Stmt { return &ast.Data{Type: ".b8", Values: values} }
	for _, c := range []struct {
		a, b ast.Node
		want bool
	}{
		{blockOf(t, "add.s32 a,b,(1); // c"), blockOf(t, "\n\nadd .s32 a, b, 1;"), true},
		{blockOf(t, "ret;"), block(&ast.Instruction{Mnemonic: "ret"}), true},
		{blockOf(t, "mov.u32 a, 16;"), blockOf(t, "mov.u32 a, 0x10;"), false},
		{blockOf(t, "mov.u32 a, (1+2)*3;"), blockOf(t, "mov.u32 a, 1+2*3;"), false},
		{list(run(1, -2, 3)), list(ast.Int(1), ast.Int(-2), run(), ast.Int(3)), true},
		{list(run(1, 2, 3), run(4, 5)), list(run(1, 2), run(3, 4, 5)), true},
		{list(run(1, 2, 3)), list(run(1, 2, 4)), false},
		{list(run(1, 2, 3)), list(run(1, 2)), false},
		{block(rows(1, 2, 3)), block(row(ast.Int(1)), rows(2), row(run(3))), true},
		{block(rows(1, 2)), block(row(run(1, 2))), false},
		{block(rows(1, 2)), block(&ast.DataRows{Type: ".b16", Values: []int64{1, 2}}), false},
		{&ast.Vector{}, &ast.List{}, false},
		{nil, (*ast.Ident)(nil), true},
		{&ast.Ident{}, nil, false},
	} {
		if ast.Equal(c.a, c.b) != c.want || ast.Equal(c.b, c.a) != c.want {
			t.Errorf("Equal(%s, %s) is not %t", oneLine(c.a), oneLine(c.b), c.want)
		}
	}
}

func TestNamer(t *testing.T) {
	names := ast.NewNamer(blockOf(t, ".reg .b32 %tmp_<2000000000>, %tmp__0; { $L__new_0: ret; }"))
	got := []string{names.Register(), names.Register(), names.Label(), names.Name("1 a;\xff"), names.Name(""), names.Name("%reserved_smem_offset")}
	want := []string{"%tmp__1", "%tmp__2", "$L__new_1", "_1_a___0", "__0", "%reserved_smem_offset_2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkTree(b *testing.B) {
	var all ast.Module
	size := 0
	for _, path := range cases.Large(b) {
		m := moduleAt(b, path)
		all.Stmts, size = append(all.Stmts, m.Stmts...), size+len(m.Source.Text)
	}
	other := ast.Clone(&all)
	run := func(name string, f func()) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(size))
			b.ReportAllocs()
			for b.Loop() {
				f()
			}
		})
	}
	run("Inspect", func() { ast.Inspect(&all, func(ast.Node) bool { return true }) })
	run("Apply", func() { _, _ = ast.Apply(&all, func(*ast.Cursor) bool { return true }, nil) })
	run("Clone", func() { ast.Clone(&all) })
	run("Equal", func() { ast.Equal(&all, other) })
	run("NewNamer", func() { ast.NewNamer(&all) })
}

func TestPreorderStops(t *testing.T) {
	// A walk that went on would panic at the struct that embeds nothing.
	block := &ast.Block{Stmts: []ast.Stmt{blockOf(t, "@p bra a;"), struct{ ast.Stmt }{}}}
	for n := range ast.Preorder(block) {
		if _, ok := n.(*ast.Guard); ok {
			break
		}
	}
}
