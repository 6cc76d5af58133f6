package view_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
	"github.com/ptxpeg/ptxpeg/view"
)

// expect parses each spelling of one instruction, and compares its view and its form with what is wanted.
func expect[V view.View](t *testing.T, form isa.Form, want V, spellings ...string) {
	t.Helper()
	for _, text := range spellings {
		in, err := parser.ParseInstruction(text)
		if err != nil {
			t.Fatal(err)
		}
		got, ok := view.As[V](in)
		reflect.ValueOf(&want).Elem().FieldByName("Instruction").Set(reflect.ValueOf(in))
		if !ok || in.Form() != form || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %s %+v\nwant %s %+v", text, in.Form(), got, form, want)
		}
	}
}

func reg(name string) *ast.Ident { return &ast.Ident{Name: name} }

func regs(names string) (list []ast.Expr) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, reg(name))
	}
	return list
}

func vector(names string) *ast.Vector { return &ast.Vector{Elems: regs(names)} }

func TestCpAsyncMbarrierArrive(t *testing.T) {
	addr := &ast.Address{Base: reg("bar")}
	expect(t, isa.FormCpAsyncMbarrierArrive, view.CpAsyncMbarrierArrive{Type: isa.B64, Addr: addr},
		"cp.async.mbarrier.arrive.b64 [bar];")
	expect(t, isa.FormCpAsyncMbarrierArrive, view.CpAsyncMbarrierArrive{NoInc: true, Space: isa.SharedCta, Type: isa.B64, Addr: addr},
		"cp.async.mbarrier.arrive.noinc.shared::cta.b64 [bar];", "cp.async.mbarrier.arrive.b64.shared::cta.noinc [bar];")
}

func TestTcgen05Wait(t *testing.T) {
	expect(t, isa.FormTcgen05WaitLd, view.Tcgen05WaitLd{}, "tcgen05.wait::ld.sync.aligned;", "tcgen05.wait::ld.aligned.sync;")
	expect(t, isa.FormTcgen05WaitSt, view.Tcgen05WaitSt{}, "tcgen05.wait::st.sync.aligned;", "tcgen05.wait::st.aligned.sync;")
}

func TestAlloca(t *testing.T) {
	expect(t, isa.FormAlloca, view.Alloca{Type: isa.U64, Ptr: reg("p"), Size: reg("n")}, "alloca.u64 p, n;")
	expect(t, isa.FormAlloca, view.Alloca{Type: isa.U32, Ptr: reg("p"), Size: reg("n"), Align: ast.Int(8)}, "alloca.u32 p, n, 8;")
}

func TestSust(t *testing.T) {
	at := &ast.Coords{Handle: reg("s"), At: vector("x y")}
	expect(t, isa.FormSustUnformatted,
		view.Sust{Mode: isa.B, Geom: isa.Mod2d, Cache: isa.Wb, Vec: isa.V2, Type: isa.B16, Clamp: isa.Trap, Addr: at, C: vector("a b")},
		"sust.b.2d.wb.v2.b16.trap [s, {x, y}], {a, b};", "sust.b.trap.b16.v2.wb.2d [s, {x, y}], {a, b};")
	expect(t, isa.FormSustFormatted, view.Sust{Mode: isa.P, Geom: isa.Mod2d, Type: isa.B32, Clamp: isa.Zero, Addr: at, C: reg("a")},
		"sust.p.2d.b32.zero [s, {x, y}], a;", "sust.p.zero.2d.b32 [s, {x, y}], a;")
	expect(t, isa.FormSustArray, view.Sust{Mode: isa.B, Geom: isa.A1d, Cache: isa.Cs, Type: isa.B64, Clamp: isa.Clamp, Addr: at, C: reg("a")},
		"sust.b.a1d.cs.b64.clamp [s, {x, y}], a;", "sust.b.b64.clamp.cs.a1d [s, {x, y}], a;")
}

func TestLop3(t *testing.T) {
	want := view.Lop3{Type: isa.B32, D: reg("d"), A: reg("a"), B: reg("b"), C: reg("c"), Lut: ast.Int(128)}
	expect(t, isa.FormLop3, want, "lop3.b32 d, a, b, c, 128;")
	want.BoolOp, want.P, want.Q = isa.Or, reg("p"), reg("q")
	expect(t, isa.FormLop3Pred, want, "lop3.or.b32 d|p, a, b, c, 128, q;", "lop3.b32.or d | p, a, b, c, 128, q;")
}

func TestLd(t *testing.T) {
	addr := &ast.Address{Base: reg("a"), Offset: ast.Int(16)}
	expect(t, isa.FormLd, view.Ld{Space: isa.Global, Hint: true, Vec: isa.V2, Type: isa.F32, D: vector("x y"), Addr: addr, Policy: reg("c")},
		"ld.global.L2::cache_hint.v2.f32 {x, y}, [a+16], c;", "ld.f32.v2.L2::cache_hint.global {x, y}, [a+16], c;")
	expect(t, isa.FormLd, view.Ld{Space: isa.Generic, Type: isa.U8, D: reg("x"), Addr: addr}, "ld.u8 x, [a+16];")
}

