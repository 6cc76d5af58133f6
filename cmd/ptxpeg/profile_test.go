package main

import (
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

// BenchmarkProfile is the work that "make profile" records in default.pgo, from which the compiler learns what to inline.
func BenchmarkProfile(b *testing.B) {
	raiseHeapFloor()
	paths := slices.Concat(cases.Large(b), cases.Corpus(b))
	for b.Loop() {
		for _, command := range []string{"parse -q", "check", "fmt", "info", "lint"} {
			a := newApp()
			a.Stderr = io.Discard
			a.Report(a.run(slices.Concat(strings.Fields(command), []string{"-o", os.DevNull}, paths)))
			a.Report(a.closeOutput())
			if a.Status() > 1 { // lint has warnings
				b.Fatalf("%s has the exit status %d", command, a.Status())
			}
		}
	}
}
