package check

import (
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/resolve/typeset"
)

// This file is the fast path of the checker. Nearly every instruction has only registers of the right types, small
// integers and labels, and the code here recognises those cheaply. It never reports an error: whatever it does not
// recognise goes through the full check. The full check must accept everything that the fast path accepts.

// passesFastPath reports whether the guard and the operands of an instruction are certainly valid.
func (c *checker) passesFastPath(node *ast.Instruction, p *plan) bool {
	if c.Function == nil || node.Guard != nil && c.registerType(node.Guard.Pred) != typeset.Pred {
		return false
	}
	specs := p.specs[:len(node.Operands)]
	for i, e := range node.Operands {
		// A register is by far the commonest operand, so it is tested here without a call.
		if name, ok := e.(*ast.Ident); ok && c.registerType(name)&specs[i].fast.registers != 0 {
			continue
		}
		if !c.operandPassesFastPath(e, &specs[i]) {
			return false
		}
	}
	return true
}

// fastPath lists the operands that are valid without a further check.
type fastPath struct {
	registers typeset.Set // a scalar register of one of these types
	pointers  typeset.Set // such a register in "[a]" or "[a+4]"
	elements  typeset.Set // a vector of registers that all have one of these types
	constants typeset.Set
}

func fastPathOf(spec *operandSpec, p *plan) (r fastPath) {
	if spec.Label || spec.EventLabel {
		return r
	}
	if spec.allowsLength(1) {
		r.registers = spec.accepts
		if len(spec.Values) == 0 {
			r.constants = spec.accepts & typeset.Constants
		}
	}
	if p.operandRule == nil {
		r.elements = spec.accepts
	}
	r.pointers = typeset.Pointers
	if spec.widePointer {
		r.pointers &= typeset.OfSize(64)
	}
	return r
}

func (c *checker) operandPassesFastPath(e ast.Expr, spec *operandSpec) bool {
	switch e := e.(type) {
	case *ast.Ident:
		if spec.Label && e != nil {
			sym := c.LookupOperand(e)
			return sym != nil && sym.Kind == spec.labelKind
		}
		return c.registerType(e)&spec.fast.registers != 0
	case *ast.IntLit:
		return spec.fast.constants&typeset.IntConstant != 0 && isSmallInteger(e)
	case *ast.FloatLit:
		return spec.fast.constants&bitPattern(e) != 0
	case *ast.Unary:
		return spec.fast.constants&typeset.IntConstant != 0 && e != nil && isSmallInteger(e.X)
	case *ast.Address:
		return e != nil && c.registerType(e.Base)&spec.fast.pointers != 0 && (e.Offset == nil || isSmallInteger(e.Offset))
	case *ast.Vector:
		return e != nil && spec.allowsLength(len(e.Elems)) && c.uniformType(e.Elems)&spec.fast.elements != 0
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

// uniformType returns the type of a list of scalar registers if they all have the same one, and otherwise 0.
func (c *checker) uniformType(list []ast.Expr) (kind typeset.Set) {
	for i, e := range list {
		name, _ := e.(*ast.Ident)
		next := c.registerType(name)
		if i > 0 && next != kind {
			return 0
		}
		kind = next
	}
	return kind
}

// isSmallInteger reports whether e is an integer literal that is too short to overflow. The parser, or
// [checker.reparse] for a built tree, checks its spelling.
func isSmallInteger(e ast.Expr) bool {
	const longest = 18
	literal, _ := e.(*ast.IntLit)
	return literal != nil && len(literal.Text) <= longest
}

// bitPattern returns the type of a float that is written as its bits, such as 0f3F800000, and 0 for any other float.
func bitPattern(literal *ast.FloatLit) typeset.Set {
	switch {
	case literal == nil:
	case strings.HasPrefix(literal.Text, "0f"):
		return typeset.SingleConstant
	case strings.HasPrefix(literal.Text, "0d"):
		return typeset.DoubleConstant
	}
	return 0
}
