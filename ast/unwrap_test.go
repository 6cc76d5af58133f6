package ast_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/astjson"
	"github.com/ptxpeg/ptxpeg/view"
)

type (
	noted struct {
		*ast.Instruction
		notes []string // makes the struct one that cannot be compared
	}
	nested  struct{ *noted }
	byValue struct{ ast.Instruction }
	anyStmt struct{ ast.Stmt }
)

const load = "ld.global.u32 r, [a+4];"

func loadInstruction(t *testing.T) *ast.Instruction {
	return blockOf(t, load).Stmts[0].(*ast.Instruction)
}

func wrappers(t *testing.T) []ast.Stmt {
	in := func() *ast.Instruction { return loadInstruction(t) }
	return []ast.Stmt{
		view.Of(in()).(view.Ld), noted{in(), []string{"a"}}, &noted{Instruction: in()}, nested{&noted{Instruction: in()}},
		&byValue{*in()}, anyStmt{noted{Instruction: in()}},
	}
}

func encoded(t *testing.T, stmt ast.Stmt) string {
	var text strings.Builder
	if err := astjson.Encode(&text, &ast.Module{Stmts: []ast.Stmt{stmt}}); err != nil {
		t.Error(err)
	}
	return text.String()
}

func TestEmbeddedNodesStandForThemselves(t *testing.T) {
	for _, w := range wrappers(t) {
		in := ast.Unwrap(w).(*ast.Instruction)
		fn := &ast.Function{Name: &ast.Ident{Name: "f"}, Body: &ast.Block{Stmts: []ast.Stmt{w}}}
		for what, holds := range map[string]bool{
			"printing":           oneLine(w) == load && oneLine(fn) == ".func f { "+load+" }",
			"JSON":               encoded(t, w) == encoded(t, in),
			"Equal":              ast.Equal(w, in) && ast.Equal(fn.Body, blockOf(t, load)) && !ast.Equal(w, bare("ret")),
			"Preorder":           slices.Equal(slices.Collect(ast.Preorder(w)), slices.Collect(ast.Preorder(in))),
			"Instructions":       slices.Equal(slices.Collect(fn.Instructions()), []*ast.Instruction{in}),
			"Clone of its block": reflect.DeepEqual(ast.Clone(fn.Body).Stmts[0], in),
		} {
			if !holds {
				t.Errorf("%T: %s is wrong", w, what)
			}
		}
	}
}

func TestApplyStoresTheEmbeddedNode(t *testing.T) {
	for _, w := range wrappers(t) {
		block := blockOf(t, "ret;")
		_, err := ast.Apply(block, func(c *ast.Cursor) bool {
			if c.Index() == 0 {
				c.InsertBefore(w)
				c.Replace(w)
			}
			return true
		}, nil)
		if in := ast.Unwrap(w).(ast.Stmt); err != nil || !slices.Equal(block.Stmts, []ast.Stmt{in, in}) {
			t.Errorf("%T: got %T, %v", w, block.Stmts[0], err)
		}
	}
}

func TestCloneCopiesTheEmbeddedNode(t *testing.T) {
	for _, w := range wrappers(t) {
		clone := ast.Clone(w)
		if !reflect.DeepEqual(w, clone) {
			t.Errorf("%T: the clone differs", w)
		}
		wipe(ast.Unwrap(clone))
		if got := oneLine(w); got != load {
			t.Errorf("%T: wiping the clone leaves %s", w, got)
		}
	}
	ld, _ := view.As[view.Ld](loadInstruction(t))
	if clone := ast.Clone(ld); clone.D != clone.Operands[0] || clone.D == ld.D {
		t.Error("the fields of a view's clone point into the original")
	}
}

func TestEmbeddedOperand(t *testing.T) {
	type operand struct{ ast.Expr }
	sum := operand{&ast.Binary{X: ast.Int(1), Op: ast.Plus, Y: ast.Int(2)}}
	if got := oneLine(&ast.Unary{Op: ast.Minus, X: sum}); got != "-(1 + 2)" {
		t.Errorf("got %s", got)
	}
}

func TestUnwrapOfNothing(t *testing.T) {
	for _, n := range []ast.Node{nil, (*ast.Ident)(nil), (*noted)(nil), noted{}} {
		if ast.Unwrap(n) != nil {
			t.Errorf("%#v stands for a node", n)
		}
	}
}
