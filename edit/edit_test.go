package edit_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

const header = ".version 8.3 .target sm_80 .address_size 64\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// parse adds a header to text, unless it has its own.
func parse(name, text string) *ast.Module {
	if !strings.Contains(text, ".version") {
		text = header + text
	}
	return must(parser.ParseString(name, text, parser.Lenient()))
}

func wantModule(t *testing.T, got *ast.Module, want string) {
	t.Helper()
	if wanted := parse("want", want); !ast.Equal(got, wanted) {
		t.Errorf("\ngot  %s\nwant %s", printer.Line(got), printer.Line(wanted))
	}
}

// wantEdit applies change to text. Want is the module that results, or "error: " and a part of the message.
func wantEdit(t *testing.T, text string, change func(*ast.Module) error, want string) {
	t.Helper()
	m := parse("a.ptx", text)
	before := printer.String(m)
	err := change(m)
	message, refused := strings.CutPrefix(want, "error: ")
	switch {
	case !refused && err == nil:
		wantModule(t, m, want)
	case !refused || err == nil || !strings.Contains(err.Error(), message):
		t.Errorf("%s\ngot the error %v, want %s", text, err, want)
	case printer.String(m) != before:
		t.Errorf("a refused edit left %s", printer.Line(m))
	}
}

// find returns the first node of m that prints as text.
func find[N ast.Node](m *ast.Module, text string) (none N) {
	for n := range ast.Preorder(m) {
		if typed, ok := n.(N); ok && printer.Line(n) == text {
			return typed
		}
	}
	return none
}

func function(m *ast.Module, name string) *ast.Function {
	for fn := range m.Functions() {
		if fn.Name.Name == name {
			return fn
		}
	}
	return nil
}

