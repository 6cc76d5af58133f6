package isa

import (
	"iter"
	"strings"

	"github.com/ptxpeg/ptxpeg/internal/spec"
)

// Form is one syntax line of an instruction, and one rule of the grammar.
// The numbers change with the grammar: store a form by its name.
type Form uint16

// Untyped is the form of an instruction that fits no other.
const Untyped Form = 0

// Forms yields all forms in the grammar's order.
func Forms() iter.Seq[Form] {
	return func(yield func(Form) bool) {
		for f := Form(1); int(f) < len(forms) && yield(f); f++ {
		}
	}
}

func (f Form) data() *spec.Form {
	if int(f) >= len(forms) {
		f = Untyped
	}
	return forms[f]
}

// String returns the name of the form's rule.
func (f Form) String() string { return f.data().Name }

// GoString returns the name of the form's constant.
func (f Form) GoString() string {
	if f.Op() == "" {
		return "isa.Untyped"
	}
	return "isa.Form" + f.String()
}

// Op returns the instruction that f is a form of.
func (f Form) Op() Op { return Op(f.data().Op) }

// Class returns the kind of work that f does.
func (f Form) Class() Class { return Class(f.data().Class) }

// Slot is a place for one modifier in a form.
type Slot struct {
	Name      string // its label; empty for some required modifiers
	Modifiers []Modifier
	Optional  bool
	Fixed     bool // it must stand right after the name
}

// Slots returns the modifier slots of f in the manual's order.
func (f Form) Slots() []Slot {
	var slots []Slot
	for _, s := range f.data().Slots {
		slots = append(slots, Slot{s.Name, convert[Modifier](s.Modifiers), s.Optional, s.Fixed})
	}
	return slots
}

// Operand is a place for one operand in a form.
type Operand struct {
	Name     string // its label
	Shapes   Shape
	Optional bool
}

// Operands returns the operands of f in order.
func (f Form) Operands() []Operand {
	var operands []Operand
	for _, o := range f.data().Operands {
		operands = append(operands, Operand{o.Name, Shape(o.Shapes), o.Optional})
	}
	return operands
}

// OperandSummary says in a few words what the operand with that label is, such as "the number of bytes".
// It is "" if the grammar does not say.
func (f Form) OperandSummary(label string) string {
	for _, o := range f.data().Operands {
		if o.Name == label {
			return o.Summary
		}
	}
	return ""
}

// HasTiedOperands reports whether f has an operand that is present exactly when some modifier is.
func (f Form) HasTiedOperands() bool { return f.data().Tied }

// Shape is how an operand is written, or a set of such ways.
type Shape uint16

// The shapes.
const (
	ShapeReg     Shape = 1 << iota // %r1, %tid.x, or any other name
	ShapeImm                       // a constant expression
	ShapeOffset                    // a+4
	ShapeSink                      // _
	ShapeNot                       // !p
	ShapeNegated                   // -a
	ShapeLanes                     // a.b0
	ShapeAddress                   // [a+4]
	ShapeUnified                   // [a].unified
	ShapeElement                   // a[2]
	ShapeCoords                    // [t, {x, y}]
	ShapeVector                    // {a, b}
	ShapePaired                    // the |p of d|p
	ShapeList                      // (a, b)
)

// String returns the names of the shapes in s, as "Reg|Imm".
func (s Shape) String() string { return strings.Join(spec.Shape(s).Names(), "|") }

func convert[To, From ~string](list []From) []To {
	var converted []To
	for _, s := range list {
		converted = append(converted, To(s))
	}
	return converted
}
