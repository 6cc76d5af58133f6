package isa_test

import (
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/isa"
)

func TestCodeThatAGPUCanUse(t *testing.T) {
	for _, test := range []struct {
		code, gpu        string
		runs, compilesOn bool
	}{
		{"sm_80", "sm_86", true, true},
		{"sm_80", "sm_87", false, true},
		{"sm_87", "sm_89", false, true},
		{"sm_87", "sm_87", true, true},
		{"sm_86", "sm_80", false, false},
		{"sm_80", "sm_90", false, true},
		{"sm_90a", "sm_90", true, true},
		{"sm_100a", "sm_103", false, false},
		{"sm_100f", "sm_103", true, true},
		{"sm_100f", "sm_120", false, false},
		{"sm_100", "sm_101", false, true},
		{"sm_101", "sm_110", true, true},
	} {
		code, _ := isa.ParseTarget(test.code)
		gpu, _ := isa.ParseTarget(test.gpu)
		if runs, compiles := code.RunsOn(gpu), code.CompilesOn(gpu); runs != test.runs || compiles != test.compilesOn {
			t.Errorf("%s on %s: machine code runs: %v; PTX compiles: %v", code, gpu, runs, compiles)
		}
	}
}

func TestTargetNames(t *testing.T) {
	got := isa.TargetNames([]isa.Target{{Number: 100}, {Number: 90, Suffix: 'a'}, {Number: 100}, {Number: 90}})
	if want := []string{"sm_90", "sm_90a", "sm_100"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
