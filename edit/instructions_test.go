package edit_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/printer"
)

// kernel spells out a body in which M and C stand for pragmas about the next instruction and the next call,
// and A and B for two loads.
var kernel = strings.NewReplacer("<", ".entry k() { .reg .b32 a, b; ", ">", " }",
	"M", `.pragma "used_bytes_mask 0xf";`, "C", `.pragma "call_abi_param_reg all";`, "N", `.pragma "nounroll";`,
	"A", "ld.u32 a, [a];", "B", "ld.u32 b, [b];").Replace

func TestInstructionEdits(t *testing.T) {
	instruction := func(m *ast.Module, text string) *ast.Instruction { return find[*ast.Instruction](m, kernel(text)) }
	remove := func(text string) func(*ast.Module) error {
		return func(m *ast.Module) error { return edit.Delete(function(m, "k"), instruction(m, text)) }
	}
	moveA := func(move func(*ast.Function, *ast.Instruction, ast.Stmt) error, anchor string) func(*ast.Module) error {
		return func(m *ast.Module) error {
			return move(function(m, "k"), instruction(m, "A"), find[ast.Stmt](m, kernel(anchor)))
		}
	}
	rewriteA := func(f func(*ast.Instruction) []ast.Stmt) func(*ast.Module) error {
		return func(m *ast.Module) error {
			edit.Rewrite(function(m, "k"), func(in *ast.Instruction) []ast.Stmt {
				if in == instruction(m, "A") {
					return f(in)
				}
				return []ast.Stmt{in}
			})
			return nil
		}
	}
	trap := edit.Instruction("trap")
	for _, c := range []struct {
		text   string
		change func(*ast.Module) error
		want   string
	}{
		{"<M A B>", remove("A"), "<B>"},
		{"<A M .loc 1 1 1 B>", remove("A"), "<M .loc 1 1 1 B>"},
		{"<l: N M .loc 1 1 1 { A } B>", remove("A"), "<l: N .loc 1 1 1 {} B>"},
		{`<.pragma "nounroll", "used_bytes_mask 1"; A B>`, remove("A"), "<N B>"},
		{"<C A call f; call g;>", remove("A"), "<C call f; call g;>"},
		{"<C A call f; call g;>", remove("call f;"), "<A call g;>"},
		{"<C M call f; B>", remove("call f;"), "<B>"},
		{"<A>", remove("B"), "error: not in this function"},

		{"<M A B ret;>", moveA(edit.MoveAfter, "B"), "<B M A ret;>"},
		{"<M B A>", moveA(edit.MoveBefore, "B"), "<A M B>"},
		{"<M B A>", moveA(edit.MoveAfter, "M"), "<A M B>"},
		{"<M l: B A>", moveA(edit.MoveBefore, "l:"), "<A l: M B>"},
		{"<A l: N M B>", moveA(edit.MoveAfter, "l:"), "<l: N A M B>"},
		{"<{ M A } B>", moveA(edit.MoveBefore, "B"), "<{} M A B>"},
		{"<M A B>", moveA(edit.MoveAfter, "A"), "<M A B>"},
		{"<M A { .reg .b32 a; B }>", moveA(edit.MoveAfter, "B"), "error: `a` does not stand for the same"},
		{"<M A>", moveA(edit.MoveBefore, ".reg .b32 a, b;"), "error: `a` does not stand for the same"},
		{"<A>", moveA(edit.MoveBefore, "B"), "error: not in this function"},

		{"<M A B>", rewriteA(func(in *ast.Instruction) []ast.Stmt { return []ast.Stmt{trap, in} }), "<trap; M A B>"},
		{"<M A B>", rewriteA(func(in *ast.Instruction) []ast.Stmt { return []ast.Stmt{in, trap} }), "<M A trap; B>"},
		{"<M A B>", rewriteA(func(*ast.Instruction) []ast.Stmt { return []ast.Stmt{trap} }), "<trap; B>"},
		{"<M A B>", rewriteA(func(in *ast.Instruction) []ast.Stmt { return []ast.Stmt{&ast.Block{Stmts: []ast.Stmt{trap, in}}} }), "<{ trap; M A } B>"},
	} {
		wantEdit(t, kernel(c.text), c.change, kernel(c.want))
	}
}

