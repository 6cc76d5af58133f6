package isa

import (
	"cmp"
	"slices"
)

// RunsOn reports whether machine code for t runs on a GPU. It does on the later GPUs of the same major version, so
// code for sm_80 runs on sm_86 but not on sm_90. Code for an "a" target runs on that GPU alone, and NVIDIA promises
// no compatibility to or from a GPU that is integrated in a Tegra chip. A suffix of gpu makes no difference,
// since sm_90 and sm_90a are the same hardware.
func (t Target) RunsOn(gpu Target) bool {
	t, gpu = t.renamed(), gpu.renamed()
	if t.Suffix == 'a' || t.gpu().Integrated || gpu.gpu().Integrated {
		return t.Number == gpu.Number
	}
	return t.Number/10 == gpu.Number/10 && t.Number <= gpu.Number
}

// CompilesOn reports whether the driver of a GPU can compile PTX for t. Unlike for [Target.Includes], a suffix of gpu
// makes no difference: the driver of an sm_90 GPU takes PTX for sm_90a.
func (t Target) CompilesOn(gpu Target) bool {
	gpu.Suffix = 'a'
	return gpu.Includes(t)
}

// Compare orders targets by their number, and then by their suffix.
func (t Target) Compare(other Target) int {
	return cmp.Or(cmp.Compare(t.Number, other.Number), cmp.Compare(t.Suffix, other.Suffix))
}

// TargetNames returns the name of each of the targets once, the oldest first.
func TargetNames(targets []Target) (names []string) {
	for _, t := range slices.Compact(slices.SortedFunc(slices.Values(targets), Target.Compare)) {
		names = append(names, t.String())
	}
	return names
}
