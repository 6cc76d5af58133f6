package program_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/parser"
)

// Each kernel of arithmetic.cu traps unless it computes the hash that the same C++ gives on the host.
func TestArithmeticAgreesWithHost(t *testing.T) {
	m, err := parser.ParseFile("testdata/arithmetic.ptx")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(linttest.Read(t, "testdata/arithmetic.txt")) {
		kernel, number, _ := strings.Cut(strings.TrimSpace(line), " ")
		hash, err := strconv.ParseInt(number, 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		traps := func(expected int64) (trapped bool) {
			lint.Module(m, lint.Kernels(kernel), lint.Block(32, 1, 1), lint.Arg(0, expected),
				lint.OnRun(func(run lint.Run) { trapped = strings.HasPrefix(run.CutShort, "it traps") }))
			return trapped
		}
		if traps(hash) || !traps(hash+1) {
			t.Errorf("%s does not compute what the host does", kernel)
		}
	}
}

// The cases of the machine need every kind of operand, and the values that slicing keeps.
func TestDecodedCasesRun(t *testing.T) {
	linttest.Cases(t, "../machine/testdata/*.txt")
	linttest.Match(t, "calls.ptx", linttest.Read(t, "../machine/testdata/calls.ptx"))
}
