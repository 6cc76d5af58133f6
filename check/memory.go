package check

import "github.com/ptxpeg/ptxpeg/isa"

// memory returns the rule for a variant of the loads, stores, atomics, copies and barriers, or nil.
func memory(v *isa.Variant) rule {
	return nil
}
