package analysis_test

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

// The offsets and sizes are those that cuobjdump shows.
func TestParams(t *testing.T) {
	const wide = ".u8 a, .align 64 .b8 b[4], .align 256 .b8 c[4]"
	for _, test := range []struct {
		gpu          uint16
		params, want string
	}{
		{90, ".u8 a, .u16 b, .u8 c, .f64 d, .b128 e, .u8 f", "0+1 2+2 4+1 8+8 16+16 32+1 =33"},
		{90, ".u8 a, .align 1 .u64 b, .align 16 .b8 c[3], .f32 d[3]", "0+1 8+8 16+3 20+12 =32"},
		{90, ".u8 a, .align 4 .v4 .f32 b[2]", "0+1 16+32 =48"},
		{90, ".u8 a, .u64 .ptr .global .align 32 b, .u8 c, .u32 .align 16 d", "0+1 8+8 16+1 20+4 =24"},
		{90, ".u8 a, .texref b, .surfref c, .u8 d", "0+1 -1+0 -1+0 4+1 =5"},
		{80, ".u8 a, .texref b", "0+1 -1+0 =4"},
		{90, ".u8 a, .texref b", "0+1 -1+0 =1"},
		{75, wide, "0+1 32+4 160+4 =164"},
		{89, wide, "0+1 32+4 160+4 =164"},
		{90, wide, "0+1 48+4 240+4 =244"},
		{100, wide, "0+1 64+4 256+4 =260"},
		{80, ".align 64 .b8 a[4352]", "32+4352 =4384"},
		{80, ".align 64 .b8 a[4353]", "0+4353 =4353"},
		{90, ".align 128 .b8 a[8000]", "112+8000 =8112"},
	} {
		params := ".param " + strings.ReplaceAll(test.params, ", ", ", .param ")
		p := analysis.New(parse(t, header+".entry k("+params+") { ret; }"))
		kernel := p.Info(analysis.InfoOptions{GPU: isa.Target{Number: test.gpu}}).Kernels[0]
		equal(t, fmt.Sprintf("sm_%d: %s", test.gpu, test.params), layout(kernel), test.want)
	}
}

func layout(kernel analysis.Kernel) (text string) {
	for _, param := range kernel.Params {
		text += fmt.Sprintf("%d+%d ", param.Offset, param.Size)
	}
	return text + fmt.Sprint("=", kernel.ParamBytes)
}

func TestParamsInBody(t *testing.T) {
	old := analysis.New(parse(t, ".version 1.3\n.target sm_10\n.entry k { .param .u8 a; .param .u64 b, c; exit; }"))
	equal(t, "PTX 1.3", layout(kernelInfo(t, old, "k")), "0+1 8+8 16+8 =24")
	current := analysis.New(parse(t, header+".entry k { .param .u8 argument; exit; }"))
	equal(t, "PTX 8.5", layout(kernelInfo(t, current, "k")), "=0")
}

func TestSharedMemory(t *testing.T) {
	got := map[string]int64{}
	for _, kernel := range analysis.New(parseFile(t, "testdata/shared.ptx")).Info(analysis.InfoOptions{}).Kernels {
		got[kernel.Name] = kernel.SharedBytes
	}
	equal(t, "shared bytes", got, map[string]int64{
		"none": 0, "padded": 35, "module_first": 32, "kernel_first": 17, "twice": 24,
		"indirect": 100, "passes_on": 100, "launcher": 0,
	})
}

func TestSharedMemoryThroughRecursion(t *testing.T) {
	p := analysis.New(parse(t, header+`
		.func b(); .func c();
		.func a() { call b; call c; }
		.func b() { call a; }
		.func c() { .shared .b8 s[5]; call b; }
		.entry ka() { call a; } .entry kb() { call b; } .entry kc() { call c; }`))
	for _, name := range []string{"ka", "kb", "kc"} {
		equal(t, name, kernelInfo(t, p, name).SharedBytes, 5)
	}
}

func TestDynamicShared(t *testing.T) {
	p := analysis.New(parse(t, header+`
		.extern .shared .align 128 .b8 rest[];
		.func f() { .reg .b32 %r; ld.shared.u32 %r, [rest]; }
		.entry uses() { call f; }
		.entry padded() { .shared .b8 a[1]; }`))
	uses, padded := kernelInfo(t, p, "uses"), kernelInfo(t, p, "padded")
	equal(t, "dynamic", []bool{uses.DynamicShared, padded.DynamicShared}, []bool{true, false})
	equal(t, "static", []int64{uses.SharedBytes, padded.SharedBytes}, []int64{0, 128})
	equal(t, "externals", len(p.Info(analysis.InfoOptions{}).Externals), 0)
}

