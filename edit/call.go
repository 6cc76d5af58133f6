package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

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
		operand, err := c.passArgument(param, args[i])
		if err != nil {
			return nil, refusal(nil, nil, "argument %d of %s %v", i+1, name, err)
		}
		arguments.Elems = append(arguments.Elems, operand)
	}
	operands := []ast.Expr{Name(callee.Name.Name), arguments}
	if len(results) == 1 {
		operand, err := c.receiveResult(results[0], result)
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

var errMissing = errors.New("is missing")

// passArgument adds the code for one parameter, and returns the operand that the call has for it.
func (c *callBuilder) passArgument(formal *ast.Declaration, value ast.Expr) (ast.Expr, error) {
	if onlyVariable(formal) == nil || ast.Unwrap(value) == nil {
		return nil, errMissing
	}
	if formal.Space == isa.Reg {
		if _, isComponent := ast.Unwrap(value).(*ast.Selector); isComponent || isSpecialRegister(value) {
			return c.copyToRegister(value, formal.Type), nil
		}
		return widenFloat(value, formal.Type), nil
	}
	parts, t, err := splitValue(formal, value)
	if err != nil {
		return nil, err
	}
	name := c.declareLike(formal)
	for i, part := range parts {
		if isSpecialRegister(part) {
			part = c.copyToRegister(part, t)
		}
		c.stores = append(c.stores, Instruction(isa.OpSt.With(isa.Param, t), partAddress(name, t, i), widenFloat(part, t)))
	}
	return name, nil
}

// receiveResult is like passArgument for the result. The value is nil if the result is ignored.
func (c *callBuilder) receiveResult(formal *ast.Declaration, value ast.Expr) (ast.Expr, error) {
	switch {
	case onlyVariable(formal) == nil:
		return nil, errMissing
	case value == nil:
		return c.declareLike(formal), nil
	case formal.Space == isa.Reg:
		return value, nil
	}
	parts, t, err := splitValue(formal, value)
	if err != nil {
		return nil, err
	}
	name := c.declareLike(formal)
	for i, part := range parts {
		if ast.ShapeOf(part) != isa.ShapeSink {
			c.loads = append(c.loads, Instruction(isa.OpLd.With(isa.Param, t), part, partAddress(name, t, i)))
		}
	}
	return name, nil
}

// splitValue returns the parts that share a .param variable equally, and the type with which to load or store each.
// The parts are the elements of a vector, or else the value itself.
func splitValue(formal *ast.Declaration, value ast.Expr) (parts []ast.Expr, t isa.Type, err error) {
	parts = []ast.Expr{value}
	if vector, ok := ast.Unwrap(value).(*ast.Vector); ok && len(vector.Elems) > 0 {
		parts = vector.Elems
	}
	size := layout.Of(formal, onlyVariable(formal)).Size
	if size == 0 {
		return nil, "", errors.New("is an array without a size")
	}
	partBits := size / int64(len(parts)) * 8
	t = formal.Type
	isHalfOrPacked := t.Bits() == 16 && t.IsFloat() || t.Lanes() > 1 // ld and st have no such types
	if partBits != int64(t.Bits()) || isHalfOrPacked {
		t = untypedBits(partBits)
	}
	if t.Bits() == 0 || size%int64(len(parts)) != 0 {
		return nil, "", fmt.Errorf("has %d bytes, which %s cannot fill", size, phrase.Count(len(parts), "value"))
	}
	return parts, t, nil
}

// widenFloat returns a single-precision constant as a double if t is .f64, and any other value as it is. ptxas would
// not convert the constant, but take its bits for the low half of the double.
func widenFloat(value ast.Expr, t isa.Type) ast.Expr {
	if constant, err := ast.Eval(value); err == nil && constant.Kind == ast.Single && t == isa.F64 {
		return ast.Float64(constant.Float64())
	}
	return value
}

// partAddress returns the address of part i of a variable whose parts have type t.
func partAddress(variable *ast.Ident, t isa.Type, i int) *ast.Address {
	return Address(variable, int64(i*t.Bits()/8))
}

func untypedBits(bits int64) isa.Type { return isa.Type(".b" + strconv.FormatInt(bits, 10)) }

// declareLike declares a variable with the space, the type and the size of a parameter, and returns its name.
func (c *callBuilder) declareLike(formal *ast.Declaration) *ast.Ident {
	name := c.newName()
	c.declarations = append(c.declarations, ast.Clone(&ast.Declaration{
		Space: formal.Space, Align: formal.Align, Vector: formal.Vector, Type: formal.Type,
		Variables: []*ast.Variable{{Name: name, Dims: onlyVariable(formal).Dims}},
	}))
	return name
}

// newName returns the name for the next declaration of the block.
func (c *callBuilder) newName() *ast.Ident {
	return Name(c.prefix + strconv.Itoa(len(c.declarations)))
}

// copyToRegister moves a value that st or call cannot read into a new register, and returns that register.
func (c *callBuilder) copyToRegister(value ast.Expr, t isa.Type) *ast.Ident {
	register := c.newName()
	bits := untypedBits(int64(t.Bits()))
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
	if name == nil {
		return false
	}
	_, isSpecial := isa.LookupRegister(name.Name)
	return isSpecial
}
