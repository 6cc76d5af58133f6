package edit

import (
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The functions of this file make nodes and judge nothing: package check says whether the result is valid.
// They copy the operands that they are given, so that one can be used many times.

// Module returns a module with 64-bit addresses that has stmts after its header.
func Module(version isa.Version, target isa.Target, stmts ...ast.Stmt) *ast.Module {
	header := []ast.Stmt{
		&ast.Version{Number: version},
		&ast.Target{Names: []*ast.Ident{Name(target.String())}},
		&ast.AddressSize{Bits: 64},
	}
	return &ast.Module{Stmts: append(header, stmts...)}
}

// Kernel returns a .visible .entry with an empty body.
func Kernel(name string, params ...*ast.Declaration) *ast.Function {
	kernel := Func(nil, name, params...)
	kernel.Kernel = true
	return kernel
}

// Func returns a .visible .func with an empty body. Result may be nil.
func Func(result *ast.Declaration, name string, params ...*ast.Declaration) *ast.Function {
	fn := &ast.Function{Linkage: ast.Visible, Name: Name(name), Params: ast.Clone(&ast.ParamList{Decls: params}), Body: &ast.Block{}}
	if result != nil {
		fn.Results = &ast.ParamList{Decls: []*ast.Declaration{ast.Clone(result)}}
	}
	return fn
}

// Append adds statements at the end of the body of fn, which it gives one if it has none.
func Append(fn *ast.Function, stmts ...ast.Stmt) {
	if fn.Body == nil {
		fn.Body = &ast.Block{}
	}
	fn.Body.Stmts = append(fn.Body.Stmts, stmts...)
}

// Variable returns the declaration of one variable, register or parameter. With lengths it is an array,
// in which a length of 0 is left out, as in "a[]".
func Variable(space isa.Space, t isa.Type, name string, lengths ...uint64) *ast.Declaration {
	v := &ast.Variable{Name: Name(name)}
	for _, length := range lengths {
		dim := &ast.Dim{}
		if length > 0 {
			dim.Size = &ast.IntLit{Text: strconv.FormatUint(length, 10)}
		}
		v.Dims = append(v.Dims, dim)
	}
	return &ast.Declaration{Space: space, Type: t, Variables: []*ast.Variable{v}}
}

// Label returns the statement "name:".
func Label(name string) *ast.Label { return &ast.Label{Name: Name(name)} }

// Instruction returns an instruction without a guard. [isa.Op.With] makes a mnemonic.
func Instruction(mnemonic isa.Mnemonic, operands ...ast.Expr) *ast.Instruction {
	return ast.Clone(&ast.Instruction{Mnemonic: mnemonic, Operands: operands})
}

// If gives in the guard "@pred", and returns it.
func If(pred *ast.Ident, in *ast.Instruction) *ast.Instruction {
	in.Guard = &ast.Guard{Pred: ast.Clone(pred)}
	return in
}

// Unless gives in the guard "@!pred", and returns it.
func Unless(pred *ast.Ident, in *ast.Instruction) *ast.Instruction {
	in.Guard = &ast.Guard{Negated: true, Pred: ast.Clone(pred)}
	return in
}

// Name returns the name of a register, a variable, a label or a function.
func Name(name string) *ast.Ident { return &ast.Ident{Name: name} }

// Component returns a part of a vector: Component("%tid", "x") is "%tid.x".
func Component(vector, part string) *ast.Selector {
	return &ast.Selector{X: Name(vector), Sel: "." + strings.TrimPrefix(part, ".")}
}

// Address returns "[base+offset]", or "[base]" if offset is 0.
func Address(base *ast.Ident, offset int64) *ast.Address {
	address := &ast.Address{Base: ast.Clone(base)}
	if offset != 0 {
		address.Offset = ast.Int(offset)
	}
	return address
}

// Vector returns "{a, b}".
func Vector(elems ...ast.Expr) *ast.Vector { return ast.Clone(&ast.Vector{Elems: elems}) }

// List returns "(a, b)", the results or the arguments of a call.
func List(elems ...ast.Expr) *ast.List { return ast.Clone(&ast.List{Elems: elems}) }
