package parser_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

func name(text string) *ast.Ident    { return &ast.Ident{Name: text} }
func number(text string) *ast.IntLit { return &ast.IntLit{Text: text} }

func TestOperands(t *testing.T) {
	for text, want := range map[string]ast.Expr{
		"%tid .x":           &ast.Selector{X: name("%tid"), Sel: ".x"},
		"-a.b0":             &ast.Unary{Op: ast.Minus, X: &ast.Selector{X: name("a"), Sel: ".b0"}},
		"!p":                &ast.Unary{Op: ast.Not, X: name("p")},
		"0x1fU":             number("0x1fU"),
		"0f3f800000":        &ast.FloatLit{Text: "0f3f800000"},
		"a+1<<2":            &ast.Offset{Base: name("a"), By: &ast.Binary{X: number("1"), Op: ast.Shl, Y: number("2")}},
		"[a+-4]":            &ast.Address{Base: name("a"), Offset: &ast.Unary{Op: ast.Minus, X: number("4")}},
		"[8].unified":       &ast.Address{Offset: number("8"), Unified: true},
		"a[i+1]":            &ast.Element{Array: name("a"), Index: &ast.Offset{Base: name("i"), By: number("1")}},
		"[t, s, {x, _}]":    &ast.Coords{Handle: name("t"), Extra: []ast.Expr{name("s")}, At: &ast.Vector{Elems: []ast.Expr{name("x"), &ast.Sink{}}}},
		"(a, 1)":            &ast.List{Elems: []ast.Expr{name("a"), number("1")}},
		"1-2-3":             &ast.Binary{X: &ast.Binary{X: number("1"), Op: ast.Minus, Y: number("2")}, Op: ast.Minus, Y: number("3")},
		"1|2*3":             &ast.Binary{X: number("1"), Op: ast.Or, Y: &ast.Binary{X: number("2"), Op: ast.Mul, Y: number("3")}},
		"1?2:(.u64)WARP_SZ": &ast.Conditional{Cond: number("1"), Then: number("2"), Else: &ast.Cast{Type: isa.U64, X: number("WARP_SZ")}},
	} {
		in, err := parser.ParseInstruction("any "+text+";", parser.Lenient())
		if err != nil {
			t.Error(err)
		} else if diff := cmp.Diff([]ast.Expr{want}, in.Operands); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

func TestDirectives(t *testing.T) {
	for text, want := range map[string]ast.Stmt{
		`.file 1 "dir" "a.cu", 5, 6`: &ast.File{
			Index: 1, Dir: &ast.StringLit{Value: "dir"}, Name: &ast.StringLit{Value: "a.cu"}, Timestamp: number("5"), Size: number("6"),
		},
		".visible .align 8 .global .v2 .s32 a[][2] = {1, -2, 30, 0x4, 5+6, 999999999999999999, 0};": &ast.Declaration{
			Linkage: ast.Visible, Space: isa.Global, Align: number("8"), Vector: 2, Type: isa.S32,
			Variables: []*ast.Variable{{Name: name("a"), Dims: []*ast.Dim{{}, {Size: number("2")}}, Init: &ast.InitList{Elems: []ast.Expr{
				&ast.IntRun{Values: []int64{1, -2, 30}}, number("0x4"), &ast.Binary{X: number("5"), Op: ast.Plus, Y: number("6")},
				&ast.IntRun{Values: []int64{999999999999999999, 0}},
			}}}},
		},
		".section .debug_info {\n.b8 1\n.b8 -20\n.b8 3,4\n.b32 8\n.b32 16\nA: .b64 hist.s\n.b32 B-A }": &ast.Section{
			Name: name(".debug_info"), Body: &ast.Block{Stmts: []ast.Stmt{
				&ast.DataRows{Type: isa.B8, Values: []int64{1, -20}},
				&ast.Data{Type: isa.B8, Values: []ast.Expr{&ast.IntRun{Values: []int64{3, 4}}}},
				&ast.DataRows{Type: isa.B32, Values: []int64{8, 16}},
				&ast.Label{Name: name("A")},
				&ast.Data{Type: isa.B64, Values: []ast.Expr{name("hist.s")}},
				&ast.Data{Type: isa.B32, Values: []ast.Expr{&ast.Binary{X: name("B"), Op: ast.Minus, Y: name("A")}}},
			}},
		},
		`@@DWARF .section .debug_info, "", @progbits`: &ast.Dwarf{
			Name: ".section", Args: []ast.Expr{name(".debug_info"), &ast.StringLit{}, name("@progbits")},
		},
		`.entry k .language "ptx", 7 .minperctamemory 2048 { .loc 1 2 3 .loc_intermediate 2 30 4 }`: &ast.Function{
			Kernel: true, Name: name("k"),
			Directives: []ast.Stmt{
				&ast.Directive{Name: ast.Language, Args: []ast.Expr{&ast.StringLit{Value: "ptx"}, number("7")}},
				&ast.Directive{Name: ast.MinPerCTAMemory, Args: []ast.Expr{number("2048")}},
			},
			Body: &ast.Block{Stmts: []ast.Stmt{
				&ast.Loc{Location: ast.Location{File: 1, Line: 2, Column: 3}},
				&ast.Loc{Location: ast.Location{File: 2, Line: 30, Column: 4}, Intermediate: true},
			}},
		},
		".nv_intermediate_source_section { .code_block { .ir_name: \"TileIR\" .sourceFileName: 2 .source_begin\n} // \"\n.source_end } }": &ast.SourceSection{
			Body: &ast.Block{Stmts: []ast.Stmt{&ast.CodeBlock{Language: &ast.StringLit{Value: "TileIR"}, File: 2, Text: "\n} // \"\n"}}},
		},
	} {
		stmts, err := parser.ParseDirectives(text)
		if err != nil {
			t.Error(err)
		} else if diff := cmp.Diff([]ast.Stmt{want}, stmts); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

func TestModifiersKeepTheirOrder(t *testing.T) {
	for text, want := range map[string]isa.Mnemonic{
		"cvt.f32.rn.s32 a, b;":               "cvt.f32.rn.s32",
		"ld .u32 /* here */ .global a, [b];": "ld.u32.global",
		"ld.const[2].b32 a, [b];":            "ld.const[2].b32",
		"st.global.u32[a],b;":                "st.global.u32",
		"call .uni f, (1);":                  "call.uni",
	} {
		if in, err := parser.ParseInstruction(text); err != nil || in.Mnemonic != want || in.Form() == isa.Untyped {
			t.Errorf("%s gives %+v, %v", text, in, err)
		}
	}
}

func TestPositionsInMillionsOfLines(t *testing.T) {
	const lines = 3_000_000
	module, err := parser.Parse("in.ptx", []byte(kernel(strings.Repeat("\n", lines)+"\t@p ret;")))
	if err != nil {
		t.Fatal(err)
	}
	var got []ast.Position
	for in := range module.Instructions() {
		got = append(got, module.Source.Position(in.Pos()), module.Source.Position(in.End()))
	}
	want := []ast.Position{{File: "in.ptx", Line: lines + 6, Column: 2}, {File: "in.ptx", Line: lines + 6, Column: 9}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNodesShareNoStorage(t *testing.T) {
	stmts, _ := parser.ParseStatements("mov.b32 a, b; mov.b32 c, d;")
	first, second := stmts[0].(*ast.Instruction), stmts[1].(*ast.Instruction)
	first.Operands = append(first.Operands, name("x"))
	if got := second.Operands[0].(*ast.Ident).Name; got != "c" {
		t.Errorf("appending to one instruction changed the next one's operand to %s", got)
	}
}

func TestParseInstructionWantsOne(t *testing.T) {
	for _, text := range []string{"", "ret; ret;", "L:", "ret", "ret; }"} {
		if in, err := parser.ParseInstruction(text); err == nil {
			t.Errorf("%q gives %+v", text, in)
		}
	}
}

func TestPackedValues(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		values := make([]int64, 2+random.IntN(4))
		texts := make([]string, len(values))
		for i := range values {
			values[i] = (random.Int64N(2e17) - 1e17) >> random.IntN(60)
			texts[i] = strconv.FormatInt(values[i], 10)
		}
		stmts, err := parser.ParseDirectives(".global .s64 a[] = {" + strings.Join(texts, ", ") + "};\n" +
			".section .a {.b64 " + strings.Join(texts, "\n.b64 ") + "}")
		if err != nil {
			t.Fatal(err)
		}
		run := stmts[0].(*ast.Declaration).Variables[0].Init.(*ast.InitList).Elems[0].(*ast.IntRun)
		rows := stmts[1].(*ast.Section).Body.Stmts[0].(*ast.DataRows)
		if !slices.Equal(run.Values, values) || !slices.Equal(rows.Values, values) {
			t.Fatalf("%v is read as %v and %v", values, run.Values, rows.Values)
		}
	}
}

func TestSkipComments(t *testing.T) {
	src := manyFunctions(3, 2) + ".global .u32 a,\n b;\n.globl x; // an error\n// last\n"
	want, got := outcomeOf(src), outcomeOf(src, parser.SkipComments())
	want.tail = nil
	for node := range ast.Preorder(&ast.Module{Stmts: want.stmts}) {
		if stmt, ok := node.(ast.Stmt); ok {
			stmt.Base().Trivia = nil
		}
		if block, ok := node.(*ast.Block); ok {
			block.Head, block.Tail = nil, nil
		}
	}
	if len(got.messages) != 1 || !reflect.DeepEqual(got, want) {
		t.Errorf("the tree is not the usual one less its comments and layout: %q", got.messages)
	}
	agree(t, src, pigeon, parser.SkipComments())
}
