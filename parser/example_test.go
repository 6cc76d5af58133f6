package parser_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

func ExampleParseFile() {
	module, err := parser.ParseFile("../testdata/saxpy.ptx")
	if err != nil {
		log.Fatal(err)
	}
	for fn := range module.Kernels() {
		for in := range fn.Instructions() {
			if in.Op() == isa.OpLd && in.Space() == isa.Global {
				fmt.Println(module.Source.Position(in.Pos()).Line, in.Mnemonic)
			}
		}
	}
	// Output:
	// 43 ld.global.f32
	// 45 ld.global.f32
}

func ExampleParse() {
	_, err := parser.Parse("k.ptx", []byte(`.version 9.2
.target sm_90
.entry k() {
	addd.s32 %r1, %r1, 1;
	ret
}`))
	if list, ok := errors.AsType[diag.List](err); ok {
		for _, d := range list {
			fmt.Println(d)
		}
	}
	// Output:
	// k.ptx:4:2: error: unknown instruction `addd`; did you mean `add`?
	// k.ptx:5:5: error: missing `;` at the end of this statement
}

func ExampleParseInstruction() {
	in, err := parser.ParseInstruction("atom.add.release.gpu.u32 %r1, [%rd1], 1;")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.Op(), in.Mnemonic.Has(isa.Release), len(in.Operands))
	// Output: atom true 3
}

func ExampleParseStatements() {
	stmts, err := parser.ParseStatements(".reg .b32 t; loop: add.s32 t, t, 1; bra loop;")
	if err != nil {
		log.Fatal(err)
	}
	for _, stmt := range stmts {
		fmt.Printf("%T\n", stmt)
	}
	// Output:
	// *ast.Declaration
	// *ast.Label
	// *ast.Instruction
	// *ast.Instruction
}

func ExampleLenient() {
	warn := func(d *diag.Diagnostic) { fmt.Println(d.Severity, d.Message) }
	in, err := parser.ParseInstruction("frobnicate.b32 %r1, %r2;", parser.Lenient(), parser.OnWarning(warn))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(in.Mnemonic, in.Form())
	// Output:
	// warning unknown instruction `frobnicate`
	// frobnicate.b32 Untyped
}

func ExampleStreamFile() {
	stream, err := parser.StreamFile("../testdata/saxpy.ptx")
	if err != nil {
		log.Fatal(err)
	}
	for fn := range stream.Functions() {
		loads := 0
		for in := range fn.Instructions() {
			if in.Class() == isa.ClassLoad {
				loads++
			}
		}
		fmt.Println(fn.Name.Name, "has", loads, "loads")
		stream.Release() // no node of the body is kept, so its memory may be used again
	}
	if err := stream.Err(); err != nil {
		log.Fatal(err)
	}
	// Output: saxpy has 6 loads
}
