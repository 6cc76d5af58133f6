package lint_test

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/parser"
)

func ExampleModule() {
	m, _ := parser.ParseString("k.ptx", `.version 8.0
.target sm_80
.entry k()
{
	.shared .b32 tile[64];
	.reg .b32 t, own;
	mov.u32 t, %tid.x;
	mov.u32 own, tile;
	mad.lo.u32 own, t, 4, own;
	st.shared.u32 [own], t;
}`)
	warnings, _ := lint.Module(m, lint.Block(128, 1, 1), lint.Disable("warp-race"), lint.OnRun(func(run lint.Run) {
		fmt.Println("ran", run.Kernel.Name.Name, "with", run.Launch)
	}))
	fmt.Println(warnings[0].Message)
	// Output:
	// ran k with --block 128
	// thread 64 writes 4 bytes at offset 256, past the end of `tile`, which has 256 bytes
}
