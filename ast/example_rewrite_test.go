package ast_test

import (
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func ExampleApply() {
	stmts, err := parser.ParseStatements("st.global.u32 [a], 1; // publish\n brkpt; ret;")
	if err != nil {
		log.Fatal(err)
	}
	block, err := ast.Apply(&ast.Block{Stmts: stmts}, func(c *ast.Cursor) bool {
		if in, ok := c.Node().(*ast.Instruction); ok {
			switch in.Op() {
			case isa.OpSt:
				c.InsertAfter(&ast.Instruction{Mnemonic: "membar.gl"})
			case isa.OpBrkpt:
				c.Delete()
			}
		}
		return true
	}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(printer.String(block))
	// Output:
	// {
	// 	st.global.u32 	[a], 1; // publish
	// 	membar.gl;
	// 	ret;
	// }
}

func ExampleClone() {
	add, err := parser.ParseInstruction("add.s32 a, b, 1;")
	if err != nil {
		log.Fatal(err)
	}
	sub := ast.Clone(add)
	fmt.Println(ast.Equal(add, sub))
	sub.Mnemonic = "sub.s32"
	fmt.Println(ast.Equal(add, sub), add.Op(), sub.Op())
	// Output:
	// true
	// false add sub
}

func ExampleNamer() {
	stmts, err := parser.ParseStatements(".reg .b32 %tmp_0;")
	if err != nil {
		log.Fatal(err)
	}
	names := ast.NewNamer(&ast.Block{Stmts: stmts})
	fmt.Println(names.Register(), names.Label(), names.Name("my count"))
	// Output: %tmp_1 $L__new_0 my_count_0
}
