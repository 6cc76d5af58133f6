package check_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func benchmark(b *testing.B, name, text string, run func(*ast.Module)) {
	b.Run(name, func(b *testing.B) {
		m := parse(b, text)
		b.SetBytes(int64(len(text)))
		b.ReportAllocs()
		for b.Loop() {
			run(m)
		}
	})
}

func benchmarkLarge(b *testing.B, run func(*ast.Module)) {
	for _, path := range cases.Large(b) {
		text, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		benchmark(b, filepath.Base(path), string(text), run)
	}
}

// numbered repeats format with each number below n.
func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func BenchmarkModule(b *testing.B) {
	const n = 50_000
	run := func(m *ast.Module) { _ = check.Module(m, check.MaxErrors(0)) }
	kernel := func(body string) string { return ".entry k() { .reg .b32 r; .reg .b64 p;\n" + body + "}" }
	benchmarkLarge(b, run)
	benchmark(b, "small", header+kernel("mov.u32 r, %tid.x; st.global.u32 [p], r; ret;"), run)
	benchmark(b, "functions", header+numbered(n, ".func f%d(.param .b32 a) { .reg .b32 r<2>; ld.param.b32 r1, [a]; }\n"), run)
	benchmark(b, "labels", header+kernel(numbered(n, "L%[1]d: bra L%[1]d;\n")), run)
	benchmark(b, "registers", header+kernel(numbered(n, ".reg .b32 r%[1]d; neg.s32 r%[1]d, r;\n")), run)
	benchmark(b, "nested", header+kernel(strings.Repeat("{ .reg .b32 a<2>; neg.s32 a1, r;\n", 5000)+strings.Repeat("}", 5000)), run)
	benchmark(b, "initialiser", header+".global .f32 a[] = {"+numbered(n, "%d.5, ")+"0.0};", run)
	benchmark(b, "errors", header+kernel(numbered(n, "neg.s32 p, missing%d;\n")), run)
}

func BenchmarkNames(b *testing.B) { benchmarkLarge(b, func(m *ast.Module) { check.Names(m) }) }

func BenchmarkLowest(b *testing.B) { benchmarkLarge(b, func(m *ast.Module) { check.Lowest(m) }) }

func BenchmarkResolve(b *testing.B) { benchmarkLarge(b, func(m *ast.Module) { check.Resolve(m) }) }

// BenchmarkStream leaves out the parsing, and the search for what a program may have built.
func BenchmarkStream(b *testing.B) {
	benchmarkLarge(b, func(m *ast.Module) { _ = check.Stream(m.Stream()) })
}
