package edit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/internal/layout"
	"github.com/ptxpeg/ptxpeg/isa"
)

// The builders of this file do not validate anything. Package check says whether the result is valid.

// Module returns a module with 64-bit addresses that has stmts after its header.
func Module(version isa.Version, target isa.Target, stmts ...ast.Stmt) *ast.Module {
	header := []ast.Stmt{
		&ast.Version{Number: version},
		&ast.Target{Names: []*ast.Ident{Name(target.String())}},
		&ast.AddressSize{Bits: 64},
	}
	return &ast.Module{Stmts: append(header, stmts...)}
}

// Kernel returns a .visible .entry with an empty body. It has copies of the parameters, so finish those first.
func Kernel(name string, params ...*ast.Declaration) *ast.Function {
	kernel := Func(nil, name, params...)
	kernel.Kernel = true
	return kernel
}

// Func returns a .visible .func with an empty body. The result may be nil. The function has copies of the result
// and the parameters, so finish those first.
func Func(result *ast.Declaration, name string, params ...*ast.Declaration) *ast.Function {
	fn := &ast.Function{Linkage: ast.Visible, Name: Name(name), Params: ast.Clone(&ast.ParamList{Decls: params}), Body: &ast.Block{}}
	if result != nil {
		fn.Results = &ast.ParamList{Decls: []*ast.Declaration{ast.Clone(result)}}
	}
	return fn
}

// Append adds statements at the end of the body of fn. If fn is a prototype, it gets a body.
func Append(fn *ast.Function, stmts ...ast.Stmt) {
	if fn.Body == nil {
		fn.Body = &ast.Block{}
	}
	fn.Body.Stmts = append(fn.Body.Stmts, splitGuards(stmts)...)
}

// SetDirective gives fn a directive such as ".maxntid 256, 1, 1", in place of any that it has of that name.
func SetDirective(fn *ast.Function, name ast.DirectiveName, args ...uint64) {
	directive := &ast.Directive{Name: name}
	for _, n := range args {
		directive.Args = append(directive.Args, number(n))
	}
	fn.Directives = slices.DeleteFunc(fn.Directives, func(stmt ast.Stmt) bool {
		old, ok := ast.Unwrap(stmt).(*ast.Directive)
		return ok && old.Name == name
	})
	// The directives of a .func must stand in the order of their ranks.
	at := slices.IndexFunc(fn.Directives, func(stmt ast.Stmt) bool {
		other, ok := ast.Unwrap(stmt).(*ast.Directive)
		return ok && rank(other.Name) > rank(name)
	})
	if at < 0 {
		at = len(fn.Directives)
	}
	fn.Directives = slices.Insert(fn.Directives, at, ast.Stmt(directive))
}

func rank(name ast.DirectiveName) int {
	facts, _ := isa.LookupDirective(string(name))
	return facts.Rank
}

func number(n uint64) *ast.IntLit { return &ast.IntLit{Text: strconv.FormatUint(n, 10)} }

// Variable returns the declaration of one variable, register or parameter. With lengths it is an array,
// in which a length of 0 is left out, as in "a[]".
func Variable(space isa.Space, t isa.Type, name string, lengths ...uint64) *ast.Declaration {
	v := &ast.Variable{Name: Name(name)}
	for _, length := range lengths {
		dim := &ast.Dim{}
		if length > 0 {
			dim.Size = number(length)
		}
		v.Dims = append(v.Dims, dim)
	}
	return &ast.Declaration{Space: space, Type: t, Variables: []*ast.Variable{v}}
}

// Aligned gives decl the alignment ".align bytes", and returns it.
func Aligned(bytes uint64, decl *ast.Declaration) *ast.Declaration {
	decl.Align = number(bytes)
	return decl
}

// Initialized gives each variable of decl copies of the values as its initialiser, and returns decl. The values of
// an array or a vector are given in the order of memory, and get the braces that its dimensions need.
func Initialized(decl *ast.Declaration, values ...ast.Expr) *ast.Declaration {
	for _, v := range decl.Variables {
		lengths := layout.Lengths(v)
		if decl.Vector > 0 {
			lengths = append(lengths, int64(decl.Vector))
		}
		list := ast.Clone(&ast.InitList{Elems: slices.Collect(ast.Elements(values))})
		for dim := len(lengths) - 1; dim > 0; dim-- {
			rows := &ast.InitList{}
			for row := range slices.Chunk(list.Elems, int(max(lengths[dim], 1))) {
				rows.Elems = append(rows.Elems, &ast.InitList{Elems: row})
			}
			list = rows
		}
		v.Init = list
		if len(lengths) == 0 && len(list.Elems) == 1 {
			v.Init = list.Elems[0]
		}
	}
	return decl
}

// Label returns the statement "name:".
func Label(name string) *ast.Label { return &ast.Label{Name: Name(name)} }

// Instruction returns an instruction without a guard. [isa.Op.With] makes a mnemonic.
//
// The instruction has copies of the operands, so one operand can serve many instructions. To change an operand
// afterwards, take it from the instruction's Operands.
func Instruction(mnemonic isa.Mnemonic, operands ...ast.Expr) *ast.Instruction {
	return ast.Clone(&ast.Instruction{Mnemonic: mnemonic, Operands: operands})
}

// Name returns the name of a register, a variable, a label or a function.
func Name(name string) *ast.Ident { return &ast.Ident{Name: name} }

// Component returns a part of a vector: Component("%tid", "x") is "%tid.x".
func Component(vector, part string) *ast.Selector {
	return &ast.Selector{X: Name(vector), Sel: "." + strings.TrimPrefix(part, ".")}
}

// Address returns "[base+offset]", or "[base]" if offset is 0. It has a copy of base.
func Address(base *ast.Ident, offset int64) *ast.Address {
	address := &ast.Address{Base: ast.Clone(base)}
	if offset != 0 {
		address.Offset = ast.Int(offset)
	}
	return address
}

// Vector returns "{a, b}", with copies of the elements.
func Vector(elems ...ast.Expr) *ast.Vector { return ast.Clone(&ast.Vector{Elems: elems}) }

// List returns "(a, b)", the results or the arguments of a call, with copies of the elements.
func List(elems ...ast.Expr) *ast.List { return ast.Clone(&ast.List{Elems: elems}) }
