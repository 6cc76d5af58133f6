package trial_test

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
)

func TestCases(t *testing.T) { linttest.Cases(t, "testdata/*.txt") }
