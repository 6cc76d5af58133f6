package printer_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ptxpeg/ptxpeg/ast"
	"github.com/ptxpeg/ptxpeg/isa"
	"github.com/ptxpeg/ptxpeg/printer"
)

// builder makes random trees with no source text and no Paren nodes.
type builder struct {
	*rand.Rand
	names *ast.Namer
}

func newBuilder(seed uint64, root ast.Node) builder {
	return builder{rand.New(rand.NewPCG(seed, 2)), ast.NewNamer(root)}
}

func pick[T any](b builder, choices ...T) T { return choices[b.IntN(len(choices))] }

func several[T any](b builder, least, most int, item func() T) (list []T) {
	for range least + b.IntN(most-least+1) {
		list = append(list, item())
	}
	return list
}

func (b builder) ident() *ast.Ident {
	return &ast.Ident{Name: b.names.Name(pick(b, "%r", "$L", "add", "", "%", "4 odd; name"))}
}

func (b builder) integer() int64 {
	return pick(b, 0, 4, -1, b.Int64(), -b.Int64(), math.MinInt64)
}

func (b builder) constant(depth int) ast.Expr {
	if depth == 0 {
		return ast.Int(b.integer())
	}
	part := func() ast.Expr { return b.constant(b.IntN(depth)) }
	switch b.IntN(6) {
	case 0:
		return &ast.Unary{Op: pick(b, ast.Plus, ast.Minus, ast.Not, ast.Complement), X: part()}
	case 1:
		return &ast.Cast{Type: pick(b, isa.S64, isa.U64), X: part()}
	case 2:
		return &ast.Conditional{Cond: part(), Then: part(), Else: part()}
	}
	op := pick(b, ast.Mul, ast.Div, ast.Rem, ast.Plus, ast.Minus, ast.Shl, ast.Shr, ast.Less, ast.Greater, ast.LessEq,
		ast.GreaterEq, ast.Eq, ast.NotEq, ast.And, ast.Xor, ast.Or, ast.LogicalAnd, ast.LogicalOr)
	return &ast.Binary{X: part(), Op: op, Y: part()}
}

func (b builder) float() ast.Expr {
	single, double := ast.Float32(math.Float32frombits(b.Uint32())), ast.Float64(math.Float64frombits(b.Uint64()))
	return pick[ast.Expr](b, single, double, &ast.Unary{Op: ast.Minus, X: single}, &ast.Binary{X: single, Op: ast.Mul, Y: double})
}

func (b builder) initialiser(depth int) ast.Expr {
	return &ast.InitList{Elems: several(b, 0, 9, func() ast.Expr {
		if depth > 0 {
			return b.initialiser(depth - 1)
		}
		return pick[ast.Expr](b, b.constant(3), b.float(), &ast.IntRun{Values: several(b, 1, 20, b.integer)},
			&ast.Offset{Base: &ast.Generic{X: b.ident()}, By: b.constant(2)})
	})}
}

func (b builder) declaration(space isa.Space) *ast.Declaration {
	v := &ast.Variable{Name: b.ident()}
	if space == isa.Global {
		v.Dims, v.Init = []*ast.Dim{{}}, b.initialiser(b.IntN(2))
	}
	return &ast.Declaration{Space: space, Type: isa.B32, Vector: pick(b, 0, 2), Variables: []*ast.Variable{v}}
}

func (b builder) instruction() *ast.Instruction {
	in := func(m isa.Mnemonic, operands ...ast.Expr) *ast.Instruction {
		return &ast.Instruction{Guard: pick(b, nil, &ast.Guard{Negated: b.IntN(2) == 0, Pred: b.ident()}), Mnemonic: m, Operands: operands}
	}
	return pick(b,
		in("ret"),
		in("add.s32", b.ident(), &ast.Offset{Base: b.ident(), By: b.constant(2)}, b.constant(4)),
		in("mul.f32", b.ident(), b.ident(), b.float()),
		in("ld.v2.global.u32", &ast.Vector{Elems: []ast.Expr{b.ident(), &ast.Sink{}}}, &ast.Address{Base: b.ident(), Offset: b.constant(3)}),
		in("setp.eq.or.s32", b.ident(), &ast.Paired{X: b.ident()}, b.constant(2), b.constant(2), &ast.Unary{Op: ast.Not, X: b.ident()}),
	)
}

