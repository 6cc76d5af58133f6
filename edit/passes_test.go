package edit_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// wantText compares statements with their text on one line, or an error with "error: " and a part of its message.
func wantText(t *testing.T, err error, want string, got ...ast.Stmt) {
	t.Helper()
	message, refused := strings.CutPrefix(want, "error: ")
	if refused != (err != nil) || refused && !strings.Contains(err.Error(), message) {
		t.Errorf("got the error %v, want %s", err, want)
	} else if block := (&ast.Block{Stmts: got}); !refused && !ast.Equal(block, &ast.Block{Stmts: must(parser.ParseStatements(want))}) {
		t.Errorf("\ngot  %s\nwant %s", printer.Line(block), want)
	}
}

func TestCall(t *testing.T) {
	r, q := edit.Name("r"), edit.Name("param_0")
	for _, c := range []struct {
		callee string
		result ast.Expr
		args   []ast.Expr
		want   string
	}{
		{".func f()", nil, nil, "call f, ();"},
		{".func (.param .f32 x) f(.param .u32 a, .reg .u32 b)", r, []ast.Expr{ast.Int(1), q},
			".param .u32 param__0; .param .f32 param__1; st.param.u32 [param__0], 1; call (param__1), f, (param__0, param_0); ld.param.f32 r, [param__1];"},
		{".func (.reg .b32 x) f()", r, nil, "call (r), f, ();"},
		{".func (.reg .b32 x) f()", nil, nil, ".reg .b32 param_0; call (param_0), f, ();"},
		{".func (.param .b32 x) f()", q, nil, ".param .b32 param__0; call (param__0), f, (); ld.param.b32 param_0, [param__0];"},
		{".func f(.param .align 4 .b8 s[8])", nil, []ast.Expr{edit.Vector(r, r)},
			".param .align 4 .b8 param_0[8]; st.param.b32 [param_0], r; st.param.b32 [param_0+4], r; call f, (param_0);"},
		{".func f(.param .u16 h)", nil, []ast.Expr{ast.Int(1)}, ".param .u16 param_0; st.param.u16 [param_0], 1; call f, (param_0);"},
		{".func f(.param .f64 a, .reg .f64 b, .reg .f32 c)", nil, []ast.Expr{ast.Float32(1.5), ast.Float32(-2), ast.Float32(1.5)},
			".param .f64 param_0; st.param.f64 [param_0], 0d3FF8000000000000; call f, (param_0, 0dC000000000000000, 0f3FC00000);"},
		{".func f(.param .f16x2 h)", nil, []ast.Expr{r}, ".param .f16x2 param_0; st.param.b32 [param_0], r; call f, (param_0);"},
		{".func f(.param .u32 a, .reg .u32 b)", nil, []ast.Expr{edit.Component("%tid", "x"), edit.Name("%laneid")},
			`.param .u32 param_0; .reg .b32 param_1; .reg .b32 param_2; mov.b32 param_1, %tid.x; mov.b32 param_2, %laneid;
			st.param.u32 [param_0], param_1; call f, (param_0, param_2);`},
		{".func f(.reg .u32 a)", nil, []ast.Expr{edit.Component("v", "y")}, ".reg .b32 param_0; mov.b32 param_0, v.y; call f, (param_0);"},
		{".func (.param .align 4 .b8 s[8]) f()", edit.Vector(&ast.Sink{}, r), nil,
			".param .align 4 .b8 param_0[8]; call (param_0), f, (); ld.param.b32 r, [param_0+4];"},
		{".func f()", (*ast.Ident)(nil), nil, "call f, ();"},
		{".func f(.param .b32 a)", nil, []ast.Expr{(*ast.Ident)(nil)}, "error: is missing"},
		{".func f(.param .b8 s[])", nil, []ast.Expr{r}, "error: is an array without a size"},
		{".func f(.param .b8 s[12])", nil, []ast.Expr{r}, "error: argument 1 of `f` has 12 bytes, which 1 value cannot fill"},
		{".func f(.param .b8 s[9])", nil, []ast.Expr{edit.Vector(r, r)}, "error: has 9 bytes"},
		{".func (.param .b8 s[12]) f()", r, nil, "error: the result of `f` has 12 bytes"},
		{".func f(.param .b32 a)", nil, []ast.Expr{nil}, "error: is missing"},
		{".func f(.param .b32 a)", nil, nil, "error: `f` takes 1 argument, not 0"},
		{".func f()", r, nil, "error: `f` has no results"},
		{".func (.reg .b32 a, .reg .b32 b) f()", r, nil, "error: `f` has 2 results"},
		{".entry f()", nil, nil, "error: only a device function"},
	} {
		m := parse("a.ptx", c.callee+"{} .entry k() { .reg .b32 r, param_0; .reg .v2 .b32 v; }")
		block, err := edit.Call(c.result, function(m, "f"), c.args...)
		if err != nil {
			wantText(t, err, c.want)
			continue
		}
		wantText(t, err, c.want, block.Stmts...)
		if !strings.Contains(c.callee, "16") { // ptxas refuses parameters of these types
			edit.Append(function(m, "k"), block)
			wantAssembled(t, m)
		}
	}
}

