package isa

import "github.com/ptxpeg/ptxpeg/internal/spec"

// Control returns the kind of control transfer that all forms of op share, or "" if they differ. Use it for
// an instruction that fits no form, such as a branch with a modifier that is newer than the grammar.
func (op Op) Control() Control {
	var common Control
	for i, form := range op.Forms() {
		control := form.control()
		if i > 0 && control != common {
			return ""
		}
		common = control
	}
	return common
}

func (f Form) control() Control {
	var v Variant
	for _, fact := range f.data().Facts {
		if fact.Effect != nil && len(fact.When) == 0 {
			v.applyEffect(&spec.Effect{Verb: fact.Effect.Verb})
		}
	}
	return v.Effects.Control
}
