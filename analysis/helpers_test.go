package analysis_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

const header = ".version 8.5\n.target sm_90\n.address_size 64\n"

func parse(tb testing.TB, text string, options ...parser.Option) *ast.Module {
	tb.Helper()
	m, err := parser.Parse("test.ptx", []byte(text), options...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func parseFile(tb testing.TB, path string) *ast.Module {
	tb.Helper()
	m, err := parser.ParseFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func find(tb testing.TB, p *analysis.Program, name string) *ast.Function {
	tb.Helper()
	fn, err := p.FindFunction(name)
	if err != nil {
		tb.Fatal(err)
	}
	return fn
}

func kernelInfo(tb testing.TB, p *analysis.Program, name string) analysis.Kernel {
	tb.Helper()
	return p.Info(analysis.InfoOptions{Kernel: find(tb, p, name)}).Kernels[0]
}

func equal[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(&ast.Declaration{}, &ast.Variable{})); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
