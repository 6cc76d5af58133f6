// Countloads makes the kernels of a PTX file count their ld.global and ldu.global instructions,
// those of the functions that they call included.
//
//	go run ./examples/countloads in.ptx > out.ptx
//
// The host reads the count from the 64-bit variable load_count_0. The target must be sm_12 or later.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: countloads FILE")
	}
	module := must(parser.ParseFile(os.Args[1]))
	countLoads(module)
	if err := printer.Fprint(os.Stdout, module); err != nil {
		log.Fatal(err)
	}
}

func countLoads(module *ast.Module) {
	counter := ast.NewNamer(module).Name("load_count")
	add := must(parser.ParseInstruction(fmt.Sprintf("red.global.add.u64 [%s], 1;", counter)))
	must(ast.Apply(module, func(c *ast.Cursor) bool {
		in, ok := c.Node().(*ast.Instruction)
		if ok && (in.Op() == isa.OpLd || in.Op() == isa.OpLdu) && in.Space() == isa.Global {
			count := ast.Clone(add)
			count.Guard = ast.Clone(in.Guard) // a load that is skipped does not count
			c.InsertBefore(count)
		}
		return !ok
	}, nil))
	first := slices.IndexFunc(module.Stmts, func(s ast.Stmt) bool { _, ok := s.(*ast.Function); return ok })
	if first >= 0 {
		declaration := must(parser.ParseDirectives(".visible .global .u64 " + counter + ";"))
		module.Stmts = slices.Insert(module.Stmts, first, declaration...)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
