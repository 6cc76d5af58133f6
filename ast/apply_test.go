package ast_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

func bare(m isa.Mnemonic) ast.Stmt { return &ast.Instruction{Mnemonic: m} }

func TestApply(t *testing.T) {
	const text = "ret;\n/* above */\n@p bra a; /* after */\nexit;"
	const branch = "/* above */ @p bra a; /* after */"
	for _, c := range []struct {
		at   string // the text of the node to edit
		edit func(*ast.Cursor)
		want string // the statements, or an error
	}{
		{branch, (*ast.Cursor).Delete, "ret; exit;"},
		{branch, func(c *ast.Cursor) { c.Replace(bare("trap")) }, "ret; /* above */ trap; /* after */ exit;"},
		{branch, func(c *ast.Cursor) { c.Replace(&ast.Block{Stmts: []ast.Stmt{c.Node().(ast.Stmt)}}) }, "ret; { " + branch + " } exit;"},
		{branch, func(c *ast.Cursor) {
			c.InsertBefore(bare("a"), bare("b"))
			c.InsertAfter(bare("d"))
			c.InsertBefore(bare("c"))
			c.InsertAfter(nil, bare("e"))
		}, "ret; a; b; c; " + branch + " d; e; exit;"},
		{"ret;", func(c *ast.Cursor) { c.Delete(); c.InsertAfter(bare("trap")) }, "trap; " + branch + " exit;"},
		{"exit;", func(c *ast.Cursor) { c.InsertAfter(bare("exit")) }, "ret; " + branch + " exit; exit;"},
		{"@p", (*ast.Cursor).Delete, "ret; /* above */ bra a; /* after */ exit;"},
		{"a", func(c *ast.Cursor) { c.Replace(ast.Int(1)) }, "ret; /* above */ @p bra 1; /* after */ exit;"},
		{"p", func(c *ast.Cursor) { c.Replace(ast.Int(1)) }, "cannot put *ast.IntLit where *ast.Guard holds *ast.Ident"},
		{"a", func(c *ast.Cursor) { c.InsertAfter(bare("trap")) }, "cannot put *ast.Instruction where *ast.Instruction holds ast.Expr"},
		{"ret;", func(c *ast.Cursor) { c.Replace(ast.Int(1)) }, "cannot put *ast.IntLit where *ast.Block holds ast.Stmt"},
		{"@p", func(c *ast.Cursor) { c.InsertBefore(bare("trap")) }, "cannot insert next to *ast.Guard, which is in no list"},
	} {
		for _, inPost := range []bool{false, true} {
			block := blockOf(t, text)
			var pre, post func(*ast.Cursor) bool
			if pre = func(cursor *ast.Cursor) bool {
				if oneLine(cursor.Node()) == c.at {
					c.edit(cursor)
				}
				return true
			}; inPost {
				pre, post = nil, pre
			}
			_, err := ast.Apply(block, pre, post)
			got := strings.TrimSuffix(strings.TrimPrefix(oneLine(block), "{ "), " }")
			if err != nil {
				if got = err.Error(); !ast.Equal(block, blockOf(t, text)) {
					t.Errorf("a refused edit left %s", oneLine(block))
				}
			}
			if got != c.want {
				t.Errorf("at %s, in post %t:\ngot  %s\nwant %s", c.at, inPost, got, c.want)
			}
		}
	}
}

func TestApplySkipsAndStops(t *testing.T) {
	block := blockOf(t, "bra skipped; bra a; bra stop; bra never;")
	var seen []string
	_, err := ast.Apply(block, func(c *ast.Cursor) bool {
		if c.Parent() == block && c.Index() == 0 {
			c.InsertBefore(bare("trap"))
			return false
		}
		return true
	}, func(c *ast.Cursor) bool {
		seen = append(seen, oneLine(c.Node()))
		return oneLine(c.Node()) != "stop"
	})
	if want := []string{"a", "bra a;", "stop"}; err != nil || !slices.Equal(seen, want) {
		t.Errorf("post saw %q, want %q; error %v", seen, want, err)
	}
	if got := oneLine(block); got != "{ trap; bra skipped; bra a; bra stop; bra never; }" {
		t.Errorf("got %s", got)
	}
}

func TestApplyReplacesRoot(t *testing.T) {
	root, err := ast.Apply(ast.Int(1), func(c *ast.Cursor) bool { c.Replace(ast.Int(2)); return true }, nil)
	if err != nil || !ast.Equal(root, ast.Int(2)) {
		t.Errorf("got %s, %v", oneLine(root), err)
	}
}

func BenchmarkApplyInsertEverywhere(b *testing.B) {
	stmts := slices.Repeat([]ast.Stmt{bare("ret")}, 1_000_000)
	for b.Loop() {
		_, err := ast.Apply(&ast.Block{Stmts: stmts}, func(c *ast.Cursor) bool {
			if c.Index() >= 0 {
				c.InsertBefore(stmts[0])
			}
			return true
		}, nil)
		if err != nil {
			b.Fatal(err)
		}
	}
}
