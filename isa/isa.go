// Package isa describes the PTX instruction set: instructions, their forms and modifiers, versions,
// targets and special registers. All of its data is generated from ptx.peg.
//
// An [Op] is an instruction's name, a [Form] is one of its syntax lines, and a [Variant] is a form with
// its modifiers chosen. The constants of [Modifier], [Type] and [Space] are named after their spelling:
// [Global] is ".global". One that starts with a digit, or whose name is taken, has the prefix Mod.
package isa

import (
	"iter"
	"slices"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Op is the name of an instruction, such as "ld" or "cp.async.bulk".
type Op string

// Ops yields all instructions, sorted by name.
func Ops() iter.Seq[Op] {
	return func(yield func(Op) bool) {
		for i := range ops {
			if !yield(Op(ops[i].Name)) {
				return
			}
		}
	}
}

// Summary says in a few words what the instruction does.
func (op Op) Summary() string { return op.data().Summary }

// Forms returns the forms of op in the grammar's order. There are none if op is unknown.
func (op Op) Forms() []Form {
	var list []Form
	for _, form := range op.data().Forms {
		list = append(list, Form(form))
	}
	return list
}

func (op Op) data() spec.Op {
	i, found := slices.BinarySearchFunc(ops[:], string(op), func(o spec.Op, name string) int {
		return strings.Compare(o.Name, name)
	})
	if !found {
		return spec.Op{}
	}
	return ops[i]
}

// Class is the kind of work that a form does.
type Class string

// The classes.
const (
	ClassArithmetic Class = "arithmetic"
	ClassCompare    Class = "compare"
	ClassLogic      Class = "logic"
	ClassConvert    Class = "convert"
	ClassMove       Class = "move"
	ClassLoad       Class = "load"
	ClassStore      Class = "store"
	ClassCopy       Class = "copy"
	ClassAtomic     Class = "atomic"
	ClassBarrier    Class = "barrier"
	ClassControl    Class = "control"
	ClassTexture    Class = "texture"
	ClassTensor     Class = "tensor"
	ClassOther      Class = "other"
)