func TestKernelInfo(t *testing.T) {
	p := analysis.New(parse(t, header+`
		.visible .entry _Z1kPd(.param .u64 .ptr .global .align 16 p)
		.maxntid 128, 2 .minnctapersm 3 .maxnreg 40 .reqnctapercluster 2 .explicitcluster
		{
			.reg .b32 %r<2000000000>;
			.reg .f64 %d, %e;
			.reg .b64 %a;
			{ .reg .v4 .b32 %v; }
			ld.param.u64 %a, [p];
			ld.global.nc.f64 %d, [%a];
			ld.f64 %e, [%a];
			mov.f64 %e, %d;
			add.f64 %d, %d, %e;
			cvt.rzi.s32.f64 %r1, %d;
			st.shared::cta.u32 [%r2], %r1;
			atom.global.add.u32 %r1, [%a], 1;
			bar.sync 0;
			mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 {%r1, %r2}, {%r3}, {%r4}, {%r5, %r6};
			brand.new %r1;
			ret;
		}`, parser.Lenient()))
	mix := analysis.Mix{
		Total: 12,
		Classes: map[isa.Class]int{
			isa.ClassLoad: 3, isa.ClassMove: 1, isa.ClassArithmetic: 1, isa.ClassConvert: 1, isa.ClassStore: 1,
			isa.ClassAtomic: 1, isa.ClassBarrier: 1, isa.ClassTensor: 1, isa.ClassOther: 1, isa.ClassControl: 1,
		},
		Loads:  map[string]int{"param": 1, "global": 1, "generic": 1},
		Stores: map[string]int{"shared": 1},
		FP64:   2,
		Accesses: []analysis.Accesses{
			{Kind: analysis.AccessLoad, Space: "generic", Bytes: 8, Count: 1},
			{Kind: analysis.AccessLoad, Space: "global", Bytes: 8, Count: 1},
			{Kind: analysis.AccessLoad, Space: "param", Bytes: 8, Count: 1},
			{Kind: analysis.AccessStore, Space: "shared", Bytes: 4, Count: 1},
			{Kind: analysis.AccessUpdate, Space: "global", Bytes: 4, Count: 1},
		},
	}
	equal(t, "kernel", kernelInfo(t, p, "k"), analysis.Kernel{
		Number:      1,
		WithCallees: mix,
		Directives:  []string{".maxntid 128, 2", ".minnctapersm 3", ".maxnreg 40", ".reqnctapercluster 2", ".explicitcluster"},
		Function: analysis.Function{
			Name: "_Z1kPd", Demangled: "k(double*)", Linkage: ast.Visible,
			Registers:     map[isa.Type]int64{isa.B32: 2000000004, isa.F64: 2, isa.B64: 1},
			Calls:         []string{},
			Instructions:  mix,
			Loops:         []analysis.Loop{},
			PeakRegisters: 11, // %r2 to %r6, %a, %d and %e
		},
		Params:     []analysis.Param{{Name: "p", Type: ".u64", Size: 8, Align: 8, PointeeSpace: isa.Global, PointeeAlign: 16}},
		ParamBytes: 8,
		Launch: analysis.Launch{
			MaxNTID: [3]int64{128, 2, 1}, MinNCTAPerSM: 3, MaxNReg: 40,
			ReqNCTAPerCluster: [3]int64{2, 1, 1}, ExplicitCluster: true,
		},
	})
}

func TestModuleInfo(t *testing.T) {
	p := analysis.New(parseFile(t, "testdata/links.ptx"))
	info := p.Info(analysis.InfoOptions{})
	var variables, externals []string
	for _, v := range info.Variables {
		variables = append(variables, fmt.Sprint(v.Name, " ", v.Type, " ", v.Size))
	}
	for _, e := range info.Externals {
		externals = append(externals, fmt.Sprint(e.Kind, " ", e.Name, " ", e.Used))
	}
	equal(t, "variables", variables, []string{
		"first .u32 4", "target .u32 4", "last .u32 4", "pointer .u64 8", "rows .u16[3][2] 12", "table .u64[2] 16",
	})
	equal(t, "externals", externals, []string{
		"function missing true", "variable outside true", "variable never_named false", "function inner true",
	})

	recursion := kernelInfo(t, p, "recursion")
	equal(t, "calls", recursion.Calls, []string{"even"})
	equal(t, "local and stack", []int64{recursion.LocalBytes, recursion.StackBytes}, []int64{3, 3 + 4 + 24})
	equal(t, "recursive", []bool{recursion.Recursive, kernelInfo(t, p, "by_list").Recursive}, []bool{true, false})

	only := p.Info(analysis.InfoOptions{Kernel: find(t, p, "launcher")})
	equal(t, "parts of one kernel", []int{len(only.Kernels), len(only.Functions), len(only.Variables)}, []int{1, 0, 0})
}

