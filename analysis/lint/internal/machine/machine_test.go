package machine_test

import (
	"testing"

	"github.com/ptxpeg/ptxpeg/analysis/lint/internal/linttest"
)

func TestCases(t *testing.T) { linttest.Cases(t, "testdata/*.txt") }

func TestCalls(t *testing.T) { linttest.Match(t, "calls.ptx", linttest.Read(t, "testdata/calls.ptx")) }
