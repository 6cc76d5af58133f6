// Generate writes all that comes from ptx.peg. Run it from the project's root, with "make generate".
//
// It imports nothing generated, so it works whatever state the last output is in, and it writes
// nothing unless the whole grammar is sound.
package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/isagen"
	"github.com/ptxpeg/ptxpeg/internal/peg"
)

const (
	grammarFile = "ptx.peg"
	suffix      = "_gen.go"
)

func main() {
	if err := generate(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func generate() error {
	source, err := os.ReadFile(grammarFile)
	if err != nil {
		return err
	}
	pigeon := exec.Command("go", "tool", "pigeon", "-receiver-name", "p", grammarFile)
	pigeon.Stderr = os.Stderr
	compiled, err := pigeon.Output()
	if err != nil {
		return fmt.Errorf("pigeon: %w", err)
	}
	grammar, err := peg.Read(grammarFile, source, compiled)
	if err != nil {
		return err
	}
	reserved, err := handWrittenNames("isa")
	if err != nil {
		return err
	}
	set, err := isagen.Derive(grammar, reserved)
	if err != nil {
		return err
	}
	tuned, err := grammar.Specialise()
	if err != nil {
		return err
	}
	interpreter, err := peg.Adapt(compiled)
	if err != nil {
		return err
	}
	return write(map[string][]byte{
		"grammar/pigeon": interpreter,
		"grammar/tuned":  tuned,
		"isa/names":      set.Names(),
		"isa/tables":     set.Tables(),
		"view/views":     set.Views(),
	})
}

func write(files map[string][]byte) (err error) {
	for name, code := range files {
		if !bytes.HasPrefix(code, []byte("// Code generated")) {
			header := fmt.Sprintf("// Code generated from %s; DO NOT EDIT.\n\npackage %s\n\n", grammarFile, filepath.Dir(name))
			if files[name], err = format.Source(append([]byte(header), code...)); err != nil {
				return fmt.Errorf("%s%s: %w", name, suffix, err)
			}
		}
	}
	for name, code := range files {
		if err := os.WriteFile(name+suffix, code, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// handWrittenNames returns the top-level names of the package in dir, less its generated ones.
func handWrittenNames(dir string) (map[string]bool, error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	names := map[string]bool{}
	for _, path := range paths {
		if strings.HasSuffix(path, suffix) || strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				names[n.Name.Name] = names[n.Name.Name] || n.Recv == nil
				return false
			case *ast.TypeSpec:
				names[n.Name.Name] = true
			case *ast.ValueSpec:
				for _, name := range n.Names {
					names[name.Name] = true
				}
			}
			return true
		})
	}
	return names, nil
}
