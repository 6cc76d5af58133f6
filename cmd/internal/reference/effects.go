package reference

import (
	"cmp"
	"fmt"

	"github.com/ptxpeg/ptxpeg/isa"
)

// describeAccess returns a text such as "loads 16 bytes of .global, aligned to 16".
func describeAccess(v *isa.Variant, a isa.Access) string {
	text := "loads and stores"
	if !a.Stores {
		text = "loads"
	} else if !a.Loads {
		text = "stores"
	}
	if a.Atomic {
		text = "atomically " + text
	}
	if bytes := amount(v, a.Bytes, a.BytesOperand); bytes != "" {
		if a.LimitOperand != isa.NoOperand {
			text += " at most"
		}
		text += " " + bytes + " bytes of"
	}
	text += " " + cmp.Or(string(a.Space), "generic") + " memory"
	if a.Object != "" {
		text += " as " + string(a.Object)
	}
	if align := amount(v, a.Align, a.AlignOperand); align != "" {
		text += ", aligned to " + align
	}
	if a.Proxy != "" {
		text += ", through the " + string(a.Proxy)
	}
	return text
}

func amount(v *isa.Variant, n, operand int) string {
	switch {
	case operand != isa.NoOperand:
		return OperandName(v.Operands[operand])
	case n > 0:
		return fmt.Sprint(n)
	}
	return ""
}

// effects returns the facts about what v does as a whole, those about its operands aside.
func effects(v *isa.Variant) []string {
	texts := v.EffectFacts()
	if v.Effects.SideEffects && texts == nil {
		return []string{"has effects"}
	}
	return texts
}
