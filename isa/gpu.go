package isa

import "github.com/ptxpeg/ptxpeg/internal/spec"

// GPU is what ptxas assumes of the hardware behind a target.
type GPU struct {
	Threads, CTAs int64 // that one multiprocessor holds at a time

	// SharedBytes is the static shared memory that a kernel may have on the GPU's "a" target. It is 0 for a GPU
	// that has no such target.
	SharedBytes int64

	// ParameterStart is the address from which ptxas counts when it aligns a kernel's parameters.
	// LargeParameterStart takes its place for a list of over 4 KB.
	ParameterStart, LargeParameterStart int64
}

// GPU returns the hardware behind t. It reports false for a target that the grammar does not know.
func (t Target) GPU() (GPU, bool) {
	g := t.gpu()
	return GPU{g.Threads, g.CTAs, g.SharedBytes, g.ParameterStart, g.LargeParameterStart}, g.Number != 0
}

// gpu returns the zero value for a target that the grammar does not know.
func (t Target) gpu() spec.GPU {
	for i := range gpus {
		if gpus[i].Number == int(t.Number) {
			return gpus[i]
		}
	}
	return spec.GPU{}
}

// renamed returns the current name of a target that NVIDIA has renamed, such as sm_110 for sm_101. Otherwise it returns t.
func (t Target) renamed() Target {
	if number := t.gpu().Renamed; number != 0 {
		t.Number = uint16(number)
	}
	return t
}