func TestUndeclaredCallee(t *testing.T) {
	info := analysis.New(parse(t, header+".entry k() { call _optix_trace; }")).Info(analysis.InfoOptions{})
	equal(t, "externals", info.Externals, []analysis.External{
		{Name: "_optix_trace", Demangled: "_optix_trace", Kind: "function", Used: true},
	})
}

func TestNeeds(t *testing.T) {
	info := analysis.New(parse(t, header+".entry k() { cp.async.wait_all; }")).Info(analysis.InfoOptions{})
	equal(t, "needs", []string{info.Version, info.Target, info.MinVersion, info.MinTarget}, []string{"8.5", "sm_90", "7.0", "sm_80"})
}

func TestHugeSizesDoNotWrap(t *testing.T) {
	p := analysis.New(parse(t, header+".entry k() { .shared .b64 a[4294967295][4294967295]; .shared .align 8 .b8 b[9]; }"))
	equal(t, "shared bytes", kernelInfo(t, p, "k").SharedBytes, math.MaxInt64)
}

func TestFragmentsAreLoadsAndStores(t *testing.T) {
	for _, path := range []string{"testdata/fp64-fragments.ptx", "testdata/wmma-without-mma.ptx"} {
		m := parseFile(t, path)
		mix, text := analysis.New(m).Info(analysis.InfoOptions{}).Kernels[0].Instructions, m.Source.Text
		equal(t, path,
			[]int{mix.FP64, mix.Classes[isa.ClassTensor], mix.Classes[isa.ClassLoad] - mix.Loads["param"], mix.Classes[isa.ClassStore]},
			[]int{0, 0, strings.Count(text, "wmma.load"), strings.Count(text, "wmma.store")})
	}
}

func TestTotalsWithCallees(t *testing.T) {
	k := analysis.New(parseFile(t, "testdata/fp64-in-callee.ptx")).Info(analysis.InfoOptions{}).Kernels[0]
	if k.Instructions.FP64 != 0 || k.WithCallees.FP64 == 0 {
		t.Errorf("fp64 is %d, and %d with callees", k.Instructions.FP64, k.WithCallees.FP64)
	}
}

func TestWidthsFromOperands(t *testing.T) {
	p := analysis.New(parse(t, header+`.entry k() { .reg .b64 a;
		cp.async.ca.shared.global [a], [a], 4; cp.async.ca.shared.global [a], [a], 16; cp.async.ca.shared.global [a], [a], 16; }`))
	equal(t, "accesses", fmt.Sprint(kernelInfo(t, p, "k").Instructions.Accesses),
		"[{load global 16 2} {load global 4 1} {store shared 16 2} {store shared 4 1}]")
}

func TestPressureAndLoops(t *testing.T) {
	for body, want := range map[string]string{
		"mov.b32 a, 1; mov.b32 b, a; mov.b32 a, b; st.b32 [0], a;":                   "1 0",
		"mov.b64 w, 1; ld.v2.b32 v, [0]; st.b32 [w], v.x; st.b32 [w], v.y;":          "4 0",
		"mov.b32 a, 1; mov.b32 b, 1; st.b32 [0], b; @p mov.b32 a, 2; st.b32 [0], a;": "2 1",
		"add.cc.u32 a, 1, 1; addc.u32 a, 1, 1; st.b32 [0], a;":                       "1 0",
		"A:\n mov.b32 a, 1;\n B: st.b32 [0], a;\n @p bra B;\n @p bra A;\n ret;":      "1 1 1:5-8:4 2:6-7:2",
		"@p bra B;\n A: mov.b32 a, 1;\n B: @p bra A;":                                "0 1 1:5-6:2",
		"ret; A: bra A;": "0 0",
		"bra nowhere;":   "0 0",
	} {
		k := kernelInfo(t, analysis.New(parse(t, header+".entry k() { .reg .pred p; .reg .b32 a, b; .reg .b64 w; .reg .v2 .b32 v;"+body+"}")), "k")
		got := fmt.Sprint(k.PeakRegisters, k.PeakPredicates)
		for _, loop := range k.Loops {
			got += fmt.Sprintf(" %d:%d-%d:%d", loop.Depth, loop.FirstLine, loop.LastLine, loop.Instructions.Total)
		}
		equal(t, body, got, want)
		equal(t, body, k.Instructions.Total, strings.Count(body, ";"))
	}
}

func TestStreamAndTreeAgree(t *testing.T) {
	own, _ := filepath.Glob("testdata/*.ptx")
	for _, path := range slices.Concat(cases.Corpus(t), own) {
		stream, err := parser.StreamFile(path)
		if err != nil {
			t.Fatal(err)
		}
		streamed, err := analysis.InfoOf(stream, analysis.InfoOptions{})
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(streamed)
		want, _ := json.Marshal(analysis.New(parseFile(t, path)).Info(analysis.InfoOptions{}))
		equal(t, path, string(got), string(want))
	}
}
