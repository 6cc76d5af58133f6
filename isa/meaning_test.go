package isa_test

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
)

func parse(t *testing.T, text string) *ast.Instruction {
	t.Helper()
	in, err := parser.ParseInstruction(text, parser.Lenient())
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// stated returns the fields of a struct that say something, as "Control=branch Target=0".
func stated(value any, operands ...string) string {
	var parts []string
	for field, v := range reflect.ValueOf(value).Fields() {
		switch isOperand := slices.Contains(operands, field.Name); {
		case !field.IsExported(), isOperand && v.Int() == isa.NoOperand, !isOperand && v.IsZero():
		case v.Kind() == reflect.Bool:
			parts = append(parts, field.Name)
		default:
			parts = append(parts, fmt.Sprint(field.Name, "=", v))
		}
	}
	return strings.Join(parts, " ")
}

func TestEffects(t *testing.T) {
	for text, want := range map[string]string{
		"add.f32 d, a, b;":                        "Computes=add",
		"add.sat.f32 d, a, b;":                    "",
		"barrier.cluster.arrive.relaxed;":         "SideEffects ArrivesAt=cluster barrier",
		"barrier.cluster.arrive;":                 "SideEffects ArrivesAt=cluster barrier Releases",
		"cp.async.mbarrier.arrive.noinc.b64 [a];": "SideEffects SignalsAfter=small copies",
		"mbarrier.complete_tx.b64 [a], 16;":       "SideEffects CompletesBytes=1",
		"mbarrier.arrive_drop.b64 _, [a];":        "SideEffects ArrivesAt=mbarrier DropsArrivals Releases Result=per read",
		"atom.acq_rel.gpu.inc.u32 d, [a], b;":     "SideEffects Releases Acquires Combines=increment Result=per read",
		"tcgen05.shift.cta_group::2.down [tm];":   "SideEffects InvolvesPeers Starts=tensor work",
		"add.sat.s32 d, a, b;":                    "",
		"mad.wide.s32 d, a, b, c;":                "Computes=mul add",
		"add.cc.u32 d, a, b;":                     "WritesCarry Computes=add",
		"addc.u32 d, a, b;":                       "ReadsCarry Computes=add with carry",
		"madc.hi.cc.u32 d, a, b, c;":              "ReadsCarry WritesCarry",
		"ld.global.u32 d, [a];":                   "",
		"ld.volatile.u32 d, [a];":                 "SideEffects",
		"ld.acquire.gpu.u32 d, [a];":              "SideEffects Acquires",
		"st.u32 [a], b;":                          "SideEffects",
		"bra.uni done;":                           "SideEffects Control=branch Target=0",
		"brx.idx i, table;":                       "SideEffects Control=indexed branch Target=1",
		"call (r), f, (a);":                       "SideEffects Control=call Target=1 Result=per read",
		"ret;":                                    "SideEffects Control=return ReadsResults",
		"exit;":                                   "SideEffects Control=exit",
		"trap;":                                   "SideEffects Control=trap",
		"barrier.arrive 1, 64;":                   "SideEffects ArrivesAt=CTA barrier Releases",
		"bar.sync 0;":                             "SideEffects Together=warp ArrivesAt=CTA barrier WaitsAt=CTA barrier Releases Acquires",
		"vote.sync.all.pred p, q, m;":             "SideEffects Together=mask Mask=2 Computes=reduce Combines=and Result=per warp",
		"vote.all.pred p, q;":                     "SideEffects Computes=reduce Combines=and Result=per warp",
		"cp.async.wait_all;":                      "SideEffects Commits=small copies WaitsFor=small copies",
		"cp.async.bulk.wait_group.read 1;":        "SideEffects WaitsFor=bulk copies Pending=0 OnlyReads",
		"cp.async.mbarrier.arrive.b64 [a];":       "SideEffects AddsArrival SignalsAfter=small copies",
		"mbarrier.init.shared.b64 [a], 32;":       "SideEffects SetsUp=1",
		"fence.proxy.async;":                      "SideEffects Fences=async proxy",
		"wgmma.fence.sync.aligned;":               "SideEffects Together=warpgroup Fences=warpgroup registers",
		"tcgen05.wait::ld.sync.aligned;":          "SideEffects Together=warp WaitsFor=tensor loads",
		"frobnicate.u32 d, a;":                    "SideEffects Result=per read",
		"prefetch.global.L2 [a];":                 "SideEffects",
		"cvta.to.shared.u64 d, a;":                "Computes=from generic",
		"st.async.release.sys.u32 [a], b;":        "SideEffects Releases Starts=detached work",
		"tcgen05.shift.cta_group::1.down [tm];":   "SideEffects Starts=tensor work",
	} {
		if got := stated(parse(t, text).Effects(), "Target", "Mask", "SetsUp", "ExpectsBytes", "CompletesBytes", "Pending"); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestAccesses(t *testing.T) {
	const mbarrier = "Loads Stores Space=.shared::cluster Object=an mbarrier Bytes=8 Align=8 Atomic"
	for text, want := range map[string][]string{
		"prefetch.global.L2 [a];":                          nil,
		"mov.u64 d, a[1];":                                 nil,
		"ld.global.nc.v4.f32 {a, b, c, d}, [p+16];":        {"Operand=1 Loads Space=.global Bytes=16 Align=16"},
		"st.volatile.u8 a[1], b;":                          {"Operand=0 Stores Bytes=1 Align=1 DataOperand=1 Volatile"},
		"atom.shared.cas.b128 d, [a], b, c;":               {"Operand=1 Loads Stores Space=.shared Bytes=16 Align=16 DataOperand=2 Atomic"},
		"red.global.add.noftz.v8.f16 [a], v;":              {"Operand=0 Loads Stores Space=.global Bytes=16 Align=16 DataOperand=1 Atomic"},
		"ldmatrix.sync.aligned.m8n8.x4.b16 d, [a];":        {"Operand=1 Loads Bytes=16 Align=16 Lanes=32"},
		"mbarrier.test_wait.b64 p, [a], s;":                {"Operand=1 Loads Object=an mbarrier Bytes=8 Align=8 Atomic"},
		"suld.b.1d.v2.b16.trap d, [s, {x}];":               {"Operand=1 Loads Space=.global Object=a surface Bytes=4"},
		"tcgen05.st.sync.aligned.32x32b.x1.b32 [tm], {a};": {"Operand=0 Stores Space=tmem DataOperand=1"},
		"cp.async.ca.shared.global [d], [s], 8, n;": {
			"Operand=0 Stores Space=.shared Bytes=8 Align=8 BytesOperand=2 AlignOperand=2",
			"Operand=1 Loads Space=.global Bytes=8 Align=8 BytesOperand=2 AlignOperand=2 LimitOperand=3",
		},
		"cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [d], [s], 4*64, [m];": {
			"Operand=0 Stores Space=.shared::cluster Bytes=256 Align=16 BytesOperand=2 Proxy=async proxy",
			"Operand=1 Loads Space=.global Bytes=256 Align=16 BytesOperand=2 Proxy=async proxy",
			"Operand=3 " + mbarrier,
		},
		"cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [map, {x}], [s];": {
			"Operand=0 Stores Space=.global Object=a tensor Align=64 Proxy=async proxy",
			"Operand=1 Loads Space=.shared::cta Align=128 Proxy=async proxy",
		},
	} {
		var got []string
		for access := range parse(t, text).Accesses() {
			got = append(got, stated(access, "Operand", "BytesOperand", "AlignOperand", "DataOperand", "LimitOperand"))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestAGenericAddressReachesSomeSpaces(t *testing.T) {
	for text, want := range map[string][]isa.Space{
		"ld.u32 d, [a];":                 {isa.Global, isa.Shared, isa.Local, isa.Const},
		"st.u32 [a], b;":                 {isa.Global, isa.Shared, isa.Local},
		"atom.add.u32 d, [a], b;":        {isa.Global, isa.Shared},
		"mbarrier.inval.b64 [a];":        {isa.Shared},
		"ld.shared::cluster.u32 d, [a];": {isa.Shared},
	} {
		access := slices.Collect(parse(t, text).Accesses())[0]
		got := slices.DeleteFunc([]isa.Space{isa.Global, isa.Shared, isa.Local, isa.Const}, func(s isa.Space) bool { return !access.Reaches(s) })
		if !slices.Equal(got, want) {
			t.Errorf("%s reaches %s, want %s", text, got, want)
		}
	}
}

// sharedSlice returns the path of an exported slice that has the same memory in a and b, or "".
func sharedSlice(a, b reflect.Value, path string) string {
	switch a.Kind() {
	case reflect.Slice:
		if a.Len() > 0 && a.Pointer() == b.Pointer() {
			return path
		}
		for i := range a.Len() {
			if found := sharedSlice(a.Index(i), b.Index(i), path); found != "" {
				return found
			}
		}
	case reflect.Struct:
		for field, value := range a.Fields() {
			if found := sharedSlice(value, b.FieldByIndex(field.Index), path+"."+field.Name); found != "" && field.IsExported() {
				return found
			}
		}
	}
	return ""
}

func TestAVariantIsTheCallersOwn(t *testing.T) {
	var hasDeprecations, hasSameFrom, hasLaterValues bool
	for _, c := range cases.Instructions(t) {
		if !c.Valid() {
			continue
		}
		in, err := parser.ParseInstruction(c.Statement)
		if err != nil {
			continue // the case has more than one statement
		}
		first, second := in.Entry().Variant(), in.Entry().Variant()
		if !reflect.DeepEqual(first, second) {
			t.Fatalf("%s has two different variants", c.Statement)
		}
		if path := sharedSlice(reflect.ValueOf(*first), reflect.ValueOf(*second), "Variant"); path != "" {
			t.Fatalf("%s: two callers share %s", c.Statement, path)
		}
		hasDeprecations = hasDeprecations || first.Deprecations != nil
		hasSameFrom = hasSameFrom || first.SameFrom != nil
		hasLaterValues = hasLaterValues || slices.ContainsFunc(first.Operands, func(o isa.OperandRule) bool { return o.LaterValues != nil })
	}
	if !hasDeprecations || !hasSameFrom || !hasLaterValues {
		t.Error("the cases do not reach all of the rare fields")
	}
}

func TestTheFormFollowsAnEdit(t *testing.T) {
	in := parse(t, "mov.u32 a, b;")
	in.Mnemonic, in.Operands[0] = "st.u32", &ast.Address{Base: &ast.Ident{Name: "a"}}
	if in.Form() != isa.FormSt || in.Class() != isa.ClassStore {
		t.Errorf("got the form %s and the class %s", in.Form(), in.Class())
	}
}

// Completion must never shut the way to a valid instruction.
func TestEveryValidMnemonicCanBeCompleted(t *testing.T) {
	seen := map[isa.Mnemonic]bool{}
	for i, c := range cases.Instructions(t) {
		in, err := parser.ParseInstruction(c.Statement)
		if i%5 != 0 || err != nil || !c.Valid() || seen[in.Mnemonic] || in.Entry().Repeated() != "" {
			continue
		}
		seen[in.Mnemonic] = true
		module, _ := parser.ParseString("", c.Text)
		on := isa.Platform{Version: module.Version().Number, Target: module.Target().Arch()}
		so := isa.Mnemonic(in.Op())
		for choice := range in.Entry().Modifiers() {
			if !slices.Contains(so.Next(on), choice.Modifier) {
				t.Errorf("%s: %s cannot follow %s", c.Name, choice.Modifier, so)
			}
			so += isa.Mnemonic(choice.Modifier)
		}
	}
}

func ExampleMnemonic_Next() {
	fmt.Println(isa.Mnemonic("atom.global.relaxed.gpu.inc").Next(isa.Platform{Target: isa.Target{Number: 75}}))
	fmt.Println(isa.Mnemonic("atom.global.relaxed.gpu.inc").Next(isa.Platform{Target: isa.Target{Number: 80}}))
	// Output:
	// [.u32]
	// [.L2::cache_hint .u32]
}

func ExampleAccess() {
	in, _ := parser.ParseInstruction("st.shared.v2.f32 [%r1+8], {%f1, %f2};")
	for access := range in.Accesses() {
		fmt.Println(access.Stores, access.Space, access.Bytes, access.Align)
	}
	// Output: true .shared 8 8
}

func ExampleType() {
	fmt.Println(isa.Bf16x2.Bits(), isa.Bf16x2.Lanes(), isa.Bf16x2.IsFloat(), isa.S8x4.IsSigned(), isa.B32.IsUnsigned())
	// Output: 32 2 true true false
}
