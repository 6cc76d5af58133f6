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

// report is the outcome for one file.
type report struct {
	assembled                                    bool
	kernels, params, shared, extracts, variables int
	differences                                  []string
}

func (r *report) differs(format string, args ...any) {
	r.differences = append(r.differences, fmt.Sprintf(format, args...))
}

// oldestGPU is the oldest that ptxas 13 makes code for.
var oldestGPU = isa.Target{Number: 75}

// firstRelocatable is the first version that -c is meant for. ptxas lets an older module by only if it has
// an instruction such as div.rn, which an extract may lack.
const firstRelocatable isa.Version = 31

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
		r.assembled, r.kernels, r.params = true, len(kernels), 0
		if len(whole) != len(kernels) {
			r.differs("%v: %d kernels, but ptxas has %d", b, len(kernels), len(whole))
		}
		if b.relocatable { // so that addresses are still names
			variables, err := readContents(b.cubin())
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

func (r *report) compareKernel(b build, kernel analysis.Kernel, want compiled) {
	var params []place
	for _, param := range kernel.Params {
		params = append(params, place{param.Offset, param.Size})
	}
	r.params += len(params)
	if !slices.Equal(params, want.params) || kernel.ParamBytes != want.paramBytes {
		r.differs("%v: %s: parameters %v in %d bytes, but the cubin has %v in %d",
			b, kernel.Name, params, kernel.ParamBytes, want.params, want.paramBytes)
	}
	if b.relocatable || b.debug { // these place shared memory by other rules
		return
	}
	r.shared++
	if kernel.SharedBytes != want.sharedBytes {
		r.differs("%v: %s: %d bytes of shared memory, but ptxas has %d", b, kernel.Name, kernel.SharedBytes, want.sharedBytes)
	}
}

func (r *report) checkExtract(b build, program *analysis.Program, described analysis.Kernel, want compiled) error {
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
