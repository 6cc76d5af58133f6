package flow_test

import (
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

const fill = `.version 8.5
.target sm_90
.address_size 64
.entry fill(.param .u32 n) {
	.shared .align 16 .b32 tile[1024];
	.reg .b32 at, i, limit, unused;
	.reg .pred more;
	mov.u32 at, tile;
	mov.u32 i, %tid.x;
	mad.lo.u32 at, i, 4, at;
	ld.param.u32 limit, [n];
	mov.u32 unused, 0;
again:
	st.shared.b32 [at], i;
	add.u32 at, at, 512;
	add.u32 unused, unused, 1;
	add.u32 i, i, 128;
	setp.lt.u32 more, i, limit;
	@more bra again;
}`

func kernel() *flow.Function {
	m, err := parser.ParseString("fill.ptx", fill)
	if err != nil {
		log.Fatal(err)
	}
	program := analysis.New(m)
	fn, err := program.FindKernel("fill")
	if err != nil {
		log.Fatal(err)
	}
	graph, err := program.CFG(fn)
	if err != nil {
		log.Fatal(err)
	}
	return flow.New(graph)
}

func ExampleFunction_Loops() {
	f := kernel()
	for _, loop := range f.Loops() {
		before := f.Dominators().Parent(loop.Header)
		fmt.Println(loop.Header.Labels[0].Name.Name, "has depth", loop.Depth, "and follows block", before.Index)
	}
	// Output: again has depth 1 and follows block 0
}

func ExampleLiveness() {
	f := kernel()
	for _, register := range f.Liveness().In(f.Graph.Blocks[1]) {
		fmt.Print(f.Graph.Names[register], " ")
	}
	fmt.Printf("%+v\n", f.Liveness().Peak(f.Order()...))
	// Output: at i limit unused {Words:4 Predicates:1}
}

func ExampleChains_Writers() {
	f := kernel()
	store := &f.Graph.Blocks[1].Instructions[0]
	address := f.Chains().Read(store, 0)
	for _, in := range f.Chains().Writers(address) {
		fmt.Println(printer.Line(in))
	}
	// Output:
	// mad.lo.u32 at, i, 4, at;
	// add.u32 at, at, 512;
}

func ExampleChains_Needed() {
	f := kernel()
	needed := f.Chains().Needed(func(in *analysis.Instruction) bool { return in.Entry.Effects().SideEffects })
	for i, in := range f.Graph.Instructions {
		if !needed[i] {
			fmt.Println("dead:", printer.Line(in))
		}
	}
	// Output:
	// dead: mov.u32 unused, 0;
	// dead: add.u32 unused, unused, 1;
}

func ExampleValues() {
	f := kernel()
	store := &f.Graph.Blocks[1].Instructions[0]
	address := f.Values().Operand(store, 0)
	fmt.Println(address, "is", address.Spread())

	second := f.Values().NextTrip(f.Loops()[0]).Operand(store, 0)
	fmt.Println(second, "is", flow.NewSample(128, 1, 1).Column(second).At(3), "bytes in for thread 3")
	// Output:
	// tile + 4*tid.x + 16*? is per thread
	// tile + 512 + 4*tid.x is 524 bytes in for thread 3
}
