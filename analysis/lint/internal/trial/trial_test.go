package trial_test

import (
	"strings"
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/trial"
)

func TestCases(t *testing.T) { linttest.Cases(t, "testdata/*.txt") }

// Each run costs time, so these cases say exactly which are made.
func TestChoices(t *testing.T) {
	for _, c := range linttest.ReadCases(t, "testdata/choices/*.txt") {
		text := linttest.KernelAround(c.Body)
		if strings.Contains(c.Body, "// ignores its thread index") {
			text = strings.Replace(text, "%tid.x", "0", 1)
		}
		kernel, _ := linttest.Link(t, text)
		keyword, list := "runs", trial.Explored
		if c.Line("blocks") != "" {
			keyword, list = "blocks", trial.Blocks
		}
		if got := list(kernel); got != c.Line(keyword) {
			t.Errorf("%s: got %s", c.Title, got)
		}
	}
}
