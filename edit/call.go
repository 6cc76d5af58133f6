package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/internal/phrase"
	"github.com/ptxpeg/ptxpeg/isa"
)

// Call returns a block that calls a device function: it declares the .param variables that the callee's prototype
// asks for, stores the arguments in them, makes the call, and loads the result into a register.
//
// An argument is a register, a special register or a constant. For a parameter that is an array, as a struct is,
// it may also be a [Vector], whose elements share the array equally. The result is a register, or such a vector with
// an [ast.Sink] for each part to ignore, or nil to ignore it all. To call under a guard, use [When].
//
// Call fails if the callee is a kernel, or if the arguments or the result do not match its prototype in number.
// Package check judges their types.
func Call(result ast.Expr, callee *ast.Function, args ...ast.Expr) (*ast.Block, error) {
	if callee == nil || callee.Name == nil || callee.Kernel {
		return nil, refusal(nil, nil, "only a device function can be called")
	}
	result, _ = ast.Unwrap(result).(ast.Expr)
	params, results := callee.Params.All(), callee.Results.All()
	name := phrase.Code(callee.Name.Name)
	if len(args) != len(params) {
		return nil, refusal(nil, nil, "%s takes %s, not %d", name, phrase.Count(len(params), "argument"), len(args))
	}
	if len(results) > 1 || result != nil && len(results) == 0 {
		return nil, refusal(nil, nil, "%s has %s", name, phrase.Count(len(results), "result"))
	}

	c := callBuilder{prefix: unusedPrefix("param", callee.Name, &ast.List{Elems: args}, result)}
	arguments := &ast.List{}
	for i, param := range params {
		operand, err := c.pass(param, args[i], isa.OpSt)
		if err != nil {
			return nil, refusal(nil, nil, "argument %d of %s %v", i+1, name, err)
		}
		arguments.Elems = append(arguments.Elems, operand)
	}
	operands := []ast.Expr{Name(callee.Name.Name), arguments}
	if len(results) == 1 {
		operand, err := c.pass(results[0], result, isa.OpLd)
		if err != nil {
			return nil, refusal(nil, nil, "the result of %s %v", name, err)
		}
		operands = slices.Insert(operands, 0, ast.Expr(List(operand)))
	}
	call := Instruction(isa.OpCall.With(), operands...)
	return &ast.Block{Stmts: slices.Concat(c.declarations, c.moves, c.stores, []ast.Stmt{call}, c.loads)}, nil
}

// callBuilder collects the statements that go before and after a call.
type callBuilder struct {
	prefix                             string // the start of each name that it declares
	declarations, moves, stores, loads []ast.Stmt
}

// pass adds the code for one parameter or result, and returns the operand that the call has for it. The op is st for a
// parameter, and ld for a result. The value of a result may be nil.
func (c *callBuilder) pass(formal *ast.Declaration, value ast.Expr, op isa.Op) (ast.Expr, error) {
	if formal == nil || len(formal.Variables) != 1 || formal.Variables[0] == nil || ast.Unwrap(value) == nil && op == isa.OpSt {
		return nil, errors.New("is missing")
	}
	if formal.Space == isa.Reg && value != nil {
		if _, isComponent := ast.Unwrap(value).(*ast.Selector); op == isa.OpSt && (isComponent || isSpecialRegister(value)) {
			return c.copyToRegister(value, formal.Type), nil
		}
		return value, nil
	}
	name := c.newName()
	actual := ast.Clone(&ast.Declaration{
		Space: formal.Space, Align: formal.Align, Vector: formal.Vector, Type: formal.Type,
		Variables: []*ast.Variable{{Name: name, Dims: formal.Variables[0].Dims}},
	})
	c.declarations = append(c.declarations, actual)
	if value == nil {
		return name, nil
	}

	parts, t := []ast.Expr{value}, formal.Type
	if vector, ok := ast.Unwrap(value).(*ast.Vector); ok && len(vector.Elems) > 0 {
		parts = vector.Elems
	}
	size := layout.Of(formal, formal.Variables[0]).Size
	if size == 0 {
		return nil, errors.New("is an array without a size")
	}
	partSize := size / int64(len(parts))
	if partSize*8 != int64(t.Bits()) {
		t = isa.Type(".b" + strconv.FormatInt(partSize*8, 10))
	}
	if t.Bits() == 0 || partSize*int64(len(parts)) != size {
		return nil, fmt.Errorf("has %d bytes, which %s cannot fill", size, phrase.Count(len(parts), "value"))
	}
	if t.Bits() == 16 && t.IsFloat() || t.Lanes() > 1 { // ld and st have no such types
		t = isa.Type(".b" + strconv.Itoa(t.Bits()))
	}
	for i, part := range parts {
		address := Address(name, int64(i)*partSize)
		if op == isa.OpSt {
			if isSpecialRegister(part) {
				part = c.copyToRegister(part, t)
			}
			c.stores = append(c.stores, Instruction(op.With(isa.Param, t), address, part))
		} else if ast.ShapeOf(part) != isa.ShapeSink {
			c.loads = append(c.loads, Instruction(op.With(isa.Param, t), part, address))
		}
	}
	return name, nil
}

// newName returns the name for the next declaration of the block.
func (c *callBuilder) newName() *ast.Ident {
	return Name(c.prefix + strconv.Itoa(len(c.declarations)))
}

// copyToRegister moves a value that st or call cannot read into a new register, and returns that register.
func (c *callBuilder) copyToRegister(value ast.Expr, t isa.Type) *ast.Ident {
	register := c.newName()
	bits := isa.Type(".b" + strconv.Itoa(t.Bits()))
	c.declarations = append(c.declarations, Variable(isa.Reg, bits, register.Name))
	c.moves = append(c.moves, Instruction(isa.OpMov.With(bits), register, value))
	return register
}

// isSpecialRegister reports whether e is a special register, such as %laneid, or a component of one, such as %tid.x.
func isSpecialRegister(e ast.Expr) bool {
	name, _ := ast.Unwrap(e).(*ast.Ident)
	if component, ok := ast.Unwrap(e).(*ast.Selector); ok {
		name = component.X
	}
	return name != nil && specialRegisters()[name.Name]
}

var specialRegisters = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for register := range isa.Registers() {
		names[register.Name] = true
	}
	return names
})
