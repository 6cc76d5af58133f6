// Package dump prints syntax trees for people to read. Each function reads a stream of a module without errors.
package dump

import (
	"fmt"
	"io"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Summary writes one line with the name, and the module's version, its target and what it holds.
func Summary(w io.Writer, name string, module ast.Stream) error {
	var version isa.Version
	var target []string
	var kernels, functions, variables, instructions int
	for stmt := range module.Statements() {
		switch stmt := stmt.(type) {
		case *ast.Version:
			version = stmt.Number
		case *ast.Target:
			if target == nil {
				target = namesOf(stmt)
			}
		case *ast.Declaration:
			variables += len(stmt.Variables)
		case *ast.Function:
			switch {
			case stmt.Body == nil:
			case stmt.Kernel:
				kernels++
			default:
				functions++
			}
			for range stmt.Instructions() {
				instructions++
			}
		}
		module.Release()
	}
	_, err := fmt.Fprintf(w, "%s: version %s, target %s, kernels %d, functions %d, variables %d, instructions %d\n",
		phrase.Escape(name), version, strings.Join(target, ","), kernels, functions, variables, instructions)
	return err
}

func namesOf(target *ast.Target) (names []string) {
	for _, name := range target.Names {
		names = append(names, name.Name)
	}
	return names
}
