// Package dump prints syntax trees for people to read.
package dump

import (
	"fmt"
	"io"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/escape"
)

// Summary writes one line with the module's version, its target and what it holds.
func Summary(w io.Writer, m *ast.Module) error {
	var kernels, functions, variables, instructions int
	for fn := range m.Functions() {
		switch {
		case fn.Body == nil:
		case fn.Kernel:
			kernels++
		default:
			functions++
		}
	}
	for range m.Variables() {
		variables++
	}
	for range m.Instructions() {
		instructions++
	}
	target := ""
	for _, name := range m.Target().Names {
		target += "," + name.Name
	}
	_, err := fmt.Fprintf(w, "%s: version %s, target %s, kernels %d, functions %d, variables %d, instructions %d\n",
		escape.Text(m.Source.Name), m.Version().Number, target[1:], kernels, functions, variables, instructions)
	return err
}
