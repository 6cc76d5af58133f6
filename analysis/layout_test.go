package analysis_test

import (
	"maps"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

// The offsets are those in the machine code that ptxas makes of such a kernel.
func TestLayout(t *testing.T) {
	module, err := parser.ParseString("layout.ptx", `.version 8.8
.target sm_90
.address_size 64
.shared .b8 m1[3], unreached[64];
.visible .shared .align 4 .b8 m2[6];
.extern .shared .align 8 .b8 dynamic[];
.global .b8 g;
.func f() { .shared .align 8 .b8 fs[9]; .local .b32 fl; st.shared.u8 [fs], 1; st.local.u8 [fl], 1; }
.entry other() { .shared .b8 os; st.shared.u8 [os], 1; st.shared.u8 [unreached], 1; }
.entry k() {
	.shared .b8 unused[5];
	.shared .align 2 .b8 s1[10];
	.shared .align 16 .b8 s2[20];
	.local .b8 l1[3];
	.local .align 4 .b8 l2[6], l3[8];
	.local .align 16 .b8 l4[20];
	.local .align 4 .b8 l5[12], l6[4];
	st.shared.u8 [s2], 1; st.shared.u8 [s1], 1; st.shared.u8 [m1], 1; st.shared.u8 [m2], 1;
	st.shared.u8 [dynamic], 1; st.global.u8 [g], 1;
	call f;
}
.entry family() { .shared .b32 a<3>; st.shared.u8 [a2], 1; st.shared.u8 [a1], 1; }
`)
	if err != nil {
		t.Fatal(err)
	}
	program := analysis.New(module)
	for name, want := range map[string]map[string]int64{
		"k": {
			"m2": 0, "m1": 6, "fs": 16, "s1": 26, "s2": 48, "unused": 68, "dynamic": 80,
			"l4": 0, "l6": 20, "l5": 24, "l3": 36, "l2": 44, "l1": 50, "fl": 0,
		},
		"family": {"a2": 0, "a1": 4, "a": 8},
	} {
		kernel, _ := program.FindKernel(name)
		layout, err := program.Layout(kernel)
		if err != nil {
			t.Fatal(err)
		}
		got, names := map[string]int64{}, program.Names()
		for n := range ast.Preorder(module) {
			if name, ok := n.(*ast.Ident); ok {
				if offset, ok := layout.Offset(names.Symbol(name)); ok {
					got[name.Name] = offset
				}
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s has the offsets %v, want %v", name, got, want)
		}
	}
	if _, err := program.Layout(&ast.Function{}); err == nil {
		t.Error("a function of no module has a layout")
	}
}
