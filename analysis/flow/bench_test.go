package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/flow"
)

// shapes are functions of about n instructions on which a simple algorithm is quadratic. In each part, # is
// a number that counts up, and ~ one that counts down.
var shapes = map[string][]string{
	"straight":    {"add.s32 %r#, %r0, 1; xor.b32 %r0, %r0, %r#;"},
	"guarded":     {"@p add.s32 %r0, %r0, 1; setp.lt.s32 p, %r0, #;"},
	"long lives":  {"mov.b32 %r#, #; @p bra A#; add.s32 %r#, %r#, 1; A#:", "add.s32 %r0, %r0, %r#;"},
	"early exits": {"add.s32 %r0, %r0, #; setp.lt.s32 p, %r0, 9; @p bra end;"},
	"ladder":      {"add.s32 %r0, %r0, #; @p bra A#;", "A#: add.s32 %r0, %r0, 1;"},
	"many loops":  {"mov.b32 %r#, 0; A#: add.s32 %r#, %r#, 1; setp.lt.s32 p, %r#, %r0; @p bra A#;"},
	"nested":      {"A#: add.s32 %r0, %r0, 1;", "@p bra A~;"},
	"irreducible": {"@p bra B#; A#: add.s32 %r0, %r0, 1; B#: @p bra A#;"},
}

func generate(parts []string, n int) string {
	count := n / strings.Count(strings.Join(parts, ""), ";")
	var text strings.Builder
	fmt.Fprintf(&text, ".entry k() { .reg .b32 %%r<%d>; .reg .pred p; mov.u32 %%r0, %%tid.x; setp.eq.s32 p, %%r0, 0;\n", count+1)
	for _, part := range parts {
		for i := 1; i <= count; i++ {
			fmt.Fprintln(&text, strings.ReplaceAll(strings.ReplaceAll(part, "#", fmt.Sprint(i)), "~", fmt.Sprint(count+1-i)))
		}
	}
	return text.String() + "end: nanosleep.u32 %r0; }"
}

// BenchmarkAll should take about the same time for an instruction at both sizes.
func BenchmarkAll(b *testing.B) {
	for name, parts := range shapes {
		for _, n := range []int{50_000, 500_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				graph := lastFunction(b, generate(parts, n)).Graph
				b.ReportAllocs()
				for b.Loop() {
					f := flow.New(graph)
					f.Liveness().Peak(f.Order()...)
					f.Controllers(graph.Blocks[len(graph.Blocks)/2])
					f.Values()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/instruction")
			})
		}
	}
}
