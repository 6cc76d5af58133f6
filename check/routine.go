package check

import (
	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/typeset"
)

// Nearly every instruction is made of registers of the right types, small integers and labels. What follows
// recognises those at little cost. It never refuses anything: the rest goes through the full check,
// which takes all that this does.

// isRoutine reports whether the guard and the operands of an instruction are plainly right.
func (c *checker) isRoutine(node *ast.Instruction, p *plan) bool {
	if c.Function == nil || node.Guard != nil && c.registerType(node.Guard.Pred) != typeset.Pred {
		return false
	}
	wants := p.wants[:len(node.Operands)]
	for i, e := range node.Operands {
		if name, ok := e.(*ast.Ident); ok && c.registerType(name)&wants[i].routine.registers != 0 {
			continue
		}
		if !c.isRoutineOperand(e, &wants[i]) {
			return false
		}
	}
	return true
}

// routine is what an operand may be with no further look.
type routine struct {
	registers typeset.Set // a scalar register of one of these types
	pointers  typeset.Set // likewise in "[a]" or "[a+4]"
	elements  typeset.Set // a vector of registers that all have one of these types
	constants typeset.Set
}

func routineOf(w *want, p *plan) (r routine) {
	if w.Label || w.EventLabel {
		return r
	}
	if w.allowsLength(1) {
		r.registers = w.accepts
		if len(w.Values) == 0 {
			r.constants = w.accepts & typeset.Constants
		}
	}
	if p.own == nil {
		r.elements = w.accepts
	}
	if w.accepts == typeset.Any || w.accepts&typeset.Opaque == 0 {
		r.pointers = typeset.Pointers
	}
	if w.widePointer {
		r.pointers &= typeset.OfSize(64)
	}
	return r
}

func (c *checker) isRoutineOperand(e ast.Expr, w *want) bool {
	switch e := e.(type) {
	case *ast.Ident:
		if w.Label && e != nil {
			sym := c.LookupOperand(e)
			return sym != nil && sym.Kind == w.labelKind
		}
		return c.registerType(e)&w.routine.registers != 0
	case *ast.IntLit:
		return w.routine.constants&typeset.IntConstant != 0 && isSmallInteger(e)
	case *ast.FloatLit:
		return w.routine.constants&bitPattern(e) != 0
	case *ast.Unary:
		return w.routine.constants&typeset.IntConstant != 0 && e != nil && e.Op == ast.Minus && isSmallInteger(e.X)
	case *ast.Address:
		return e != nil && !e.Unified && c.registerType(e.Base)&w.routine.pointers != 0 && (e.Offset == nil || isSmallInteger(e.Offset))
	case *ast.Vector:
		return e != nil && w.allowsLength(len(e.Elems)) && c.uniformType(e.Elems)&w.routine.elements != 0
	}
	return false
}

// registerType returns the type of a scalar register, and 0 for any other name.
func (c *checker) registerType(name *ast.Ident) typeset.Set {
	if name == nil {
		return 0
	}
	sym := c.LookupOperand(name)
	if sym == nil || !isScalarRegister(sym) || sym.Owner == nil {
		return 0
	}
	return typeOf(sym)
}

// uniformType returns the type of a list of scalar registers that all have the same, and otherwise 0.
func (c *checker) uniformType(list []ast.Expr) (kind typeset.Set) {
	for i, e := range list {
		name, _ := e.(*ast.Ident)
		next := c.registerType(name)
		if next == 0 || i > 0 && next != kind {
			return 0
		}
		kind = next
	}
	return kind
}

// isSmallInteger reports whether e is an integer too short to overflow. That it is spelt rightly is up to the
// parser, or to [checker.reparse].
func isSmallInteger(e ast.Expr) bool {
	const longest = 18
	literal, _ := e.(*ast.IntLit)
	return literal != nil && len(literal.Text) <= longest
}

// bitPattern returns the type of a float that is given by its bits, and 0 for any other.
func bitPattern(literal *ast.FloatLit) typeset.Set {
	switch {
	case literal == nil:
	case len(literal.Text) == len("0f3F800000") && literal.Text[1] == 'f':
		return typeset.SingleConstant
	case len(literal.Text) == len("0d3FF0000000000000") && literal.Text[1] == 'd':
		return typeset.DoubleConstant
	}
	return 0
}
