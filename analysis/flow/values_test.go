package flow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// lastResult returns the value that the last instruction writes to its first operand.
func lastResult(f *flow.Function) flow.Value {
	in := &f.Graph.Instructions[len(f.Graph.Instructions)-1]
	return f.Values().Of(f.Chains().Written(in, 0))
}

func TestValues(t *testing.T) {
	const prefix = `.shared .align 16 .b8 tile[1024];
		.shared .align 16 .b8 other[16]; .global .align 4 .b8 far[8]; .const .align 4 .b8 table[8];
		.extern .func (.param .u32 r) next();
		.entry k(.param .u32 n, .param .u64 g, .param .u64 .ptr .global .align 16 aligned) {
		.reg .v2 .b32 v; .reg .b16 h; .reg .b128 q; .param .u32 result;
		.local .align 8 .b8 stack[32];
		.reg .b32 t, a, b, u; .reg .b64 d, e; .reg .pred p;
		mov.u32 t, %tid.x; ld.param.u32 u, [n];`
	for _, test := range []struct {
		code, want string
		spread     isa.Spread
	}{
		{"mov.b32 a, 6; mul.lo.s32 a, a, 7", "42", isa.PerCTA},
		{"mov.u32 a, tile; mad.lo.s32 a, t, 4, a; add.s32 a, a, 8", "tile + 8 + 4*tid.x", isa.PerThread},
		{"cvta.shared.u64 d, tile; mul.wide.u32 e, t, 16; add.s64 d, d, e; cvta.to.shared.u64 d, d", "tile + 16*tid.x", isa.PerThread},
		{"add.s32 a, u, t; ld.param.u32 b, [n]; sub.s32 a, a, b", "tid.x", isa.PerThread},
		{"shl.b32 a, u, 4; or.b32 a, a, 3", "3 + 16*?", isa.PerCTA},
		{"mov.u32 a, tile; add.s32 a, a, 127; and.b32 a, a, -128", "tile + 128*?", isa.PerCTA},
		{"mov.b32 a, 4; L: add.s32 a, a, 8; setp.lt.s32 p, a, u; @p bra L; mov.b32 a, a", "12 + 8*?", isa.PerCTA},
		{"mov.b32 a, 4; L: add.s32 a, a, 8; setp.lt.s32 p, a, t; @p bra L; mov.b32 a, a", "12 + 8*?", isa.PerThread},
		{"mov.b32 a, t; mov.u32 b, %ntid.x; L: add.s32 a, a, b; setp.lt.s32 p, u, 0; @p bra L; sub.s32 a, a, t", "f(tid) + ?", isa.PerCTA},
		{"mov.b32 a, 1; setp.eq.s32 p, t, 0; @p bra L; mov.b32 a, 3; L: mov.b32 a, a", "1 + 2*?", isa.PerThread},
		{"shr.u32 a, t, 5; shfl.sync.idx.b32 a, a, 0, 31, -1", "?", isa.PerWarp},
		{"shfl.sync.idx.b32 a, t, 0, 31, 1", "?", isa.PerThread},
		{"shfl.sync.idx.b32 a, t, t, 31, -1", "?", isa.PerThread},
		{"shfl.sync.idx.b32 a, t, 0, 0x101f, -1", "?", isa.PerThread},
		{"shfl.sync.idx.b32 a, t, 0, u, -1", "?", isa.PerThread},
		{"shfl.sync.bfly.b32 a, t, 1, 31, -1", "?", isa.PerThread},
		{"shfl.sync.bfly.b32 a, u, 1, 31, -1", "?", isa.PerWarp},
		{"activemask.b32 a", "?", isa.PerThread},
		{"setp.eq.s32 p, t, u; bar.red.popc.u32 a, 0, p", "?", isa.PerWarp},
		{"setp.eq.s32 p, t, u; vote.sync.ballot.b32 a, p, -1", "?", isa.PerWarp},
		{"setp.eq.s32 p, t, u; vote.sync.ballot.b32 a, p, u", "?", isa.PerThread},
		{"ld.param.u64 d, [g]; ld.global.b32 a, [d]", "?", isa.PerThread},
		{"ld.param.u64 d, [g]; ld.global.nc.b32 a, [d]", "?", isa.PerCTA},
		{"ld.const.b32 a, [u]", "?", isa.PerCTA},
		{"ld.const.b32 a, [t]", "?", isa.PerThread},
		{"mov.u32 a, tile; add.s32 a, a, t; cvt.u64.u32 d, a", "tile + tid.x", isa.PerThread},
		{"mov.u32 a, tile; add.s32 a, a, u; cvt.u64.u32 d, a", "tile + ?", isa.PerCTA},
		{"shl.b32 a, u, 10; add.s32 a, a, t; cvt.s64.s32 d, a", "tid.x + 1024*?", isa.PerThread},
		{"add.s32 a, u, t; cvt.s64.s32 d, a", "?", isa.PerThread},
		{"div.u32 a, 8, t", "?", isa.PerThread},
		{"add.s32 a, t, 1; div.u32 a, 8, a", "f(tid)", isa.PerThread},
		{"div.u32 a, 8, 0", "?", isa.PerCTA},
		{"mov.f32 a, 1.0", "1065353216", isa.PerCTA},
		{"setp.eq.s32 p, u, 0; @p mov.b32 a, 1; mov.b32 a, a", "1 + ?", isa.PerThread},
		{"ld.param.u64 e, [g]; cvta.shared.u64 d, e; cvta.to.shared.u64 d, d; sub.s64 d, d, e", "0", isa.PerCTA},
		{"ld.param.u64 e, [g]; cvta.to.global.u64 d, e; sub.s64 d, d, e", "0", isa.PerCTA},
		{"cvta.shared.u64 d, tile; isspacep.shared p, d", "-1", isa.PerCTA},
		{"cvta.shared.u64 d, tile+0x1000000; isspacep.shared p, d", "?", isa.PerCTA},
		{"cvta.shared.u64 d, tile+-1; isspacep.shared p, d", "?", isa.PerCTA},
		{"cvta.shared.u64 d, tile; cvt.u32.u64 a, d; isspacep.shared p, a", "?", isa.PerCTA},
		{"mov.u64 d, tile; isspacep.shared p, d", "?", isa.PerCTA},
		{"cvta.shared.u64 d, tile; ld.param.u64 e, [g]; add.s64 d, d, e; isspacep.shared p, d", "?", isa.PerCTA},
		{"cvta.param.u64 d, g; isspacep.global p, d", "?", isa.PerCTA},
		{"cvta.param.u64 d, g; isspacep.local p, d", "0", isa.PerCTA},
		{"cvta.local.u64 d, stack; ld.b32 a, [d]", "?", isa.PerThread},
		{"sub.s32 a, t, 8; cvt.s64.s32 d, a", "-8 + tid.x", isa.PerThread},
		{"sub.s32 a, t, 8; cvt.u64.u32 d, a", "f(tid)", isa.PerThread},
		{"ld.param.u64 d, [aligned]", "16*?", isa.PerCTA},
		{"ld.param.u32 a, [aligned+4]", "?", isa.PerCTA},
		{"ld.param.v2.u32 v, [aligned]; mov.b32 a, v.y", "?", isa.PerCTA},
		{"mov.u32 a, aligned; add.u32 a, a, u; ld.param.u64 d, [a]", "?", isa.PerCTA},
		{"mov.u32 a, aligned; add.u32 a, a, t; ld.param.u64 d, [a]", "?", isa.PerThread},
		{"mov.u32 a, 8; ld.param.u64 d, [a]", "?", isa.PerCTA},
		{"ld.param.u64 e, [g]; cvta.to.shared.u64 d, e; sub.u64 d, e, d; neg.s64 d, d; cvta.shared.u64 d, d; isspacep.shared p, d", "?", isa.PerCTA},
		{"call (result), next; ld.param.u32 a, [result]", "?", isa.PerThread},
		{"call (result), next; ld.param.u32 a, [result]; call (result), next; ld.param.u32 b, [result]; sub.u32 a, a, b", "?", isa.PerThread},
		{"ld.param.v2.u32 {_, a}, [g]; ld.param.s32 b, [g+4]; sub.u32 a, a, b", "0", isa.PerCTA},
		{"mov.u32 a, tile; mov.u32 b, other; add.u32 a, a, b", "16*?", isa.PerCTA},
		{"mov.u32 a, tile; mov.u32 b, other; sub.u32 a, a, b", "?", isa.PerCTA},
		{"mov.u32 a, tile+8; mov.u32 b, tile; sub.u32 a, a, b", "8", isa.PerCTA},
		{"mov.u32 a, tile; mov.u32 b, other; setp.eq.u32 p, a, b", "?", isa.PerCTA},
		{"mov.u64 d, tile; cvta.shared.u64 e, d; sub.u64 d, d, e", "?", isa.PerCTA},
		{"mov.u64 d, tile; cvta.shared.u64 e, d; setp.eq.u64 p, d, e", "?", isa.PerCTA},
		{"mov.u64 d, tile; cvta.shared.u64 e, d; setp.eq.u32 p, u, 0; selp.b64 d, d, e, p", "16*?", isa.PerCTA},
		{"mov.u64 d, tile; cvta.local.u64 d, d", "?", isa.PerThread},
		{"cvta.shared.u64 d, tile; cvta.shared.u64 d, d", "?", isa.PerCTA},
		{"cvta.global.u64 d, far; cvta.global.u64 d, d", "far", isa.PerCTA},
		{"ld.param.u64 d, [g]; cvta.local.u64 d, d; cvta.shared.u64 e, tile; add.u64 d, d, e", "?", isa.PerThread},
		{"mov.u32 a, tile; and.b32 a, a, -0x100000", "1048576*?", isa.PerCTA},
		{"mov.u32 a, tile; or.b32 a, a, -128", "16*?", isa.PerCTA},
		{"mov.u32 a, tile; and.b32 a, a, 0x70", "16*?", isa.PerCTA},
		{"mov.u32 a, tile+0x7fffffff; cvt.s64.s32 d, a", "tile + 15 + 16*?", isa.PerCTA},
		{"mov.u32 a, tile+32; cvt.u64.u16 d, a", "16*?", isa.PerCTA},
		{"mov.u64 d, far; cvt.u64.u32 d, d", "far + 4*?", isa.PerCTA},
		{"cvta.shared.u64 d, tile; cvt.u64.u32 d, d", "tile + 16*?", isa.PerCTA},
		{"cvta.global.u64 d, far; isspacep.global p, d", "-1", isa.PerCTA},
		{"cvta.global.u64 d, far+8; isspacep.global p, d", "?", isa.PerCTA},
		{"cvta.const.u64 d, table; isspacep.global p, d", "?", isa.PerCTA},
		{"cvta.const.u64 d, table; isspacep.shared p, d", "0", isa.PerCTA},
		{"cvta.shared.u64 d, tile; mul.wide.u32 e, t, 0x10000000; add.u64 d, d, e; isspacep.shared p, d", "?", isa.PerThread},
		{"mov.u32 a, tile+4; mapa.shared::cluster.u32 a, a, u", "4 + 16*?", isa.PerCTA},
		{"mov.b32 v.x, 1; mov.b32 v.y, 2; mov.b64 d, v", "?", isa.PerCTA},
		{"mov.b64 d, 5; mov.b64 v, d; mov.b32 a, v.y", "?", isa.PerCTA},
		{"mov.b128 q, {0, 1}; mov.b128 {_, d}, q", "?", isa.PerCTA},
		{"add.cc.u32 a, 1, 2; addc.u32 a, 0, 0", "?", isa.PerCTA},
		{"add.u16x2 a, u, u; sub.u32 a, a, u", "?", isa.PerCTA},
		{"add.f32 a, 1.0, 1.0", "?", isa.PerCTA},
		{"selp.f32 a, 1.0, 2.0, 1", "1065353216", isa.PerCTA},
		{"setp.lt.f32 p, 1.0, 2.0", "?", isa.PerCTA},
		{"setp.lt.and.s32 p, 1, 2, 0", "?", isa.PerCTA},
		{"shfl.sync.idx.b32 a|p, t, 0, 31, -1; mov.pred p, p", "?", isa.PerThread},
		{"bfe.u32 a, 0xff0, 4, 0", "?", isa.PerCTA},
		{"bfe.u32 a, 0xff0, u, 4", "?", isa.PerCTA},
		{"bfe.u32 a, 0xff0, 30, 4", "?", isa.PerCTA},
		{"mov.b32 b, -4; bfi.b32 a, 1, 0, b, 4", "?", isa.PerCTA},
		{"setp.eq.u32 p, t, 0; selp.b32 a, 3, 3, p", "3", isa.PerCTA},
		{"add.u32 a, t, 1; cvt.u16.u32 h, a; shl.b16 h, h, 8; div.u16 h, 8, h", "?", isa.PerThread},
		{"setp.eq.u32 p, 1, 1", "-1", isa.PerCTA},
		{"setp.lt.u32 p, 0, 1", "-1", isa.PerCTA},
		{"mov.u32 a, n; add.u32 a, a, t; ld.param.u32 b, [a]; ld.param.u32 a, [a]; sub.u32 a, a, b", "?", isa.PerThread},
		{"setp.eq.s32 p, t, u; barrier.red.popc.u32 a, 0, p", "?", isa.PerWarp},
		{"movmatrix.sync.aligned.m8n8.trans.b16 a, u", "?", isa.PerThread},
		{"and.b32 a, 0, t", "0", isa.PerCTA},
		{"or.b32 a, -1, u", "-1", isa.PerCTA},
		{"and.b32 a, -1, t", "tid.x", isa.PerThread},
		{"xor.b32 a, t, 0", "tid.x", isa.PerThread},
		{"xor.b32 a, t, -1", "-1 + -1*tid.x", isa.PerThread},
		{"shl.b32 a, u, 12; or.b32 a, t, a", "f(tid) + 4096*?", isa.PerThread},
		{"setp.eq.u32 p, u, 1; selp.u32 a, 0, 0, p; shl.b32 b, u, 4; or.b32 b, b, 1; setp.eq.u32 p, b, u", "?", isa.PerCTA},
		{"mov.b32 a, t;" + strings.Repeat("shr.u32 a, a, 1;", 64) + "shl.b32 b, u, 12; add.u32 b, b, 4; or.b32 a, b, a", "?", isa.PerThread},
		{"mov.b32 a, 0; mov.b32 b, 0; mov.b64 d, 0; mov.b64 e, 0; L: add.u32 a, a, 1; cvt.u32.u64 b, e; setp.lt.u32 p, b, u;" +
			"mov.b64 e, d; cvt.u64.u32 d, t; @p bra L; add.u32 a, a, 0", "1 + ?", isa.PerThread},
		{"setp.eq.u32 p, u, 0; mov.u32 a, tile; mov.u32 b, other; selp.b32 a, a, b, p", "16*?", isa.PerCTA},
		{"setp.eq.u32 p, u, 0; mov.u32 a, tile; add.u32 b, a, 32; selp.b32 a, a, b, p", "tile + 16*?", isa.PerCTA},
		{"mov.u32 a, tile; add.u32 b, t, -2048; and.b32 a, a, b", "16*?", isa.PerThread},
		{"shl.b32 a, u, 4; add.u32 a, a, 1; or.b32 a, a, -4", "13 + 16*?", isa.PerCTA},
		{"shl.b32 a, u, 4; add.u32 a, a, 7; and.b32 a, a, -4", "4 + 16*?", isa.PerCTA},
		{"mov.b128 q, 1; mov.b128 q, q", "?", isa.PerCTA},
		{"mov.u32 a, stack; cvt.u64.u32 d, a", "stack", isa.PerThread},
		{"mov.u32 a, tile; shl.b32 b, t, 4; sub.u32 a, a, b; cvt.u64.u32 d, a", "tile + 16*?", isa.PerThread},
		{"cvt.u16.u32 h, t; sub.u16 h, 0, h; shl.b16 h, h, 6; cvt.s32.s16 a, h", "f(tid)", isa.PerThread},
		{"mov.b32 a, t; mov.b64 d, 0; L: add.u64 d, d, 8; setp.eq.u32 p, u, 1; @p bra L; bra E; X: mov.u64 d, 1; bra E; E: mov.b64 d, d", "8 + 8*?", isa.PerCTA},
		{"mov.u32 a, %tid.w", "?", isa.PerThread},
		{"mov.u32 a, %ctaid.x", "?", isa.PerCTA},
		{"mov.b32 a, t;" + strings.Repeat("shr.u32 a, a, 1;", 70) + "mov.b32 a, a", "?", isa.PerThread},
		{"mov.b32 a, t;" + strings.Repeat("shr.u32 a, a, 1;", 64) + "add.u32 a, a, t", "?", isa.PerThread},
		{"mov.b32 a, t;" + strings.Repeat("shr.u32 a, a, 1;", 64) + "mul.lo.u32 a, a, 3", "?", isa.PerThread},
		{"mov.b32 a, t;" + strings.Repeat("shr.u32 a, a, 1;", 64) + "setp.eq.u32 p, t, 0; selp.b32 a, a, 1, p", "?", isa.PerThread},
		{"mov.b32 a, t;" + strings.Repeat("xor.b32 a, a, -7;", 64) + "cvt.u64.u32 d, a", "?", isa.PerThread},
		{"mov.b32 a, 0; L: setp.eq.u32 p, t, 0; @p bra M; M: add.u32 a, a, 1; setp.lt.u32 p, a, u; @p bra L; mov.b32 a, a", "1 + ?", isa.PerCTA},
		{"mov.b32 a, 0; L: add.u32 a, a, 1; mov.b32 b, 7; setp.lt.u32 p, a, t; @p bra L; mov.b32 b, b", "7", isa.PerCTA},
		{"mov.b32 a, -2; mul.wide.u32 d, a, 2", "8589934588", isa.PerCTA},
		{"ld.param.u64 d, [g]; or.b64 d, d, 1", "1 + 2*?", isa.PerCTA},
		{"mov.u32 a, %clock", "?", isa.PerThread},
		{"cvta.shared.u64 d, tile; isspacep.global p, d", "0", isa.PerCTA},
		{"mov.b64 d, 0x500000007; mov.b64 {_, a}, d", "5", isa.PerCTA},
	} {
		t.Run("", func(t *testing.T) {
			f := lastFunction(t, prefix+test.code+";}")
			if got := lastResult(f); got.String() != test.want || got.Spread() != test.spread {
				t.Errorf("%s:\ngot %v %s, want %s %s", test.code, got, got.Spread(), test.want, test.spread)
			}
		})
	}
}

