package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/ptxpeg/ptxpeg/internal/cases"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"ptxpeg": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", cases.Root())
			return nil
		},
	})
}