func TestCvt(t *testing.T) {
	form, _ := parser.ParseInstruction("cvt.rzi.s32.f32 d, a;")
	expect(t, form.Form(), view.Cvt{Rnd: isa.Rzi, Ftz: true, DType: isa.S32, AType: isa.F32, D: reg("d"), A: reg("a")},
		"cvt.rzi.ftz.s32.f32 d, a;", "cvt.s32.ftz.f32.rzi d, a;")
}

func TestMma(t *testing.T) {
	const operands = " {d, e}, {a, f}, {b}, {c, g};"
	form, _ := parser.ParseInstruction("mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16" + operands)
	expect(t, form.Form(), view.Mma{
		Shape: isa.M16n8k8, ALayout: isa.Row, BLayout: isa.Col, DType: isa.F16, AType: isa.F16, BType: isa.F16, CType: isa.F16,
		D: vector("d e"), A: vector("a f"), B: vector("b"), C: vector("c g"),
	}, "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16"+operands, "mma.f16.row.aligned.f16.f16.col.sync.f16.m16n8k8"+operands)
}

func TestCall(t *testing.T) {
	expect(t, isa.FormCall, view.Call{Callee: reg("f")}, "call f;")
	expect(t, isa.FormCallIndirect,
		view.Call{Uni: true, Results: &ast.List{Elems: regs("r")}, Callee: reg("f"), Args: &ast.List{Elems: regs("a b")}, Proto: reg("proto")},
		"call.uni (r), f, (a, b), proto;", "call .uni (r), f, (a, b), proto;")
}

// An optional operand is told from its neighbour by the modifier that it goes with.
func TestTiedOperands(t *testing.T) {
	in, _ := parser.ParseInstruction("cp.async.ca.shared.global.L2::cache_hint [d], [s], 4, c;")
	if v, _ := view.As[view.CpAsync](in); v.SrcSize != nil || !reflect.DeepEqual(v.Policy, reg("c")) {
		t.Errorf("got %+v", v)
	}
}

func TestViewFollowsChanges(t *testing.T) {
	in, _ := parser.ParseInstruction("add.s32 d, a, b;")
	in.Mnemonic = "mul.wide.s32"
	if v, ok := view.As[view.Mul](in); !ok || v.Mode != isa.Wide {
		t.Errorf("got %+v, %v", v, ok)
	}
	if _, ok := view.As[view.Add](in); ok {
		t.Error("it is still taken for an add")
	}
	if in.Operands = in.Operands[:1]; view.Of(in) != nil {
		t.Error("an instruction that fits no form has a view")
	}
}

func TestEveryOperandIsInItsView(t *testing.T) {
	for _, c := range cases.Instructions(t) {
		in, err := parser.ParseInstruction(c.Statement)
		if err != nil {
			continue
		}
		present := 0
		for field, value := range reflect.ValueOf(view.Of(in)).Fields() {
			if field.Type.Implements(reflect.TypeFor[ast.Expr]()) && !value.IsNil() {
				present++
			}
		}
		if present != len(in.Operands) {
			t.Errorf("%s: the view has %d operands", c.Name, present)
		}
	}
}

func TestQuestionsAcrossOpcodes(t *testing.T) {
	texts := func(operands func(func(ast.Expr) bool)) (list []string) {
		for operand := range operands {
			list = append(list, printer.String(operand))
		}
		return list
	}
	for text, want := range map[string]string{
		"st.u16.shared [a], b;":                   ".shared [.u16] reads [[a] b] writes []",
		"cvt.f32.rn.s8 d, a;":                     " [.f32 .s8] reads [a] writes [d]",
		"setp.lt.and.s32 p|q, a, 1, !c;":          " [.s32] reads [a 1 !c] writes [p |q]",
		"cp.async.cg.shared.global [d], [s], 16;": ".shared [] reads [[d] [s] 16] writes []",
		"call (r), f, (a);":                       " [] reads [f (a)] writes [(r)]",
		"wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {d, e}, a, b, p, 1, 1, 0, 0;": " [.f16 .f16 .f16] reads [{d, e} a b p 1 1 0 0] writes [{d, e}]",
	} {
		in, err := parser.ParseInstruction(text)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%s %s reads %s writes %s", in.Space(), slices.Collect(in.Types()), texts(in.Reads()), texts(in.Writes())); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func ExampleAs() {
	in, _ := parser.ParseInstruction("ld.global.nc.v2.f32 {%f1, %f2}, [%rd1+8];")
	if ld, ok := view.As[view.Ld](in); ok && ld.Space == isa.Global {
		fmt.Println(ld.Nc, ld.Vec, ld.Type, printer.String(ld.Addr), ld.Policy != nil)
	}
	// Output: true .v2 .f32 [%rd1+8] false
}

func ExampleOf() {
	in, _ := parser.ParseInstruction("@%p1 bra.uni done;")
	switch v := view.Of(in).(type) {
	case view.Bra:
		fmt.Println("to", printer.String(v.Target), "if", v.Guard.Pred.Name)
	case view.Ret, view.Exit:
		fmt.Println("out")
	}
	// Output: to done if %p1
}
