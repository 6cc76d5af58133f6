package isa_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestTypeBits(t *testing.T) {
	for typ, want := range map[isa.Type]int{
		isa.Pred: 1, isa.B128: 128, isa.F16x2: 32, isa.Bf16: 16, isa.Tf32: 32, isa.U8x4: 32, isa.S4: 4, isa.Texref: 0,
		isa.E2m1: 4, isa.E2m1x2: 8, isa.E2m1p4x4: 32, isa.E3m2x2: 16, isa.E4m3x4: 32, isa.Ue8m0x2: 16, isa.S2f6x2: 16,
	} {
		if got := typ.Bits(); got != want {
			t.Errorf("%s has %d bits, want %d", typ, got, want)
		}
	}
}

func TestTargetIncludes(t *testing.T) {
	for _, c := range []struct {
		module, feature string
		want            bool
	}{
		{"sm_90", "sm_80", true}, {"sm_75", "sm_80", false}, {"sm_90a", "sm_90", true},
		{"sm_90", "sm_90a", false}, {"sm_100a", "sm_90a", false}, {"sm_101a", "sm_110a", true},
		{"sm_103a", "sm_100f", true}, {"sm_103", "sm_100f", false}, {"sm_100f", "sm_103f", false}, {"sm_120f", "sm_100f", false},
	} {
		module, _ := isa.ParseTarget(c.module)
		feature, _ := isa.ParseTarget(c.feature)
		if got := module.Includes(feature); got != c.want {
			t.Errorf("%s includes %s: %v", c.module, c.feature, got)
		}
	}
}

func TestMnemonic(t *testing.T) {
	m := isa.Mnemonic("cp.async.bulk.global.shared::cta.bulk_group")
	got := fmt.Sprint(m.Op(), slices.Collect(m.Modifiers()), slices.Collect(m.Spaces()), m.Has(isa.BulkGroup), m.Has(".shared"))
	if want := "cp.async.bulk[.global .shared::cta .bulk_group] [.global .shared::cta] true false"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryInstructionHasASummary(t *testing.T) {
	for op := range isa.Ops() {
		if op.Summary() == "" {
			t.Errorf("ptx.peg has no comment that starts with %q", op+": ")
		}
	}
}

func ExampleOp_Forms() {
	for _, form := range isa.OpLop3.Forms() {
		fmt.Println(form, form.Syntax())
	}
	// Output:
	// Lop3 lop3.b32 d, a, b, c, lut;
	// Lop3Pred lop3.boolOp.b32 d|p, a, b, c, lut, q;
}

func ExampleResolve() {
	variant, _ := isa.Resolve("mul.wide.s16", []isa.Shape{isa.ShapeReg, isa.ShapeReg, isa.ShapeImm})
	for _, operand := range variant.Operands {
		fmt.Println(operand.Name, operand.Types, operand.Role == isa.RoleWritten)
	}
	_, err := isa.Resolve("mul.wide.s16", nil)
	fmt.Println(err)
	// Output:
	// D [.s32] true
	// A [.s16] false
	// B [.s16] false
	// `mul.wide` takes 3 operands, but has 0
}
