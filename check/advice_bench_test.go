package check_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/check"
)

// BenchmarkAdvice times one error with the trial of its fixes, in the parser and again in the checker.
func BenchmarkAdvice(b *testing.B) {
	const errors = 50
	for name, statement := range map[string]string{
		"name":      "addd.s32 %r1, %r2, %r3;",
		"modifier":  "ld.globl.u32 %r1, [%rd1];",
		"choice":    "cvt.f32 %f1, %r1;",
		"semicolon": "add.s32 %r1, %r2, %r3",
		"hopeless":  "ld.global.u32 %r1 ? [%rd1 ? 4;",
		"type":      "add.s32 %rd1, %rd2, %rd3;",
	} {
		text := inKernel(strings.Repeat(statement+"\n", errors))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_ = check.Text("k.ptx", text)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*errors), "µs/error")
		})
	}
}
