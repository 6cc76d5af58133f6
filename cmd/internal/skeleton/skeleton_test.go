package skeleton_test

import (
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/cmd/internal/skeleton"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// In these two modules, the extract of a kernel depends on the bodies of other functions.
const indirect = `.version 8.0
.target sm_80
.address_size 64
.func taken() { ret; }
.func shadowed() { ret; }
.func listed() { ret; }
.global .u64 slot;
.entry takes() {
	.reg .b64 a;
	{ .func inner(); }
	{ .reg .b64 shadowed; mov.u64 a, taken; st.global.u64 [slot], shadowed; }
}
.func inner() { ret; }
.entry through() { .reg .b64 a; sig: .callprototype _ (); call a, sig; call inner; }
.entry list() { .reg .b64 a; all: .calltargets listed; call a, all; }
.entry table() { .reg .b64 a; .global .u64 t[] = {listed}; call a, t; }
.entry optix() { call _optix_get; }
`

const described = `.version 8.0
.target sm_80, debug
.entry a() { begin_a: ret; }
.entry b() { { begin_b: ret; } }
.section .debug_info { .b64 begin_a
.b64 begin_b }
`

func TestExtractIsThatOfTheWholeTree(t *testing.T) {
	texts := map[string]string{"indirect": indirect, "described": described}
	for _, path := range cases.Corpus(t) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
	}
	for name, text := range texts {
		tree, err := parser.ParseString(name, text)
		if err != nil {
			t.Fatal(err)
		}
		whole := analysis.New(tree)
		kernels := slices.Collect(tree.Kernels())
		for _, kernel := range kernels[:min(len(kernels), 5)] {
			want, err := whole.Extract(kernel)
			if err != nil {
				t.Fatal(err)
			}
			module := skeleton.Read(parser.StreamString(name, text))
			same, err := module.Program().FindKernel(kernel.Name.Name)
			if err != nil {
				t.Fatal(err)
			}
			got, err := module.Extract(same)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(printer.String(want), printer.String(got)); diff != "" {
				t.Errorf("%s, %s:\n%s", name, kernel.Name.Name, diff)
			}
		}
	}
}

func TestOnlyLinksStay(t *testing.T) {
	const text = `.version 8.0
.target sm_80
.global .u32 g;
.entry k() { .reg .b32 r; .loc 1 2 3
mov.u32 r, %tid.x; { .reg .b32 t; mov.b32 t, r; } L: st.global.u32 [g], r; bra L; }`
	module := skeleton.Read(parser.StreamString("in.ptx", text))
	kernel, _ := module.Program().FindKernel("k")
	if got, want := printer.Line(kernel.Body), "{ .reg .b32 r; L: st.global.u32 [g], r; }"; got != want {
		t.Errorf("the body is %q, and should be %q", got, want)
	}
}
