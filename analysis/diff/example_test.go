package diff_test

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/parser"
)

func ExampleModules() {
	const start = ".version 9.0\n.target sm_90\n.entry k() {\n.reg .b32 %r<9>;\n"
	old, _ := parser.ParseString("old.ptx", start+"mov.u32 %r1, %tid.x;\nadd.s32 %r2, %r1, 1;\n}")
	new, _ := parser.ParseString("new.ptx", start+"mov.u32 %r5, %tid.x;\nadd.s32 %r6, %r5, 2;\n}")
	for change := range diff.Modules(old, new).Changes() {
		fmt.Print(change.Unified(0))
	}
	// Output:
	// @@ -6,1 +6,1 @@ k
	// -	add.s32 %r6, %r5, 1;
	// +	add.s32 %r6, %r5, 2;
}
