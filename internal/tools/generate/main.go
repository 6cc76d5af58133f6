// Generate writes all that comes from ptx.peg. Run it from the project's root, with "make generate".
//
// It imports nothing generated, so it works whatever state the last output is in, and it writes
// nothing unless the whole grammar is sound.
package main

import (
	"errors"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/ptxpeg/ptxpeg/internal/tools/isagen"
	"github.com/ptxpeg/ptxpeg/internal/tools/peg"
)

const (
	grammarFile = "ptx.peg"
	suffix      = "_gen.go"
)

func main() {
	files, err := generate(grammarFile)
	for name, code := range files {
		err = errors.Join(err, os.WriteFile(name+suffix, code, 0o666))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// generate returns the Go files that come from a grammar, by their paths less the suffix.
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
		"grammar/tuned": tuned, "isa/names": set.Names(), "isa/tables": set.Tables(),
		"internal/label/labels": set.Labels(), "view/views": set.Views(),
	}
	for name, declarations := range files {
		header := fmt.Sprintf("// Code generated from %s; DO NOT EDIT.\n\npackage %s\n\n", grammarFile, filepath.Base(filepath.Dir(name)))
		if files[name], err = format.Source(append([]byte(header), declarations...)); err != nil {
			return nil, fmt.Errorf("%s%s: %w", name, suffix, err)
		}
	}
	if files["grammar/pigeon"], err = peg.Adapt(compiled); err != nil {
		return nil, err
	}
	return files, nil
}
