package analysis_test

import (
	"cmp"
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/parser"
)

func load(path, name string) (*analysis.Program, *ast.Function) {
	m, err := parser.ParseFile(path)
	if err != nil {
		log.Fatal(err)
	}
	program := analysis.New(m)
	kernel, err := program.FindKernel(name)
	if err != nil {
		log.Fatal(err)
	}
	return program, kernel
}

func ExampleProgram_Info() {
	program, kernel := load("testdata/scale.ptx", "scale<float>")
	for _, k := range program.Info(analysis.InfoOptions{Kernel: kernel}).Kernels {
		fmt.Println(k.Demangled)
		for _, param := range k.Params {
			fmt.Println(param.Type, "at", param.Offset)
		}
	}
	// Output:
	// void scale<float>(float*, float, int)
	// .u64 at 0
	// .f32 at 8
	// .u32 at 12
}

func ExampleProgram_Extract() {
	program, kernel := load("testdata/links.ptx", "by_table")
	small, err := program.Extract(kernel)
	if err != nil {
		log.Fatal(err)
	}
	for fn := range small.Functions() {
		fmt.Println(fn.Name.Name)
	}
	// Output:
	// left
	// right
	// by_table
}

func ExampleProgram_CFG() {
	program, kernel := load("testdata/scale.ptx", "scale<float>")
	graph, err := program.CFG(kernel)
	if err != nil {
		log.Fatal(err)
	}
	for _, block := range graph.Blocks {
		for _, edge := range block.Succs {
			if edge.To.Index <= block.Index {
				fmt.Println("a loop from block", block.Index, "back to block", edge.To.Index)
			}
		}
	}
	// Output: a loop from block 4 back to block 2
}

func ExampleProgram_Reads() {
	program, kernel := load("testdata/scale.ptx", "scale<float>")
	for in := range kernel.Instructions() {
		if in.Op() == "fma" {
			fmt.Println(program.Writes(in), "from", program.Reads(in))
		}
	}
	// Output: [%f4] from [%f2 %f3 %f1]
}

func ExampleProgram_CallGraph() {
	program, kernel := load("testdata/links.ptx", "recursion")
	for callee := range program.CallGraph().Node(kernel.Name.Name).Reachable() {
		fmt.Println(callee.Name)
	}
	// Output:
	// leaf
	// odd
	// even
}

func ExampleInfoOf() {
	stream, err := parser.StreamFile("testdata/scale.ptx")
	if err != nil {
		log.Fatal(err)
	}
	info, err := analysis.InfoOf(stream, analysis.InfoOptions{Name: "scale"})
	if err := cmp.Or(stream.Err(), err); err != nil {
		log.Fatal(err)
	}
	for _, k := range info.Kernels {
		fmt.Println(k.Number, k.Demangled, "has", k.Loops[0].Instructions.FP64, "in its loop")
	}
	// Output:
	// 1 void scale<float>(float*, float, int) has 0 in its loop
	// 2 void scale<double>(double*, double, int) has 2 in its loop
}

func ExampleGraphBuilder() {
	stream, err := parser.StreamFile("testdata/scale.ptx")
	if err != nil {
		log.Fatal(err)
	}
	builder := analysis.GraphBuilder{Source: stream.Source()}
	for unit := range check.Units(stream) {
		graph, err := builder.Graph(unit)
		if err != nil {
			log.Fatal(err)
		}
		if graph != nil {
			fmt.Println(analysis.ShortName(graph.Function.Name.Name), len(graph.Blocks))
		}
	}
	if err := stream.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// void scale<float>(float*, float, int) 6
	// void scale<double>(double*, double, int) 6
}

func ExampleDataOf() {
	m, err := parser.ParseString("table.ptx", `.version 9.0
		.target sm_90
		.global .u32 rows[8], table[3] = {7, rows+4};`)
	if err != nil {
		log.Fatal(err)
	}
	for decl, v := range m.Variables() {
		data, err := analysis.DataOf(decl, v)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(v.Name.Name, data.Size, data.Bytes)
		for _, address := range data.Addresses {
			fmt.Println(address.Name.Name, "plus", address.Addend, "at", address.Offset)
		}
	}
	// Output:
	// rows 32 []
	// table 12 [7 0 0 0 0 0 0 0]
	// rows plus 4 at 4
}
