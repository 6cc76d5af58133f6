package dump_test

import (
	"io"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/cmd/internal/dump"
	"github.com/ptxpeg/ptxpeg/internal/cases"
	"github.com/ptxpeg/ptxpeg/parser"
)

func benchmark(b *testing.B, write func(io.Writer, ast.Stream) error) {
	module, err := parser.ParseFile(cases.Root() + "/testdata/large/cubbig_sm90_opt.ptx")
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(module.Source.Text)))
	for b.Loop() {
		if err := write(io.Discard, module.Stream()); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRepr(b *testing.B) { benchmark(b, dump.Repr) }
func BenchmarkTree(b *testing.B) { benchmark(b, dump.Tree) }
