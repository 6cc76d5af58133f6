// Countloads makes the kernels of a PTX file count their ld.global and ldu.global instructions,
// those of the functions that they call included.
//
//	go run ./examples/countloads in.ptx > out.ptx
//
// The host reads the count from the 64-bit variable load_count_0. The target must be sm_12 or later.
package main

import (
	"log"
	"os"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: countloads FILE")
	}
	module, err := parser.ParseFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := countLoads(module); err != nil {
		log.Fatal(err)
	}
	if err := printer.Fprint(os.Stdout, module); err != nil {
		log.Fatal(err)
	}
}

func countLoads(module *ast.Module) error {
	counter := ast.NewNamer(module).Name("load_count")
	for fn := range module.Functions() {
		edit.Rewrite(fn, func(in *ast.Instruction) []ast.Stmt {
			if in.Op() != isa.OpLd && in.Op() != isa.OpLdu || in.Space() != isa.Global {
				return []ast.Stmt{in}
			}
			count := edit.Instruction(isa.OpRed.With(isa.Global, isa.Add, isa.U64), edit.Address(edit.Name(counter), 0), ast.Int(1))
			count.Guard = ast.Clone(in.Guard) // a load that is skipped does not count
			return []ast.Stmt{count, in}
		})
	}
	declaration := edit.Variable(isa.Global, isa.U64, counter)
	declaration.Linkage = ast.Visible
	return edit.Declare(module, declaration)
}
