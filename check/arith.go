package check

import "github.com/ptxpeg/ptxpeg/isa"

// arith returns the rule for a variant of the arithmetic, comparisons, conversions and video instructions, or nil.
func arith(v *isa.Variant) rule {
	return nil
}
