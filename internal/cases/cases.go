// Package cases reads the project's testdata folder, for the tests and for the tools that compare ptxpeg with ptxas.
package cases

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Case is a module and the verdict of ptxas on it. testdata/README.md explains the classes.
type Case struct {
	Name, Class, Why string
	Text             string // the whole module
	Statement        string // the statement under test; empty if the case is a whole module
	Line             int    // the line of Statement in Text
}

// Valid reports whether ptxas accepts the case, in which case ptxpeg must accept it too.
func (c Case) Valid() bool { return c.Class == "valid" || c.Class == "off-manual" }

// Root returns the project's folder: the working directory or its nearest parent that contains ptx.peg.
var Root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "ptx.peg")); err == nil {
			break
		}
	}
	return dir
})

// Instructions returns the cases that test one statement. [Fill] has made a module of each.
func Instructions(tb testing.TB) []Case { return load(tb, false) }

// Modules returns the cases that are whole modules.
func Modules(tb testing.TB) []Case { return load(tb, true) }

// Corpus returns the paths of the sample files that real compilers produced.
func Corpus(tb testing.TB) []string { return glob(tb, "corpus/*/*.ptx") }

// Large returns the paths of the files of over a megabyte, which are for benchmarks.
func Large(tb testing.TB) []string { return glob(tb, "large/*.ptx") }

func glob(tb testing.TB, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(Root(), "testdata", pattern))
	if len(paths) == 0 {
		tb.Fatalf("no testdata matches %s: %v", pattern, err)
	}
	return paths
}

// load reads either the cases that are whole modules, or those that are single statements.
func load(tb testing.TB, modules bool) (list []Case) {
	for _, path := range glob(tb, "conformance/*.jsonl") {
		if strings.HasSuffix(path, "modules.jsonl") != modules {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var row struct{ Name, Version, Target, Text, Class, Why string }
			if err := json.Unmarshal(line, &row); err != nil {
				tb.Fatalf("%s: %v", path, err)
			}
			c := Case{Name: row.Name, Class: row.Class, Why: row.Why, Text: row.Text}
			if !modules {
				c.Name, c.Statement = fmt.Sprintf("%s [%s %s]", row.Text, row.Version, row.Target), row.Text
				c.Text, c.Line = Fill(row.Text, row.Version, row.Target)
			}
			list = append(list, c)
		}
	}
	return list
}

// prelude returns the template of a module that declares the names which the statements of the cases use.
var prelude = sync.OnceValue(func() string {
	data, err := os.ReadFile(filepath.Join(Root(), "testdata", "conformance", "prelude.ptx"))
	if err != nil {
		panic(err)
	}
	return string(data)
})

// Fill makes a module of a statement by inserting it into the prelude. It also returns the line of the statement.
//
// A line of the prelude that ends in "// only-if WORD" is kept only if the statement contains that word.
func Fill(statement, version, target string) (module string, line int) {
	var kept strings.Builder
	for text := range strings.Lines(prelude()) {
		if _, word, conditional := strings.Cut(text, "// only-if "); !conditional || strings.Contains(statement, strings.TrimSpace(word)) {
			kept.WriteString(text)
		}
	}
	before, after, _ := strings.Cut(kept.String(), "@CASE@")
	before = strings.Replace(strings.Replace(before, "@VERSION@", version, 1), "@TARGET@", target, 1)
	return before + statement + after, strings.Count(before, "\n") + 1
}
