package ast_test

import (
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/parser"
)

func ExampleElements() {
	stmts, err := parser.ParseDirectives(".const .s32 table[] = {1, -2, 3, 0x10, 2*WARP_SZ};")
	if err != nil {
		log.Fatal(err)
	}
	list := stmts[0].(*ast.Declaration).Variables[0].Init.(*ast.InitList)
	for element := range ast.Elements(list.Elems) {
		if value, err := ast.Eval(element); err == nil {
			fmt.Print(value.Int64(), " ")
		}
	}
	// Output: 1 -2 3 16 64
}

func ExampleInspect() {
	in, err := parser.ParseInstruction("@%p1 st.global.v2.u32 [%rd1+8], {%r1, %r2};")
	if err != nil {
		log.Fatal(err)
	}
	ast.Inspect(in, func(n ast.Node) bool {
		if name, ok := n.(*ast.Ident); ok {
			fmt.Print(name.Name, " ")
		}
		return true
	})
	// Output: %p1 %rd1 %r1 %r2
}
