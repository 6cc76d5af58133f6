package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/tools/isagen"
)

// isHandWritten reports whether a Go file is neither generated nor a test.
func isHandWritten(path string) bool {
	return !strings.HasSuffix(path, "_gen.go") && !strings.HasSuffix(path, "_test.go")
}

// handWritten returns the files of the package in dir, except for generated files and tests.
func handWritten(dir string) (files []*ast.File, err error) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	for _, path := range paths {
		if !isHandWritten(path) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, err
}

// vocabulary returns what the package in dir declares by hand. It reads the source, which need not compile.
func vocabulary(dir string) (isagen.Vocabulary, error) {
	v := isagen.Vocabulary{Names: map[string]bool{}, Values: map[string][]string{}}
	files, err := handWritten(dir)
	for _, file := range files {
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				if n.Recv == nil {
					v.Names[n.Name.Name] = true
				}
				return false
			case *ast.TypeSpec:
				v.Names[n.Name.Name] = true
			case *ast.ValueSpec:
				addValues(v, n)
			}
			return true
		})
	}
	return v, err
}

func addValues(v isagen.Vocabulary, spec *ast.ValueSpec) {
	for _, name := range spec.Names {
		v.Names[name.Name] = true
	}
	typ, typed := spec.Type.(*ast.Ident)
	for _, value := range spec.Values {
		if literal, ok := value.(*ast.BasicLit); ok && typed && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value)
			v.Values[typ.Name] = append(v.Values[typ.Name], text)
		}
	}
}