func TestRename(t *testing.T) {
	const regs = ".global .u32 g; .entry k() { .reg .u32 %r<3>, a; ld.u32 %r01, [g]; mov.u32 a, %r1; mov.u32 %r2, %tid.x; L: bra L; }"
	for _, c := range []struct{ text, from, to, want string }{
		{".func f(); .global .u64 t[] = {f}; .func f() {} .func h(); .alias h, f; .entry k() { c: .calltargets f; call f; { .reg .b32 f; } }", "f", "n",
			".func n(); .global .u64 t[] = {n}; .func n() {} .func h(); .alias h, n; .entry k() { c: .calltargets n; call n; { .reg .b32 f; } }"},
		{".entry j() { L: bra L; } .entry k() { L: bra L; }", "L", "M", ".entry j() { M: bra M; } .entry k() { L: bra L; }"},
		{".entry k() { L: ret; } .section .debug_info { .b64 L }", "L", "M", ".entry k() { M: ret; } .section .debug_info { .b64 M }"},
		{".entry k() { .loc 1 1 1 .loc 1 2 1, function_name s, inlined_at 1 1 1 } .section .debug_str { s: .b8 0 }", "s", "u",
			".entry k() { .loc 1 1 1 .loc 1 2 1, function_name u, inlined_at 1 1 1 } .section .debug_str { u: .b8 0 }"},
		{".entry k() { L1: L0: t: .branchtargets L<2>; }", "L1", "M", ".entry k() { M: L0: t: .branchtargets L0, M; }"},
		{`.entry k() {} .metadata_section { .metadata 0 {"k", "k"} }`, "k", "j", `.entry j() {} .metadata_section { .metadata 0 {"k", "j"} }`},
		{".global .samplerref linear = {filter_mode = linear};", "linear", "s", ".global .samplerref s = {filter_mode = linear};"},
		{".entry k() { bra missing; }", "k", "j", ".entry j() { bra missing; }"},
		{regs, "g", "g", regs},
		{regs, "%r", "%x", strings.NewReplacer("%r01", "%x1", "%r", "%x").Replace(regs)},
		{regs, "%r1", "%sum", strings.NewReplacer("%r01", "%sum", "%r1", "%sum", "a; ld", "a, %sum; ld").Replace(regs)},

		{regs, "g", "a", "error: a.ptx:2:64: error: the edit would change what this `g` stands for"},
		{regs, "a", "g", "error: what this `g` stands for"},
		{regs, "g", "k", "error: the edit would"},
		{regs, "a", "%r0", "error: already declared"},
		{regs, "%r1", "%r2", "error: the edit would"},
		{regs, "%r", "%r2", "error: the edit would"},
		{regs, "a", "%tid", "error: what this `%tid` stands for"},
		{regs, "L", "a", "error: the edit would"},
		{regs, "%tid", "x", "error: is a special register"},
		{regs, "k", "my.kernel", "error: is not a name"},
		{regs, "k", "a: b", "error: is not a name"},
		{regs, "k", "j /**/", "error: is not a name"},
		{regs, "k", "", "error: is not a name"},
		{regs, "k", "//", "error: is not a name"},
		{".global .u32 g1;\n.novel g1;\n", "g1", "h", "error: `g1` cannot be renamed"},
		{".global .u32 g;\n.novel \"g\u0161\";\n", "g", "h", "error: `g` cannot be renamed"},
		{regs, "sm_80", "x", "error: is not declared in the module"},
		{regs, "absent", "x", "error: no name"},
		{".global .u32 g<2>;\n.novel g1;\n", "g", "h", "error: unknown directive"},
		{".global .u32 g;\n.novel %g, .g;\n", "g", "h", ".global .u32 h;\n.novel %g, .g;\n"},
		{`.entry k() {} .metadata_section { .metadata 0 {"k", "c"} .metadata 1 {"a", .metadata_index 0} .metadata 2 {"a", "b"} }`, "k", "j",
			`.entry j() {} .metadata_section { .metadata 0 {"k", "c"} .metadata 1 {"a", .metadata_index 0} .metadata 2 {"a", "b"} }`},
		{".entry k() { L0: N: t: .branchtargets N, L<1>, X<9>; }", "N", "M", ".entry k() { L0: M: t: .branchtargets M, L0, X<9>; }"},
		{".entry k() { .reg .b32 a<20>, b<2>; mov.b32 a10, 0; }", "a", "b", "error: the edit would"},
		{".global .u32 g;\n.novel g;\n", "g", "h", "error: unknown directive"},
		{".global .v2 .u32 g;\n.novel g.x;\n", "g", "h", "error: `g` cannot be renamed"},
	} {
		wantEdit(t, c.text, func(m *ast.Module) error { return edit.Rename(m, find[*ast.Ident](m, c.from), c.to) }, c.want)
	}
}

func TestRenameAllSwaps(t *testing.T) {
	wantEdit(t, ".global .u32 a; .global .u64 b = a;", func(m *ast.Module) error {
		return edit.RenameAll(m, map[*ast.Ident]string{find[*ast.Ident](m, "a"): "b", find[*ast.Ident](m, "b"): "a"})
	}, ".global .u32 b; .global .u64 a = b;")
}

func TestRenameAllWithTwoNodesOfOneSymbol(t *testing.T) {
	for second, want := range map[string]string{"x": ".global .u32 x;", "y": "error: `a` cannot become both"} {
		wantEdit(t, ".global .u32 a;", func(m *ast.Module) error {
			return edit.RenameAll(m, map[*ast.Ident]string{find[*ast.Ident](m, "a"): "x", edit.Name("a"): second})
		}, want)
	}
}