// A pass that folded any of these comparisons would delete code that can run.
func TestComparisonsThatAreNotConstant(t *testing.T) {
	for _, code := range []string{
		"cvt.u64.u32 d, u; cvt.s64.s32 e, u",
		"cvt.s64.s16 d, u; cvt.s64.s32 e, u",
		"cvt.u64.u32 d, u; add.u64 d, d, 1; add.u32 a, u, 1; cvt.u64.u32 e, a",
		"ld.param.u64 d, [g]; cvta.to.shared.u64 e, d",
		"mov.u64 d, 0; cvta.shared.u64 e, d",
		"mov.u64 d, tile; cvta.shared.u64 e, d; shr.u64 d, d, 1; shr.u64 e, e, 1",
		"mov.u32 a, %smid; mov.u32 b, %smid; cvt.u64.u32 d, a; cvt.u64.u32 e, b",
		"mov.u64 d, %clock64; mov.u64 e, %clock64",
		"mov.u64 outside, 1; call f; mov.u64 d, outside; mov.u64 e, 1",
		"cvt.u64.u32 d, %tid.x; cvt.u64.u32 e, %tid.y; shl.b64 d, d, 63; shl.b64 e, e, 63",
		"cvt.u64.u32 d, %tid.x; cvt.u64.u32 e, %tid.y;" + strings.Repeat("add.u64 d, d, d; add.u64 e, e, e;", 62) + "add.u64 d, d, d; add.u64 e, e, e",
		"ld.param.u64 d, [g]; ld.u64 e, [d]; shl.b64 d, d, 63; shl.b64 e, e, 63",
		"ld.param.s32 d, [n]; ld.param.u32 e, [n]",
		"setp.eq.u32 p, u, 0; @p mov.u64 d, 1; mov.u64 e, 1",
		"ld.param.u64 d, [g]; ld.u64 e, [d];" + strings.Repeat("add.u64 d, d, d; add.u64 e, e, e;", 62) + "add.u64 d, d, d; add.u64 e, e, e",
	} {
		f := lastFunction(t, `.version 2.3 .target sm_20 .address_size 64
			.reg .b64 outside; .shared .b8 tile[8]; .func f() {}
			.entry k(.param .u32 n, .param .u64 g) { .reg .b32 a, b, u; .reg .b64 d, e; .reg .pred p;
			ld.param.u32 u, [n];`+code+"; setp.eq.u64 p, d, e; }")
		if n, ok := lastResult(f).Constant(); ok {
			t.Errorf("after %s, d == e is always %d", code, n)
		}
	}
}