func TestCallRefusesAParameterWithoutAVariable(t *testing.T) {
	_, err := edit.Call(nil, edit.Func(nil, "f", &ast.Declaration{Space: isa.Param, Type: isa.U32}), ast.Int(1))
	wantText(t, err, "error: argument 1 of `f` is missing")
}

func TestAddressRefusesAParameterOfADeviceFunction(t *testing.T) {
	m := parse("a.ptx", ".func f(.param .u32 p) { .reg .b32 r; ld.param.u32 r, [p]; }")
	in := slices.Collect(m.Instructions())[0]
	_, _, err := new(edit.Registers).Address(m, function(m, "f"), in, slices.Collect(in.Accesses())[0])
	wantText(t, err, "error: `p` is a parameter of a call or of a device function")
}

func TestAddress(t *testing.T) {
	for access, want := range map[string]string{
		"ld.global.u32 r, [d];":           "mov.u64 %u64_0, d;",
		"ld.u32 r, [d+-4];":               "add.u64 %u64_0, d, -4;",
		"ld.shared.u32 r, [r+8];":         "add.u32 %u32_0, r, 8; cvt.u64.u32 %u64_0, %u32_0;",
		"ld.shared.u32 r, [h];":           "cvt.u64.u16 %u64_0, h;",
		"ld.shared.u32 r, [c+4];":         "cvt.u64.u8 %u64_0, c; add.u64 %u64_1, %u64_0, 4;",
		"ld.shared.u32 r, [signed];":      "cvt.u64.s8 %u64_0, signed;",
		"ld.global.u8 r, [bytes];":        "mov.u64 %u64_0, bytes;",
		"ld.local.u32 r, [64];":           "mov.u64 %u64_0, 64;",
		"ld.global.u32 r, [g+4];":         "mov.u64 %u64_0, g; add.u64 %u64_1, %u64_0, 4;",
		"ld.u32 r, [g];":                  "cvta.global.u64 %u64_0, g;",
		"ld.param.u32 r, [p];":            "mov.u64 %u64_0, p;",
		"ld.global.u32 r, g[2];":          "mov.u64 %u64_0, g; mad.lo.u64 %u64_1, 2, 4, %u64_0;",
		"ld.global.u32 r, g[d];":          "mov.u64 %u64_0, d; mov.u64 %u64_1, g; mad.lo.u64 %u64_2, %u64_0, 4, %u64_1;",
		"ld.global.u32 r, v[d+1];":        "add.u64 %u64_0, d, 1; mov.u64 %u64_1, v; mad.lo.u64 %u64_2, %u64_0, 8, %u64_1;",
		"st.param.u32 [arg], r;":          "error: `arg` is a parameter of a call",
		"ld.global.u32 r, [absent];":      "error: not declared",
		"suld.b.1d.b32.trap r, [d, {r}];": "error: accesses a surface",
	} {
		m := parse("a.ptx", `.global .u8 bytes[4]; .global .u32 g[4]; .global .v2 .u32 v[4];
			.entry k(.param .u32 p) { .reg .b8 c; .reg .s8 signed; .reg .b16 h; .reg .s32 r; .reg .b64 d; .param .u32 arg; `+access+"}")
		fn := function(m, "k")
		in := slices.Collect(fn.Instructions())[0]
		var registers edit.Registers
		address, code, err := registers.Address(m, fn, in, slices.Collect(in.Accesses())[0])
		wantText(t, err, want, code...)
		if err == nil {
			if last := code[len(code)-1].(*ast.Instruction); !ast.Equal(last.Operands[0], address) {
				t.Errorf("%s: the address is in %s", access, address.Name)
			}
			edit.Append(fn, code...)
			wantAssembled(t, m)
		}
	}
}