func TestAddParameter(t *testing.T) {
	for _, c := range []struct {
		text     string
		argument ast.Expr
		want     string
	}{
		{".func f; .entry k() { call f; { .func f; call f, (); } } .func f {}", ast.Int(7),
			".func f(.param .u32 n); .entry k() { call f, (7); { .func f(.param .u32 n); call f, (7); } } .func f(.param .u32 n) {}"},
		{".func (.reg .u32 r) f(.reg .u32 a) {} .entry k() { .reg .u32 x; call (x), f, (1); }", edit.Name("x"),
			".func (.reg .u32 r) f(.reg .u32 a, .param .u32 n) {} .entry k() { .reg .u32 x; call (x), f, (1, x); }"},
		{".func f() {} .func g(); .alias g, f; .entry k() { call g; }", ast.Int(7),
			".func f(.param .u32 n) {} .func g(.param .u32 n); .alias g, f; .entry k() { call g, (7); }"},
		{".func f(.param .u32 a, .param .b8 v[]) {} .entry k() { .param .b8 p[4]; call f, (1, p); call f, (1); }", ast.Int(7),
			".func f(.param .u32 a, .param .u32 n, .param .b8 v[]) {} .entry k() { .param .b8 p[4]; call f, (1, 7, p); call f, (1, 7); }"},
		{".entry f() {}", nil, ".entry f(.param .u32 n) {}"},

		{".func f() {} .entry k() { call f; }", nil, "error: needs an argument"},
		{".func f() {} .entry k() { call f; }", edit.Name("x"), "error: would make the module invalid"},
		{".func f() {} .entry k() { .reg .b64 x; call f; }", edit.Name("x"), "error: would make the module invalid"},
		{".func f() {} .global .u64 t = f;", nil, "error: a.ptx:2:31: error: the address of `f` is taken"},
		{".func f() {} .entry k() { .reg .b64 x; mov.u64 x, f; }", nil, "error: the address of `f` is taken"},
		{".func f() {}\n.novel f;\n", nil, "error: not all calls of `f` can be found"},
		{".func f() {} .func g(.reg .b64 p) {} .entry k() { call g, (f); }", nil, "error: the address of `f` is taken"},
		{".func f() {} .entry k() { nanosleep.u32 f; }", nil, "error: the address of `f` is taken"},
		{".extern .func f();", nil, "error: not defined in this module"},
		{".entry f(.param .u32 n) {}", nil, "error: the edit would"},
		{".global .u32 n; .entry f() { .reg .u32 x; ld.u32 x, [n]; }", nil, "error: what this `n` stands for"},
		{".entry f(.param .b8 all[32764]) {}", nil, "error: over the limit"},
		{".entry k() {}", nil, "error: a function"},
	} {
		wantEdit(t, c.text, func(m *ast.Module) error {
			argument := func(*ast.Instruction, *ast.Function) ast.Expr { return c.argument }
			return edit.AddParameter(m, function(m, "f"), edit.Variable(isa.Param, isa.U32, "n"), argument)
		}, c.want)
	}
}

func TestRegisters(t *testing.T) {
	wantEdit(t, ".entry k() { { .reg .b32 %b32_7; } }", func(m *ast.Module) error {
		var one, other edit.Registers
		k := function(m, "k")
		edit.Append(k, edit.Instruction("selp.b32", must(one.New(k, isa.B32)), must(other.New(k, isa.B32)), must(one.New(k, isa.B32)), must(one.New(k, isa.Pred))))
		return nil
	}, ".entry k() { .reg .pred %pred_<1>; .reg .b32 %b32___<1>; .reg .b32 %b32__<2>; { .reg .b32 %b32_7; } selp.b32 %b32__0, %b32___0, %b32__1, %pred_0; }")

	for _, bad := range []isa.Type{"", isa.Texref, isa.E4m3, ".b32 a,"} {
		wantEdit(t, ".entry k() {}", func(m *ast.Module) error {
			_, err := new(edit.Registers).New(function(m, "k"), bad)
			return err
		}, "error: cannot have the type")
	}
}

func TestRegistersDuringApply(t *testing.T) {
	wantEdit(t, ".entry k() { trap; ret; { exit; } }", func(m *ast.Module) error {
		var registers edit.Registers
		types := []isa.Type{isa.B16, isa.B32, isa.B64}
		_, err := ast.Apply(m, func(c *ast.Cursor) bool {
			if _, ok := c.Node().(*ast.Instruction); ok {
				c.InsertBefore(edit.Instruction(isa.OpMov.With(types[0]), must(registers.New(function(m, "k"), types[0])), ast.Int(int64(c.Index()))))
				types = types[1:]
			}
			return true
		}, nil)
		return err
	}, `.entry k() { .reg .b64 %b64_<1>; .reg .b32 %b32_<1>; .reg .b16 %b16_<1>;
		mov.b16 %b16_0, 0; trap; mov.b32 %b32_0, 1; ret; { mov.b64 %b64_0, 0; exit; } }`)
}
