package grammar

import (
	"fmt"
	"math"
	"strings"

	"github.com/ptxpeg/ptxpeg/ast"
)

func (p *state) ident() *ast.Ident {
	// When one form fails at a later operand, the next form matches the same names again. Reuse the last node.
	if p.to == p.identEnd {
		if last := p.idents.last(); last != nil && last.Span == p.span() {
			return last
		}
	}
	p.identEnd = p.to
	if p.idents.lacks(1) {
		p.idents.grow(1)
	}
	name := p.idents.next()
	name.Span, name.Name = p.span(), p.matched()
	return name
}

func (p *state) intLit() *ast.IntLit {
	if last := p.intLits.last(); last != nil && last.Span == p.span() {
		return last
	}
	if p.intLits.lacks(1) {
		p.intLits.grow(1)
	}
	literal := p.intLits.next()
	literal.Span, literal.Text = p.span(), p.matched()
	return literal
}

func (p *state) floatLit() *ast.FloatLit {
	return p.floatLits.put(ast.FloatLit{Span: p.span(), Text: p.matched()})
}

func (p *state) stringLit() *ast.StringLit {
	return &ast.StringLit{Span: p.span(), Value: p.source.Verbatim(ast.Span{From: pos(p.from + 1), To: pos(p.to - 1)})}
}

func (p *state) uint32() uint32 {
	text := p.matched()
	if len(text) < 10 && text[0] != '0' && text[len(text)-1] <= '9' {
		var n uint32
		for i := range len(text) {
			n = n*10 + uint32(text[i]-'0')
		}
		return n
	}
	n := (&ast.IntLit{Text: text}).Uint64()
	if n > math.MaxUint32 {
		p.errorAt(p.span(), "the number does not fit in 32 bits")
	}
	return uint32(n)
}

func (p *state) intRun() *ast.IntRun {
	run := p.runs.new()
	run.Span, run.Values = p.span(), p.decimals(",", 0)
	return run
}

func (p *state) startExpression() bool {
	p.operators = 0
	return true
}

// operator also limits the number of operators, because a long sum makes as deep a tree as nested parentheses do.
func (p *state) operator() ast.Operator {
	p.operators++
	if p.operators >= ast.MaxDepth {
		p.abort(p.span(), fmt.Sprintf("the constant expression reaches the limit of %d operators and parentheses", ast.MaxDepth))
	}
	return ast.Operator(p.matched())
}

func (p *state) unary(op ast.Operator, x any) *ast.Unary {
	return p.unaries.put(ast.Unary{Span: p.span(), Op: op, X: asExpr(x)})
}

// operation is a binary operator and what follows it.
type operation struct {
	op ast.Operator
	y  ast.Expr
}

func (p *state) binary(first, rest any) any {
	if len(items(rest)) == 0 {
		return first
	}
	tree, _ := climb(asExpr(first), list[operation](nil, rest), 1)
	return tree
}

// climb builds a tree by precedence climbing. It applies to x the leading operations that have at least minPrecedence,
// and returns the remaining operations.
func climb(x ast.Expr, rest []operation, minPrecedence int) (ast.Expr, []operation) {
	for len(rest) > 0 && rest[0].op.Precedence() >= minPrecedence {
		op := rest[0].op
		var y ast.Expr
		y, rest = climb(rest[0].y, rest[1:], op.Precedence()+1)
		x = &ast.Binary{Span: ast.Span{From: x.Pos(), To: y.End()}, X: x, Op: op, Y: y}
	}
	return x, rest
}

func (p *state) conditional(cond, branches any) any {
	both, ok := branches.([2]any)
	if !ok {
		return cond
	}
	return &ast.Conditional{Span: p.span(), Cond: asExpr(cond), Then: asExpr(both[0]), Else: asExpr(both[1])}
}

func (p *state) offset(base, by any) any {
	if by == nil {
		return base
	}
	return p.offsets.put(ast.Offset{Span: p.span(), Base: asExpr(base), By: asExpr(by)})
}

func (p *state) selector(x any) *ast.Selector {
	text := p.matched()
	return p.selectors.put(ast.Selector{Span: p.span(), X: ident(x), Sel: text[strings.LastIndexByte(text, '.'):]})
}

func (p *state) address(base, offset any) *ast.Address {
	address := p.addresses.new()
	address.Span, address.Base, address.Offset = p.span(), ident(base), asExpr(offset)
	return address
}

func (p *state) unified(x any) *ast.Address {
	address := *x.(*ast.Address)
	address.Span, address.Unified = p.span(), true
	return &address
}

func (p *state) coords(handle, rest any) *ast.Coords {
	parts := p.exprs(handle, rest)
	coords := &ast.Coords{Span: p.span(), Handle: parts[0], At: parts[len(parts)-1]}
	if last := len(parts) - 1; last > 1 {
		coords.Extra = parts[1:last:last]
	}
	return coords
}

func (p *state) vector(first, rest any) *ast.Vector {
	vector := p.vectors.new()
	vector.Span, vector.Elems = p.span(), p.exprs(first, rest)
	return vector
}
