package machinediff

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/ptxpeg/ptxpeg/analysis"
	"github.com/ptxpeg/ptxpeg/analysis/diff"
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/input"
	"github.com/ptxpeg/ptxpeg/internal/cubin"
)

// chunk is the unit of comparison: one function of a cubin, all of a cubin's variables, or a whole image of another
// kind.
type chunk struct {
	*image
	symbol   string
	isKernel bool
	digest   cubin.Digest
}

// chunks decompresses an image, and hashes each of its chunks.
func (i *image) chunks() (chunks []chunk, err error) {
	data, err := i.Bytes()
	if err != nil {
		return nil, err
	}
	if i.Kind != input.MachineCode {
		return []chunk{{image: i, digest: sha256.Sum256(data)}}, nil
	}
	var digests map[string]cubin.Digest
	code, err := cubin.Open(bytes.NewReader(data), int64(len(data)))
	if err == nil {
		digests, err = code.Digests(diff.Unhashed)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: the machine code for %s cannot be compared: %w", i.location, i.Target, err)
	}
	isKernel := map[string]bool{}
	for _, symbol := range code.Kernels() {
		isKernel[symbol] = true
	}
	for _, symbol := range slices.Sorted(maps.Keys(digests)) {
		chunks = append(chunks, chunk{i, symbol, isKernel[symbol], digests[symbol]})
	}
	return chunks, nil
}

// ofKernels keeps the kernels that match a name, and everything that they might reach. Since we do not decode machine
// code, that includes all functions and variables in their own cubins and in relocatable cubins, and all images that
// are not machine code.
func ofKernels(chunks []chunk, name string) []chunk {
	var kernels []*ast.Function
	seen := map[string]bool{}
	for _, c := range chunks {
		if c.isKernel && !seen[c.symbol] {
			seen[c.symbol] = true
			kernels = append(kernels, &ast.Function{Kernel: true, Name: &ast.Ident{Name: c.symbol}, Body: &ast.Block{}})
		}
	}
	kernels, _ = analysis.FindKernels(kernels, name) // the caller reports a name that fits nothing
	selected := map[string]bool{}
	for _, kernel := range kernels {
		selected[diff.Unhashed(kernel.Name.Name)] = true
	}
	mayBeReached := map[*image]bool{}
	for _, c := range chunks {
		if selected[diff.Unhashed(c.symbol)] || c.relocatable && len(selected) > 0 || c.Kind != input.MachineCode {
			mayBeReached[c.image] = true
		}
	}
	return slices.DeleteFunc(chunks, func(c chunk) bool {
		return !mayBeReached[c.image] || c.isKernel && !selected[diff.Unhashed(c.symbol)]
	})
}
