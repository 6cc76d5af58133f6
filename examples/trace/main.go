// Trace makes a PTX module call the device function of trace.ptx before each access of global memory,
// with the address, the size and the source line. The size or the line is 0 where it is not known.
//
//	go run ./examples/trace in.ptx > out.ptx
//
// The module must have 64-bit addresses, and a target of sm_20 or later.
package main

import (
	_ "embed"
	"errors"
	"log"
	"maps"
	"os"
	"slices"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/edit"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/lineinfo"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

//go:embed trace.ptx
var tracerText string

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: trace FILE")
	}
	module, err := parser.ParseFile(os.Args[1])
	if err == nil {
		module, err = trace(module)
	}
	if err == nil {
		err = printer.Fprint(os.Stdout, module)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func trace(module *ast.Module) (*ast.Module, error) {
	tracer, err := parser.ParseString("trace.ptx", tracerText)
	if err != nil {
		return nil, err
	}
	hook := slices.Collect(tracer.Functions())[0]
	var registers edit.Registers
	for fn := range module.Functions() {
		places := maps.Collect(lineinfo.Instructions(fn))
		edit.Rewrite(fn, func(in *ast.Instruction) (code []ast.Stmt) {
			for access := range in.Accesses() {
				if !access.Reaches(isa.Global) || access.Object != "" {
					continue
				}
				var line int64
				if place := places[in]; place != nil {
					line = int64(place.Line)
				}
				address, setup, addressErr := registers.Address(module, fn, in, access)
				call, callErr := edit.Call(nil, hook, address, ast.Int(int64(access.Bytes)), ast.Int(line))
				if access.Space == isa.Generic { // only the running kernel knows where it leads
					isGlobal, _ := registers.New(fn, isa.Pred)
					setup = append(setup, edit.Instruction(isa.OpIsspacep.With(isa.Global), isGlobal, address))
					call = edit.When(&ast.Guard{Pred: isGlobal}, call)
				}
				err = errors.Join(err, addressErr, callErr)
				code = append(code, edit.When(in.Guard, append(setup, call)...))
			}
			return append(code, in)
		})
	}
	if err != nil {
		return nil, err
	}
	return edit.Merge(tracer, module) // the tracer comes first, so it is declared before its calls
}
