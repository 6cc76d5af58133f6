package ast_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

func parseInstruction(t *testing.T, text string) *ast.Instruction {
	t.Helper()
	in, err := parser.ParseInstruction(text)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestImmediate(t *testing.T) {
	for text, want := range map[string][]uint64{
		"add.s16 a, -1, 0x10002;":                        {0xffff, 2},
		"add.f32 a, 1.5, 1e300;":                         {0x3fc00000, 0x7f800000},
		"add.f64 a, 1.5, 0f3FC00000;":                    {0x3ff8 << 48, 0x3fc00000},
		"shl.b64 a, -1, 0x100000001;":                    {1<<64 - 1, 1},
		"selp.u32 a, (2+3), b, 0x100000000;":             {5, 1},
		"mad.wide.s16 a, b, -2, -2;":                     {0xfffe, 0xfffffffe},
		"st.v2.f32 [a+4], {b, 1.5};":                     {0x3fc00000},
		"mov.b32 a, {b, -1};":                            {0xffff},
		"tex.1d.v4.f32.s32 {a,b,c,d}, [t, {-1}];":        {0xffffffff},
		"cp.async.ca.shared.global [a], [b], 16, 8;":     {16, 8},
		"cp.async.ca.shared.global [a], [b], 16, (1/0);": {16},
	} {
		in := parseInstruction(t, text)
		var got []uint64
		ast.Inspect(in, func(n ast.Node) bool {
			e, _ := n.(ast.Expr)
			if bits, ok := in.Immediate(e); ok {
				got = append(got, bits)
			}
			return true
		})
		if !slices.Equal(got, want) {
			t.Errorf("%s has the immediates %#x, want %#x", text, got, want)
		}
	}
}

func TestAccessesCountOnlyWhatIsAccessed(t *testing.T) {
	type size struct {
		bytes, align, limit int
		skipped             uint64
	}
	const none = isa.NoOperand
	for text, want := range map[string]size{
		"ld.global.v4.u32 {a,b,c,d}, [p];":              {16, 16, none, 0},
		"ld.global.v4.u32 {_,b,_,_}, [p];":              {4, 16, none, 0xff0f},
		"st.global.v4.b64 [p], {a,b,c,_};":              {24, 32, none, 0xff000000},
		"atom.global.add.v2.f32 {_,b}, [p], {c,d};":     {8, 8, none, 0},
		"cp.async.cg.shared.global [s], [p], 16, q;":    {16, 16, 3, 0},
		"cp.async.cg.shared.global [s], [p], 16, !q;":   {16, 16, 3, 0},
		"cp.async.cg.shared.global [s], [p], 16, 5;":    {5, 16, none, 0},
		"ldmatrix.sync.aligned.m8n8.x2.b16 {a,_}, [p];": {16, 16, none, 0},
	} {
		accesses := slices.Collect(parseInstruction(t, text).Accesses())
		a := accesses[len(accesses)-1]
		if got := (size{a.Bytes, a.Align, a.LimitOperand, a.Skipped}); got != want {
			t.Errorf("%s accesses %+v, want %+v", text, got, want)
		}
	}
}

func ExampleInstruction_Immediate() {
	in, _ := parser.ParseInstruction("st.global.v2.f32 [p], {x, 1.5};")
	bits, _ := in.Immediate(in.Operands[1].(*ast.Vector).Elems[1])
	fmt.Printf("%d elements, the last %#x\n", in.VectorLength(), bits)
	// Output: 2 elements, the last 0x3fc00000
}