func (b builder) statement(depth int) (stmt ast.Stmt) {
	switch n := b.IntN(8); {
	case n == 0 && depth > 0:
		stmt = b.block(depth - 1)
	case n == 1:
		stmt = &ast.Label{Name: b.ident()}
	case n == 2:
		stmt = b.declaration(pick(b, isa.Reg, isa.Global))
	default:
		stmt = b.instruction()
	}
	if b.IntN(5) == 0 {
		stmt.Base().AddComment("a note */\nof two lines")
	}
	return stmt
}

func (b builder) block(depth int) *ast.Block {
	return &ast.Block{Stmts: several(b, 0, 8, func() ast.Stmt { return b.statement(depth) })}
}

func (b builder) module() *ast.Module {
	params := &ast.ParamList{Decls: several(b, 0, 3, func() *ast.Declaration { return b.declaration(isa.Param) })}
	rows := several(b, 0, 4, func() ast.Stmt {
		return pick[ast.Stmt](b, &ast.DataRows{Type: pick(b, isa.B8, isa.B64), Values: several(b, 1, 3, b.integer)},
			&ast.Data{Type: isa.B64, Values: []ast.Expr{ast.Int(b.integer())}})
	})
	return &ast.Module{Stmts: []ast.Stmt{
		&ast.Version{Number: 80},
		&ast.Target{Names: []*ast.Ident{{Name: "sm_80"}}},
		b.declaration(isa.Global),
		&ast.Function{Kernel: b.IntN(2) == 0, Name: b.ident(), Params: pick(b, nil, params), Body: b.block(3)},
		&ast.Section{Name: &ast.Ident{Name: ".debug_info"}, Body: &ast.Block{Stmts: rows}},
	}}
}

func TestBuiltTrees(t *testing.T) {
	for seed := range uint64(500) {
		format(t, newBuilder(seed, nil).module())
	}
}

func TestMutatedTrees(t *testing.T) {
	for name, text := range samples(t) {
		t.Run(name, func(t *testing.T) {
			m := parse(t, text)
			m.Source = nil
			b := newBuilder(uint64(len(text)), m)
			_, err := ast.Apply(m, func(c *ast.Cursor) bool {
				in, ok := c.Node().(*ast.Instruction)
				if !ok {
					return true
				}
				switch b.IntN(12) {
				case 0:
					c.Delete()
				case 1:
					c.Replace(b.statement(1))
				case 2:
					c.InsertBefore(b.statement(1))
				case 3:
					c.InsertAfter(ast.Clone(in), b.statement(1))
				case 4:
					c.Replace(&ast.Block{Stmts: []ast.Stmt{in}})
				case 5:
					if i := slices.IndexFunc(in.Operands, func(e ast.Expr) bool { return ast.ShapeOf(e) == isa.ShapeImm }); i >= 0 {
						in.Operands[i] = b.constant(3)
					}
				}
				return false
			}, nil)
			if err != nil {
				t.Fatal(err)
			}
			if text := printer.String(m); !ast.Equal(m, parse(t, text)) {
				t.Errorf("the text parses to another tree:\n%.3000s", text)
			}
		})
	}
}

// Equal ignores parentheses, so this pins that there are no more of them than needed.
func TestParentheses(t *testing.T) {
	one, minus := ast.Int(1), ast.Int(-1)
	binary := func(x ast.Expr, op ast.Operator, y ast.Expr) ast.Expr { return &ast.Binary{X: x, Op: op, Y: y} }
	difference, choice := binary(one, ast.Minus, one), &ast.Conditional{Cond: one, Then: one, Else: one}
	for want, e := range map[string]ast.Expr{
		"1 - 1 - (1 - 1)":                     binary(difference, ast.Minus, difference),
		"(1 - 1) % 1":                         binary(difference, ast.Rem, one),
		"1 - 1 << -1":                         binary(difference, ast.Shl, minus),
		"- -1":                                &ast.Unary{Op: ast.Minus, X: minus},
		"(.u64)(1 - 1)":                       &ast.Cast{Type: isa.U64, X: difference},
		"-(0f3F800000)":                       &ast.Unary{Op: ast.Minus, X: ast.Float32(1)},
		"[a+-1]":                              &ast.Address{Base: &ast.Ident{Name: "a"}, Offset: minus},
		"(1 ? 1 : 1) ? 1 ? 1 : 1 : 1 ? 1 : 1": &ast.Conditional{Cond: choice, Then: choice, Else: choice},
	} {
		if got := printer.String(e); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
