package main

import (
	"cmp"
	"slices"

	"github.com/ptxpeg/ptxpeg/check"
	"github.com/ptxpeg/ptxpeg/isa"
)

// nameClass is a set of the kinds of name that an operand can take.
type nameClass uint8

const (
	predicateName nameClass = 1 << iota
	labelName
	branchTableName
	otherName
)

func classOf(symbol *check.Symbol) nameClass {
	switch {
	case symbol.Kind == check.KindLabel:
		return labelName
	case symbol.Kind == check.KindBranchTable:
		return branchTableName
	case symbol.Type == isa.Pred:
		return predicateName
	}
	return otherName
}

// namesFor returns the classes of name that any variant of a mnemonic accepts after the given number of commas.
func namesFor(mnemonic isa.Mnemonic, commas int) (class nameClass) {
	for _, variant := range mnemonic.Variants() {
		// Optional operands may be left out, so the number of commas before operand i is between required and total.
		required, total := 0, 0
		for i, rule := range variant.Operands {
			if rule.Shape == isa.ShapePaired { // no comma comes before the p of "d|p"
				continue
			}
			if required <= commas && commas <= total {
				class |= operandClass(variant, i)
			}
			total++
			if !slices.ContainsFunc(variant.Form.Operands(), func(o isa.Operand) bool { return o.Name == rule.Name && o.Optional }) {
				required++
			}
		}
	}
	return cmp.Or(class, predicateName|otherName) // the mnemonic may be unfinished
}

// operandClass returns the classes of name that one operand of a variant accepts.
func operandClass(variant *isa.Variant, operand int) nameClass {
	isTarget, types := variant.Effects.Target == operand, variant.Operands[operand].Types
	switch {
	case isTarget && variant.Effects.Control == isa.ControlBranch:
		return labelName
	case isTarget && variant.Effects.Control == isa.ControlIndexed:
		return branchTableName
	case slices.Equal(types, []isa.Type{isa.Pred}):
		return predicateName
	}
	return predicateName | otherName
}
