package edit_test

import (
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// A kernel that stores the index of its thread, made without any text.
func Example() {
	kernel := edit.Kernel("mark", edit.Variable(isa.Param, isa.U64, "out"))
	var registers edit.Registers
	address, index := must(registers.New(kernel, isa.U64)), must(registers.New(kernel, isa.U32))
	edit.Append(kernel,
		edit.Instruction(isa.OpLd.With(isa.Param, isa.U64), address, edit.Address(edit.Name("out"), 0)),
		edit.Instruction(isa.OpMov.With(isa.U32), index, edit.Component("%tid", "x")),
		edit.Instruction(isa.OpSt.With(isa.U32), edit.Address(address, 4), index),
	)
	module := edit.Module(80, isa.Target{Number: 80}, kernel)
	fmt.Println(printer.Line(kernel))
	fmt.Println(check.Module(module))
	// Output:
	// .visible .entry mark(.param .u64 out) { .reg .u32 %u32_<1>; .reg .u64 %u64_<1>; ld.param.u64 %u64_0, [out]; mov.u32 %u32_0, %tid.x; st.u32 [%u64_0+4], %u32_0; }
	// <nil>
}

func ExampleInstruction() {
	p, a := edit.Name("p"), edit.Name("a")
	fmt.Println(printer.Line(edit.If(p, edit.Instruction("mov.b64", edit.Name("d"), edit.Vector(a, a)))))
	fmt.Println(printer.Line(edit.Unless(p, edit.Instruction("call", edit.List(a), edit.Name("f"), edit.List(ast.Int(-1))))))
	fmt.Println(printer.Line(edit.Func(edit.Variable(isa.Reg, isa.B32, "r"), "f", edit.Variable(isa.Param, isa.B8, "rest", 0))))
	// Output:
	// @p mov.b64 d, {a, a};
	// @!p call (a), f, (-1);
	// .visible .func (.reg .b32 r) f(.param .b8 rest[]) { }
}

func ExampleMerge() {
	kernel := parse("kernel.ptx", ".extern .func op(); .func helper() {} .entry k() { call op; call helper; }")
	user := parse("user.ptx", ".func helper() { trap; } .visible .func op() { call helper; }")
	merged, err := edit.Merge(kernel, user)
	if err != nil {
		log.Fatal(err)
	}
	for fn := range merged.Functions() {
		fmt.Println(printer.Line(fn))
	}
	_, err = edit.Merge(merged, user)
	fmt.Println(err)
	// Output:
	// .visible .func op();
	// .func helper() { }
	// .entry k() { call op; call helper; }
	// .func helper_0() { trap; }
	// .visible .func op() { call helper_0; }
	// user.ptx:2:41: error: `op` is defined twice; the other is at <merged>:22:16
}