func TestDeleteKeepsParagraphs(t *testing.T) {
	m := parse("a.ptx", ".entry k() {\nret;\n\n// a\n.pragma \"used_bytes_mask 1\";\n// b\ntrap; // goes\n// c\nexit;\n// d\ntrap;\n}")
	deleted := edit.DeleteFunc(function(m, "k"), func(in *ast.Instruction) bool { return in.Mnemonic == "trap" })
	if got := printer.String(function(m, "k").Body); deleted != 2 || got != "{\n\tret;\n\n\t// a\n\t// b\n\t// c\n\texit;\n\t// d\n}" {
		t.Errorf("%d deleted, which leaves %q", deleted, got)
	}
}

func TestMoveTakesItsComments(t *testing.T) {
	m := parse("a.ptx", ".entry k() {\n// a\n.pragma \"used_bytes_mask 1\";\n// b\ntrap; // c\nret;\n}")
	k := function(m, "k")
	err := edit.MoveAfter(k, find[*ast.Instruction](m, "trap;"), find[ast.Stmt](m, "ret;"))
	if got := printer.String(k.Body); err != nil || got != "{\n\tret;\n\t// a\n\t.pragma \"used_bytes_mask 1\";\n\t// b\n\ttrap; // c\n}" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestBlankLinesAndCommentsStayInPlace(t *testing.T) {
	deleteTraps := func(m *ast.Module) error {
		edit.DeleteFunc(function(m, "k"), func(in *ast.Instruction) bool { return in.Mnemonic == "trap" })
		return nil
	}
	moveTrap := func(m *ast.Module) error {
		return edit.MoveBefore(function(m, "k"), find[*ast.Instruction](m, "trap;"), find[ast.Stmt](m, "brkpt;"))
	}
	const pragma = `.pragma "used_bytes_mask 1";`
	for _, c := range []struct {
		lines  []string
		change func(*ast.Module) error
		want   []string
	}{
		{[]string{"ret;", "", "trap;", "exit;"}, deleteTraps, []string{"ret;", "", "exit;"}},
		{[]string{"ret;", "", "trap;", "// c", "exit;"}, deleteTraps, []string{"ret;", "", "// c", "exit;"}},
		{[]string{"ret;", "", "trap;", "exit; // c"}, deleteTraps, []string{"ret;", "", "exit; // c"}},
		{[]string{"brkpt;", "", "trap;", "exit;"}, moveTrap, []string{"", "trap;", "brkpt;", "", "exit;"}},
		{[]string{"// c", pragma, "trap;", "exit;"}, deleteTraps, []string{"// c", "exit;"}},
	} {
		body := func(lines []string) string { return ".entry k() {\nret;\n" + strings.Join(lines, "\n") + "\n}" }
		m := parse("a.ptx", body(c.lines))
		err := c.change(m)
		if got, want := printer.String(m), printer.String(parse("a.ptx", body(c.want))); err != nil || got != want {
			t.Errorf("%q: got the error %v and\n%s", c.lines, err, got)
		}
	}
}

// The pragma moves below the new instruction, to stay with its own.
func TestAPragmaThatMovesTakesItsComment(t *testing.T) {
	m := parse("a.ptx", ".entry k() {\n// a\n.pragma \"used_bytes_mask 1\";\nL: exit;\ntrap;\n}")
	k := function(m, "k")
	err := edit.MoveBefore(k, find[*ast.Instruction](m, "trap;"), find[ast.Stmt](m, "L:"))
	if got := printer.String(k.Body); err != nil || got != "{\n\ttrap;\nL:\n\t// a\n\t.pragma \"used_bytes_mask 1\";\n\texit;\n}" {
		t.Errorf("got %q, %v", got, err)
	}
}
