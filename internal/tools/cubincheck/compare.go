package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/parser"
	"github.com/ptxpeg/ptxpeg/printer"
)

// report counts what was compared in one file, and lists the differences.
type report struct {
	assembled                                    bool
	kernels, params, shared, extracts, variables int
	differences                                  []string
}

func (r *report) differs(format string, args ...any) {
	r.differences = append(r.differences, fmt.Sprintf(format, args...))
}

// oldestGPU is the oldest target that ptxas 13 generates code for.
var oldestGPU = isa.Target{Number: 75}

// firstRelocatable is the first PTX version that supports -c. ptxas accepts an older module only if it has an
// instruction such as div.rn, which an extracted kernel may lack.
const firstRelocatable isa.Version = 31

// checkFile compares everything in one file. It returns an error only if the comparison itself could not be made.
func (r *report) checkFile(t tools, path string) error {
	m, err := parser.ParseFile(path)
	if err != nil {
		r.differs("%v", err)
		return nil
	}
	folder, err := os.MkdirTemp("", "cubincheck")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	b := build{tools: t, folder: folder, gpu: m.Target().Arch()}
	if b.gpu.Number < oldestGPU.Number {
		b.gpu = oldestGPU
	}
	b.debug = slices.ContainsFunc(m.Target().Names, func(name *ast.Ident) bool { return name.Name == "debug" })
	program := analysis.New(m)
	info := program.Info(analysis.InfoOptions{GPU: b.gpu})
	kernels := info.Kernels
	for _, b.relocatable = range []bool{true, false} {
		if b.relocatable && m.Version().Number < firstRelocatable {
			continue
		}
		whole, err := b.assemble(path)
		if errors.Is(err, errRefused) {
			continue
		} else if err != nil {
			return err
		}
		r.assembled = true
		r.kernels, r.params = len(kernels), 0 // both builds have the same ones, which count once
		if len(whole) != len(kernels) {
			r.differs("%v: %d kernels, but ptxas has %d", b, len(kernels), len(whole))
		}
		if b.relocatable { // only then does an address remain a relocation that names its symbol
			variables, err := readVariables(b.cubin())
			if err != nil {
				return err
			}
			r.compareData(info.Variables, variables)
		}
		for _, kernel := range kernels {
			r.compareKernel(b, kernel, whole[kernel.Name])
			if err := r.checkExtract(b, program, kernel, whole[kernel.Name]); err != nil {
				return err
			}
		}
	}
	return nil
}

// compareKernel compares a kernel's parameters and shared memory.
func (r *report) compareKernel(b build, kernel analysis.Kernel, want compiledKernel) {
	var params []paramLayout
	for _, param := range kernel.Params {
		params = append(params, paramLayout{param.Offset, param.Size})
	}
	r.params += len(params)
	if !slices.Equal(params, want.params) || kernel.ParamBytes != want.paramBytes {
		r.differs("%v: %s: parameters %v in %d bytes, but the cubin has %v in %d",
			b, kernel.Name, params, kernel.ParamBytes, want.params, want.paramBytes)
	}
	if b.relocatable || b.debug { // ptxas lays out shared memory by other rules in these builds
		return
	}
	r.shared++
	if kernel.SharedBytes != want.sharedBytes {
		r.differs("%v: %s: %d bytes of shared memory, but ptxas has %d", b, kernel.Name, kernel.SharedBytes, want.sharedBytes)
	}
}

// checkExtract extracts a kernel into a module of its own, and compares what ptxas makes of that with the original.
func (r *report) checkExtract(b build, program *analysis.Program, described analysis.Kernel, want compiledKernel) error {
	name := described.Name
	kernel, err := program.FindKernel(name)
	if err != nil {
		return err
	}
	extract, err := program.Extract(kernel)
	if err != nil {
		return err
	}
	path := filepath.Join(b.folder, "extract.ptx")
	if err := os.WriteFile(path, []byte(printer.String(extract)), 0o600); err != nil {
		return err
	}
	kernels, err := b.assemble(path)
	got, found := kernels[name]
	switch {
	case errors.Is(err, errRefused):
		r.differs("%v: extract of %s: %v", b, name, err)
	case err != nil:
		return err
	case !found || !slices.Equal(got.params, want.params):
		r.differs("%v: extract of %s: the kernel is missing or has other parameters", b, name)
	case described.IndirectCalls && !b.relocatable && !b.debug && got.sharedBytes != want.sharedBytes:
		r.differs("%v: extract of %s: it has lost functions that a pointer can reach", b, name)
	default:
		r.extracts++
	}
	return nil
}