func TestValuesOfOtherPlaces(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{".entry k() .reqntid 64, 1 { .reg .b32 a; mov.u32 a, %ntid.x; }", "64 per CTA [64, 64] true"},
		{".entry k() .reqntid 64, 1 { .reg .b32 a; mov.u32 a, %tid.x; }", "tid.x per thread [0, 63] true"},
		{".entry k() .reqntid 64, 1 { .reg .b32 a; mov.u32 a, %tid.y; }", "0 per CTA [0, 0] true"},
		{".entry k() .maxntid 16, 2 { .reg .b32 a; mov.u32 a, %ntid.z; }", "f(tid) per CTA [1, 32] true"},
		{".entry k() { .reg .b32 a; mov.u32 a, %tid.x; shl.b32 a, a, 22; add.u32 a, a, a; }", "8388608*tid.x per thread [-9223372036854775808, 9223372036854775807] false"},
		{".entry k() { .reg .b16 h; mov.u16 h, %tid.x; shl.b16 h, h, 6; }", "64*tid.x per thread [0, 65472] false"},
		{".entry k() { .reg .b64 d; cvt.u64.u32 d, %tid.x; shl.b64 d, d, 22; shl.b64 d, d, 1; }",
			"8388608*tid.x per thread [-9223372036854775808, 9223372036854775807] false"},
		{".func f(.param .u32 n) { .reg .b32 a; .reg .b64 d; mov.u32 a, n; cvt.u64.u32 d, a; }", "n + 4*? per thread [0, 0] true"},
		{".func f(.param .u32 n) { .reg .b32 a; ld.param.u32 a, [n]; }", "? per thread [0, 0] true"},
		{".func f(.reg .u32 n) { .reg .b32 a; add.u32 a, n, 1; }", "1 + ? per thread [1, 1] true"},
		{".entry k() { .reg .b32 a; ret; mov.u32 a, 1; }", "? per thread [0, 0] false"},
	} {
		f := lastFunction(t, test.text)
		value := lastResult(f)
		low, high, bounded := value.Range()
		_, isConstant := value.Constant()
		if got := fmt.Sprintf("%v %s [%d, %d] %v", value, value.Spread(), low, high, bounded); got != test.want || isConstant && !bounded {
			t.Errorf("%s\ngot %s, want %s", test.text, got, test.want)
		}
	}
}

