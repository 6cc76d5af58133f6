package check_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/diag"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
)

func example() *ast.Module {
	module, err := parser.Parse("sum.ptx", []byte(`.version 8.0
.target sm_90
.address_size 64
.entry sum()
{
	.reg .b32 %r<2>;
	redux.sync.add.s32 %r0, %r1, -1;
}`))
	if err != nil {
		log.Fatal(err)
	}
	return module
}

func ExampleModule() {
	module := example()
	fmt.Println(check.Module(module))

	err := check.Module(module, check.Target(isa.Target{Number: 75}))
	if list, ok := errors.AsType[diag.List](err); ok {
		for _, d := range list {
			fmt.Println(d.Position(), d.Message)
		}
	}
	// Output:
	// <nil>
	// sum.ptx:7:2 `redux.sync.add.s32` needs sm_80 or later; this module targets sm_75
}

func ExampleLowest() {
	fmt.Println(check.Lowest(example()))
	// Output: 7.0 sm_80 true
}

func ExampleNames() {
	module := example()
	info := check.Names(module)
	for in := range module.Instructions() {
		for operand := range in.Writes() {
			if name, ok := operand.(*ast.Ident); ok {
				sym := info.Uses[name]
				fmt.Println(sym.Kind, sym.Name, sym.Type, module.Source.Position(sym.Ident.Pos()))
			}
		}
	}
	// Output: register %r0 .b32 sum.ptx:6:12
}

func ExampleOnWarning() {
	const text = ".version 8.0\n.target sm_90\n.entry k() .minnctapersm 2 { ret; }"
	fmt.Println(check.Text("k.ptx", text, check.OnWarning(func(d *diag.Diagnostic) { fmt.Println(d) })))
	// Output:
	// k.ptx:3:12: warning: ptxas ignores `.minnctapersm` without `.maxntid` or `.reqntid`
	// <nil>
}

func ExampleUnits() {
	for unit := range check.Units(example().Stream()) {
		for _, s := range unit.Statements {
			for _, ref := range s.Refs {
				if s.Entry.Role(int(ref.Operand)) == isa.RoleRead {
					fmt.Println("reads member", ref.Member, "of", ref.Symbol.Name)
				}
			}
		}
	}
	// Output: reads member 1 of %r
}

func ExampleInfo_At() {
	module := example()
	info := check.Resolve(module)
	for in := range module.Instructions() {
		place := info.At(in.Pos())
		fmt.Println(place.Lookup("%r1").Type, place.Lookup("sum").Kind, place.Lookup("%r2") == nil)
	}
	// Output: .b32 function true
}
