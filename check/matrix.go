package check

import "github.com/ptxpeg/ptxpeg/isa"

// matrix returns the rule for a variant of the matrix, texture and surface instructions, or nil.
func matrix(v *isa.Variant) rule {
	return nil
}
