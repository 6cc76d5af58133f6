package inline_test

import (
	"fmt"

	"github.com/ptxpeg/ptxpeg/input/inline"
)

func ExampleCheck() {
	report := inline.Check("k.cu", `
__device__ int twice(int x) {
	asm("add.s32 %0, %0, %1;" : "+r"(x));
	return x;
}`)
	for _, d := range report.Diagnostics {
		fmt.Println(d)
	}
	fmt.Println(report.Checked, "checked")
	// Output:
	// k.cu:3:23: error: `%1` names no operand; this `asm` has only `%0`
	// 1 checked
}
