package view_test

import (
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/view"
)

// BenchmarkViews gives the time for one instruction of a real module.
func BenchmarkViews(b *testing.B) {
	module, err := parser.ParseFile(cases.Root() + "/testdata/large/cubbig_sm90_opt.ptx")
	if err != nil {
		b.Fatal(err)
	}
	code := slices.Collect(module.Instructions())
	each := func(name string, ask func(*ast.Instruction)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				ask(code[i%len(code)])
			}
		})
	}
	each("Of", func(in *ast.Instruction) { view.Of(in) })
	each("As", func(in *ast.Instruction) { view.As[view.Add](in) })
	each("Form", func(in *ast.Instruction) { in.Form() })
}