// Range and a Sample must agree on every operation, whether its operands are natural numbers or not.
func TestRangesHoldInEveryThread(t *testing.T) {
	sample, bounded := flow.NewSample(64, 1, 1), 0
	operands := []string{"t", "negative", "huge", "5", "-5"}
	for op := range strings.FieldsSeq("and.b32 or.b32 xor.b32 min.s32 max.u32 shr.s32 shr.u32 div.s32 div.u32 rem.s32") {
		for _, a := range operands {
			for _, b := range operands {
				code := fmt.Sprintf("%s r, %s, %s;", op, a, b)
				f := lastFunction(t, `.entry k() .reqntid 64 { .reg .b32 r, t, negative, huge; mov.u32 t, %tid.x;
					sub.s32 negative, t, 40; mul.lo.s32 huge, t, 0x7000001; add.s32 t, t, 1;`+code+"}")
				value := f.Values().Of(f.Chains().Written(&f.Graph.Instructions[4], 0))
				low, high, ok := value.Range()
				for thread := 0; ok && thread < 64; thread++ {
					if n := sample.Column(value).At(thread); n < low || n > high {
						t.Fatalf("%s gives %d in thread %d, outside [%d, %d]", code, n, thread, low, high)
					}
				}
				if ok && low < high {
					bounded++
				}
			}
		}
	}
	if bounded < 30 {
		t.Errorf("only %d results have a range", bounded)
	}
}