func TestAddressFollowsEdits(t *testing.T) {
	m := parse("a.ptx", ".entry k() { .reg .b32 r; .reg .b64 d; ld.shared.u32 r, [d]; }")
	fn := function(m, "k")
	in := slices.Collect(fn.Instructions())[0]
	var registers edit.Registers
	for _, step := range []struct{ base, want string }{
		{"d", "mov.u64 %u64_0, d;"}, {"r", "cvt.u64.u32 %u64_1, r;"}, {"s", "mov.u64 %u64_2, s;"},
	} {
		if step.base == "s" {
			wantText(t, edit.Declare(m, edit.Variable(isa.Shared, isa.U32, "s")), "")
		}
		in.Operands[1].(*ast.Address).Base.Name = step.base
		_, code, err := registers.Address(m, fn, in, slices.Collect(in.Accesses())[0])
		wantText(t, err, step.want, code...)
	}
}

func TestDeclare(t *testing.T) {
	const user = ".entry k() { .reg .b64 d; mov.u64 d, x; }"
	for _, c := range []struct{ module, declared, want string }{
		{".global .u32 a; " + user, ".global .u32 x;", ".global .u32 x; .global .u32 a; " + user},
		{".func f(); .global .u32 a; .func f() {}", ".global .u64 x = f;", ".func f(); .global .u64 x = f; .global .u32 a; .func f() {}"},
		{".global .u32 a<2>; .global .u32 b;", ".global .u64 x = a1;", ".global .u32 a<2>; .global .u64 x = a1; .global .u32 b;"},
		{".func f(.reg .b32 a) {} .global .u32 a;", ".global .u64 x = a;", ".func f(.reg .b32 a) {} .global .u32 a; .global .u64 x = a;"},
		{".global .u32 x;", ".global .u32 x;", "error: the edit would"},
		{"", ".global .u64 x = absent;", "error: the edit would make the module invalid"},
	} {
		wantEdit(t, c.module, func(m *ast.Module) error { return edit.Declare(m, must(parser.ParseDirectives(c.declared))...) }, c.want)
	}
}

func TestSetModifier(t *testing.T) {
	for _, c := range []struct {
		text, slot string
		word       isa.Word
		want       string
	}{
		{"ld.global.v2.u32 {a,b}, [p];", "Cache", isa.Cg, "ld.global.cg.v2.u32 {a,b}, [p];"},
		{"ld.global.ca.nc.u32 a, [p];", "Cache", isa.Cg, "ld.global.cg.nc.u32 a, [p];"},
		{"ld.global.ca.u32 a, [p];", "Cache", isa.Modifier(""), "ld.global.u32 a, [p];"},
		{"ld.global.ca.u32 a, [p];", "Cache", nil, "ld.global.u32 a, [p];"},
		{"ld.global.u32 a, [p];", "Sem", isa.Volatile, "ld.volatile.global.u32 a, [p];"},
		{"ld.u32.ca.global a, [p];", "Cache", isa.Cg, "ld.u32.cg.global a, [p];"},
		{"cvt.u32.u32 a, b;", "AType", isa.U16, "cvt.u32.u16 a, b;"},
		{"ld.global.u32 a, [p];", "Cache", isa.Volatile, "error: cannot have"},
		{"ld.global.L1::evict_last.u32 a, [p];", "Cache", isa.Cg, "error: cannot have"},
		{"ld.global.u32 a, [p];", "Type", isa.Type(""), "error: cannot have"},
		{"ld.global.u32 a, [p];", "Cash", isa.Modifier(""), "error: no slot"},
	} {
		in := must(parser.ParseInstruction(c.text))
		wantText(t, edit.SetModifier(in, c.slot, c.word), c.want, in)
	}
}

func TestSetModifierRefusesAnUntypedInstruction(t *testing.T) {
	wantText(t, edit.SetModifier(edit.Instruction("ld"), "Cache", isa.Cg), "error: only an instruction that fits a form")
}

// Package check can report the surplus value only if the builder keeps it.
func TestInitializedKeepsSurplusValues(t *testing.T) {
	decl := edit.Initialized(edit.Variable(isa.Global, isa.U32, "s"), ast.Int(1), ast.Int(2))
	if got := printer.Line(decl); got != ".global .u32 s = {1, 2};" {
		t.Errorf("got %s", got)
	}
}

