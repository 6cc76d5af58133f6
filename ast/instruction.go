package ast

import (
	"iter"

	"github.com/ptxpeg/ptxpeg/internal/syntax"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Instruction is any instruction. Package view names the modifiers and operands of each.
type Instruction struct {
	StmtBase
	Guard    *Guard       // optional
	Mnemonic isa.Mnemonic // the name and the modifiers, in the order written
	Operands []Expr       // as written; the p of "d|p" is an operand of its own, a *Paired
}

// Guard is "@p" or "@!p".
type Guard struct {
	Span
	Negated bool
	Pred    *Ident
}

// Entry returns the grammar's entry for the instruction, or the zero Entry if no form fits it. Each of the other
// methods looks the entry up again, so keep it if you have several questions.
func (in *Instruction) Entry() isa.Entry {
	return isa.Lookup(in.Mnemonic, in.shapes(make([]isa.Shape, 0, 16)))
}

// Variant returns what the grammar knows of the instruction: its form, and the names, roles and types of its operands.
// The caller may change the result. If no form fits, the error is an [*isa.Mismatch].
func (in *Instruction) Variant() (*isa.Variant, error) {
	return isa.Resolve(in.Mnemonic, in.shapes(nil))
}

func (in *Instruction) shapes(list []isa.Shape) []isa.Shape {
	for _, operand := range in.Operands {
		list = append(list, ShapeOf(operand))
	}
	return list
}

// Form returns the form that the instruction fits, or [isa.Untyped].
func (in *Instruction) Form() isa.Form { return in.Entry().Form() }

// Class returns the kind of work that in does. It is [isa.ClassOther] if no form fits.
func (in *Instruction) Class() isa.Class { return in.Form().Class() }

// Effects returns what in does besides reading and writing its operands. An instruction that fits no form
// is taken to have side effects.
func (in *Instruction) Effects() isa.Effects { return in.Entry().Effects() }

// VectorLength returns the N of the instruction's ".vN" modifier, or 1 if it has none.
func (in *Instruction) VectorLength() int { return in.Entry().VectorLength() }

// Op returns the instruction's name.
func (in *Instruction) Op() isa.Op {
	if form := in.Form(); form != isa.Untyped {
		return form.Op()
	}
	return in.Mnemonic.Op()
}

// Space returns the instruction's state space, or its destination's if it has two. It is [isa.Generic]
// if there is none.
func (in *Instruction) Space() isa.Space {
	for space := range in.Mnemonic.Spaces() {
		return space
	}
	return isa.Generic
}

// Types yields the instruction's types in order, the destination's first.
func (in *Instruction) Types() iter.Seq[isa.Type] { return in.Mnemonic.Types() }

// Reads yields the operands that the instruction reads, addresses included, but not its guard.
// An untyped instruction is taken to read all of them.
func (in *Instruction) Reads() iter.Seq[Expr] { return in.operandsWith(isa.RoleRead) }

// Writes yields the operands that the instruction writes. An untyped instruction is taken to write its first.
func (in *Instruction) Writes() iter.Seq[Expr] { return in.operandsWith(isa.RoleWritten) }

func (in *Instruction) operandsWith(role isa.Role) iter.Seq[Expr] {
	return func(yield func(Expr) bool) {
		entry := in.Entry()
		for i, operand := range in.Operands {
			var has bool
			if entry.Form() != isa.Untyped {
				has = entry.Role(i)&role != 0
			} else {
				has = role == isa.RoleRead || i == 0 && ShapeOf(operand)&(isa.ShapeReg|isa.ShapeVector) != 0
			}
			if has && !yield(operand) {
				return
			}
		}
	}
}

// ShapeOf returns the shape that e has as an operand, or 0 if it cannot be one.
func ShapeOf(e Expr) isa.Shape {
	if _, ok := e.(*Ident); ok {
		return isa.ShapeReg
	}
	if syntax.IsAbsent(e) {
		return 0
	}
	switch e := e.(type) {
	case *IntLit, *FloatLit, *Binary, *Conditional, *Cast, *Paren:
		return isa.ShapeImm
	case *Address:
		if e.Unified {
			return isa.ShapeUnified
		}
		return isa.ShapeAddress
	case *Vector:
		return isa.ShapeVector
	case *Selector:
		if _, ok := e.Component(); ok {
			return isa.ShapeReg
		}
		return isa.ShapeLanes
	case *Unary:
		switch e.X.(type) {
		case *Ident, *Selector:
			return unaryShape(e.Op)
		}
		return isa.ShapeImm
	case *Offset:
		return isa.ShapeOffset
	case *Sink:
		return isa.ShapeSink
	case *Element:
		return isa.ShapeElement
	case *Coords:
		return isa.ShapeCoords
	case *Paired:
		return isa.ShapePaired
	case *List:
		return isa.ShapeList
	}
	return 0
}

func unaryShape(op Operator) isa.Shape {
	switch op {
	case Not:
		return isa.ShapeNot
	case Minus:
		return isa.ShapeNegated
	}
	return 0
}
