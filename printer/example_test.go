package printer_test

import (
	"fmt"
	"log"
	"os"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func ExampleFprint() {
	module, err := parser.Parse("k.ptx", []byte(".version 8.0 .target sm_80 .entry k(.param.u32 n){ret; /* done */}"))
	if err != nil {
		log.Fatal(err)
	}
	if err := printer.Fprint(os.Stdout, module); err != nil {
		log.Fatal(err)
	}
	// Output:
	// .version 8.0
	// .target sm_80
	//
	// .entry k(
	// 	.param .u32 n
	// )
	// {
	// 	ret; /* done */
	// }
}

func ExampleString() {
	sum := &ast.Binary{X: ast.Int(1), Op: ast.Plus, Y: ast.Int(2)}
	fmt.Println(printer.String(&ast.Binary{X: sum, Op: ast.Mul, Y: ast.Int(-3)}))
	// Output: (1 + 2) * -3
}