func TestBuildersOfDeclarationsAndDirectives(t *testing.T) {
	one, two := ast.Int(1), ast.Int(2)
	vectors := edit.Variable(isa.Global, isa.U32, "v", 0)
	vectors.Vector = 2
	kernel, function := edit.Kernel("k"), edit.Func(nil, "f")
	edit.SetDirective(kernel, ast.MaxNTID, 64)
	edit.SetDirective(kernel, ast.MinNCTAPerSM, 2)
	edit.SetDirective(kernel, ast.MaxNTID, 128, 2)
	edit.SetDirective(function, ast.ABIPreserve, 8)
	edit.SetDirective(function, ast.NoReturn)
	m := edit.Module(90, isa.Target{Number: 80},
		edit.Initialized(edit.Variable(isa.Global, isa.U32, "s"), one),
		edit.Aligned(16, edit.Initialized(edit.Variable(isa.Global, isa.U32, "a", 1), one)),
		edit.Initialized(edit.Variable(isa.Const, isa.U32, "m", 2, 3), one, &ast.IntRun{Values: []int64{2, 1, 2}}),
		edit.Initialized(vectors, one, two), kernel, function)
	wantModule(t, m, headerFor("9.0", "sm_80")+`.global .u32 s = 1; .global .align 16 .u32 a[1] = {1};
		.const .u32 m[2][3] = {{1, 2, 1}, {2}}; .global .v2 .u32 v[] = {{1, 2}};
		.visible .entry k() .minnctapersm 2 .maxntid 128, 2 {} .visible .func f() .noreturn .abi_preserve 8 {}`)
	wantAssembled(t, m)
}

func TestASecondGuardKeepsTheFirst(t *testing.T) {
	const start = ".entry k() { .reg .pred p, q, r; "
	p, q, r := edit.Name("p"), edit.Name("q"), edit.Name("r")
	m := parse("a.ptx", start+"@!p trap; }")
	fn := function(m, "k")
	edit.Rewrite(fn, func(in *ast.Instruction) []ast.Stmt { return []ast.Stmt{edit.If(q, edit.Unless(p, in))} })
	edit.Append(fn, edit.When(nil, edit.Unless(r, edit.If(q, edit.If(p, edit.Instruction(isa.OpRet.With()))))))
	wantModule(t, m, start+`{ @!q bra $L__skip_; @!p trap; $L__skip_: }
		{ { @r bra $L__skip__; { @!q bra $L__skip_; @p ret; $L__skip_: } $L__skip__: } } }`)
	wantAssembled(t, m)

	m = parse("a.ptx", start+"@p trap; }")
	if edit.If(q, find[*ast.Instruction](m, "@p trap;")); check.Module(m) == nil {
		t.Error("an instruction with two guards is valid")
	}
}

func TestAnErrorInBuiltCodeShowsItsInstruction(t *testing.T) {
	for _, later := range []string{"", ".global .u32 absent;"} {
		m := parse("a.ptx", ".entry k() { .reg .b32 r; }"+later)
		edit.Append(function(m, "k"), edit.Instruction(isa.OpAdd.With(isa.S32), edit.Name("r"), edit.Name("absent"), ast.Int(1)))
		wantText(t, check.Module(m), "error: a.ptx: in k: error: in `add.s32 r, absent, 1;`: `absent` is not declared")
	}
}

func TestWhenTakesSeveralGuards(t *testing.T) {
	trap := edit.If(edit.Name("q"), edit.Unless(edit.Name("p"), edit.Instruction(isa.OpTrap.With())))
	wantText(t, nil, "{ @!q bra $L__skip__; { @p bra $L__skip_; ret; $L__skip_: } $L__skip__: }", edit.When(trap.Guard, edit.Instruction(isa.OpRet.With())))
	wantText(t, nil, "{ { @!q bra $L__skip_; @!p trap; $L__skip_: } }", edit.When(nil, trap))
}

// The builders copy their operands, so the nodes that a pass still holds are not those of the module.
func TestOperandsStillServeAfterBuilding(t *testing.T) {
	r, minusOne := edit.Name("r"), ast.Int(-1)
	add := edit.Instruction(isa.OpAdd.With(isa.S16), r, r, minusOne)
	if bits, ok := add.Immediate(minusOne); !ok || bits != 0xffff {
		t.Errorf("got the bits %#x, %v", bits, ok)
	}
	if bits, ok := edit.Instruction(isa.OpShl.With(isa.B16), r, minusOne, minusOne).Immediate(minusOne); ok {
		t.Errorf("a constant that has two types got the bits %#x", bits)
	}

	const kernel = ".entry k() { .reg .b16 r, %h<2>; mov.b16 %h1, r; }"
	rename := func(name string) func(*ast.Module) error {
		return func(m *ast.Module) error { return edit.Rename(m, edit.Name(name), "x") }
	}
	wantEdit(t, kernel, rename("r"), ".entry k() { .reg .b16 x, %h<2>; mov.b16 %h1, x; }")
	wantEdit(t, kernel, rename("%h1"), ".entry k() { .reg .b16 r, %h<2>, x; mov.b16 x, r; }")
	wantEdit(t, kernel+".func f(.reg .b32 r) {}", rename("r"), "error: `r` has several declarations")
	wantEdit(t, kernel, rename("absent"), "error: `absent` is not declared")
}