func TestSpaces(t *testing.T) {
	for code, want := range map[string]string{
		"cvta.shared.u64 d, e; add.u64 d, d, 8":                                       ".shared true",
		"cvta.shared.u64 d, e; add.u64 d, 8, d":                                       ".shared true",
		"cvta.to.global.u64 d, e; add.u64 d, e, d":                                    ".global false",
		"cvta.shared.u64 d, e; add.u64 d, d, d":                                       " false",
		"cvta.shared.u64 d, e; mul.lo.u64 d, d, 3":                                    " false",
		"cvta.shared.u64 d, e; and.b64 d, d, -64":                                     ".shared true",
		"cvta.shared.u64 d, e; cvta.local.u64 e, e; selp.b64 d, d, e, p":              " false",
		"cvta.shared.u64 d, e; cvta.to.shared.u64 e, e; selp.b64 d, d, e, p":          " false",
		"cvta.shared.u64 d, e; add.u64 e, d, 8; selp.b64 d, d, e, p":                  ".shared true",
		"cvta.shared.u64 d, e; mapa.u64 d, d, 1":                                      ".shared true",
		"cvta.to.shared.u64 d, e; cvt.u32.u64 r, d; cvt.u64.u32 d, r":                 ".shared false",
		"cvta.to.shared.u64 d, e; cvt.u32.u64 r, d; mapa.shared::cluster.u32 r, r, 1": ".shared false",
	} {
		f := lastFunction(t, ".entry k() { .reg .b64 d, e; .reg .b32 r; .reg .pred p; "+code+"; }")
		space, generic := lastResult(f).Space()
		if got := fmt.Sprint(space, " ", generic); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

// The first block can be a loop's header, and then the start of the function is one of the ways into it.
func TestALoopAtTheEntry(t *testing.T) {
	f := lastFunction(t, ".func f(.reg .u32 n) { .reg .pred p; L: add.u32 n, n, 4; @!p bra L; ret; }")
	values := f.Values()
	got := fmt.Sprint(values.Operand(&f.Graph.Instructions[0], 1).Spread(), ", ", values.Guard(&f.Graph.Instructions[2]))
	if want := "per thread, -1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOperandsThatAreNoRegister(t *testing.T) {
	f := lastFunction(t, ".entry k() { .reg .b32 a; .reg .b16 h; add.s16 h, h, 0xffff; st.local.v2.b32 [16], {a, a}; }")
	add, store, values := &f.Graph.Instructions[0], &f.Graph.Instructions[1], f.Values()
	got := fmt.Sprint(values.Operand(add, 2), values.Operand(store, 0), values.Operand(store, 1), values.Operand(add, 3), values.Operand(add, -1))
	if want := "-1 16 ? ? ?"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	chains, none := f.Chains(), f.Chains().Guard(add)
	got = fmt.Sprint(chains.Register(none), chains.Writer(none) == nil, chains.OnEntry(none), chains.Inputs(none), chains.Writers(none), chains.Readers(none))
	if want := "-1 true false [] [] []"; got != want || chains.Read(add, 0) != flow.NoDef || values.Of(none) != (flow.Value{}) {
		t.Errorf("NoDef has %s, want %s", got, want)
	}
}

func TestTrips(t *testing.T) {
	f := lastFunction(t, `.entry k(.param .u32 n) { .reg .b32 i, j, a, u; .reg .pred p;
		ld.param.u32 u, [n]; mov.b32 i, 128;
		outer: mov.b32 j, 1;
		inner: add.s32 a, i, j; mul.lo.s32 j, j, 3; setp.lt.s32 p, j, u; @p bra inner;
		add.s32 a, j, 0; shr.u32 i, i, 1; setp.ne.s32 p, i, 0; @p bra outer; }`)
	at := func(v *flow.Values, index int) string {
		return v.Of(f.Chains().Written(&f.Graph.Instructions[index], 0)).String()
	}
	first, outer, inner := f.Values().FirstTrip(), f.Loops()[0], f.Loops()[1]
	got := []string{at(first, 3), at(first.NextTrip(inner).NextTrip(inner), 3), at(first.NextTrip(outer), 3), at(first.NextTrip(nil), 7)}
	if want := []string{"129", "137", "65", "3 + 2*?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// Each trip of this loop moves a value one register on, so it would take a pass for each.
func TestValuesOfALongRotation(t *testing.T) {
	var before, loop strings.Builder
	for i := range 40 {
		fmt.Fprintf(&before, "mov.b32 %%r%d, 0;", i)
		fmt.Fprintf(&loop, "mov.b32 %%r%d, %%r%d;", i, i+1)
	}
	f := lastFunction(t, ".entry k() { .reg .b32 %r<41>; mov.u32 %r40, %tid.x;"+before.String()+"L:"+loop.String()+"bra L; }")
	if got := f.Values().Operand(&f.Graph.Instructions[41], 1); got.Spread() != isa.PerThread || got.Rest().ID == 0 {
		t.Errorf("got %v", got)
	}
}

func TestAnUnknownInstructionMayDifferBetweenThreads(t *testing.T) {
	m, err := parser.ParseString("test.ptx", header+".entry k() { .reg .b32 a; frobnicate.b32 a, 1; }", parser.Lenient())
	if err != nil {
		t.Fatal(err)
	}
	graph, err := analysis.New(m).CFG(slices.Collect(m.Kernels())[0])
	if err != nil {
		t.Fatal(err)
	}
	f := flow.New(graph)
	if got := f.Values().Of(f.Chains().Written(&graph.Instructions[0], 0)).Spread(); got != isa.PerThread {
		t.Errorf("got %s", got)
	}
}
