package analysis_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func repeat(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

const loop = `L%[1]d:
	ld.global.f32 %%r%[1]d, [%%a+16];
	fma.rn.f32 %%r%[2]d, %%r%[1]d, %%r%[1]d, 0f3F800000;
	st.global.f32 [%%a], %%r%[2]d;
	@%%p bra L%[1]d;
`

const loopRegisters = ".reg .f32 %r<2000000000>; .reg .b64 %a; .reg .pred %p;\n"

// shapes are modules that grow in one way each, and should cost the same for each byte at any size.
var shapes = []struct {
	name string
	body func(n int) string
}{
	{"function", func(n int) string { return ".entry k() {" + loopRegisters + repeat(n, loop) + "}" }},
	{"kernels", func(n int) string {
		return repeat(n, ".entry k%[1]d(.param .u64 x) {"+strings.ReplaceAll(loopRegisters, "%", "%%")+loop+"}\n")
	}},
	{"calls", func(n int) string {
		return ".func f0() { .shared .b8 s[4]; }\n" + repeat(n, ".func f%[2]d() { call f%[1]d; }\n.entry k%[1]d() { call f%[2]d; }\n")
	}},
	{"shared", func(n int) string {
		const body = "{ st.shared.b8 [a], 1; st.shared.b8 [b], 1; call f%[1]d; }\n"
		return ".shared .b8 a, b; .func f0() {}\n" + repeat(n, ".func f%[2]d()"+body+".entry k%[1]d()"+body)
	}},
	{"table", func(n int) string {
		return repeat(n, ".func f%[1]d() { .shared .b8 s; }\n") + ".global .u64 table[] = {" + repeat(n, "f%[1]d, ") + "0};\n" +
			repeat(n, ".entry k%[1]d() { .reg .b64 f; call f, table; }\n")
	}},
	{"cases", func(n int) string {
		return ".entry k() { .reg .b32 i;\n" + repeat(n, "t%[1]d: .branchtargets L<"+fmt.Sprint(n)+">; L%[1]d: brx.idx i, t%[1]d;\n") + "}"
	}},
	{"variables", func(n int) string { return ".global .u32 " + repeat(n, "v%[1]d, ") + "last; .entry k() {}" }},
}

// benchmark runs ask on the corpus and on each shape at two sizes. The parse is not timed.
func benchmark(b *testing.B, ask func(*analysis.Program) error) {
	run := func(b *testing.B, modules ...*ast.Module) {
		size := 0
		for _, m := range modules {
			size += len(m.Source.Text)
		}
		b.SetBytes(int64(size))
		b.ReportAllocs()
		for b.Loop() {
			for _, m := range modules {
				if err := ask(analysis.New(m)); err != nil {
					b.Fatal(err)
				}
			}
		}
	}
	b.Run("corpus", func(b *testing.B) {
		var modules []*ast.Module
		for _, path := range slices.Concat(cases.Corpus(b), cases.Large(b)) {
			modules = append(modules, parseFile(b, path))
		}
		run(b, modules...)
	})
	for _, shape := range shapes {
		for _, n := range []int{1_000, 100_000} {
			b.Run(fmt.Sprint(shape.name, "/", n), func(b *testing.B) { run(b, parse(b, header+shape.body(n))) })
		}
	}
}

func BenchmarkInfo(b *testing.B) {
	benchmark(b, func(p *analysis.Program) error {
		p.Info(analysis.InfoOptions{})
		return nil
	})
}

func BenchmarkExtract(b *testing.B) {
	benchmark(b, func(p *analysis.Program) (err error) {
		if functions := slices.Collect(p.Functions()); len(functions) > 0 {
			_, err = p.Extract(functions[len(functions)-1])
		}
		return err
	})
}

// A pass that edits one function after another should pay for each just once.
func BenchmarkRefresh(b *testing.B) {
	benchmark(b, func(p *analysis.Program) error {
		for fn := range p.Functions() {
			fn.Body.Stmts = append(fn.Body.Stmts, &ast.Instruction{Mnemonic: "ret"})
			err := p.Refresh(fn)
			fn.Body.Stmts = fn.Body.Stmts[:len(fn.Body.Stmts)-1]
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func benchmarkGraphs(b *testing.B, use func(*analysis.Graph) error) {
	benchmark(b, func(p *analysis.Program) error {
		for fn := range p.Functions() {
			g, err := p.CFG(fn)
			if err == nil {
				err = use(g)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func BenchmarkCFG(b *testing.B) { benchmarkGraphs(b, func(*analysis.Graph) error { return nil }) }

func BenchmarkCFGAsDOT(b *testing.B) {
	benchmarkGraphs(b, func(g *analysis.Graph) error { return analysis.WriteDOT(io.Discard, g) })
}

func BenchmarkCFGAsJSON(b *testing.B) {
	benchmarkGraphs(b, func(g *analysis.Graph) error { return analysis.WriteJSON(io.Discard, g) })
}
