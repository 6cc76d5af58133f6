// Deadcode prints a PTX module without its dead instructions: those that have no side effect, and whose
// results reach neither an instruction that has one nor the function's caller.
//
//	go run ./examples/deadcode in.ptx > out.ptx
package main

import (
	"log"
	"os"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/flow"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: deadcode FILE")
	}
	module, err := parser.ParseFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	if err := removeDeadCode(module); err != nil {
		log.Fatal(err)
	}
	if err := printer.Fprint(os.Stdout, module); err != nil {
		log.Fatal(err)
	}
}

func removeDeadCode(module *ast.Module) error {
	program := analysis.New(module)
	for fn := range program.Functions() {
		graph, err := program.CFG(fn)
		if err != nil {
			return err
		}
		needed := flow.New(graph).Chains().Needed(func(in *analysis.Instruction) bool {
			return in.Entry.Effects().SideEffects
		})
		var dead []*ast.Instruction
		for i, in := range graph.Instructions {
			if !needed[i] {
				dead = append(dead, in.Instruction)
			}
		}
		if err := edit.Delete(fn, dead...); err != nil {
			return err
		}
	}
	return nil
}
