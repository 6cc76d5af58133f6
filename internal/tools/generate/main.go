// Generate writes all that comes from ptx.peg. Run it from the project's root, with "make generate".
//
// It imports no generated code, so it works even if its last output does not compile. It writes nothing if
// the grammar has a mistake, or if the exported API would lose a name that api.txt lists.
package main

import (
	"errors"
	"flag"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/ptxpeg/ptxpeg/internal/tools/isagen"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

const grammarFile = "ptx.peg"

func main() {
	mayBreak := flag.Bool("break", false, "let the exported API lose or change names")
	flag.Parse()
	if err := run(*mayBreak); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(mayBreak bool) error {
	files, err := generate(grammarFile)
	if err != nil {
		return err
	}
	exported, err := exportedAPI(files)
	if err == nil && !mayBreak {
		err = exported.refuseLosses()
	}
	if err != nil {
		return err
	}
	files[apiFile] = exported.text()
	for path, content := range files {
		err = errors.Join(err, os.WriteFile(path, content, 0o666))
	}
	return err
}

// generate returns the Go files that come from a grammar, by their paths.
func generate(path string) (map[string][]byte, error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pigeon := exec.Command("go", "tool", "pigeon", "-receiver-name", "p", path)
	pigeon.Stderr = os.Stderr
	compiled, err := pigeon.Output()
	if err != nil {
		return nil, fmt.Errorf("pigeon: %w", err)
	}
	grammar, err := peg.Read(path, source, compiled)
	if err != nil {
		return nil, err
	}
	byHand, err := vocabulary("isa")
	if err != nil {
		return nil, err
	}
	set, err := isagen.Derive(grammar, string(source), byHand)
	if err != nil {
		return nil, err
	}
	tuned, err := grammar.Specialise()
	if err != nil {
		return nil, err
	}

	files := map[string][]byte{
		"grammar/tuned_gen.go": tuned, "isa/names_gen.go": set.Names(), "isa/tables_gen.go": set.Tables(),
		"internal/spec/label/labels_gen.go": set.Labels(), "internal/spec/feature/features_gen.go": set.Features(),
		"view/views_gen.go": set.Views(),
	}
	for name, declarations := range files {
		header := fmt.Sprintf("// Code generated from %s; DO NOT EDIT.\n\npackage %s\n\n", grammarFile, filepath.Base(filepath.Dir(name)))
		if files[name], err = format.Source(append([]byte(header), declarations...)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if files["grammar/pigeon_gen.go"], err = peg.Adapt(compiled); err != nil {
		return nil, err
	}
	return files, nil
}
